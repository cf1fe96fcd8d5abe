"""Wording a diagnosis: what fits a phone screen, and the rest for "More"."""

from __future__ import annotations

from collections.abc import Iterator

from bot.diagnosis import Diagnosis, Finding
from bot.inquiry.advice import sources_for
from bot.inquiry.questions import Ask
from bot.locales import listing, say
from bot.observation import Observation
from bot.parsers.understood import environment, table_notes
from bot.replies.reply import Reply
from bot.replies.review import add_review
from bot.scoring.weighing import CANDIDATE
from knowledge.base import Knowledge
from knowledge.model.schema import Command, Language

SHOWN_COMMANDS, SHOWN_QUOTES, SHOWN_SOURCES = 3, 2, 2
VERY_SURE, PLAIN_SYMPTOM = 0.88, 0.5


def compose(diagnosis: Diagnosis, knowledge: Knowledge, numbered: bool = False) -> Reply:
    """`numbered` lists the first question's options, for a conversation that can take the answer."""
    language, seen = diagnosis.language, diagnosis.seen
    reply = Reply(language=language)
    if diagnosis.outcome == "healthy":
        key = "config_fine" if seen.only_config else "healthy"
        reply.add("heading", say(f"reply.{key}", language)).add(
            "text", say(f"reply.{key}_detail", language)
        )
    elif diagnosis.is_confident:
        _add_verdict(reply, diagnosis, knowledge)
    else:
        _add_doubt(reply, diagnosis, knowledge)
    add_review(reply, seen.review, seen.reviewed * seen.only_config)
    if understood := environment(seen.facts, language):
        reply.add("note", say("reply.understood", language, facts=understood))
    if seen.ignored:
        reply.add("note", say("reply.ignored", language, count=len(seen.ignored)))
    shown = diagnosis.commands[: SHOWN_COMMANDS if diagnosis.outcome != "clarify" else 1]
    # In a clarification, the question's own command is the one that matters, unless the lead is faint.
    if diagnosis.outcome == "clarify" and diagnosis.questions[0].run:
        shown = shown * (diagnosis.findings[0].confidence < CANDIDATE)
    add_commands(reply, shown)
    add_withheld(reply, diagnosis)
    # The question that the buttons answer stands next to them.
    for number, ask in sorted(enumerate(diagnosis.questions), key=lambda q: numbered and q[0] == 0):
        add_question(reply, ask, [command.run for command in shown], numbered and number == 0)
    if diagnosis.findings:
        sources = sources_for(diagnosis.findings[0].entry, seen.facts)
        reply.add("links", "\n".join(sources[:SHOWN_SOURCES]))
    return reply


def _add_verdict(reply: Reply, diagnosis: Diagnosis, knowledge: Knowledge) -> None:
    language, (first, *others) = diagnosis.language, diagnosis.findings
    reply.add("heading", first.entry.title[language])
    if diagnosis.outcome == "diagnosis":
        match = say(
            "reply.match_strong" if first.confidence >= VERY_SURE else "reply.match_good", language
        )
        reply.add("note", f"{match} {say(f'reply.certainty_{first.entry.certainty}', language)}")
        in_review = {problem.detail for problem in diagnosis.seen.review}
        quotes = [line for line in first.evidence if line not in in_review]
        reply.add("quote", "\n".join(quotes[:SHOWN_QUOTES]))
    reply.add("text", first.entry.explanation[language])
    contributing = [finding for finding in others if finding.role == "contributing"]
    lines = list(_roles(others, language))
    for finding in (first, *contributing):
        lines += table_notes(finding.entry, diagnosis.seen.facts, knowledge.tables, language)
    reply.add("text", "\n".join(lines))
    steps = [f"{n}. {step[language]}" for n, step in enumerate(diagnosis.steps, 1)]
    reply.add("text", "\n".join(steps))
    asked = next((finding.entry for finding in others if finding.entry.kind == "howto"), None)
    if asked and diagnosis.outcome == "diagnosis" and diagnosis.seen.asks_how:
        reply.add("heading", asked.title[language]).add("text", asked.explanation[language])


def _roles(findings: list[Finding], language: Language) -> Iterator[str]:
    for role in ("contributing", "downstream"):
        if titles := [
            finding.entry.title[language] for finding in findings if finding.role == role
        ]:
            yield say(f"reply.{role}", language, titles=listing(titles[:3], language))


def _add_doubt(reply: Reply, diagnosis: Diagnosis, knowledge: Knowledge) -> None:
    language, seen = diagnosis.language, diagnosis.seen
    if not diagnosis.findings and seen.review:
        return
    if not diagnosis.findings:
        reply.add("heading", say(f"reply.{_unknown_key(seen)}", language))
        if seen.is_about_a_cluster or seen.ignored:
            _add_place(reply, seen, knowledge)
        return
    first = diagnosis.findings[0]
    if first.entry.kind == "triage" and first.confidence >= PLAIN_SYMPTOM:
        reply.add("heading", first.entry.title[language]).add(
            "note", say("reply.symptom", language)
        )
        if seen.is_fatal:
            _add_place(reply, seen, knowledge)
        else:
            reply.add("quote", "\n".join(first.evidence[:1]))
        reply.add("text", first.entry.explanation[language])
        return
    _add_place(reply.add("heading", say("reply.unsure", language)), seen, knowledge)
    if first.entry.kind == "howto":
        # There is nothing to check in an answer, so the reader can judge it.
        reply.add("text", say("reply.nearest_answer", language, title=first.entry.title[language]))
        reply.add("text", first.entry.explanation[language])
    else:
        titles = "".join(f"\n• {f.entry.title[language]}" for f in diagnosis.findings[:3])
        reply.add("text", say("reply.candidates", language) + titles)
    reply.add("text", "\n".join(table_notes(first.entry, seen.facts, knowledge.tables, language)))


def _unknown_key(seen: Observation) -> str:
    if seen.ignored and not seen.failure:
        return "need_more"
    if seen.is_about_a_cluster and seen.has_output:
        return "unknown"
    is_vague = seen.is_about_a_cluster or (seen.complains and seen.subject == "unsaid")
    return "need_more" if is_vague else "off_topic"


def _add_place(reply: Reply, seen: Observation, knowledge: Knowledge) -> None:
    """The stage, the task and the line that matters."""
    if stage := seen.facts.get("stage"):
        name = knowledge.tables.stages[stage].name[reply.language]
        reply.add(
            "text",
            say("reply.failed_at" if seen.failure else "reply.reached", reply.language, stage=name),
        )
    if seen.failure:
        reply.add("quote", "\n".join(filter(None, (seen.failure.task, seen.failure.line))))
    elif seen.ignored:
        reply.add("text", say("reply.only_ignored", reply.language))


def add_commands(reply: Reply, commands: list[Command], with_expected: bool = False) -> None:
    language = reply.language
    for command in commands:
        where, risk = (
            say(f"command.{command.where}", language),
            say(f"command.{command.risk}", language),
        )
        reply.add(
            "text",
            say(
                "command.line", language, purpose=command.purpose[language], where=where, risk=risk
            ),
        )
        reply.add("code", command.run)
        if with_expected and command.expect:
            reply.add("note", command.expect[language])
        if command.weakens_security:
            reply.add("note", say("command.weakens", language)).add("code", command.undo or "")
    if any("YOUR_" in command.run for command in commands):
        reply.add("note", say("command.blanks", language))


def add_withheld(reply: Reply, diagnosis: Diagnosis) -> None:
    if diagnosis.withheld:
        purposes = listing((c.purpose[reply.language] for c in diagnosis.withheld), reply.language)
        reply.add("note", say("command.withheld", reply.language, purposes=purposes))


def add_question(reply: Reply, ask: Ask, already_shown: list[str], numbered: bool) -> None:
    language = reply.language
    listed = [o for o in ask.options if not ask.is_yes_no and (numbered or o.points_to)]
    options = "".join(f"\n{n}) {option[language]}" for n, option in enumerate(listed, 1))
    reply.add("text", f"❓ {ask.text[language]}{options}")
    if ask.run and not any(ask.run in run for run in already_shown):
        reply.add("code", ask.run)


def compose_more(diagnosis: Diagnosis, knowledge: Knowledge) -> Reply:
    language = diagnosis.language
    reply = Reply(language=language)
    for finding in diagnosis.findings[:5]:
        role = say(f"role.{finding.role}", language)
        reply.add("heading", f"{finding.entry.title[language]} ({role}, {finding.confidence:.0%})")
        reply.add("quote", "\n".join(finding.evidence[:3]))
        if finding is not diagnosis.findings[0] and finding.role != "downstream":
            reply.add(
                "text",
                " ".join(
                    [
                        finding.entry.explanation[language],
                        *(s[language] for s in finding.entry.steps[:1]),
                    ]
                ),
            )
    add_commands(reply, diagnosis.commands, with_expected=True)
    if diagnosis.seen.ignored:
        reply.add("text", say("reply.ignored", language, count=len(diagnosis.seen.ignored)))
        reply.add("quote", "\n".join(line[:120] for line in diagnosis.seen.ignored[:8]))
    if diagnosis.findings:
        entry = diagnosis.findings[0].entry
        for related in filter(None, map(knowledge.entries.get, entry.see_also[:2])):
            reply.add("heading", related.title[language]).add("text", related.explanation[language])
        reply.add("links", "\n".join(entry.sources))
    return reply


def add_secret_warning(reply: Reply, kinds: list[str]) -> Reply:
    if kinds:
        names = listing((say(f"secret.{kind}", reply.language) for kind in kinds), reply.language)
        reply.add("text", say("secret.warning", reply.language, kinds=names))
    return reply

"""A diagnosis in full: for the command line, and under "More" in chat."""

from __future__ import annotations

from collections.abc import Iterator

from bot.diagnosis import Diagnosis, Finding
from bot.inquiry.advice import sources_for
from bot.locales import listing, say
from bot.locales.facts import environment
from bot.observation.model import Observation
from bot.observation.results import is_collected
from bot.replies.advice import add_commands, add_question, add_withheld
from bot.replies.collected import add_all_clear, add_unexplained
from bot.replies.reply import Reply
from bot.replies.review import add_review
from bot.replies.table_notes import table_notes
from bot.scoring.grounds import told
from bot.scoring.verdict import CANDIDATE
from knowledge.base import Knowledge

SHOWN_QUOTES, SHOWN_SOURCES = 2, 2


def compose(diagnosis: Diagnosis, knowledge: Knowledge) -> Reply:
    """For a reader who has no buttons."""
    language, seen = diagnosis.language, diagnosis.seen
    reply = Reply(language=language)
    add_headline(reply, diagnosis, knowledge)
    reply.add("quote", "\n".join(quotes(diagnosis)[:SHOWN_QUOTES]))
    add_details(reply, diagnosis, knowledge)
    add_review(reply, seen.review, seen.reviewed * seen.only_config)
    if seen.ignored:
        reply.add("note", say("reply.ignored", language, count=len(seen.ignored)))
    asked = [ask.run for ask in diagnosis.questions]
    add_commands(reply, [command for command in diagnosis.commands if command.run not in asked])
    add_withheld(reply, diagnosis.withheld, "withheld")
    for ask in diagnosis.questions:
        add_question(reply, ask, in_chat=False)
    return add_sources(reply, diagnosis, SHOWN_SOURCES)


def compose_more(diagnosis: Diagnosis, knowledge: Knowledge) -> Reply:
    language, ignored = diagnosis.language, diagnosis.seen.ignored
    reply = Reply(language=language)
    for number, finding in enumerate(diagnosis.findings[:4]):
        role, entry = say(f"role.{finding.role}", language), finding.entry
        reply.add("heading", f"{entry.title[language]} ({role})")
        reply.add("quote", "\n".join(finding.evidence[:3]))
        if not number:
            add_details(reply, diagnosis, knowledge)
            add_commands(reply, diagnosis.commands)
        is_told = not number and (diagnosis.is_confident or entry.kind != "incident")
        if finding.role != "downstream" and not is_told:
            reply.add("text", entry.explanation[language])
    if ignored:
        reply.add("text", say("reply.ignored", language, count=len(ignored)))
        reply.add("quote", "\n".join(line[:120] for line in ignored[:8]))
    related = diagnosis.findings[0].entry.see_also[:2] if diagnosis.findings else []
    for entry in filter(None, map(knowledge.entries.get, related)):
        reply.add("heading", entry.title[language]).add("text", entry.explanation[language])
    add_sources(reply, diagnosis, None)
    add_withheld(reply, diagnosis.withheld)
    return reply


def add_headline(reply: Reply, diagnosis: Diagnosis, knowledge: Knowledge) -> None:
    """The cause and how sure it is, or else what is known so far."""
    language, seen = diagnosis.language, diagnosis.seen
    first = diagnosis.findings[0] if diagnosis.findings else None
    has_run = is_collected(diagnosis.results)
    if diagnosis.outcome == "healthy" and has_run:
        add_all_clear(reply, diagnosis, knowledge)
        return
    if diagnosis.outcome == "healthy":
        key = "config_fine" if seen.only_config else "healthy"
        reply.add("heading", say(f"reply.{key}", language))
        reply.add("text", say("reply.config_fine_detail", language) * seen.only_config)
    elif first and diagnosis.is_confident:
        title = first.entry.title[language]
        reply.add(
            "heading",
            say("reply.confirmed", language, title=title) if diagnosis.is_confirmed else title,
        )
        reply.add("note", _how_sure(diagnosis))
    elif first and _is_a_plain_symptom(first):
        reply.add("heading", first.entry.title[language]).add(
            "note", say("reply.symptom", language)
        )
    elif first:
        titles = listing((f.entry.title[language] for f in diagnosis.findings[:2]), language)
        key = "nearest_answer" if first.entry.kind == "howto" else "candidates"
        reply.add("heading", say("reply.unsure", language))
        reply.add(
            "text", say(f"reply.{key}", language, titles=titles, title=first.entry.title[language])
        )
    elif not seen.review:
        reply.add("heading", say(f"reply.{_unknown_key(seen)}", language))
    is_bare_output = not (seen.failure or seen.prose or seen.succeeded or len(seen.excerpts) > 1)
    if is_bare_output and not (is_collected(diagnosis.results) or diagnosis.is_confident):
        read = [told(r, name, knowledge, language) for r in seen.results for name in r.readings]
        reply.add("note", "\n".join(read[:SHOWN_QUOTES]))
    if has_run and not diagnosis.is_confident:
        add_unexplained(reply, diagnosis, knowledge)
    elif seen.succeeded:
        reply.add("text", _what_is_well(diagnosis))
    elif not diagnosis.is_confident and (
        seen.is_fatal or not (first and _is_a_plain_symptom(first))
    ):
        _add_stage(reply, seen, knowledge)


def _is_a_plain_symptom(finding: Finding) -> bool:
    return finding.entry.kind == "triage" and finding.confidence >= CANDIDATE


def _how_sure(diagnosis: Diagnosis) -> str:
    if diagnosis.outcome == "answer":
        return ""
    score, language = diagnosis.verdict.roles[0][0], diagnosis.language
    if diagnosis.is_confirmed:
        key = "by_check" if any("#" not in r.key for r in score.standing.proofs) else "by_answer"
    elif score.has("shows"):
        key = "by_facts"
    else:
        key = "by_output" if max(map(score.has, ("line", "pod", "warning"))) else "by_words"
    is_open = score.entry.certainty == "unconfirmed"
    return f"{say(f'reply.{key}', language)} {say('reply.unconfirmed', language) * is_open}".strip()


def _what_is_well(diagnosis: Diagnosis) -> str:
    """Only what the output shows."""
    facts, language = diagnosis.seen.facts, diagnosis.language
    shown = [
        say(f"reply.well_{name}", language, count=facts[name])
        for name, trouble in (("pods", "failing_pods"), ("nodes", "nodes_not_ready"))
        if trouble in facts
    ]
    shown += [say("reply.well_ended", language)] * bool(diagnosis.seen.success)
    return " ".join(
        [*shown, say("reply.well_rest", language) * (diagnosis.outcome == "healthy")]
    ).strip()


def _unknown_key(seen: Observation) -> str:
    if seen.succeeded or (seen.ignored and not seen.failure) or (seen.results and not seen.failure):
        return "need_more"
    if seen.is_about_a_cluster and seen.has_output:
        return "unknown"
    is_vague = seen.is_about_a_cluster or (seen.complains and seen.subject == "unsaid")
    return "need_more" if is_vague else "off_topic"


def _add_stage(reply: Reply, seen: Observation, knowledge: Knowledge) -> None:
    if seen.is_about_a_cluster and (stage := seen.facts.get("stage")):
        name = knowledge.tables.stages[stage].name[reply.language]
        key = "reply.failed_at" if seen.failure else "reply.reached"
        reply.add("text", say(key, reply.language, stage=name))
    if seen.ignored and not seen.failure:
        reply.add("text", say("reply.only_ignored", reply.language))


def quotes(diagnosis: Diagnosis) -> list[str]:
    """The person's own lines that matter most."""
    seen, first = diagnosis.seen, diagnosis.findings[:1]
    if diagnosis.outcome in ("answer", "healthy"):
        return []
    is_doubted = diagnosis.verdict.held == "maybe_past"
    if (
        diagnosis.is_confident
        or is_doubted
        or (first and _is_a_plain_symptom(first[0]) and not seen.is_fatal)
    ):
        in_review = {problem.detail for problem in seen.review}
        return [line for line in first[0].evidence if line not in in_review]
    is_ours = seen.failure and (first or seen.is_about_a_cluster or seen.ignored)
    return (
        list(filter(None, (seen.failure.line, seen.failure.task)))
        if seen.failure and is_ours
        else []
    )


def add_details(reply: Reply, diagnosis: Diagnosis, knowledge: Knowledge) -> None:
    language, first = diagnosis.language, next(iter(diagnosis.findings), None)
    if first and (
        diagnosis.is_confident or first.entry.kind == "howto" or _is_a_plain_symptom(first)
    ):
        reply.add("text", first.entry.explanation[language])
    reply.add(
        "text",
        "\n".join(
            [*roles(diagnosis, ("contributing", "downstream")), *tables(diagnosis, knowledge)]
        ),
    )
    reply.add(
        "text", "\n".join(f"{n}. {step[language]}" for n, step in enumerate(diagnosis.steps, 1))
    )
    if first and diagnosis.is_confident and first.entry.fix_tried_on:
        reply.add("note", say("reply.fix_tried", language, versions=first.entry.fix_tried_on))
    asked = next((f.entry for f in diagnosis.findings[1:] if f.entry.kind == "howto"), None)
    if asked and diagnosis.outcome == "diagnosis" and diagnosis.seen.asks_how:
        reply.add("heading", asked.title[language]).add("text", asked.explanation[language])
    if understood := environment(diagnosis.seen.facts, language):
        reply.add("note", say("reply.understood", language, facts=understood))


def roles(diagnosis: Diagnosis, wanted: tuple[str, ...]) -> Iterator[str]:
    language = diagnosis.language
    for role in wanted:
        if titles := [f.entry.title[language] for f in diagnosis.findings if f.role == role]:
            yield say(f"reply.{role}", language, titles=listing(titles[:3], language))


def tables(diagnosis: Diagnosis, knowledge: Knowledge) -> Iterator[str]:
    """What the tables say of the person's own versions or size."""
    facts = diagnosis.seen.facts
    for number, finding in enumerate(diagnosis.findings):
        if not number or finding.role == "contributing":
            yield from table_notes(finding.entry, facts, knowledge.tables, diagnosis.language)


def add_sources(reply: Reply, diagnosis: Diagnosis, most: int | None) -> Reply:
    for finding in diagnosis.findings[:1]:
        reply.add("links", "\n".join(sources_for(finding.entry, diagnosis.seen.facts)[:most]))
    return reply


def add_secret_warning(reply: Reply, kinds: list[str]) -> Reply:
    if kinds:
        names = listing((say(f"secret.{kind}", reply.language) for kind in kinds), reply.language)
        reply.add("text", say("secret.warning", reply.language, kinds=names))
    return reply

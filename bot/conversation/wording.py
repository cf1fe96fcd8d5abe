"""A turn as a reply with its buttons."""

from __future__ import annotations

from bot.conversation.case import Case
from bot.conversation.turns import Turn, current
from bot.diagnosis import Diagnosis
from bot.locales import say
from bot.parsers.understood import environment, table_notes
from bot.replies.compose import SHOWN_COMMANDS, add_commands, add_question, add_withheld, compose
from bot.replies.reply import Button, Reply, notice
from knowledge.base import Knowledge

REPORTS = ("report", "run-out")
LONGEST_LABEL = 34
LONGEST_REPORT = 2800


def word_turn(turn: Turn, case_id: int, knowledge: Knowledge) -> Reply:
    case, language = turn.case, turn.case.language
    diagnosis = turn.diagnosis or current(case, knowledge)
    reply = Reply(language=language, case=f"c:{case_id}:{case.turn}").add(
        "text", "\n".join(turn.changes)
    )
    if turn.shape in ("fixed", "thanks"):
        return notice(say(f"chat.{turn.shape}", language), language)
    if turn.shape == "aside":
        return compose(diagnosis, knowledge)
    if turn.shape == "diagnosis":
        reply.blocks += compose(diagnosis, knowledge, numbered=True).blocks
    elif turn.shape in REPORTS:
        reply.add("text", say(f"chat.{turn.shape}", language)).add("code", report(case, knowledge))
    elif turn.shape == "destructive":
        destructive = [command for command in diagnosis.commands if command.risk == "destructive"]
        add_commands(
            reply.add(
                "text", say("chat.destructive" if destructive else "chat.disposable", language)
            ),
            destructive,
        )
    elif turn.shape == "next-step":
        reply.add(
            "heading",
            say("chat.next_step", language, number=case.setbacks + 1, total=len(diagnosis.steps)),
        )
        reply.add("text", diagnosis.steps[case.setbacks][language])
        add_commands(reply, diagnosis.commands[:3], with_expected=True)
        add_withheld(reply, diagnosis)
    elif turn.shape == "explain":
        _add_explanation(reply, case, diagnosis)
    else:
        _add_update(reply, turn, diagnosis, knowledge)
    reply.buttons = _buttons(reply, turn, diagnosis)
    return reply


def _add_explanation(reply: Reply, case: Case, diagnosis: Diagnosis) -> None:
    """All that there is beyond the first reply: where each command runs, and how to read it."""
    language = reply.language
    reply.add("text", say("chat.explain", language))
    for step in diagnosis.steps[case.setbacks :][:1]:
        reply.add("text", say("chat.next", language, step=step[language]))
    shown = diagnosis.commands[:SHOWN_COMMANDS]
    add_commands(reply, shown, with_expected=True)
    if case.pending:
        add_question(reply, case.pending, [command.run for command in shown], numbered=True)


def _add_update(reply: Reply, turn: Turn, diagnosis: Diagnosis, knowledge: Knowledge) -> None:
    case, language = turn.case, reply.language
    if turn.shape != "update":
        reply.add("text", say(f"chat.{turn.shape}", language))
    elif diagnosis.outcome == "diagnosis":
        title = diagnosis.findings[0].entry.title[language]
        if not any(title in change for change in turn.changes):
            reply.add("text", say("chat.unchanged", language, title=title))
        for finding in (f for f in diagnosis.findings if f.role in ("cause", "contributing")):
            reply.add(
                "text",
                "\n".join(table_notes(finding.entry, case.seen.facts, knowledge.tables, language)),
            )
        for step in diagnosis.steps[case.setbacks : case.setbacks + 1]:
            reply.add("text", say("chat.next", language, step=step[language]))
    if case.pending:
        add_question(reply, case.pending, [], numbered=True)


def _buttons(reply: Reply, turn: Turn, diagnosis: Diagnosis) -> list[list[Button]]:
    case, language = turn.case, reply.language

    def button(action: str, label: str = "") -> Button:
        label = label or say(f"button.{action}", language)
        short = label if len(label) <= LONGEST_LABEL else label[: LONGEST_LABEL - 1] + "…"
        return Button(label=short, data=f"{reply.case}:{action}")

    rows = []
    if (ask := case.pending) and turn.shape in (
        "diagnosis",
        "update",
        "nothing-new",
        "check-failed",
        "explain",
    ):
        if ask.is_yes_no:
            rows.append([button(str(n), option[language]) for n, option in enumerate(ask.options)])
        else:
            rows += [
                [button(str(n), f"{n + 1}) {option[language]}")]
                for n, option in enumerate(ask.options)
            ]
    if diagnosis.withheld and turn.shape not in REPORTS:
        rows.append([button("disposable")])
    if case.outcome == "diagnosis":
        rows.append([button("fixed"), button("broken")])
    if turn.shape in REPORTS:
        rows.append([button("call"), button("new")])
    elif case.candidates or case.queued:
        rows.append([button("more" if case.candidates else "report"), button("new")])
    return rows


def report(case: Case, knowledge: Knowledge) -> str:
    """Markdown for a forum or an issue tracker. Everything in a case is already redacted."""
    language, seen = case.language, case.seen
    lines = [seen.failure.task, seen.failure.line] if seen.failure else []
    lines += [
        e.quote
        for e in sorted(seen.evidence, key=lambda e: -e.weight)
        if e.source in ("output", "pod")
    ]
    titles = [
        knowledge.entries[id_].title[language]
        for id_ in case.progress.exhausted
        if id_ in knowledge.entries
    ]
    entry = knowledge.entries.get(case.entry or "")
    sections = {
        "environment": environment(seen.facts, language),
        "problem": seen.prose[:500],
        "evidence": "\n".join(
            f"    {line}" for line in list(dict.fromkeys(filter(None, lines)))[:4]
        ),
        "diagnosis": entry.title[language] if entry and case.outcome == "diagnosis" else "",
        "checked": "\n".join(
            f"- {a.question} {a.answer}" for a in case.progress.answers if a.answer
        ),
        "tried": "\n".join(f"- {item[:200]}" for item in [*titles, *case.tried]),
    }
    text = "\n\n".join(
        f"### {say(f'chat.report_{name}', language)}\n{body or say('chat.report_blank', language)}"
        for name, body in sections.items()
    )
    return text[:LONGEST_REPORT]

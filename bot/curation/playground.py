"""Trying a paste: what the bot would say, why, and which lines did it."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, NamedTuple

from bot.curation.check_samples import readings_of
from bot.curation.entry_set import EntrySet, ParsedCheck
from bot.curation.yaml_text import inline
from bot.diagnosis import diagnose
from bot.inquiry.commands import fill
from bot.inquiry.questions import of_check
from bot.library import Library
from bot.paste.redaction import redact
from bot.replies.advice import add_question
from bot.replies.compose import compose
from bot.replies.explain import explain_as_json
from bot.replies.reply import Reply
from knowledge.matching.folding import pieces, squash
from knowledge.model.checks import Check
from knowledge.model.schema import Language, Text

SHORTEST_MARKED = 8


class Line(NamedTuple):
    text: str
    # The entries that take it as evidence.
    entries: list[str]


class Trial(NamedTuple):
    outcome: str
    reply: Reply
    verdicts: list[dict[str, Any]]
    lines: list[Line]


class Readout(NamedTuple):
    """What a check makes of some output."""

    # Redacted.
    output: str
    # With their labels. A reading that any command can give has none.
    readings: dict[str, Text | None]

    @property
    def as_sample(self) -> str:
        names = list(self.readings)
        reading = names[0] if len(names) == 1 else names
        return "- " + inline({"output": self.output, "reading": reading, "origin": "written"})


def try_output(library: Library, check: Check, output: str) -> Readout:
    text = redact(output.replace("\r\n", "\n")).text.rstrip("\n")
    names = readings_of(check, text, library.current())
    return Readout(text, {name: check.readings.get(name) for name in names})


def _question(check: Check, language: Language) -> Reply:
    ask, reply = of_check(check), Reply(language=language)
    ask.run = fill(check.run, {}, {})
    add_question(reply, ask)
    return reply.add("note", "  ".join(f"[{option[language]}]" for option in ask.options))


def replies_of(entries: EntrySet, entry_id: str) -> list[Reply]:
    """What a user gets for an entry's first example, or is asked by a check, in both languages."""
    if isinstance(item := entries.items[entry_id], ParsedCheck):
        return [_question(item.check, "en"), _question(item.check, "zh")]
    knowledge = entries.with_disabled if entry_id in entries.disabled else entries.knowledge
    example = knowledge.entries[entry_id].examples.match[0]
    return [
        compose(diagnose(example, knowledge, "en"), knowledge),
        compose(diagnose(example, knowledge, "zh"), knowledge),
    ]


def try_paste(library: Library, text: str, language: Language = "en") -> Trial:
    """Stores nothing, and redacts the lines. The reasons are in `language`; the reply, in the paste's."""
    knowledge = library.current()
    diagnosis = diagnose(text, knowledge)
    quotes = [
        (f.id, folded) for f in diagnosis.findings for q in f.evidence if (folded := squash(q))
    ]
    lines = []
    for line in redact(text).text.split("\n"):
        folded = squash(" ".join(pieces(line)))
        # A quote is a part of a long line, or several short ones.
        ids = (
            i for i, q in quotes if q in folded or (len(folded) >= SHORTEST_MARKED and folded in q)
        )
        lines.append(Line(line, list(dict.fromkeys(ids))))
    return Trial(
        diagnosis.outcome,
        compose(diagnosis, knowledge),
        explain_as_json(replace(diagnosis, language=language), knowledge),
        lines,
    )

"""Trying a paste: what the bot would say, why, and which lines did it."""

from __future__ import annotations

from typing import Any, NamedTuple

from bot.curation.entry_set import EntrySet
from bot.diagnosis import diagnose
from bot.library import Library
from bot.paste.redaction import redact
from bot.replies.compose import compose
from bot.replies.explain import explain_as_json
from bot.replies.reply import Reply
from knowledge.matching.folding import pieces, squash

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


def replies_of(entries: EntrySet, entry_id: str) -> list[Reply]:
    """What a user gets for an entry's first example, in English and in Chinese."""
    knowledge = entries.with_disabled if entry_id in entries.disabled else entries.knowledge
    example = knowledge.entries[entry_id].examples.match[0]
    return [
        compose(diagnose(example, knowledge, "en"), knowledge),
        compose(diagnose(example, knowledge, "zh"), knowledge),
    ]


def try_paste(library: Library, text: str) -> Trial:
    """Stores nothing, and returns the lines redacted."""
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
        explain_as_json(diagnosis, knowledge),
        lines,
    )

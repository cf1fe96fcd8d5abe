"""The lines of a message that are worth storing. What is not stored cannot leak."""

from __future__ import annotations

from bot.observation.model import Observation
from bot.paste.segments import Paste
from knowledge.matching.folding import squash

LONGEST_EXCERPT, LONGEST_LINE, FEW_LINES = 4000, 600, 8


def excerpt(pastes: list[Paste], seen: Observation) -> str:
    """A configuration is left out: its facts and problems are stored, and it is full of passwords."""
    short = [line for paste in pastes if len(paste.printed) <= FEW_LINES for line in paste.lines]
    strongest = sorted(seen.evidence, key=lambda evidence: -evidence.value)
    quotes = [*seen.prose.split("\n"), *(seen.failure[:2] if seen.failure else ()), seen.success]
    quotes += [text for e in strongest for text in (e.place.command, e.quote)]
    quotes += [line for result in seen.results for line in result.quotes.values()]
    kept = "\n".join(line[:LONGEST_LINE] for line in short)
    for quote in (*quotes, *(error for paste in pastes for error in paste.errors)):
        if len(kept) < LONGEST_EXCERPT and squash(quote.strip("…")) not in squash(kept):
            kept += f"\n{quote}"
    return kept.strip("\n")[:LONGEST_EXCERPT]

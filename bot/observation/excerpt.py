"""The lines of a message that are worth storing. What is not stored cannot leak."""

from __future__ import annotations

from bot.observation.model import Observation
from bot.paste.segments import Paste, Segment
from knowledge.matching.folding import squash, squash_lines

LONGEST_EXCERPT, LONGEST_LINE = 4000, 600
# An output this short is kept whole; of a longer one, its last lines and those that told something.
FEW_LINES, LAST_LINES = 4, 2
TELLING_START = 30


def excerpt(pastes: list[Paste], seen: Observation) -> str:
    """A configuration is left out: its facts and problems are stored, and it is full of passwords."""
    failure = [seen.failure.task, seen.failure.line] if seen.failure else []
    strongest = sorted((e for e in seen.evidence if e.quote), key=lambda e: -e.value)
    quotes = [*failure, seen.success, *(e.quote for e in strongest)]
    quotes += [line for result in seen.results for line in result.quotes.values()]
    quotes += [error for paste in pastes for error in paste.errors]
    marks = {squash(quote)[:TELLING_START]: quote for quote in reversed(quotes) if squash(quote)}
    kept = [line for p in pastes for s in p.of("present") for line in _kept(s, marks)]
    # A quote that runs over several lines is in none of them.
    whole = squash("".join(kept))
    kept += [quote for mark, quote in marks.items() if mark not in whole]
    said = [paste.prose for paste in pastes if paste.of("past")]
    text = "\n".join(dict.fromkeys([*said, *kept]))
    if len(text) > LONGEST_EXCERPT:
        text = "\n".join(dict.fromkeys(filter(None, [seen.prose, *quotes])))
    return text[:LONGEST_EXCERPT]


def _kept(segment: Segment, marks: dict[bytes, str]) -> list[str]:
    lines = segment.lines
    is_short = len(lines) <= FEW_LINES or segment.kind == "prose"
    folded, held = squash_lines(segment.text), dict[int, list[str]]()
    for mark, quote in marks.items():
        if (at := folded.rfind(mark)) >= 0:
            held.setdefault(folded.count(b"\n", 0, at), []).append(quote)
    ends = [*[0] * (segment.kind == "command"), *range(len(lines))[-LAST_LINES:]]
    kept = []
    for number in range(len(lines)) if is_short else sorted({*held, *(ends if held else ())}):
        is_long = len(lines[number]) > LONGEST_LINE and segment.kind != "prose"
        kept += held.get(number, [lines[number][:LONGEST_LINE]]) if is_long else [lines[number]]
    return kept

"""Cutting a person's words into sentences and clauses. The pieces join up to the text again."""

from __future__ import annotations

import re

_STOP = r"(?<=[!?])|(?<=\.)(?![\w/])"
# A long line with no stop at its end was wrapped.
_SENTENCE = re.compile(rf"{_STOP}|(?<=\n)(?<![ -~]{{56}}[^.:]\n)")
# Chinese is often typed with spaces for commas, and "3,5 GB" has a decimal comma.
_CLAUSE = re.compile(rf"{_STOP}|(?<=[;\n~])|(?<=,)(?!\d ?g)|(?<=[^ -~] )(?=[^ -~])|(?= - | but )")
_CONJUNCTION = re.compile(
    r"(?= (?:yet|however|so|now|then|until|after|since|when) |直到|但|可是|却|还是|仍然|依然|就是)",
    re.I | re.A,
)


def sentences(text: str) -> list[str]:
    return _SENTENCE.split(text)


def clauses(text: str, at_conjunctions: bool = False) -> list[str]:
    found = _CLAUSE.split(text)
    return [p for clause in found for p in _CONJUNCTION.split(clause)] if at_conjunctions else found


def span_at(pieces: list[str], at: int) -> tuple[int, int]:
    """The start and end of the piece that holds a place. A quotation is never cut."""
    start = end = quotes = 0
    for piece in pieces:
        end, quotes = end + len(piece), quotes + piece.count('"')
        if quotes % 2 == 0 or piece.endswith("\n"):
            if end > at:
                break
            start, quotes = end, 0
    return start, end

"""Telling what a person reports from what they rule out, as in "the disk is not full"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from knowledge.matching.clauses import clauses
from knowledge.matching.folding import clean
from knowledge.matching.words import Places, TermFinder, Vocabulary, tokens
from knowledge.tables import Intents

_AND = re.compile(r"(?= and )", re.I)
_ASKS = re.compile(
    r"[?吗]\s*$|是不是|有没有|是否|怎么|如何|怎样|哪些|什么$|^\W*(?:how|which|what) ", re.I
)
_IS_THE_FAULT = re.compile(r"not the (?:default|right|correct|same|ip)\b", re.I)
# What may stand between a denial and the thing denied.
_BETWEEN = re.compile(r"(?: (?:a|an|the|any|on|using|us|behind|被|开|用|配 置|设 置|使 用|开 启))*")
# These deny a fault a few words on, as in "不是磁盘满".
_DENIES_AHEAD, FARTHEST_DENIED = ("不 是", "不 存 在"), 4

Span = tuple[int, int]
Sense = Literal["reported", "denied", "in order"]


class Account(NamedTuple):
    # The text less what it denies, and less what it says is in order.
    reported: str
    in_order: list[str]


class Denials:
    def __init__(self, vocabulary: Vocabulary, words: Intents) -> None:
        def terms(cue: str) -> frozenset[str]:
            return vocabulary.cue(cue)[0].terms

        self._faults, self._circumstances = terms(words.fault), terms(words.circumstance)
        self._denials, self._negations = terms(words.denial), terms(words.negation)
        self._dismissals, self._in_order = terms(words.not_the_cause), terms(words.in_order)
        self._finder = TermFinder(
            self._faults | self._circumstances | self._denials | self._negations
            | self._dismissals | self._in_order
        )  # fmt: skip

    def read(self, text: str) -> Account:
        parts = list(self._parts(clean(text)))
        return Account(
            "".join(part if sense == "reported" else "," for part, sense in parts),
            [part for part, sense in parts if sense == "in order"],
        )

    def _parts(self, text: str) -> Iterator[tuple[str, Sense]]:
        for clause in clauses(text, at_conjunctions=True):
            sense, parts = self._sense(clause), _AND.split(clause)
            if sense == "reported" and len(parts) > 1:
                yield from ((part, self._sense(part)) for part in parts)
            else:
                yield clause, sense

    def _sense(self, clause: str) -> Sense:
        words = tokens(clause)
        places = self._finder.places(words)
        if not places or _ASKS.search(clause) or _IS_THE_FAULT.search(clause):
            return "reported"
        if not self._dismissals.isdisjoint(places):
            return "denied"
        line, faults = f" {' '.join(words)} ", _spans(self._faults, places)
        denied = [
            (start, thing[1])
            for start, end in _spans(self._denials, places)
            for thing in faults + _spans(self._circumstances, places)
            if end <= thing[0] and _reaches(line, end, thing[0])
        ]
        if any(all(not (low <= start < high) for low, high in denied) for start, _ in faults):
            return "reported"
        is_in_order = not self._in_order.isdisjoint(places) and self._negations.isdisjoint(places)
        return "denied" if denied else "in order" if is_in_order else "reported"


def _reaches(line: str, denial_end: int, thing: int) -> bool:
    if line.endswith(_DENIES_AHEAD, 0, denial_end):
        return line.count(" ", denial_end, thing) <= FARTHEST_DENIED
    return bool(_BETWEEN.fullmatch(line, denial_end, thing))


def _spans(terms: frozenset[str], places: Places) -> list[Span]:
    return [(at, at + len(term) + 1) for term in terms.intersection(places) for at in places[term]]

"""Telling what a person reports from what they rule out, as in "the disk is not full"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from knowledge.matching.clauses import clauses
from knowledge.matching.folding import clean
from knowledge.matching.words import Vocabulary, as_line
from knowledge.tables import Intents

_AND = re.compile(r"(?= and )", re.I)
_ASKS = re.compile(
    r"[?吗]\s*$|是不是|有没有|是否|怎么|如何|怎样|哪些|什么$|^\W*(?:how|which|what) ", re.I
)
_IS_THE_FAULT = re.compile(r"not the (?:default|right|correct|same|ip)\b", re.I)
# What may stand between a denial and the thing denied. Two denials reach further: "不是磁盘满".
_BETWEEN = r"(?:(?:a|an|the|any|on|using|us|behind|被|开|用|配 置|设 置|使 用|开 启) )*?"
_REACHING = r"(?:不 是|不 存 在) (?:\S+ ){0,4}"

Sense = Literal["reported", "denied", "in order"]


class Account(NamedTuple):
    # The text less what it denies, and less what it says is in order.
    reported: str
    in_order: list[str]


class Denials:
    def __init__(self, vocabulary: Vocabulary, words: Intents) -> None:
        def either(cue: str) -> str:
            return "|".join(sorted(vocabulary.cue(cue)[0].terms, key=lambda t: (-len(t), t)))

        self._vocabulary, self._words = vocabulary, words
        things = either(f"{words.fault}|{words.circumstance}")
        self._denied = rf" (?:{_REACHING}|(?:{either(words.denial)}) {_BETWEEN})(?:{things})(?= )"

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
        words, says = self._words, self._vocabulary.says
        if _ASKS.search(clause) or _IS_THE_FAULT.search(clause):
            return "reported"
        if says(words.not_the_cause, clause):
            return "denied"
        line, denied = as_line(clause), 0
        if says(words.denial, clause):
            line, denied = re.subn(self._denied, "", line)
        is_in_order = says(words.in_order, clause) and not says(words.negation, clause)
        if not (denied or is_in_order) or self._vocabulary.is_in(words.fault, line):
            return "reported"
        return "denied" if denied else "in order"

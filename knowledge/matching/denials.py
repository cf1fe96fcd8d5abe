"""Telling what a person reports from what they rule out, as in "the disk is not full"."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from knowledge.matching.clauses import clauses
from knowledge.matching.words import Vocabulary, as_line
from knowledge.tables import Intents

_ASKS = re.compile(
    r"[?吗]\s*$|是不是|有没有|是否|怎么|如何|怎样|哪些|什么$|^\W*(?:how|which|what) ", re.I
)
# What may stand between a denial and the thing denied. Two denials reach further: "不是磁盘满".
_BETWEEN = r"(?:(?:a|an|the|any|on|using|us|behind|被|开|用|配 置|设 置|使 用|开 启) )*?"
_REACHING = r"(?:不 是|不 存 在) (?:\S+ ){0,4}"


class Account(NamedTuple):
    # The text less what it denies, and less what it says is in order.
    reported: str
    in_order: list[str]


def read_account(text: str, vocabulary: Vocabulary, words: Intents) -> Account:
    says, reported, in_order = vocabulary.says, "", []
    for clause in clauses(text, at_conjunctions=True):
        rest = _undenied(clause, vocabulary, words)
        is_in_order = says(words.in_order, clause) and not says(words.negation, clause)
        is_denied = rest != as_line(clause)
        is_clear = (is_in_order or is_denied) and not vocabulary.is_in(words.fault, rest)
        is_ruled_out = (is_clear or says(words.not_the_cause, clause)) and not _ASKS.search(clause)
        reported += "," if is_ruled_out else clause
        in_order += [clause] * (is_ruled_out and is_in_order)
    return Account(reported, in_order)


def _undenied(clause: str, vocabulary: Vocabulary, words: Intents) -> str:
    if not vocabulary.says(words.denial, clause):
        return as_line(clause)
    things = f"{words.fault}|{words.circumstance}"
    denied = _denied(vocabulary.cue(words.denial)[0].terms, vocabulary.cue(things)[0].terms)
    return denied.sub("", as_line(clause))


@lru_cache(maxsize=4)
def _denied(denials: frozenset[str], things: frozenset[str]) -> re.Pattern[str]:
    denial, thing = (
        "|".join(sorted(terms, key=lambda term: (-len(term), term))) for terms in (denials, things)
    )
    return re.compile(rf" (?:{_REACHING}|(?:{denial}) {_BETWEEN})(?:{thing})(?= )")

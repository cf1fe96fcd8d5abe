"""`kb eval`: how the bot and two baselines do on labelled cases."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

from pydantic import BaseModel

from bot.diagnosis import diagnose
from knowledge.base import Knowledge
from knowledge.model.schema import Language

FAILURE_KINDS = ("log", "prose")


class LabelledCase(BaseModel):
    text: str
    kind: Literal["log", "prose", "question", "negative"]
    lang: Language = "en"
    # Any of these is right. None are, for a negative or a failure that no entry covers.
    expected: list[str] = []
    url: str | None = None


class Guess(NamedTuple):
    ids: list[str]
    confident: bool


class Scored(NamedTuple):
    case: LabelledCase
    guess: Guess
    # Its label is a triage entry: the paste cannot show more.
    is_triage: bool

    @property
    def right_first(self) -> bool:
        if self.case.kind == "negative":
            return not self.guess.confident
        return not set(self.guess.ids[:1]).isdisjoint(self.case.expected)

    @property
    def right_in_three(self) -> bool:
        return self.right_first or not set(self.guess.ids[:3]).isdisjoint(self.case.expected)

    @property
    def wrong_and_confident(self) -> bool:
        return self.guess.confident and not self.right_first


System = Callable[[str], Guess]


def the_bot(knowledge: Knowledge) -> System:
    def guess(text: str) -> Guess:
        result = diagnose(text, knowledge)
        return Guess([finding.id for finding in result.findings], result.is_confident)

    return guess


def score(cases: Iterable[LabelledCase], system: System, knowledge: Knowledge) -> list[Scored]:
    triage = {entry.id for entry in knowledge.entries.values() if entry.kind == "triage"}
    return [Scored(case, system(case.text), not triage.isdisjoint(case.expected)) for case in cases]


def groups(results: list[Scored]) -> Iterator[tuple[str, list[Scored]]]:
    failures = [r for r in results if r.case.kind in FAILURE_KINDS]
    named = {
        "failure reports": failures,
        "  with a cause": [r for r in failures if r.case.expected and not r.is_triage],
        "  triage only": [r for r in failures if r.is_triage],
        "  no entry fits": [r for r in failures if not r.case.expected],
    }
    for kind in (*FAILURE_KINDS, "question", "negative"):
        for language in ("en", "zh"):
            named[f"{kind} {language}"] = [
                r for r in results if (r.case.kind, r.case.lang) == (kind, language)
            ]
    named["all"] = results
    yield from ((name, members) for name, members in named.items() if members)


COLUMNS = ("right-first", "right-in-three", "confident", "wrong-and-confident", "abstained")


def shares(results: list[Scored]) -> dict[str, float]:
    counts: Counter[str] = Counter()
    for r in results:
        marks = (
            r.right_first,
            r.right_in_three,
            r.guess.confident,
            r.wrong_and_confident,
            not r.guess.confident,
        )
        counts.update(column for column, mark in zip(COLUMNS, marks, strict=True) if mark)
    return {column: counts[column] / len(results) for column in COLUMNS}

"""What was seen, before any of it is weighed. A case stores this, and is scored afresh on each turn."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple

from pydantic import BaseModel, Field

from bot.installs.config_review import review_size
from bot.installs.problem import ConfigProblem
from bot.parsers.collected import differences
from bot.parsers.facts import outranked, version_support
from bot.parsers.subject import Subject
from bot.paste.failure import Failure
from knowledge.model.facts import Fact, Facts, Place, combined
from knowledge.model.schema import Language
from knowledge.tables import Tables

# A signature's match, valued at its weight. Other programs print a `generic` line too, and a `side`
# line is from a step or command with no bearing on what stopped the install.
PRINTED = ("line", "generic", "side", "warning", "pod")
LINES = ("line", "generic", "side")


class Evidence(NamedTuple):
    entry: str
    # One of PRINTED, or how the words match: see bot/observation/words.py.
    feature: str
    value: float
    quote: str = ""
    place: Place = Place()


class Result(BaseModel):
    """What a check's output, a button or an answer in words said. With no readings, it is not known."""

    # A check's id, or an entry's and the number of its question.
    key: str
    readings: list[str] = []
    host: str = ""
    question: str = ""
    answer: str = ""
    # The line that shows each reading.
    quotes: dict[str, str] = {}
    # An entry's question says itself what its answer implies. For a check, the entries do.
    points_to: list[str] = []
    against: list[str] = []
    passed_over: list[str] = []


class Observation(BaseModel):
    language: Language | None = None
    prose: str = ""
    # Of each turn, the redacted lines that the case and its maintainer need.
    excerpts: list[str] = []
    # The redacted message, or both its ends, for reading it as an answer. It is never stored.
    opening: str = Field("", exclude=True)
    found: list[Fact] = []
    values: dict[str, str] = {}
    evidence: list[Evidence] = []
    results: list[Result] = []
    ignored: list[str] = []
    failure: Failure | None = None
    review: list[ConfigProblem] = []
    # What the review checked.
    reviewed: list[str] = []
    components: list[str] = []
    has_config: bool = False
    only_config: bool = False
    has_output: bool = False
    subject: Subject = "unsaid"
    # All of the output ends well or lists what is sound, and the line that says so, if one does.
    succeeded: bool = False
    success: str = ""
    # What the person's words do.
    complains: bool = False
    asks_how: bool = False
    is_a_guess: bool = False
    looks_back: bool = False
    says_more: bool = False
    secrets: list[str] = []

    @property
    def facts(self) -> dict[str, Any]:
        return combined(self.found)

    @property
    def excerpt(self) -> str:
        return "\n".join(self.excerpts)

    @property
    def is_about_a_cluster(self) -> bool:
        return self.subject in ("product", "cluster")

    @property
    def is_fatal(self) -> bool:
        return self.failure is not None and self.failure.fatal

    @property
    def has_ended(self) -> bool:
        return self.succeeded or self.failure is not None

    def lines(self) -> list[Evidence]:
        return [evidence for evidence in self.evidence if evidence.feature in LINES]

    def assume(self, facts: Facts, tables: Tables) -> None:
        """Adds what is known from elsewhere, where this says nothing."""
        self.found = outranked(as_facts(facts), self.found)
        self.learn({}, tables)

    def learn(self, facts: Facts, tables: Tables) -> None:
        """Sets facts, and removes those given as None."""
        self._set(facts)
        self._set({"version_support": version_support(self.facts, tables)})
        self._set(differences(self.found))

    def review_again(self, problems: list[ConfigProblem], tables: Tables) -> None:
        """Two of the review's findings depend on facts that may be told apart from the file."""
        is_supported = self.facts.get("version_support") != "unsupported"
        stale = {"heavy-components", *["version-unsupported"] * is_supported}
        kept = [problem for problem in problems if problem.kind not in stale]
        self.set_review([*kept, *review_size(self.components, self.facts, tables)])

    def set_review(self, problems: list[ConfigProblem]) -> None:
        self.review = problems
        self._set({"config_problems": sorted({problem.kind for problem in problems}) or None})

    def _set(self, facts: Facts) -> None:
        self.found = [fact for fact in self.found if fact.name not in facts] + as_facts(facts)


def as_facts(facts: Facts) -> list[Fact]:
    return [Fact(name, value) for name, value in facts.items() if value is not None]


def latest(results: Iterable[Result]) -> list[Result]:
    """Of each check on each host, the last. "Not sure" replaces nothing."""
    kept: dict[tuple[str, str], Result] = {}
    for result in results:
        if result.readings or result.answer or (result.key, result.host) not in kept:
            kept[result.key, result.host] = result
    return list(kept.values())

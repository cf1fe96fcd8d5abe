"""The data files beside the entries: versions, requirements, stages, ordinary output, words and weights."""

from __future__ import annotations

from functools import cached_property
from typing import Literal, NamedTuple

from pydantic import InstanceOf

from knowledge.matching.features import Features
from knowledge.matching.folding import squash
from knowledge.matching.sieve import Sieve
from knowledge.matching.words import Vocabulary
from knowledge.model.conditions import version_key
from knowledge.model.schema import EntryId, Model, Stage, Text, When

Support = Literal["supported", "outside-list", "depends-on-patch", "unsupported"]


class Release(Model):
    kubesphere: str
    listed: tuple[str, str]
    # None where no installer enforces a range.
    accepted: tuple[str, str] | None = None
    is_second_hand: bool = False

    def _within(self, kubernetes: str) -> list[bool]:
        minor = version_key(kubernetes)[:2]
        spans = filter(None, (self.listed, self.accepted))
        return [version_key(low) <= minor <= version_key(high) for low, high in spans]

    def fits(self, kubernetes: str) -> bool:
        return any(self._within(kubernetes))

    def support(self, kubernetes: str) -> Support:
        if all(self._within(kubernetes)):
            return "supported"
        return "unsupported" if self.accepted and not self.fits(kubernetes) else "outside-list"


class Verdict(NamedTuple):
    support: Support | None
    releases: list[Release]


class Versions(Model):
    releases: list[Release]
    sources: list[str]

    def verdict(self, kubesphere: str, kubernetes: str | None) -> Verdict:
        """What the table says of a pair. "3.3" stands for each of its patch releases."""
        wanted = version_key(kubesphere)
        releases = [r for r in self.releases if version_key(r.kubesphere)[: len(wanted)] == wanted]
        if not releases or kubernetes is None:
            return Verdict(None, releases)
        verdicts = {release.support(kubernetes) for release in releases}
        if len(verdicts) == 1:
            return Verdict(verdicts.pop(), releases)
        return Verdict(
            "depends-on-patch" if "unsupported" in verdicts else "outside-list", releases
        )


class Size(Model):
    cores: float
    memory_gb: float
    disk_gb: float | None = None


class Requirements(Model):
    node: Size
    installer_available_memory_gb: float
    all_components: Size
    component_memory_gb: dict[str, float]
    sources: list[str]


class Runtimes(Model):
    unusable: list[When]
    sources: list[str]


class StageGuide(Model):
    name: Text
    markers: tuple[str, ...] = ()
    checks: tuple[EntryId, ...] = ()


class Superseded(Model):
    line: str
    by: list[str]
    within: int


class OrdinaryOutput(Model):
    success: list[str]
    complete: list[str]
    unfinished: list[str]
    superseded: list[Superseded]
    boilerplate: list[str]
    form_headings: list[str]
    mishaps: dict[str, str]
    banners: list[str]
    mends: dict[str, list[str]]
    unwell: list[str]
    form_instructions: list[str]

    @cached_property
    def folded_boilerplate(self) -> tuple[bytes, ...]:
        return tuple(map(squash, self.boilerplate))

    @cached_property
    def folded_headings(self) -> frozenset[bytes]:
        return frozenset(map(squash, self.form_headings))


class Subjects(Model):
    product: str
    cluster: str
    other: str
    filler: str
    scenery: str
    surroundings: str
    any_failure: str


class Intents(Model):
    complaint: str
    how_to: str
    why: str
    stalled: str
    no_complaint: str
    hedge: str
    caption: str
    fixed: str
    still_broken: str
    fixed_alone: str
    still_broken_alone: str
    thanks_alone: str
    greeting_alone: str
    yes: str
    plain_yes: str
    no: str
    none_alone: str
    unsure: str
    negation: str
    in_chinese: str
    in_english: str
    fault: str
    circumstance: str
    denial: str
    not_the_cause: str
    in_order: str
    good_option: str
    solved: str
    next_problem: str
    other_problem: str
    recurs: str
    past: str
    mended: str
    mention: str
    unsure_of_cause: str
    hoped_for: str
    empty_output: str
    later: str
    confused: str
    tried_it: str
    rejection: str
    checked: str
    will_it_do: str
    units: str
    in_vain: str
    as_well: str
    of_another_run: str
    telling_scene: str
    partly: str
    in_any_answer: str
    all_there: str


class Tables(Model):
    concepts: dict[str, str]
    versions: Versions
    requirements: Requirements
    runtimes: Runtimes
    stages: dict[Stage, StageGuide]
    output: OrdinaryOutput
    subjects: Subjects
    intents: Intents
    weights: dict[str, float]
    asides: InstanceOf[Sieve]

    @cached_property
    def features(self) -> Features:
        return Features(Vocabulary(self.concepts), self.subjects.filler)

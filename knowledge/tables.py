"""The data files beside the entries: versions, requirements, stages, ordinary output and reports."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Literal, NamedTuple

from pydantic import InstanceOf

from knowledge.classifier import Classifier
from knowledge.matching.features import Features
from knowledge.matching.sieve import Sieve
from knowledge.matching.words import Vocabulary
from knowledge.model.conditions import version_key
from knowledge.model.schema import Command, Model, Stage, Text, When
from knowledge.precedents import Precedents, Report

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
    checks: tuple[Command, ...] = ()


class Superseded(Model):
    line: str
    by: list[str]
    within: int


class OrdinaryOutput(Model):
    success: list[str]
    complete: list[str]
    check_failed: list[str]
    unfinished: list[str]
    superseded: list[Superseded]
    boilerplate: list[str]
    form_headings: list[str]
    mishaps: dict[str, str]
    banners: tuple[str, ...] = ()
    mends: Mapping[str, tuple[str, ...]] = {}
    unwell: tuple[str, ...] = ()
    form_instructions: tuple[str, ...] = ()


class Subjects(Model):
    product: str
    cluster: str
    other: str
    filler: str
    scenery: str
    surroundings: str = ""
    any_failure: str = "install"


class Intents(Model):
    complaint: str
    how_to: str
    why: str
    stalled: str
    no_complaint: str
    hedge: str
    disposable: str
    fixed: str
    still_broken: str
    fixed_alone: str
    still_broken_alone: str
    thanks_alone: str
    greeting_alone: str
    yes: str
    no: str
    none_alone: str
    unsure: str
    negation: str
    in_chinese: str
    in_english: str
    fault: str = "$fail"
    circumstance: str = "proxy"
    denial: str = "not"
    not_the_cause: str = "not the cause"
    in_order: str = "fine"
    good_option: str = "works"
    solved: str = "solved"
    next_problem: str = "now"
    other_problem: str = "a different error"
    recurs: str = "still"
    past: str = "earlier"
    mended: str = "that worked"
    before_mention: str = "do not see"
    after_mention: str = "not my error"
    unsure_of_cause: str = "maybe"
    hoped_for: str = "never"
    empty_output: str = "no output"
    later: str = "will try"
    confused: str = "do not understand"
    tried_it: str = "i tried"
    rejection: str = "that is not it"
    checked: str = "i checked"
    will_it_do: str = "enough"
    units: str = "gb"
    in_vain: str = "same thing"
    as_well: str = "either"
    of_another_run: str = "other machine"
    telling_scene: str = "a year"
    partly: str = "partly"
    in_any_answer: str = "not no fail"
    all_there: str = "running"


class Sieves(Model):
    asides: InstanceOf[Sieve] = Sieve()
    # Untrained, it overrules no healthy output.
    captions: InstanceOf[Sieve] = Sieve(bias=0)


class Tables(Model):
    concepts: dict[str, str]
    versions: Versions
    requirements: Requirements
    runtimes: Runtimes
    stages: dict[Stage, StageGuide]
    output: OrdinaryOutput
    subjects: Subjects
    intents: Intents
    calibration: dict[str, float]
    reports: tuple[Report, ...] = ()
    classifier: InstanceOf[Classifier] = Classifier({}, {})
    calibration_learnt: Mapping[str, float] = {}
    sieves: Sieves = Sieves()

    def with_reports(self, reports: Iterable[Report]) -> Tables:
        """Not `model_copy`, which would keep the precedents built from the old reports."""
        fields = {name: getattr(self, name) for name in Tables.model_fields}
        return Tables.model_validate(fields | {"reports": tuple(reports)})

    @cached_property
    def features(self) -> Features:
        return Features(Vocabulary(self.concepts), self.subjects.filler)

    @cached_property
    def precedents(self) -> Precedents:
        """Kept here, since it does not change with the entries."""
        return Precedents(self.reports, self.features)

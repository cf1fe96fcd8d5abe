"""The facts of one input, each with the place of the segment that gave it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from bot.installs.config import config_facts
from bot.parsers.environment import read_environment
from bot.parsers.outputs import read_outputs
from bot.parsers.pods import Pod, pod_facts, read_pods
from bot.paste.segments import Paste, Segment, closely
from knowledge.matching.folding import lower_in_place
from knowledge.model.conditions import releases_of
from knowledge.model.facts import Fact, Facts
from knowledge.tables import Tables

MOST_OUTPUTS = 400


class Output(NamedTuple):
    """One command's output, or all that stands under no command, with what was parsed from it."""

    segment: Segment
    facts: dict[str, Any]
    pods: list[Pod]


def parse(segments: list[Segment]) -> list[Output]:
    loose, commands = list[Segment](), list[Segment]()
    for segment in segments:
        wholes = commands if segment.place.command else loose
        if segment.kind == "command" or not wholes:
            wholes.append(segment._replace(lines=[]))
        wholes[-1].lines.extend(segment.lines)
    return [_output(whole) for whole in (*loose, *commands[-MOST_OUTPUTS:])]


def _output(segment: Segment) -> Output:
    text = "\n".join(closely(segment.lines))
    pods = read_pods(text, lower := lower_in_place(text))
    return Output(segment, pod_facts(pods) | read_outputs(lower), pods)


def read_facts(paste: Paste, outputs: list[Output], lower: str) -> list[Fact]:
    """What is over still tells of the machines. Output outranks words, and a configuration both."""
    stated = read_environment(lower, paste.prose.lower())
    file = [s.place for s in paste.segments if s.kind == "configuration"]
    earlier = (f for f in _of(parse(paste.of("past"))) if f.name not in _STATES)
    return outranked(
        [Fact(name, value, _place_of(value, paste)) for name, value in stated.items()],
        list(earlier),
        list(_of(outputs)),
        [Fact(name, value, *file) for name, value in config_facts(paste.config).items()],
    )


# An earlier run's are no longer so.
_STATES = ("pods", "failing_pods", "nodes_not_ready", "pending_pvcs", "etcd_unhealthy")


def _of(outputs: Iterable[Output]) -> Iterator[Fact]:
    return (Fact(n, value, o.segment.place) for o in outputs for n, value in o.facts.items())


def _place_of(value: object, paste: Paste) -> Any:
    word = f"{value:g}" if isinstance(value, float) else str(value)
    segments = sorted(paste.of("present", "past"), key=lambda s: s.kind != "prose")
    holders = (s for s in segments if word in "\n".join(s.lines[:400]).lower())
    return next(holders, segments[0]).place


def outranked(*tiers: list[Fact]) -> list[Fact]:
    """A later tier's fact replaces an earlier one's, unless they are of two named hosts."""
    kept: list[Fact] = []
    for tier in tiers:
        names = {(fact.name, host) for fact in tier for host in (fact.host, "")}
        anyones = {fact.name for fact in tier if not fact.host}
        kept = [f for f in kept if (f.name, f.host) not in names and f.name not in anyones] + tier
    return kept


def version_support(facts: Facts, tables: Tables) -> str | None:
    verdicts = {
        tables.versions.verdict(kubesphere, kubernetes).support
        for kubesphere in releases_of("kubesphere", facts)
        for kubernetes in releases_of("kubernetes", facts)
    }
    # When several releases are named and the verdicts differ, it is not known which is theirs.
    return verdicts.pop() if len(verdicts) == 1 else None

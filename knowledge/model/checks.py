"""The shape of a check file: a read-only command, and what its output can say. See docs/checks.md."""

from __future__ import annotations

from functools import cache
from typing import Annotated, Any, Literal, Self

import re2
from pydantic import AfterValidator, Field, StringConstraints, model_validator

from knowledge.model.schema import Advice, EntryId, Filled, Model, Text, When, Where

# Readings that any command can give.
NOT_INSTALLED, DENIED, NO_CLUSTER = "not-installed", "denied", "no-cluster"
CUT_SHORT, UNFILLED, EMPTY = "cut-short", "unfilled", "empty"
BUILT_IN = (NOT_INSTALLED, DENIED, NO_CLUSTER, CUT_SHORT, UNFILLED, EMPTY)
# The result that says that the collector ran on a host, and whether its last line arrived.
COLLECT, WHOLE, PARTIAL = "collect", "whole", "partial"

# What a node can be. The function `is` in bot/inquiry/collect.sh tells each.
Trait = Literal[
    "any", "systemd", "selinux", "node", "kubelet", "member", "unjoined", "control-plane",
    "endpoint", "haproxy", "runtime", "containerd", "docker", "containerd-member", "etcd-unit", "etcd",
    "services", "tunnel", "kubeconfig", "cluster", "cluster-member", "helm", "kubekey-failed",
    "installer-failed", "peer",
]  # fmt: skip


def grep_options() -> Any:
    """What `grep -Ei` takes, matched in linear time."""
    options = re2.Options()
    options.posix_syntax, options.never_nl, options.never_capture = True, True, True
    options.case_sensitive = options.log_errors = False
    return options


@cache
def compiled(pattern: str) -> Any:
    return re2.compile(pattern, grep_options())


def _valid_pattern(pattern: str) -> str:
    try:
        compiled(pattern)
    except re2.error as error:
        raise ValueError(f"write it as for grep -E: {error.args[0].decode()}") from None
    return pattern


# A space at either end of a pattern counts.
Regex = Annotated[
    str, StringConstraints(strip_whitespace=False, min_length=1), AfterValidator(_valid_pattern)
]


class Reading(Text):
    """It holds when all of its rules do. One with none holds when no other reading does."""

    matches: Regex | None = Field(None, description="Some line matches this.")
    unless: Regex | None = Field(None, description="Lines that match this are passed over.")
    lacks: Regex | None = Field(None, description="No line matches this.")
    empty: bool = Field(False, description="The command printed nothing.")
    when: When | None = Field(None, description="The facts parsed from the output.")
    words: str | None = Field(None, description="A cue: typed words that give this reading.")
    sound: bool = Field(False, description="It shows nothing wrong.")
    harmless: bool = Field(False, description="It is odd, but working nodes show it too.")

    @property
    def is_the_rest(self) -> bool:
        return not (self.matches or self.lacks or self.empty or self.when)


class Sample(Model):
    output: str
    reading: Filled | list[Filled]
    origin: Filled = Field(description="lab:FAULT, run:PROGRAM VERSION, a URL, or written.")


class Collect(Model):
    """When the collector runs a check, and how much of the output it shows."""

    needs: Trait = "any"
    after: list[EntryId] = Field([], description="Only when one of these checks was shown.")
    about: EntryId | None = Field(None, description="Only lines that name what this check listed.")
    prints: Literal["whole", "first", "newest", "always"] | None = None
    telling: Regex | None = Field(None, description="Where the readings' patterns do not say.")


class Check(Advice):
    id: EntryId
    ask: Text
    run: Filled
    where: Where
    also: Regex | None = Field(None, description="Other commands that print the same.")
    looks_like: Regex | None = Field(None, description="A line that only this output has.")
    log: bool = Field(False, description="Entries' signatures read the output too.")
    collect: Collect | None = None
    readings: dict[EntryId, Reading] = Field(min_length=1)
    samples: list[Sample] = Field(min_length=1)

    @model_validator(mode="after")
    def _one_for_the_rest(self) -> Self:
        if sum(reading.is_the_rest for reading in self.readings.values()) > 1:
            raise ValueError("only one reading may have no rule")
        return self

"""The shape of a check file: a read-only command, and what its output can say. See docs/checks.md."""

from __future__ import annotations

from functools import cache
from typing import Annotated, Any, Self

import re2
from pydantic import AfterValidator, Field, model_validator

from knowledge.model.schema import Advice, EntryId, Filled, Model, Text, When, Where

# Readings that any command can give.
NOT_INSTALLED, DENIED, NO_CLUSTER = "not-installed", "denied", "no-cluster"
CUT_SHORT, UNFILLED, EMPTY = "cut-short", "unfilled", "empty"
BUILT_IN = (NOT_INSTALLED, DENIED, NO_CLUSTER, CUT_SHORT, UNFILLED, EMPTY)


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


Regex = Annotated[Filled, AfterValidator(_valid_pattern)]


class Reading(Text):
    """It holds when all of its rules do. One with none holds when no other reading does."""

    matches: Regex | None = Field(None, description="Some line matches this.")
    unless: Regex | None = Field(None, description="Lines that match this are passed over.")
    lacks: Regex | None = Field(None, description="No line matches this.")
    empty: bool = Field(False, description="The command printed nothing.")
    when: When | None = Field(None, description="The facts parsed from the output.")
    words: str | None = Field(None, description="A cue: typed words that give this reading.")
    sound: bool = Field(False, description="It shows nothing wrong.")

    @property
    def is_the_rest(self) -> bool:
        return not (self.matches or self.lacks or self.empty or self.when)


class Sample(Model):
    output: str
    reading: Filled | list[Filled]
    origin: Filled = Field(description="lab:FAULT, run:PROGRAM VERSION, a URL, or written.")


class Check(Advice):
    id: EntryId
    ask: Text
    run: Filled
    where: Where
    also: Regex | None = Field(None, description="Other commands that print the same.")
    looks_like: Regex | None = Field(None, description="A line that only this output has.")
    log: bool = Field(False, description="Entries' signatures read the output too.")
    collect: bool = Field(False, description="The collector runs it.")
    readings: dict[EntryId, Reading] = Field(min_length=1)
    samples: list[Sample] = Field(min_length=1)

    @model_validator(mode="after")
    def _one_for_the_rest(self) -> Self:
        if sum(reading.is_the_rest for reading in self.readings.values()) > 1:
            raise ValueError("only one reading may have no rule")
        return self

"""Which check an output is of, and which of its readings the output gives."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any

import re2

from knowledge.model.checks import EMPTY, NO_CLUSTER, Check, Reading, compiled, grep_options
from knowledge.model.conditions import holds, parse_condition
from knowledge.model.facts import Facts

# A command that could not run says so in a few lines.
LONGEST_MISHAP = 8
_IDLE = re.compile(r"""\bsudo(?: -[En])? |['"]| 2>(?:&1| ?/dev/null)| --no-pager""")
# What grep looks for is gone from a paste by now, and a secret's mask may have been redacted.
_SOUGHT = re.compile(r"""(grep|sed)(?: +(?:-\w+|\d+))* +(?:'[^']*'|"[^"]*"|[^\s;|&/-][^\s;|&]*)""")
_BLANK = re.compile(r"\\\$\\\{[a-z_]+\\\}")


def _plain(command: str) -> str:
    return _IDLE.sub("", _SOUGHT.sub(r"\1", " ".join(command.lower().split())))


def _as_pattern(run: str) -> str:
    escaped = re.sub(r"([][\\.^$|?*+(){}])", r"\\\1", _plain(run))
    return f"^{_BLANK.sub('[^ ]+', escaped)}$"


class _Patterns:
    """Many patterns, tried in one pass."""

    def __init__(self, owners: list[tuple[str, str]]) -> None:
        self._owners = owners

    @cached_property
    def _set(self) -> Any:
        patterns = re2.Set.SearchSet(grep_options())
        for pattern, _ in self._owners:
            patterns.Add(pattern)
        patterns.Compile()
        return patterns

    def __getstate__(self) -> dict[str, object]:
        return {"_owners": self._owners}

    def owners(self, text: str) -> list[str]:
        found = self._set.Match(text.encode()) if self._owners else None
        return sorted({self._owners[number][1] for number in found or ()})


class CheckIndex:
    def __init__(self, checks: Mapping[str, Check]) -> None:
        every = list(checks.values())
        self._runs = _Patterns([(_as_pattern(c.run), c.id) for c in every])
        self._variants = _Patterns([(c.also, c.id) for c in every if c.also])
        self._looks = _Patterns([(c.looks_like, c.id) for c in every if c.looks_like])
        self._by_fact: dict[str, set[str]] = {}
        for check in every:
            for reading in check.readings.values():
                for comparison in parse_condition(reading.when) if reading.when else ():
                    self._by_fact.setdefault(comparison.fact, set()).add(check.id)

    def run_by(self, command: str) -> list[str]:
        plain = _plain(command)
        return sorted({*self._runs.owners(plain), *self._variants.owners(plain)}) if plain else []

    def resembled_by(self, output: str, facts: Facts) -> list[str]:
        """`facts` are those parsed from this output."""
        parsed = (id_ for fact in facts for id_ in self._by_fact.get(fact, ()))
        return sorted({*self._looks.owners(output), *parsed})


def read_output(
    check: Check, output: str, facts: Facts, mishaps: Mapping[str, str], is_its_own: bool
) -> dict[str, str]:
    """The readings, each with the line that shows it.

    What is absent counts only in output that is surely the check's own, and whole.
    """
    lines = [line for line in output.split("\n") if line.strip()]
    failed = _mishaps(check, lines, mishaps) if is_its_own else {}
    is_whole = is_its_own and not failed
    found = {
        name: line
        for name, reading in check.readings.items()
        if (line := _shown(reading, lines, facts, is_whole)) is not None
        and not (failed and reading.sound)
    }
    if found or not is_whole:
        return found or failed
    if not lines:
        return {EMPTY: ""}
    is_parsed = all(
        comparison.fact in facts
        for reading in check.readings.values()
        for comparison in (parse_condition(reading.when) if reading.when else ())
    )
    rest = (name for name, reading in check.readings.items() if reading.is_the_rest and is_parsed)
    return dict.fromkeys(rest, "")


def _mishaps(check: Check, lines: list[str], mishaps: Mapping[str, str]) -> dict[str, str]:
    # A log's own lines speak of refusals and missing files, and are not the command's.
    is_brief = len(lines) <= (1 if check.log else LONGEST_MISHAP)
    for name, pattern in mishaps.items():
        if name == NO_CLUSTER and not re.search(r"kubectl|helm", check.run):
            continue
        for line in lines if is_brief or name == NO_CLUSTER else lines[-1:]:
            if compiled(pattern).search(line):
                return {name: line}
    return {}


def _shown(reading: Reading, lines: list[str], facts: Facts, is_whole: bool) -> str | None:
    if reading.is_the_rest or (reading.when and not holds(reading.when, facts)):
        return None
    if reading.empty:
        return "" if is_whole and not lines else None
    if reading.unless:
        lines = [line for line in lines if not compiled(reading.unless).search(line)]
    text = "\n".join(lines).encode()
    if reading.lacks and (not is_whole or compiled(reading.lacks).search(text)):
        return None
    if not reading.matches:
        return ""
    if not (match := compiled(reading.matches).search(text)):
        return None
    return lines[text.count(b"\n", 0, match.start())]

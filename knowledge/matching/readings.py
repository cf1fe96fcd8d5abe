"""Which check an output is of, and which of its readings the output gives."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping

import re2

from knowledge.lazy import Built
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


def _finder(owners: list[tuple[str, str]]) -> Callable[[str], set[str]]:
    """Tries many patterns in one pass, and gives the owners of those that match."""
    patterns = re2.Set.SearchSet(grep_options())
    for pattern, _ in owners:
        patterns.Add(pattern)
    patterns.Compile()
    return lambda text: {owners[number][1] for number in patterns.Match(text.encode()) or ()}


def _facts_of(check: Check) -> set[str]:
    conditions = (reading.when for reading in check.readings.values() if reading.when)
    return {comparison.fact for when in conditions for comparison in parse_condition(when)}


class CheckIndex:
    def __init__(self, checks: Collection[Check]) -> None:
        runs = [(run, c.id) for c in checks for run in (_as_pattern(c.run), c.also) if run]
        self._runs = Built(_finder, runs)
        self._looks = Built(_finder, [(c.looks_like, c.id) for c in checks if c.looks_like])
        self._by_fact = [(fact, check.id) for check in checks for fact in _facts_of(check)]

    def run_by(self, command: str) -> list[str]:
        return sorted(self._runs.value(_plain(command))) if command.strip() else []

    def resembled_by(self, output: str, facts: Facts) -> list[str]:
        """`facts` are those parsed from this output."""
        return sorted(self._looks.value(output) | {id_ for f, id_ in self._by_fact if f in facts})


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
    rest = [name for name, reading in check.readings.items() if reading.is_the_rest]
    return dict.fromkeys(rest if _facts_of(check) <= facts.keys() else (), "")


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

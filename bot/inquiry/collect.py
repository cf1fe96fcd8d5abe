"""The script that runs the checks on a node: collect.sh, with a line for each check put in."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from knowledge.loader import CHECKS, entry_files, parse_check
from knowledge.model.checks import Check, Collect

FRAME = Path(__file__).with_name("collect.sh")
# One slow command holds up only the checks after it in its own group.
GROUP = 4
_SPECIAL = re.compile(r"""["`]|\$(?!\{[A-Z_]+\})|\\(?=[\\"`$]|\Z)""")


class Judgement(NamedTuple):
    """A check's readings as the script can apply them: it errs towards showing the output."""

    telling: str
    passed_over: str
    expected: str


def judgement(check: Check, collect: Collect) -> Judgement:
    odd = [reading for reading in check.readings.values() if not reading.sound]
    plain = [reading for reading in odd if reading.matches and not reading.lacks]
    telling = collect.telling or "|".join(dict.fromkeys(r.matches or "" for r in plain))
    exceptions = {reading.unless for reading in plain}
    sound = [r.matches for r in check.readings.values() if r.sound and r.matches]
    absent = [r.lacks for r in odd if r.lacks and not collect.telling]
    expected = "" if collect.about else "|".join(sound or absent[:1])
    if collect.prints == "always":
        return Judgement("", "", "")
    return Judgement(telling, (len(exceptions) == 1 and exceptions.pop()) or "", expected)


def _quoted(text: str) -> str:
    """The script's own variables, such as ${NODE_IP}, are filled in. All else is kept as it is."""
    if "'" in text or re.search(r"\$\{[A-Z_]+\}", text):
        return '"' + _SPECIAL.sub(r"\\\g<0>", text) + '"'
    return f"'{text}'"


def call(check: Check, collect: Collect, number: int) -> str:
    is_grave = any(not (r.sound or r.harmless) for r in check.readings.values())
    place = (
        f"2.{number:03}" if collect.prints == "always" else f"1.{number + 500 * (not is_grave):03}"
    )
    prints = collect.prints or ("newest" if check.log else "whole")
    rules = [*judgement(check, collect), collect.about or ""]
    while rules and not rules[-1]:
        rules.pop()
    line = f"check {place} {check.id} {prints} {_quoted(check.run)}"
    line += f" \\\n      {' '.join(map(_quoted, rules))}" if rules else ""
    earlier = " || ".join(f"shown {id_}" for id_ in collect.after)
    return f"if {earlier}; then {line}; fi" if earlier else line


def _groups(calls: list[tuple[str, str]]) -> Iterator[str]:
    for trait, pairs in groupby(sorted(calls, key=lambda pair: pair[0]), lambda pair: pair[0]):
        lines = [f"    {line}\n" for _, line in pairs]
        for start in range(0, len(lines), GROUP):
            body = "".join(lines[start : start + GROUP])
            if trait == "peer":
                size = "${PACKET_SIZE}" in body and '    PACKET_SIZE=$(full_packet "$NODE_IP")\n'
                yield f"  for NODE_IP; do {{\n{size or ''}{body}  }} & done; NODE_IP=''\n"
            else:
                yield f"  if is {trait}; then\n{body}  fi &\n"


def script_for(checks: Iterable[Check]) -> str:
    rounds: dict[str, list[tuple[str, str]]] = {"first_round": [], "second_round": []}
    # The node's own faults come before the cluster's symptoms, and logs last.
    ordered = sorted(checks, key=lambda c: (c.log, c.run.startswith(("kubectl", "helm")), c.id))
    for number, check in enumerate(check for check in ordered if check.collect):
        assert check.collect
        calls = rounds["second_round" if check.collect.after else "first_round"]
        calls.append((check.collect.needs, call(check, check.collect, number)))
    functions = (f"{name}() {{\n{''.join(_groups(c))}  wait\n}}" for name, c in rounds.items())
    return FRAME.read_text("utf-8").replace("@CHECKS@", "\n".join(functions))


@cache
def collect_script() -> str:
    """Of the bundled checks only: people run it as root."""
    paths = entry_files(CHECKS)
    return script_for(parse_check(path.read_text("utf-8"), path.name) for path in paths)

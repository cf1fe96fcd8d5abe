"""Conditions on facts, such as `memory_gb <= 4 and runtime == docker`."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from knowledge.installers import config_problems
from knowledge.model.facts import ALSO_NAMED, BOTH_LINES, KINDS, Facts

_OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<=": operator.le,
    ">=": operator.ge,
    "<": operator.lt,
    ">": operator.gt,
    "has": operator.contains,
}


class Comparison(NamedTuple):
    fact: str
    operator: str
    value: str


def version_key(version: str) -> tuple[int, ...]:
    return tuple(int(part) for part in re.findall(r"\d+", version)[:3])


def releases_of(product: str, facts: Facts) -> list[str]:
    """Every one that the person names."""
    return [facts[product], *facts.get(ALSO_NAMED, {}).get(product, ())] if product in facts else []


@cache
def parse_condition(condition: str) -> tuple[Comparison, ...]:
    return tuple(_parse_comparison(clause) for clause in condition.split(" and "))


def _parse_comparison(clause: str) -> Comparison:
    words = clause.split()
    if len(words) != 3 or words[1] not in _OPERATORS:
        raise ValueError(f"write '{clause}' as FACT OP VALUE, with one of {' '.join(_OPERATORS)}")
    fact, sign, value = words
    kind = KINDS[fact].type if fact in KINDS else "note"
    if kind in ("word", "list"):
        if sign not in ("==", "!=", "has"):
            raise ValueError(f"{fact} is compared with ==, != or has")
        if fact == "config_problems" and value not in config_problems():
            raise ValueError(f"a review finds no '{value}': see knowledge/installs/problems.yaml")
    elif kind == "note":
        raise ValueError(f"unknown fact '{fact}'")
    elif sign == "has" or not re.fullmatch(
        r"\d+(\.\d+)?" + r"(\.\d+)?" * (kind == "version"), value
    ):
        raise ValueError(f"{fact} is compared with a number")
    return Comparison(fact, sign, value)


def holds(condition: str, facts: Facts) -> bool:
    """Whether every comparison is true. A comparison with an unknown fact is not."""
    return all(_compare(comparison, facts) for comparison in parse_condition(condition))


def _compare(comparison: Comparison, facts: Facts) -> bool:
    known = facts.get(comparison.fact)
    if known is None or comparison.fact in facts.get(BOTH_LINES, ()):
        return False
    compare, kind = _OPERATORS[comparison.operator], KINDS[comparison.fact].type
    if kind == "version":
        # "1.24" stands for every 1.24.x, on either side.
        left, right = version_key(known), version_key(comparison.value)
        if len(left) == 1 and left == right[:1] and any(right[1:]):
            # "3" alone does not say on which side of 3.3 it is.
            return False
        shared = min(len(left), len(right))
        return compare(left[:shared], right[:shared])
    if kind == "number":
        return compare(known, float(comparison.value))
    return compare(known if isinstance(known, list) else str(known).lower(), comparison.value)

"""Conditions on facts, such as `memory_gb <= 4 and runtime == docker`."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple

Facts = Mapping[str, Any]

# The products of which a message names release line 4 and an older one, as in an upgrade.
BOTH_LINES = "both_lines"
# The products whose output shows a release before 4, though not which.
OLDER_LINE = "older_line"
# For each product, the further releases that the person names.
ALSO_NAMED = "also_named"
VERSION_FACTS = frozenset({"kubernetes", "kubesphere", "kubekey", "installer", "docker", "kernel"})
NUMBER_FACTS = frozenset({
    "cores", "memory_gb", "memory_available_gb", "swap_gb", "disk_used_percent", "nodes",
    "control_planes", "workers", "etcd_members", "control_plane_restarts", "nodes_not_ready",
    "default_storage_classes", "pending_pvcs", "ipvs_backends", "etcd_unhealthy", "etcd_ms",
    "clock_skew_seconds",
})  # fmt: skip
WORD_FACTS = frozenset({
    "os", "arch", "runtime", "cni", "load_balancer", "missing_tools", "version_support", "stage",
    "stalled", "offline", "clock_synced", "config_problems", "asks_about",
})  # fmt: skip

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
    if fact in WORD_FACTS:
        if sign not in ("==", "!=", "has"):
            raise ValueError(f"{fact} is compared with ==, != or has")
    elif fact not in VERSION_FACTS | NUMBER_FACTS:
        raise ValueError(f"unknown fact '{fact}'")
    elif sign == "has" or not re.fullmatch(
        r"\d+(\.\d+)?" + r"(\.\d+)?" * (fact in VERSION_FACTS), value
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
    compare = _OPERATORS[comparison.operator]
    if comparison.fact in VERSION_FACTS:
        # "1.24" stands for every 1.24.x, on either side.
        left, right = version_key(known), version_key(comparison.value)
        if len(left) == 1 and left == right[:1] and any(right[1:]):
            # "3" alone does not say on which side of 3.3 it is.
            return False
        shared = min(len(left), len(right))
        return compare(left[:shared], right[:shared])
    if comparison.fact in NUMBER_FACTS:
        return compare(known, float(comparison.value))
    return compare(known if isinstance(known, list) else str(known).lower(), comparison.value)

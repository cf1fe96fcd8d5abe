"""Hosts' names and addresses, and the ranges that must keep clear of them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from itertools import combinations
from typing import Any

from bot.installs.config_lines import is_masked
from bot.installs.document import Document
from bot.installs.problem import ConfigProblem, lines_for

Network = IPv4Network | IPv6Network

# Well-formed addresses that people write in place of their own.
STAND_INS = ("0.0.0.0", "1.1.1.1", "1.2.3.4", "111.111.111.111", "123.123.123.123")
# For pods and for services. The first pair is KubeKey's default.
SPARE_RANGES = (
    ("10.233.64.0/18", "10.233.0.0/18"),
    ("172.28.64.0/18", "172.28.0.0/18"),
    ("100.96.64.0/18", "100.96.0.0/18"),
)

_HOST_NAME = re.compile(r"[a-z0-9](?:[a-z0-9.-]*[a-z0-9])?")


def is_address(value: Any) -> bool:
    try:
        ip_address(str(value).partition(",")[0].strip())
    except ValueError:
        return False
    return True


def is_real_address(value: Any) -> bool:
    return is_address(value) and value not in STAND_INS


def networks(value: Any) -> list[Network]:
    found = []
    for part in str(value).split(","):
        try:
            found.append(ip_network(part.strip(), strict=False))
        except ValueError:
            continue
    return found


def free_ranges(taken: Iterable[Network]) -> tuple[str, str]:
    taken = [network for network in taken if network.version == 4]
    clear = (
        pair
        for pair in SPARE_RANGES
        if not any(t.overlaps(ip_network(r)) for r in pair for t in taken)
    )
    return next(clear, SPARE_RANGES[0])


def check_names(names: Iterable[str], form: str) -> Iterator[ConfigProblem]:
    """`form` is how a host's name is written."""
    if wrong := [name for name in names if not is_masked(name) and not _HOST_NAME.fullmatch(name)]:
        right = (re.sub(r"[^a-z0-9.]+", "-", name.lower()).strip("-.") for name in wrong)
        yield ConfigProblem(
            "capital-hostname", ", ".join(wrong), "\n".join(map(form.format, right))
        )


def check_repeats(key: str, places: Iterable[tuple[str, str]]) -> Iterator[ConfigProblem]:
    """A place is a value, and what may still tell two equal ones apart."""
    if repeated := [value for (value, _), count in Counter(places).items() if count > 1]:
        yield ConfigProblem(
            "duplicate-host", f"{key}: {', '.join(repeated)}", f"{key}: <its own {key}>"
        )


def check_ranges(
    document: Document, paths: tuple[str, str], hosts: Iterable[Any], has_defaults: bool
) -> Iterator[ConfigProblem]:
    """`paths` are those of the pods' range and the services'."""
    nodes = [node for host in hosts if not is_masked(host) for node in networks(host)]
    fix = lines_for(dict(zip(paths, free_ranges(nodes), strict=True)))
    ranges = []
    for path, default in zip(paths, SPARE_RANGES[0], strict=True):
        key, value = path.rpartition(".")[2], document.shown(path)
        if value and not len(networks(value)) == value.count("/") == value.count(",") + 1:
            yield ConfigProblem("invalid-range", f"{key}: {value}", fix)
        elif value or (has_defaults and not document.get(path)):
            ranges += [(f"{key} {network}", network) for network in networks(value or default)]
    for (first, one), (second, other) in combinations(ranges, 2):
        if one.version == other.version and one.overlaps(other):
            yield ConfigProblem("cidr-overlap", f"{first}, {second}", fix)
    for name, network in ranges:
        if inside := [
            str(node.network_address) for node in nodes if node.network_address in network
        ]:
            yield ConfigProblem("cidr-overlap", f"{name}, hosts {', '.join(inside)}", fix)

"""The collector's own lines: what the node is, and which checks it did not need to show."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

from knowledge.model.facts import Fact, Place

# For each host, the words after each title.
Summaries = dict[str, dict[str, list[str]]]

SOUND, NODE, END = "sound", "node", "end"
OUT_OF_TIME = "out-of-time"
UNCHECKED = ("needs-root", "could-not-run", OUT_OF_TIME)
MOST_LINES = 600
# People run the script on one node after another, so a smaller gap says nothing of the clocks.
MINUTES_BETWEEN_RUNS = 60

_TITLES = "|".join((SOUND, NODE, END, *UNCHECKED))
_LINE = re.compile(rf"^[ \t`>]*\[ksdiag ([^\s\]]{{1,64}})\] ({_TITLES}):([^\n]{{0,300}})$", re.M)
_VALUES = {
    "kubelet": re.compile(r"v(1\.\d{1,3}\.\d{1,3})\S*"),
    "runtime": re.compile("(containerd|docker)"),
    "method": re.compile("(kubekey(?:-[34])?)"),
}


def lift_summaries(text: str) -> tuple[str, Summaries]:
    """The text without them: their words are names of checks, and tell of no problem."""
    if "[ksdiag " not in text:
        return text, {}
    found: Summaries = defaultdict(lambda: defaultdict(list))
    for host, title, words in _LINE.findall(text)[:MOST_LINES]:
        if title == NODE:
            # Of two runs on one node, the later counts.
            found.pop(host[:63], None)
        found[host[:63]][title] += words.strip("`\r").split()
    return _LINE.sub("", text), found


def summary_facts(summaries: Summaries) -> Iterator[Fact]:
    for host, summary in summaries.items():
        for key, _, value in (word.partition("=") for word in summary.get(NODE, ())):
            if key in _VALUES and (match := _VALUES[key].fullmatch(value)):
                yield Fact({"method": "install_method"}.get(key, key), match[1], Place(host=host))
            elif key == "time" and (minute := _minute(value)):
                yield Fact("collected_at", minute, Place(host=host))


def _minute(time: str) -> int | None:
    try:
        return int(datetime.strptime(time, "%Y-%m-%dT%H:%M:%S%z").timestamp() // 60)
    except ValueError:
        return None


def by_host(found: Iterable[Fact], name: str) -> dict[str, Any]:
    return {fact.host: fact.value for fact in found if fact.name == name and fact.host}


def differences(found: list[Fact]) -> dict[str, int | None]:
    """How far apart the nodes are. None where they agree, or only one is known."""

    def spread(values: Iterable[int]) -> int:
        ordered = sorted(values)
        return ordered[-1] - ordered[0] if ordered else 0

    minutes = spread(by_host(found, "collected_at").values())
    minors = (int(release.split(".")[1]) for release in by_host(found, "kubelet").values())
    return {
        "clocks_apart_minutes": minutes if minutes >= MINUTES_BETWEEN_RUNS else None,
        "mtus_apart": spread(by_host(found, "mtu").values()) or None,
        "kubelets_apart": spread(minors) or None,
    }


# Each difference, with the fact that it is of.
DIFFERENCES = {
    "clocks_apart_minutes": "collected_at",
    "mtus_apart": "mtu",
    "kubelets_apart": "kubelet",
}

"""Versions, OS, size and topology, from output and from what people say. Input is lower case."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import chain, islice
from typing import Any

from bot.parsers.method import read_method
from bot.parsers.releases import read_releases
from bot.parsers.sizes import count_of, read_size
from knowledge.lexicon import LEXICON, regex

_DENIED = re.compile(
    r"(?:\bnot|(?<!是)不是|instead of) ?(?:v?\d[\d.]*(?:gb?)?|[a-z0-9. ]{3,14}(?=,))"
)
_OS_VERSION = re.compile(r"(?: linux)?(?: release)? ?v?(\d{1,2}(?:\.\d{1,2})?)(?![\d-]| ?[gc核台])")

_IN_A_NAME = re.compile(r"[a-z](?:/[a-z0-9._:-]*|[a-z0-9.:]*[_-])$")
_A_TAG = re.compile(r"\d*:(?:v?\d|latest)")
MOST_PASSED_OVER = 20

_COUNT = r"(?<![a-z\d.-])(\d{1,3}|[一二两三四五六七]|one|two|three|four|five) ?[个台x]? ?"
_COUNTS = {
    "control_planes": re.compile(rf"{_COUNT}(?:master|control[ -]plane|主(?!机)|控制节点)"),
    "workers": re.compile(rf"{_COUNT}(?:worker|从|工作节点)"),
    "nodes": re.compile(rf"{_COUNT}(?:node|节点)"),
}
_ONLY_ONE, _SINGLE, _SEVERAL = map(regex, ("<only_one_node>", "<single_node>", "<several_nodes>"))
_CLOCK_OFFSET = re.compile(
    r"(?:[快慢]了|时间相?差了?) ?(\d{1,3}|[一两三八]) ?个?(小时|分钟)"
    r"|(\d{1,3}) (hour|min)\w* (?:behind|ahead)"
)
_OFFLINE = regex("<offline>")


def read_environment(text: str, prose: str) -> dict[str, Any]:
    for denied in _DENIED.findall(prose):
        text, prose = text.replace(denied, ""), prose.replace(denied, "")
    facts = read_releases(text, prose) | read_size(text, prose) | _topology(prose)
    for fact, names in LEXICON["names"].items():
        if named := _first(fact, names, prose) or _first(fact, names, text):
            facts[fact] = names[named[0]]
            if fact == "os" and (version := _OS_VERSION.match(named.string, named.end())):
                facts["os_version"] = version[1]
    if offset := _CLOCK_OFFSET.search(prose):
        amount, unit = filter(None, offset.groups())
        facts["clock_skew_seconds"] = count_of(amount) * (3600 if unit in ("hour", "小时") else 60)
    if _OFFLINE.search(prose):
        facts["offline"] = True
    if method := read_method(text, prose, facts):
        facts["install_method"] = method
    if "internalloadbalancer: haproxy" in text.replace("# internalloadbalancer", ""):
        facts["load_balancer"] = "haproxy"
    return facts


def _first(fact: str, names: Iterable[str], text: str) -> re.Match[str] | None:
    def is_meant(name: re.Match[str]) -> bool:
        # An image or a package is built on a system, which need not be the node's.
        before = text[max(0, name.start() - 80) : name.start()]
        return fact != "os" or not (_IN_A_NAME.search(before) or _A_TAG.match(text, name.end()))

    places = (
        islice(re.finditer(re.escape(name), text), MOST_PASSED_OVER)
        for name in names
        if name in text
    )
    return min(filter(is_meant, chain(*places)), key=re.Match.start, default=None)


def _topology(prose: str) -> dict[str, int]:
    facts = {
        fact: count_of(match[1])
        for fact, pattern in _COUNTS.items()
        if (match := pattern.search(prose))
    }
    if list(facts.values()) == [1] and not _ONLY_ONE.search(prose):
        facts.clear()
    if "control_planes" in facts:
        # In "3 masters and 2 nodes", the nodes are the workers.
        if workers := facts.get("workers", facts.pop("nodes", 0)):
            facts |= {"workers": workers, "nodes": facts["control_planes"] + workers}
    elif not facts and _SINGLE.search(prose) and not _SEVERAL.search(prose):
        facts["nodes"] = 1
    return facts

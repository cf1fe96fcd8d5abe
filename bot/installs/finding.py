"""Where in a paste a YAML document starts."""

from __future__ import annotations

import re
from typing import Literal, NamedTuple

from bot.installs.config_lines import key_of, kind_of
from bot.paste.shell import is_typed
from knowledge.installers import keys_of

MOST_DOCUMENTS = 30

_MARGIN = r"(?: {0,9}\d{1,5}[\t :|-])?\s*`{0,3}"
_API_VERSION = re.compile(
    rf"""{_MARGIN}apiversion:\s*["']?((?:kubekey|installer)\.kubesphere\.io/)?""", re.I
)
_KIND = re.compile(rf"""{_MARGIN}kind: *["']?([A-Za-z]{{1,40}})""")
# Values have no head. These keys, one under the other, are in no other chart.
_OF_KS_CORE = {
    "global": ("imageRegistry",),
    "extension": ("imageRegistry", "ingress", "nodeSelector"),
    "multicluster": ("role", "hostClusterName"),
    "portal": ("hostname", "http", "https"),
    "console": ("nodePort",),
    "ha": ("enabled",),
    "redisHA": ("enabled",),
    "authentication": ("adminPassword", "issuer"),
    "ksExtensionRepository": ("enabled", "image"),
}


class Start(NamedTuple):
    line: int
    form: Literal["installer's", "values", "other"]
    # Of another kind of document.
    name: str = ""


def find_starts(lines: list[str]) -> list[Start]:
    starts = []
    for number, line in enumerate(lines):
        if "ersion:" not in line or not (head := _API_VERSION.match(line)):
            continue
        near = lines[max(0, number - 1) : number + 8]
        kind = next((match[1] for other in near if (match := _KIND.match(other))), "")
        if head[1] or (kind in ("Inventory", "ClusterConfiguration") and "kubeadm" not in line):
            is_kind_first = number and lines[number - 1].startswith("kind:")
            starts.append(Start(number - bool(is_kind_first), "installer's"))
        elif kind and not line[0].isspace():
            starts.append(Start(number, "other", kind))
    if not starts:
        starts = _headless(lines)
    return sorted([*starts, *_values(lines, {start.line for start in starts})])[:MOST_DOCUMENTS]


def _headless(lines: list[str]) -> list[Start]:
    """People often leave off the head of the file."""
    return [
        Start(number, "installer's")
        for number, line in enumerate(lines[:-1])
        if line.strip() == "spec:"
        and (
            lines[number + 1].strip() == "hosts:"
            or any(
                key_of(below) in ("kube_version", "control_plane_endpoint")
                for below in lines[number : number + 30]
            )
        )
    ]


def _values(lines: list[str], heads: set[int]) -> list[Start]:
    found, done = [], 0
    for number, line in enumerate(lines):
        if number < done or line.partition(":")[0] not in _OF_KS_CORE or not key_of(line):
            continue
        first, done = _run_around(lines, number)
        if heads.isdisjoint(range(first, done)) and _is_of_ks_core(lines[first:done]):
            found.append(Start(first, "values"))
    return found


def _run_around(lines: list[str], number: int) -> tuple[int, int]:
    """The first top-level key of the YAML around a line, and the line after it all."""

    def belongs(line: str) -> bool:
        is_a_setting = kind_of(line) != "foreign" or line[:1].isspace()
        return is_a_setting and not line.startswith("---") and not is_typed(line)

    first, end = number, number + 1
    for above in range(number - 1, -1, -1):
        if not belongs(lines[above]):
            break
        first = above if key_of(lines[above]) and lines[above][0].islower() else first
    while end < len(lines) and belongs(lines[end]):
        end += 1
    return first, end


def _is_of_ks_core(lines: list[str]) -> bool:
    tops, is_particular = [], False
    for line in lines:
        if (key := key_of(line)) and not line[0].isspace():
            tops.append(key)
        elif tops and key in _OF_KS_CORE.get(tops[-1], ()):
            is_particular = True
    known = keys_of("values")
    return is_particular and 2 * sum(key in known for key in tops) >= len(tops) + (len(tops) > 2)


def heading_above(lines: list[str], start: int) -> range:
    """The comments and the `---` that the file starts with."""
    first = start
    for number in range(start - 1, max(start - 60, -1), -1):
        line = lines[number].strip()
        if line == "---" or (line.startswith("#") and not is_typed(line)):
            first = number
        elif line:
            break
    return range(first, start)

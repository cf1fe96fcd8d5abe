"""Versions, OS, size and topology, from output and from what people say. Input is lower case."""

from __future__ import annotations

import re
from typing import Any

from bot.parsers.method import read_method
from bot.parsers.releases import read_releases
from bot.parsers.sizes import count_of, read_size

_DENIED = re.compile(
    r"(?:\bnot|(?<!是)不是|instead of) ?(?:v?\d[\d.]*(?:gb?)?|[a-z0-9. ]{3,14}(?=,))"
)

_NAMES = {
    "os": {
        "centos": "centos", "ubuntu": "ubuntu", "debian": "debian", "rocky": "rocky",
        "almalinux": "almalinux", "rhel": "rhel", "red hat": "rhel", "redhat": "rhel", "suse": "suse",
        "kylin": "kylin", "麒麟": "kylin", "openeuler": "openeuler", "欧拉": "openeuler", "uos ": "uos",
        "anolis": "anolis", "龙蜥": "anolis", "fedora": "fedora",
    },
    "arch": {"aarch64": "arm64", "arm64": "arm64", "鲲鹏": "arm64", "x86_64": "amd64", "amd64": "amd64"},
    "runtime": {
        "containermanager: containerd": "containerd", "containermanager: docker": "docker",
        "with containerd": "containerd", "用的是 containerd": "containerd", "运行时是 containerd": "containerd",
        "runtime is containerd": "containerd", "runtime is docker": "docker", "运行时是 docker": "docker",
        "containerd://": "containerd", "docker://1": "docker", "docker://2": "docker", "cri-o://": "crio",
    },
    "cni": {"calico": "calico", "flannel": "flannel", "cilium": "cilium", "kube-ovn": "kubeovn"},
}  # fmt: skip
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
_NO_MORE = re.compile(
    r"(?:have|has|with|is) (?:only |just )?(?:1|one) (?:node|master|control)[a-z -]{0,7}(?:[,.;]|$| and)"
    r"|(?:1|one) node cluster|(?:只有|就|共)[1一][个台](?:节点|master|主)(?:[,. ]|$)"
)
_SINGLE = re.compile(r"all[ -]?in[ -]?one|single[ -]node|单节点|单机(?!核|内存|配置)")
_SEVERAL = re.compile(r"\bha\b|haproxy|高可用|multi|多节点|worker")
_CLOCK_OFFSET = re.compile(
    r"(?:[快慢]了|时间相?差了?) ?(\d{1,3}|[一两三八]) ?个?(小时|分钟)"
    r"|(\d{1,3}) (hour|min)\w* (?:behind|ahead)"
)
_OFFLINE = re.compile(r"offline|air.?gap|离线")


def read_environment(text: str, prose: str) -> dict[str, Any]:
    for denied in _DENIED.findall(prose):
        text, prose = text.replace(denied, ""), prose.replace(denied, "")
    facts = {
        **read_releases(text, prose),
        **_names(text, prose),
        **read_size(text, prose),
        **_topology(prose),
    }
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


def _names(text: str, prose: str) -> dict[str, str]:
    facts = {}
    for fact, names in _NAMES.items():
        for source in (prose, text):
            places = [(at, word) for word in names if (at := _find(fact, word, source)) >= 0]
            if places and fact not in facts:
                at, word = min(places)
                facts[fact] = names[word]
                if fact == "os" and (version := _OS_VERSION.match(source, at + len(word))):
                    facts["os_version"] = version[1]
    return facts


def _find(fact: str, word: str, text: str) -> int:
    """An image or a package is built on a system, which need not be the node's."""
    at = text.find(word)
    for _ in range(MOST_PASSED_OVER):
        if at < 0 or fact != "os":
            return at
        if not (_IN_A_NAME.search(text, max(0, at - 80), at) or _A_TAG.match(text, at + len(word))):
            return at
        at = text.find(word, at + 1)
    return -1


def _topology(prose: str) -> dict[str, int]:
    facts = {
        fact: count_of(match[1])
        for fact, pattern in _COUNTS.items()
        if (match := pattern.search(prose))
    }
    if list(facts.values()) == [1] and not _NO_MORE.search(prose):
        # "It fails on one node" does not count the cluster.
        facts.clear()
    if "control_planes" in facts:
        # In "3 masters and 2 nodes", the nodes are the workers.
        if workers := facts.get("workers", facts.pop("nodes", 0)):
            facts |= {"workers": workers, "nodes": facts["control_planes"] + workers}
    elif not facts and _SINGLE.search(prose) and not _SEVERAL.search(prose):
        facts["nodes"] = 1
    return facts

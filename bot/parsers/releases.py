"""The releases that output shows and that people name. Input is lower case."""

from __future__ import annotations

import re
from typing import Any

from knowledge.lexicon import regex
from knowledge.model.facts import ALSO_NAMED, BOTH_LINES, OLDER_LINE

MOST_NAMED = 3

_KUBERNETES = r"v?(1\.(?:1[3-9]|[23]\d)(?:\.\d+)?)(?!\d|\.\d)"
_KUBESPHERE = r"v?([234]\.[0-4](?:\.\d)?)(?!\d|\.\d|\s?g)"
_KUBEKEY = r"v?([1-4]\.\d(?:\.\d+)?)(?!\d)"
_KK = r"k(?<![a-z]k)(?:k|ubekey)"
_NAMED_KUBEKEY = (
    rf"{_KK}[ _-]?(?:version|(?:用?的)?版本)?(?: is| was|[为是]|用的是?)?[ :(]{{0,2}}{_KUBEKEY}"
)
_VERSIONS = {
    "kubernetes": [
        rf'server version:(?: version.info{{[^}}]{{0,60}}gitversion:")? ?{_KUBERNETES}',
        rf"--with-kubernetes[ =]{_KUBERNETES}",
        rf"kubernetes(?![-./])(?:(?!<other_subject>)\D){{0,24}}?{_KUBERNETES}",
        rf"k8s(?![./])(?:(?!<other_subject>)\D){{0,16}}?{_KUBERNETES}",
        rf'gitversion:"{_KUBERNETES}',
        rf"kube(?:adm|let|-apiserver)[ :]{_KUBERNETES}",
    ],
    "kubesphere": [
        rf"--with-kubesphere[ =]{_KUBESPHERE}",
        rf"kubesphere(?![-./]|io|dev)(?:k8s|(?!<other_subject>)\D){{0,24}}?(?<![\d.]){_KUBESPHERE}",
        rf"ks(?<![a-z]ks)(?:-install(?:er)?|-console|-apiserver)?[ :]?{_KUBESPHERE}",
    ],
    "installer": [rf"ks-installer:{_KUBESPHERE}"],
    "kubekey": [
        r'kk version:? &?version.info{[^}]{0,60}gitversion:"v(\d\.\d+\.\d+)',
        r'kubekey has the issue\W{1,12}(?:&?version.\w*info{[^}]{0,60}?version:")?v?([1-4]\.\d(?:\.\d+)?)',
        _NAMED_KUBEKEY,
    ],
    "docker": [r"docker(?: version| ce|://)?[ :]?v?((?:1[789]|2\d)\.\d+\.\d+)"],
    "kernel": [
        *(rf"{name}(?: version|版本)?[ :]{{0,2}}([3-6]\.\d+)" for name in ("kernel", "内核")),
        r"linux \S* ?([3-6]\.\d+)\.\d+-",
    ],
}
_PATTERNS = {fact: list(map(regex, patterns)) for fact, patterns in _VERSIONS.items()}
# A release with no name before it, known by its range. KubeSphere's open releases begin at 4.1.
_UNNAMED = {
    "kubernetes": rf"(?<!go ){_KUBERNETES}(?!\s?g)",
    "kubekey": rf"(?<!sphere )(?<!ks )(?<!k8s )(?=v?4\.0\.\d|[v\d.]+ ?(?:of|版本的|版的|的) ?{_KK}){_KUBEKEY}",
    "kubesphere": _KUBESPHERE,
}
_ANOTHERS_RELEASE = regex(
    r"<other_product><release_link>{0,8}v?\d[\d.]*(?: ?(?:to|->|or|[升降]级?[到至为]|换成|到|或) ?v?\d[\d.]*)*"
    r"|(?<=[a-z]):v1\.[\d.]+"
)
# "KubeSphere 4", "kk v4" or "ks 3.x", but not "kubesphere 3 masters" or a host called "ks3".
_LINE = r"(?: ?v| |(?=4|\d\.x))([1-4])(?:\.x|(?![\w-]|\.\d)(?! ?<counted>))"
# How a product's line is said, and what shows its line 4 or an older one.
_LINES = {
    "kubesphere": (
        regex(rf"(?a)(?<![\w-])(?:kubesphere|ks){_LINE}"),
        re.compile(r"ks-core[ -]v?1\.\d"),
        re.compile(r" : kubesphere \| |task \w+ status is |installrunner\.py"),
    ),
    "kubekey": (
        regex(rf"(?a){_KK}{_LINE}"),
        re.compile(r"\[playbook \w+/"),
        re.compile(r"module\] |pipeline\[\w+\] execute|\] exec failed"),
    ),
}
_AND_LATER = re.compile(r"(?:above|after|newer than)\D{0,12}1\.(\d\d)|1\.(\d\d) ?(?:\+|及?以上)")
_NOT_KUBERNETES = re.compile(
    r"(?:kubernetes|k8s) ?(?:version|版本信息|版本)[\s:,]{0,4}v?((?:1[789]|2\d)\.\d+\.\d+)"
)


def read_releases(text: str, prose: str) -> dict[str, Any]:
    facts: dict[str, Any] = {}
    for fact, patterns in _PATTERNS.items():
        if found := [match[1] for pattern in patterns if (match := pattern.search(text))]:
            facts[fact] = max((v for v in found if v.startswith(found[0])), key=len)
    unowned = _ANOTHERS_RELEASE.sub("", prose)
    said = {fact: re.findall(rf"(?a)(?<![\w.]){one}", unowned) for fact, one in _UNNAMED.items()}
    said["kubernetes"] += [f"1.{int(a or b) + 1}" for a, b in _AND_LATER.findall(unowned)]
    said["kubekey"] += re.findall(_NAMED_KUBEKEY, prose)
    for fact, releases in said.items():
        known = [f"{facts.get(product)}." for product in said]
        new = sorted({v for v in releases if not any(k.startswith(f"{v}.") for k in known)})
        if fact not in facts and len(new) == 1:
            facts[fact] = new.pop()
        # "1.26 or 1.28?". A release that only output shows is theirs, whatever else they mention.
        if new and facts.get(fact) in releases and fact != "kubekey":
            facts.setdefault(ALSO_NAMED, {})[fact] = new[:MOST_NAMED]
        if fact in _LINES:
            _add_line(fact, new, text, prose, facts)
    if "kubernetes" not in facts and (match := _NOT_KUBERNETES.search(text)):
        facts["mistaken_kubernetes"] = match[1]
    return facts


def _add_line(fact: str, others: list[str], text: str, prose: str, facts: dict[str, Any]) -> None:
    """A line that is named without its release, or that 4 and an older one are both named."""
    said, shows_4, shows_older = _LINES[fact]
    lines = {*said.findall(prose), *["4"] * bool(shows_4.search(text))}
    every = lines | {release[0] for release in (*others, facts.get(fact)) if release}
    if "4" in every and len(every) > 1:
        facts.setdefault(BOTH_LINES, []).append(fact)
    elif fact not in facts and len(lines) == 1:
        facts[fact] = lines.pop()
    elif fact not in facts and shows_older.search(text):
        facts.setdefault(OLDER_LINE, []).append(fact)

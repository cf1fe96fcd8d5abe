"""The releases that output shows and that people name. Input is lower case."""

from __future__ import annotations

import re
from typing import Any

from knowledge.model.facts import ALSO_NAMED, BOTH_LINES, OLDER_LINE

MOST_NAMED = 3

_KUBERNETES = r"v?(1\.(?:1[3-9]|[23]\d)(?:\.\d+)?)(?!\d|\.\d)"
_KUBESPHERE = r"v?([234]\.[0-4](?:\.\d)?)(?!\d|\.\d|\s?g)"
_KUBEKEY = r"v?([1-4]\.\d(?:\.\d+)?)(?!\d)"
_KK = r"k(?<![a-z]k)(?:k|ubekey)"
_NAMED_KUBEKEY = (
    rf"{_KK}[ _-]?(?:version|(?:用?的)?版本)?(?: is| was|[为是]|用的是?)?[ :(]{{0,2}}{_KUBEKEY}"
)
_OTHER_PRODUCT = (
    r"(?!kk|kubekey|helm|docker|kernel|内核|etcd|calico|cilium|istio|kubectl|centos|ubuntu|/)"
)
_VERSIONS = {
    "kubernetes": [
        rf'server version:(?: version.info{{[^}}]{{0,60}}gitversion:")? ?{_KUBERNETES}',
        rf"--with-kubernetes[ =]{_KUBERNETES}",
        rf"kubernetes(?![-./])(?:{_OTHER_PRODUCT}\D){{0,24}}?{_KUBERNETES}",
        rf"k8s(?![./])(?:{_OTHER_PRODUCT}\D){{0,16}}?{_KUBERNETES}",
        rf'gitversion:"{_KUBERNETES}',
        rf"kube(?:adm|let|-apiserver)[ :]{_KUBERNETES}",
    ],
    "kubesphere": [
        rf"--with-kubesphere[ =]{_KUBESPHERE}",
        rf"kubesphere(?![-./]|io|dev)(?:k8s|{_OTHER_PRODUCT}\D){{0,24}}?(?<![\d.]){_KUBESPHERE}",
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
_VERSION_PATTERNS = {
    fact: [re.compile(p) for p in patterns] for fact, patterns in _VERSIONS.items()
}
_SAID_KUBERNETES = re.compile(
    rf"(?<![\w.])(?<!go )(?<!istio )(?<!cilium )(?<!nginx ){_KUBERNETES}(?!\s?g)", re.ASCII
)
_SAID_KUBESPHERE = re.compile(rf"(?<![\w.]){_KUBESPHERE}", re.ASCII)
# What may stand between a name and its releases, as in "containerd 从 1.7 升到 2.0".
_LINK = (
    r"(?:[ :(>-]|version|版本|from|to|is|was|now|then|(?:up|down)graded?|updated?"
    r"|[从由到至升降级为是的了换成用])"
)
_ANOTHERS_RELEASE = re.compile(
    r"(?:kk|kubekey|helm|etcd|kernel|内核|calico|redis|harbor|python|ansible|jenkins|prometheus"
    r"|opensearch|compose|grafana|alpine|linux|kylin|sealos|(?<!-)docker|containerd|cilium|istio|nginx"
    r"|golang|(?<![a-z])go|kubectl|coredns|runc|cri-o|crictl|flannel|haproxy|openebs|openssl|nerdctl)"
    rf"{_LINK}{{0,8}}v?\d[\d.]*(?: ?(?:to|->|or|[升降]级?[到至为]|换成|到|或) ?v?\d[\d.]*)*"
    r"|(?<=[a-z]):v1\.[\d.]+"
)
_RELEASE_OF_KUBEKEY = re.compile(
    rf"(?<![a-z\d.])(?<!sphere )(?<!ks )(?<!k8s ){_KUBEKEY} ?(?:of|版本的|版的|的) ?{_KK}"
)
# KubeKey has a 4.0, and KubeSphere's open releases begin at 4.1.
_SAID_KUBEKEY = re.compile(r"(?<![\w.])v?(4\.0\.\d+)", re.ASCII)
# "KubeSphere 4", "kk v4" or "ks 3.x", but not "kubesphere 3 masters" or a host called "ks3".
_LINE = (
    r"(?: ?v| |(?=4|\d\.x))([1-4])(?:\.x|(?![\w-]|\.\d)"
    r"(?! ?(?:node|master|worker|control|cpu|vcpu|core|gb|vm|server|machine|time|hour|day|min|[个台主核节次天])))"
)
_SAID_LINES = {
    "kubesphere": re.compile(rf"(?<![\w-])(?:kubesphere|ks){_LINE}", re.ASCII),
    "kubekey": re.compile(rf"{_KK}{_LINE}", re.ASCII),
}
_SHOWS_LINE_4 = {
    "kubesphere": re.compile(r"ks-core[ -]v?1\.\d"),
    "kubekey": re.compile(r"\[playbook \w+/"),
}
_SHOWS_OLDER_LINE = {
    "kubesphere": re.compile(r" : kubesphere \| |task \w+ status is |installrunner\.py"),
    "kubekey": re.compile(r"module\] |pipeline\[\w+\] execute|\] exec failed"),
}
_AND_LATER = re.compile(r"(?:above|after|newer than)\D{0,12}1\.(\d\d)|1\.(\d\d) ?(?:\+|及?以上)")
_NOT_KUBERNETES = re.compile(
    r"(?:kubernetes|k8s) ?(?:version|版本信息|版本)[\s:,]{0,4}v?((?:1[789]|2\d)\.\d+\.\d+)"
)


def read_releases(text: str, prose: str) -> dict[str, Any]:
    facts: dict[str, Any] = {}
    for fact, patterns in _VERSION_PATTERNS.items():
        found = [match[1] for pattern in patterns if (match := pattern.search(text))]
        if found:
            facts[fact] = max((v for v in found if v.startswith(found[0])), key=len)
    unowned = _ANOTHERS_RELEASE.sub("", prose)
    for fact, pattern in (
        ("kubernetes", _SAID_KUBERNETES),
        ("kubekey", _RELEASE_OF_KUBEKEY),
        ("kubekey", _SAID_KUBEKEY),
        ("kubesphere", _SAID_KUBESPHERE),
    ):
        said = set(pattern.findall(unowned)) - set(facts.values())
        if fact not in facts and len(said) == 1:
            facts[fact] = said.pop()
    if "kubernetes" not in facts and (match := _NOT_KUBERNETES.search(text)):
        facts["mistaken_kubernetes"] = match[1]
    return facts | _lines(text, prose, unowned, facts) | _also_named(unowned, facts)


def _also_named(unowned: str, facts: dict[str, Any]) -> dict[str, Any]:
    """Further releases in the person's words, as in "1.26 or 1.28?" and "from 3.2.1 to 3.4.1"."""
    named = {
        "kubernetes": _SAID_KUBERNETES.findall(unowned),
        "kubesphere": _SAID_KUBESPHERE.findall(unowned),
    }
    named["kubernetes"] += [f"1.{int(a or b) + 1}" for a, b in _AND_LATER.findall(unowned)]
    others = {
        fact: sorted({v for v in versions if not _is_among(v, facts)})[:MOST_NAMED]
        for fact, versions in named.items()
        # A release that only output shows is theirs, whatever else they mention.
        if facts.get(fact) in versions
    }
    others = {fact: versions for fact, versions in others.items() if versions}
    return {ALSO_NAMED: others} if others else {}


def _is_among(version: str, facts: dict[str, Any]) -> bool:
    known = (facts.get(fact, "") for fact in ("kubernetes", "kubesphere", "kubekey"))
    return any(
        f"{other}.".startswith(f"{version}.") or version.startswith(f"{other}.") for other in known
    )


def _lines(text: str, prose: str, unowned: str, facts: dict[str, Any]) -> dict[str, Any]:
    """A line that is named without its release, and products of which 4 and an older one are named."""
    others = set(_SAID_KUBESPHERE.findall(unowned)) - {facts.get("kubekey")}
    named = {
        "kubesphere": [release for release in others if not release.startswith("4.0")],
        "kubekey": [*re.findall(_NAMED_KUBEKEY, prose), *_SAID_KUBEKEY.findall(unowned)],
    }
    found: dict[str, Any] = {}
    for fact, pattern in _SAID_LINES.items():
        lines = {*pattern.findall(prose), *["4"] * bool(_SHOWS_LINE_4[fact].search(text))}
        every = lines | {release[0] for release in (*named[fact], facts.get(fact)) if release}
        if "4" in every and len(every) > 1:
            found.setdefault(BOTH_LINES, []).append(fact)
        elif fact not in facts and len(lines) == 1:
            found[fact] = lines.pop()
        elif fact not in facts and _SHOWS_OLDER_LINE[fact].search(text):
            found.setdefault(OLDER_LINE, []).append(fact)
    return found

"""What a person wants to set up, from a sentence in English or Chinese."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from bot.installs.rules.addresses import is_address
from knowledge.matching.folding import clean

LONGEST_WISH = 4000
MOST_NODES = 200


class Wishes(BaseModel):
    model_config = ConfigDict(extra="forbid")

    goal: Literal["new", "existing", "add-node", "upgrade"] | None = None
    control_planes: int | None = Field(None, ge=1, le=MOST_NODES)
    workers: int | None = Field(None, ge=0, le=MOST_NODES)
    # In all, when their roles are not given.
    nodes: int | None = Field(None, ge=1, le=MOST_NODES)
    highly_available: bool | None = None
    network: Literal["open", "china", "offline"] | None = None
    in_china: bool | None = None
    balancer: Literal["built-in", "kube-vip", "external"] | None = None
    balancer_address: str | None = None
    addresses: list[str] | None = None
    system: str | None = None
    arch: Literal["amd64", "arm64"] | None = None
    user: str | None = None
    runtime: Literal["containerd", "docker"] | None = None
    plugin: Literal["calico", "cilium", "flannel"] | None = None
    kubernetes: str | None = None
    kubesphere: str | None = None
    # The KubeSphere that runs now.
    current: str | None = None
    kubekey: Literal["3", "4"] | None = None

    def with_(self, other: Wishes) -> Wishes:
        changes = other.model_dump(exclude_none=True)
        if "nodes" in changes:
            changes = {"control_planes": None, "workers": None} | changes
        return self.model_copy(update=changes)


class Heard(NamedTuple):
    wishes: Wishes
    # In lower case, without what the wishes were read from.
    rest: str


_NUMBERS = {
    **{
        word: n
        for n, word in enumerate(
            [
                "zero",
                "one",
                "two",
                "three",
                "four",
                "five",
                "six",
                "seven",
                "eight",
                "nine",
                "ten",
                "eleven",
                "twelve",
            ]
        )
    },
    **{word: n for n, word in enumerate("零一二三四五六七八九十")},
    **dict.fromkeys(("a single", "single", "an", "a", "another", "单"), 1),
    **dict.fromkeys(("两", "双"), 2),
    **{"no": 0, "twenty": 20},
}
_TENS = r"[二三四五六七八九]?十[一二三四五六七八九]?"
_COUNT = (
    rf"(?P<count>(?<![\d.])\d{{1,4}}(?![\d.])|{_TENS}|(?<![a-z])(?:{'|'.join(_NUMBERS)})(?![a-z])"
    r"|(?<=[a-z])[一二两三四五六七八九](?=[台个]))"
)
_OF = (
    r"[ x*-]*[台个]? ?(?:(?:of them(?: as| are)?|as|new|more|extra|fresh|bare|blank|dedicated"
    r"|small|linux|physical|virtual|新的?|全新的?|做|当|作为) ?){0,3}"
)
_MASTER = (
    r"(?:masters?|control[ -]?planes?|主控|主(?!机)|控制(?:平面|面)?|管理)(?: ?nodes?| ?节点)?"
)
_WORKER = r"(?:workers?|agents?|slaves?|从|工作|计算)(?: ?nodes?| ?节点)?"
_MACHINE = (
    r"(?:nodes?|machines?|servers?|vms?|hosts?|box(?:es)?|节点|机器|服务器|虚拟机|主机|裸机|物理机"
    r"|(?<=台)|(?<=单)机版?)"
)
_BALANCER = r"(?:load[ -]?balancers?|(?<![a-z])(?:[sena]?lb|f5)(?![a-z])|负载均衡器?)"
_ADDRESS = r"(?<![\d.])\d{1,3}(?:\.\d{1,3}){3}(?![\d/])"
_RELEASE = (
    r"v?(?<![\d.])(?P<release>[234]\.(?:\d|x)(?:\.(?:\d{1,2}|x))?|(?<=v)[34]|(?<=kubesphere )[34]"
    r"|(?<=to )4|(?<=[到至] )4)(?!\.?\d| ?(?:gb?|nodes|台))"
)
_NO = (
    r"(?:(?<![a-z])(?:no|not|without|don'?t have|do not have|haven'?t got|lack)|没有?|无|不用"
    r"|不想用|不要|不能|不在|不通|不需要|无法)"
)
_CLUSTER = r"(?:kubernetes|k8s|k3s|eks|gke|aks|ack|tke|cce|rke2?|kubeadm|cluster|集群)"
_PHRASES: tuple[tuple[str, dict[str, Any]], ...] = (
    (
        r"(?:don'?t|do not) have (?:a |any )?(?:kubernetes|k8s|cluster)|(?:no|without) (?:existing )?"
        r"(?:kubernetes|k8s|cluster)|还?没有 ?(?:k8s|kubernetes|集群)",
        {},
    ),
    (
        r"upgrad\w*|migrat\w*|(?:get|move|go|switch|update)(?: \w+){0,2} to(?= (?:kubesphere )?v?4)"
        r"|升级|升(?=[到至 ])|迁移",
        {"goal": "upgrade"},
    ),
    (
        r"(?<![a-z])(?:add(?:ing)?|join|scale out|expand)(?![a-z])(?=.{0,30}(?:node|worker|master"
        r"|plane|machine|server))|(?:添加|增加|新增|加入?)(?=.{0,12}(?:节点|worker|master|机器|台))"
        r"|扩容",
        {"goal": "add-node"},
    ),
    (
        r"(?:existing|running|already (?:have|run)|we (?:have|run)|i (?:have|run)|on (?:my"
        rf"|our)(?! new))(?: (?!nodes?|machines?|servers?|vms?|for|to)[\w.-]+){{0,3}}? (?={_CLUSTER})"
        r"|on (?:eks|gke|aks|ack|tke|cce)\b"
        rf"|(?:已经?有了?|现有|现成|已存在)的? ?(?:一[个套])? ?(?:v?1\.\d+\S* ?)?的? ?(?={_CLUSTER})",
        {"goal": "existing"},
    ),
    (
        rf"{_NO} ?(?:in )?(?:mainland )?(?:china|国内|大陆)|outside (?:of )?(?:mainland )?china|海外"
        r"|国外|境外",
        {"network": "open", "in_china": False},
    ),
    (
        r"(?:mainland )?china|mainland|kkzone|(?:中国)?(?:国内|大陆|境内)|中国",
        {"network": "china", "in_china": True},
    ),
    (rf"{_NO} ?(?:offline|air.?gapped|离线)", {}),
    (
        rf"offline|air.?gap\w*|disconnected|(?:{_NO}|can'?t reach|cannot reach) ?(?:access to )?(?:the "
        r"|any )?(?:internet(?: access)?|(?:访问|连接?|上)?(?:外网|公网|互联网)|联网|上网)|离线"
        r"|内网环境|纯内网|断网",
        {"network": "offline"},
    ),
    (
        r"online|(?:open |direct )?internet(?: access)?|(?:能|可以)(?:访问|上|连)?(?:外网|公网|联网)"
        r"|在线",
        {"network": "open"},
    ),
    (
        rf"{_NO} ?(?:a |an |any |external |额外的|外部的?)*(?:{_BALANCER}|vip)|(?:built-?in "
        rf"|内置的? ?)(?:haproxy|{_BALANCER})",
        {"balancer": "built-in"},
    ),
    (r"kube[-_ ]?vip|(?<![a-z])vip|virtual ip|虚拟 ?ip|虚 ?ip", {"balancer": "kube-vip"}),
    (rf"{_BALANCER}|keepalived", {"balancer": "external"}),
    (r"haproxy", {"balancer": "built-in"}),
    (
        rf"{_NO} ?(?:need for )?(?:ha\b|high availability|高可用)|non-ha",
        {"highly_available": False},
    ),
    (r"(?<![a-z])ha(?![a-z])|high(?:ly)?[ -]availab\w+|高可用", {"highly_available": True}),
    (r"all[ -]in[ -]one", {"nodes": 1}),
    (r"arm64|aarch64|(?<![a-z])arm(?![a-z])|鲲鹏|飞腾", {"arch": "arm64"}),
    (r"amd64|x86(?:_64)?", {"arch": "amd64"}),
    (rf"{_NO} ?docker|containerd", {"runtime": "containerd"}),
    (r"docker(?! ?hub)", {"runtime": "docker"}),
    *((plugin, {"plugin": plugin}) for plugin in ("cilium", "flannel", "calico")),
    (
        r"install\w*|set(?:ting)? ?up|set \w+ up|deploy\w*|build|create|stand up|spin up|put|安装|部署"
        r"|搭建?|装|建",
        {"goal": "new"},
    ),
)
_SYSTEM = re.compile(
    r"(?P<name>ubuntu|debian|centos|rocky|almalinux|rhel|red ?hat|openeuler|kylin|anolis|suse|麒麟"
    r"|欧拉)"
    r"(?: ?(?:linux|stream))?[ -]?v?(?P<version>\d{1,2}(?:\.\d{1,2}){0,2}(?! ?[台个]))?(?: ?lts)?"
)
_SYSTEM_NAMES = {"麒麟": "kylin", "欧拉": "openeuler", "red hat": "rhel", "redhat": "rhel"}
_SIZES = re.compile(
    r"\d+ ?c ?\d+ ?g|\d+ ?(?:gi?b?|cores?|v?cpus?|核)(?![a-z])(?: of)?(?: ?(?:ram|memory|内存))?"
)


class Count(NamedTuple):
    number: int
    at: int


class _Sentence:
    """Each phrase is read once: what has been read is blanked."""

    def __init__(self, text: str) -> None:
        self.text = clean(text[:LONGEST_WISH]).lower()

    def take(self, pattern: str | re.Pattern[str]) -> list[re.Match[str]]:
        found = list(re.finditer(pattern, self.text))
        self.text = re.sub(pattern, lambda match: "¦" * len(match[0]), self.text)
        return found

    def count(self, role: str) -> Count | None:
        for pattern in (
            rf"{_COUNT}{_OF}¦* ?{role}",
            rf"{role} ?[:x*] ?{_COUNT}",
            rf"{role} ?{_COUNT} ?[台个]",
        ):
            if found := self.take(pattern):
                return Count(_number(found[-1]["count"]), found[-1].start())
        return None


def _number(word: str) -> int:
    if word in _NUMBERS or word.isdigit():
        return int(_NUMBERS.get(word, word))
    tens, _, ones = word.partition("十")
    return _NUMBERS.get(tens, 1) * 10 + _NUMBERS.get(ones, 0)


def read_wishes(text: str) -> Heard:
    """Raises ValueError for more nodes than a plan holds."""
    sentence = _Sentence(text)
    wishes: dict[str, Any] = dict(_addresses(sentence))
    if user := sentence.take(
        r"(?:(?:as|ssh) (?:the )?user(?: is|:)? |user: ?|用户名?[是为:] ?)([a-z_][a-z0-9_-]{0,30})"
    ):
        wishes["user"] = user[0][1]
    if system := sentence.take(_SYSTEM):
        name = system[0]["name"]
        wishes["system"] = f"{_SYSTEM_NAMES.get(name, name)} {system[0]['version'] or ''}".strip()
    sentence.take(_SIZES)
    if kubekey := sentence.take(
        r"(?:kubekey|(?<![a-z])kk) ?v?([1-4])(?:\.[\dx]+){0,2}(?! ?[台个])"
    ):
        wishes["kubekey"] = max(kubekey[0][1], "3")
    for pattern, meant in _PHRASES:
        if sentence.take(pattern):
            # An earlier phrase wins, except that offline is offline in China too.
            wishes = wishes | meant if meant.get("network") == "offline" else meant | wishes
    if kubernetes := sentence.take(r"v?(?<![\d.])(1\.[1-4]\d(?:\.\d{1,2})?)(?!\d)"):
        wishes["kubernetes"] = kubernetes[-1][1]
    wishes |= _releases(sentence, wishes.get("goal") == "upgrade")
    wishes |= _counts(sentence, wishes.get("goal") == "add-node")
    if any((wishes.get(key) or 0) > MOST_NODES for key in ("control_planes", "workers", "nodes")):
        raise ValueError(f"a plan holds at most {MOST_NODES} nodes of a role")
    return Heard(Wishes(**wishes), sentence.text.replace("¦", " "))


def _addresses(sentence: _Sentence) -> Iterator[tuple[str, Any]]:
    pattern = rf"(?:vip|virtual ip|虚拟 ?ip|{_BALANCER})[ a-z:(是为地址在]{{0,14}}({_ADDRESS})"
    if (balancer := re.search(pattern, sentence.text)) and is_address(balancer[1]):
        yield "balancer_address", balancer[1]
        sentence.take(re.escape(balancer[1]) + r"(?!\d)")
    listed: list[str] = []
    for span in sentence.take(
        rf"({_ADDRESS})(?: ?(?:-|~|to|到|至) ?(?:\d+\.\d+\.\d+)?\.?(\d{{1,3}})(?![\d.]*\d))?"
    ):
        network, _, first = span[1].rpartition(".")
        listed += [
            f"{network}.{n}" for n in range(int(first), max(int(first), int(span[2] or 0)) + 1)
        ]
    if listed := [address for address in dict.fromkeys(listed) if is_address(address)]:
        yield "addresses", listed[: 2 * MOST_NODES]


def _releases(sentence: _Sentence, is_upgrade: bool) -> dict[str, str]:
    before = sentence.text
    found = {
        match["release"].removesuffix(".x"): match.start() for match in sentence.take(_RELEASE)
    }
    named = sorted(found)
    if not (named and is_upgrade):
        return {"kubesphere": named[-1]} if named else {}
    if len(named) > 1:
        return {"current": named[0], "kubesphere": named[-1]}
    is_target = re.search(r"(?:to|到|至|成|¦) ?(?:kubesphere )?$", before[: found[named[0]]])
    return {"kubesphere" if is_target and named[0] >= "4" else "current": named[0]}


def _counts(sentence: _Sentence, is_addition: bool) -> dict[str, int | None]:
    found = [sentence.count(role) for role in (_MASTER, _WORKER, _MACHINE)]
    masters, workers, nodes = (count and count.number for count in found)
    if is_addition and not (masters or workers) and sentence.take(_MASTER):
        masters, nodes = nodes or 1, None
    if found[0] and found[2] and nodes and masters and workers is None:
        # "Five machines, three masters" counts the masters in. "One master and two nodes" does not.
        workers = max(0, nodes - masters) if found[2].at < found[0].at else nodes
    elif nodes and workers and not masters and nodes > workers:
        masters = nodes - workers
    counts = {
        "control_planes": masters or None,
        "workers": workers,
        "nodes": None if masters or workers else nodes or None,
    }
    return {key: count for key, count in counts.items() if count is not None}

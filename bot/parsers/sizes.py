"""The cores and memory of a person's smallest node, from what they say. Input is lower case."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from knowledge.matching.clauses import clauses, span_at

NUMBERS = {"一": 1, "二": 2, "两": 2, "三": 3, "四": 4, "五": 5, "六": 6, "七": 7, "八": 8}
NUMBERS |= {"十二": 12, "十六": 16, "三十二": 32, "六十四": 64}
NUMBERS |= {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
LONGEST_BARE, MOST_BARE_GB, FORM = 70, 128, 1500

_IN_CHINESE = "(?<![十百])(?:三十二|六十四|十[二六]|[二两四六八])"
_CORES = re.compile(
    rf"(?<![a-z\d.-])(\d{{1,3}}|{_IN_CHINESE}) ?(?:c|cores?|v?cpus?|核心?|[hu](?=\d+g))(?![a-z])"
)
_PIECE = re.compile(
    rf"(?<![\d.])(?P<size>\d{{1,2}},\d(?!\d)|\d{{1,6}}(?:\.\d+)?|{_IN_CHINESE})"
    r" ?个?(?P<unit>gigs?|[gm]i?b?)(?![a-z])"
    r"|(?P<memory>(?<![a-z])(?:ram|mem(?:ory)?)(?![a-z])|内存)"
    r"|(?P<other>disks?|ssd|hdd|nvme|storage|volume|partition|swap|(?:硬|磁|系统|数据)?盘|固态|存储|分区)"
)
_CORES_AND = rf"{_CORES.pattern}[ /,+]{{0,3}}(?:and )?"
_AFTER_CORES = re.compile(rf"{_CORES_AND}$")
_PAIR = re.compile(rf"{_CORES_AND}\d+ ?gi?b?(?![a-z])[^,;.\n]{{0,12}}")
_BEFORE_ITS_LABEL = re.compile(r" ?(?:of |的)?")
_AFTER_ITS_LABEL = re.compile(r"[^\d\n,;?!]{0,14}")
_NOT_THE_NODES = re.compile(
    r"limit|request|\buse[sd]\b(?! (?:a |an |\d+ ?c))|限制|只用了|占用"
    r"|docs?\b|minimum|official|recommend|官方|最低|建议|haproxy|bastion|jump|跳板"
)
_BEFORE_A_CHANGE = re.compile(r"(?:\bfrom |从)[^,;\n]{1,24}?(?= to |到)")
_FREE = re.compile(r"free|available|left|可用|剩|空闲")
_TOTAL = re.compile(r"total|across|between them|一共|总共|加起来")
_THEIRS = re.compile(r"each|per node|i (?:only )?have|每台|每个|只有")
_MACHINES = re.compile(
    rf"(?<![a-z\d.-])(\d{{1,3}}|{'|'.join(NUMBERS)}) ?(?:台|个?节点|nodes|servers|machines|vms)"
)
_ASKS_IF_ENOUGH = re.compile(r"enough|sufficient|够|能装|能跑|[跑带]得动")
# All that may stand around a size that answers or corrects: "sorry, it is 16G".
_AROUND_A_BARE_SIZE = re.compile(
    r"\b(?:sorry|actually|no|not|oh|it|s|is|has|have|i|we|they|only|just|about|and|with|what|each"
    r"|nodes?|vms?|my|the|now)\b|[\W不是只有的每台都其实哦那呢吗机器虚拟我了]"
)
_IN_A_FORM = re.compile(
    r"(?:^|, )\W*(?:ram|mem|memory|内存)(?: per \w+)?: *(\d{1,4}) ?gb?(?![a-z]|[ \t]+\d)", re.M
)


class _Size(NamedTuple):
    gb: float
    # "memory", "other" or "".
    label: str
    start: int
    end: int


def count_of(numeral: str) -> int:
    return NUMBERS.get(numeral) or int(numeral)


def read_size(text: str, prose: str) -> dict[str, float]:
    # The size before a change is no longer theirs.
    prose = _BEFORE_A_CHANGE.sub(lambda m: " " if re.search(r"\d ?[gm]", m[0]) else m[0], prose)
    if facts := _said(prose):
        return facts

    def is_shared(pair: re.Match[str]) -> bool:
        return bool(_TOTAL.search(pair[0]))

    # Sizes stand in the form at the top of a report, which may not read as prose.
    form = text[:FORM]
    stated = (m for m in _PAIR.finditer(form) if m[0] not in prose)
    pairs = "\n".join(m[0] + form[m.end() :].partition("\n")[0] * is_shared(m) for m in stated)
    listed = {"memory_gb": float(match[1])} if (match := _IN_A_FORM.search(form)) else {}
    return _said(pairs) or listed


def _said(prose: str) -> dict[str, float]:
    found: dict[str, list[float]] = {}
    pieces = list(_PIECE.finditer(prose))
    sizes = list(_sizes(pieces, prose))
    names_memory, names_other = (any(p[label] for p in pieces) for label in ("memory", "other"))
    for size in sizes:
        clause = _clause(prose, size.start)
        is_implied = names_memory and any(
            p.search(clause) for p in (_FREE, _TOTAL, _THEIRS, _MACHINES)
        )
        is_bare = size is sizes[0] and not names_other and _is_bare(size, prose)
        if size.label == "memory" or (not size.label and (is_implied or is_bare)):
            fact = "memory_available_gb" if _FREE.search(clause) else "memory_gb"
            found.setdefault(fact, []).extend(_per_node(size.gb, clause, prose))
    for cores in _CORES.finditer(prose):
        shares = _per_node(count_of(cores[1]), _clause(prose, cores.start()), prose)
        found.setdefault("cores", []).extend(map(round, shares))
    return {fact: min(values) for fact, values in found.items() if values}


def _sizes(pieces: list[re.Match[str]], prose: str) -> Iterator[_Size]:
    """Labels pair off from the left, so "2G内存40G硬盘" and "硬盘40G内存2G" both read rightly."""
    taken = -1
    for n, piece in enumerate(pieces):
        if not piece["size"]:
            continue
        after_cores = bool(_AFTER_CORES.search(prose, max(0, piece.start() - 20), piece.start()))
        label = "memory" if after_cores else ""
        if n - 1 > taken and _labels(pieces[n - 1], piece, prose):
            label = pieces[n - 1].lastgroup or ""
        elif _has_its_label_after(pieces[n : n + 4], after_cores, prose):
            label, taken = pieces[n + 1].lastgroup or "", n + 1
        amount = NUMBERS.get(piece["size"]) or float(piece["size"].replace(",", "."))
        gb = round(amount / 1024, 1) if piece["unit"][0] == "m" else float(amount)
        if gb >= 0.1:
            yield _Size(gb, label, piece.start(), piece.end())


def _labels(label: re.Match[str], size: re.Match[str], prose: str) -> bool:
    return not label["size"] and bool(_AFTER_ITS_LABEL.fullmatch(prose, label.end(), size.start()))


def _has_its_label_after(pieces: list[re.Match[str]], after_cores: bool, prose: str) -> bool:
    size, label, *rest = [*pieces, None, None, None]
    if not (size and label) or label["size"]:
        return False
    # In "2C4G 硬盘100G", the label is the next size's.
    is_the_nexts = after_cores and rest[0] and not rest[1] and _labels(label, rest[0], prose)
    return not is_the_nexts and bool(_BEFORE_ITS_LABEL.fullmatch(prose, size.end(), label.start()))


def _clause(prose: str, at: int) -> str:
    near = prose[max(0, at - 80) : at + 80].replace('"', " ")
    return near[slice(*span_at(clauses(near), min(at, 80)))]


def _is_bare(size: _Size, prose: str) -> bool:
    if len(prose) > LONGEST_BARE or size.gb > MOST_BARE_GB:
        return False
    rest = prose[: size.start] + " " + prose[size.end :]
    return bool(_ASKS_IF_ENOUGH.search(rest)) or not _AROUND_A_BARE_SIZE.sub("", rest)


def _per_node(amount: float, clause: str, prose: str) -> list[float]:
    """Nothing for a pod's limit, the documented minimum or a machine outside the cluster."""
    if _NOT_THE_NODES.search(clause):
        return []
    machines = _MACHINES.search(prose) if _TOTAL.search(clause) else None
    count = count_of(machines[1]) if machines else 1
    return [round(amount / max(count, 1), 1)]

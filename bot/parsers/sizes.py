"""The cores and memory of a person's smallest node, from what they say. Input is lower case."""

from __future__ import annotations

import re
from collections.abc import Iterator

from knowledge.lexicon import LEXICON, regex
from knowledge.matching.clauses import clauses, span_at

NUMBERS: dict[str, int] = LEXICON["numbers"]
LONGEST_BARE, MOST_BARE_GB, FORM = 70, 128, 1500

_IN_CHINESE = "(?<![十百])(?:三十二|六十四|十[二六]|[二两四六八])"
_CORES = rf"(?<![a-z\d.-])(?P<cores>\d{{1,3}}|{_IN_CHINESE}) ?(?:c|cores?|v?cpus?|核心?|[hu](?=\d+g))(?![a-z])"
_CORES_AND = rf"{_CORES}[ /,+]{{0,3}}(?:and )?"
_AMOUNT = rf"(?<![\d.])(?:\d{{1,2}},\d(?!\d)|\d{{1,6}}(?:\.\d+)?|{_IN_CHINESE})"
_UNIT, _LABEL = r" ?个?(?:gigs?|[gm]i?b?)(?![a-z])", "(?:<memory>|<not_memory>)"
_GAP = rf"(?:(?!{_LABEL})[^\d\n,;?!]){{0,14}}?"
# Labels pair off from the left, so "2G内存40G硬盘" and "硬盘40G内存2G" both read rightly.
# In "2C4G 硬盘100G", the label is the next size's.
_SIZE = regex(
    rf"(?:(?P<before>{_LABEL}){_GAP}|{_CORES_AND})?(?P<amount>{_AMOUNT})(?P<unit>{_UNIT})"
    rf"(?(before)|(?: ?(?:of |的)?(?P<after>{_LABEL})(?(cores)(?!{_GAP}{_AMOUNT}{_UNIT}(?! ?{_LABEL}))))?)"
)
_PAIR = re.compile(rf"{_CORES_AND}\d+ ?gi?b?(?![a-z])[^,;.\n]{{0,12}}")
_IN_A_FORM = regex(r"(?m)(?:^|, )\W*<memory>(?: per \w+)?: *\d{1,4} ?gb?(?![a-z]|[ \t]+\d)")
_BEFORE_A_CHANGE = re.compile(r"(?:\bfrom |从)(?=[^,;\n]{0,20}\d ?[gm])[^,;\n]{1,24}?(?= to |到)")
_MACHINES = regex(rf"(?<![a-z\d.-])(\d{{1,3}}|{'|'.join(NUMBERS)}) ?<machines>")
_MEMORY, _FREE, _TOTAL = regex("<memory>"), regex("<free>"), regex("<total>")
_IMPLIES = regex(f"<free>|<total>|<theirs>|{_MACHINES.pattern}")
_NOT_MEMORY, _NOT_A_NODES, _ENOUGH = (
    regex("<not_memory>"),
    regex("<not_a_nodes>"),
    regex("<enough>"),
)
_AROUND = regex(r"\b<around_a_size>\b|[\W不是只有的每台都其实哦那呢吗机器虚拟我了]")


def count_of(numeral: str) -> int:
    return NUMBERS.get(numeral) or int(numeral)


def read_size(text: str, prose: str) -> dict[str, float]:
    """Sizes also stand in the form at the top of a report, which may not read as prose."""
    form = text[:FORM]
    pairs = "\n".join(
        pair[0] + form[pair.end() :].partition("\n")[0] * bool(_TOTAL.search(pair[0]))
        for pair in _PAIR.finditer(form)
        if pair[0] not in prose
    )
    # The size before a change is no longer theirs.
    for source in (_BEFORE_A_CHANGE.sub(" ", prose), pairs, *_IN_A_FORM.findall(form)[:1]):
        least: dict[str, float] = {}
        for fact, amount in _per_node(source):
            least[fact] = min(amount, least.get(fact, amount))
        if least:
            return least
    return {}


def _per_node(prose: str) -> Iterator[tuple[str, float]]:
    for fact, amount, at in _amounts(prose):
        if not _NOT_A_NODES.search(clause := _clause(prose, at)):
            machines = _MACHINES.search(prose) if _TOTAL.search(clause) else None
            share = amount / max(count_of(machines[1]) if machines else 1, 1)
            is_free = fact == "memory_gb" and _FREE.search(clause)
            yield (
                "memory_available_gb" if is_free else fact,
                round(share, None if fact == "cores" else 1),
            )


def _amounts(prose: str) -> Iterator[tuple[str, float, int]]:
    yield from (("cores", count_of(m[1]), m.start()) for m in re.finditer(_CORES, prose))
    for number, size in enumerate(_SIZE.finditer(prose)):
        gb = float(NUMBERS.get(size["amount"]) or size["amount"].replace(",", "."))
        gb, at = gb / 1024 if "m" in size["unit"] else gb, size.start("amount")
        if label := size["before"] or size["after"]:
            is_memory = bool(_MEMORY.match(label))
        else:
            rest = f"{prose[:at]} {prose[size.end() :]}"
            is_bare = not number and len(prose) <= LONGEST_BARE and gb <= MOST_BARE_GB
            is_bare = is_bare and bool(_ENOUGH.search(rest) or not _AROUND.sub("", rest))
            is_implied = _MEMORY.search(prose) and _IMPLIES.search(_clause(prose, at))
            is_memory = bool(
                size["cores"] or is_implied or (is_bare and not _NOT_MEMORY.search(prose))
            )
        if is_memory and gb >= 0.05:
            yield "memory_gb", gb, at


def _clause(prose: str, at: int) -> str:
    near = prose[max(0, at - 80) : at + 80].replace('"', " ")
    return near[slice(*span_at(clauses(near), min(at, 80)))]

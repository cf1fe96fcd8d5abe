"""Facts from KubeKey's precheck table and the commands the bot suggests. Input is lower case."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from bot.parsers.network import read_links, read_routes
from knowledge.lexicon import words

Facts = dict[str, Any]

TOOLS = words("precheck_tools")
_GIB = {"b": 2**-30, "k": 2**-20, "m": 2**-10, "g": 1.0, "t": 2.0**10}
_AMOUNT = re.compile(r"(\d+(?:[.,]\d+)?)([bkmgt]?)")
_FREE_ROW = re.compile(
    r"^[ \t]*(mem|内存|swap|交换):((?:[ \t]+\d[\d.,]*[a-z]{0,2}){3,6})[ \t]*$", re.M
)
_DF_ROW = re.compile(r"(\d{1,3})%[ \t]+/(?:var\S*|data\S*|tmp)?[ \t]*$", re.M)
_NODE_ROW = re.compile(
    r"(\S+)[ \t]+(ready|notready|unknown)\S*[ \t]+(\S+)[ \t]+\w+[ \t]+v(1\.\d+\.\d+)"
)
_CLAIM_ROW = re.compile(r"^(?:\S+[ \t]+){1,2}(pending|bound)[ \t]", re.M)
_IPVS_SERVICE = re.compile(r"tcp[ \t]+[\d.]+\.1:443\b.*((?:\n[ \t]*-> +\d.*)*)")
_CLOCK = re.compile(r"(?:clock|ntp) synchronized: (yes|no)")
_ETCD_HEALTH = re.compile(
    r" is (healthy|unhealthy|unreachable)(?:.{0,80}took = (\d+(?:\.\d+)?)(ms|s)\b)?"
)
_PRECHECK_TIME = re.compile(r"(\w+) (\d\d):(\d\d):(\d\d)")


def _lines_with(mark: str, text: str) -> str:
    return "\n".join(line for line in text.replace("\t", " ").split("\n") if mark in line)


def _precheck(text: str) -> Facts:
    lines = [line.strip().strip("|") for line in text.split("\n") if line.count("|") > 6]
    rows = [[cell.strip() for cell in line.split("|")] for line in lines]
    header = next((row for row in rows if "conntrack" in row and "name" in row), [])
    named = {row[0]: row for row in rows if row != header and len(row) == len(header)}
    if not (hosts := [dict(zip(header, row, strict=True)) for row in named.values()]):
        return {}
    missing = [tool for tool in TOOLS if any(host.get(tool) == "" for host in hosts)]
    facts: Facts = {"nodes": len(hosts), "missing_tools": missing}
    times = [m.groups() for host in hosts if (m := _PRECHECK_TIME.fullmatch(host.get("time", "")))]
    if len(times) > 1 and len({zone for zone, *_ in times}) == 1:
        seconds = [int(h) * 3600 + int(m) * 60 + int(s) for _, h, m, s in times]
        spread = max(seconds) - min(seconds)
        facts["clock_skew_seconds"] = min(spread, 86400 - spread)
    return facts


def _free(text: str) -> Facts:
    found: dict[str, list[float]] = {}
    unit = 1.0
    for label, columns in _FREE_ROW.findall(text):
        amounts = [(float(n.replace(",", ".")), suffix) for n, suffix in _AMOUNT.findall(columns)]
        is_memory = label in ("mem", "内存")
        if is_memory:
            # Without a suffix, only one unit gives a machine of a plausible size.
            total = amounts[0][0]
            unit = _GIB["g" if total < 500 else "m" if total < 5e5 else "k" if total < 5e8 else "b"]
        sizes = [round(n * _GIB.get(suffix, unit), 1) for n, suffix in amounts]
        found.setdefault("memory_gb" if is_memory else "swap_gb", []).append(sizes[0])
        if is_memory and len(sizes) == 6:
            found.setdefault("memory_available_gb", []).append(sizes[5])
    return {fact: (max if fact == "swap_gb" else min)(values) for fact, values in found.items()}


def _df(text: str) -> Facts:
    """`df` and `df -i` print the same rows under different headings."""
    tables = re.split(r"^(?=(?:filesystem|文件系统) )", text, flags=re.M)
    facts: Facts = {}
    for before, table in zip(["", *tables], tables, strict=False):
        table = before.rstrip().rpartition("\n")[2] + table
        is_of_inodes = "iuse" in table or "已用(i)" in table or re.match(r".*\bdf -\w*i", table)
        name = "inodes_used_percent" if is_of_inodes else "disk_used_percent"
        for percent in _DF_ROW.findall(table):
            facts[name] = max(int(percent), facts.get(name, 0))
    return facts


def _nodes(text: str) -> Facts:
    if not (nodes := {name: row for name, *row in _NODE_ROW.findall(_lines_with(" v1.", text))}):
        return {}
    states, roles, releases = zip(*nodes.values(), strict=True)
    return {
        "nodes": len(nodes),
        "nodes_not_ready": len(nodes) - states.count("ready"),
        "control_planes": sum("master" in role or "control-plane" in role for role in roles),
        "kubernetes": releases[0],
    }


def _storage_classes(text: str) -> Facts:
    if re.search(r"name\s+provisioner\s", text):
        defaults = re.findall(r"(\S+) \(default\) +\S+[./]", _lines_with("(default)", text))
        return {"default_storage_classes": len(set(defaults))}
    is_empty = re.search(r"get (?:sc|storageclass(?:es)?)\b[^\n]*\s+no resources found", text)
    return {"default_storage_classes": 0} if is_empty else {}


def _claims(text: str) -> Facts:
    statuses = _CLAIM_ROW.findall(text)
    return {"pending_pvcs": statuses.count("pending")} if statuses else {}


def _ipvs(text: str) -> Facts:
    service = _IPVS_SERVICE.search(text)
    return {"ipvs_backends": service[1].count("->") if service else 0}


def _clock(text: str) -> Facts:
    answers = _CLOCK.findall(text)
    return {"clock_synced": "no" not in answers} if answers else {}


def _etcd(text: str) -> Facts:
    lines = (line for line in text.split("\n") if "2379" in line or "member " in line)
    members = _ETCD_HEALTH.findall("\n".join(lines))
    members = members if "grep -q" not in text else [m for m in members if m[0] != "healthy"]
    if not members:
        return {}
    facts: Facts = {"etcd_unhealthy": sum(state != "healthy" for state, _, _ in members)}
    if times := [float(took) * (1 if unit == "ms" else 1000) for _, took, unit in members if took]:
        facts["etcd_ms"] = round(max(times))
    return facts


def _cores(text: str) -> Facts:
    counts = re.findall(r"(?:cpu\(s\):[ \t]+|nproc\n)(\d+)[ \t]*$", text, re.M)
    return {"cores": min(map(int, counts))} if counts else {}


# A reader runs only when one of its marks is in the text.
_READERS: tuple[tuple[tuple[str, ...], Callable[[str], Facts]], ...] = (
    (("conntrack",), _precheck),
    (("mem:", "内存:"), _free),
    (("% /", "%  /"), _df),
    (("ready ", "ready,", "ready\t"), _nodes),
    (("provisioner ", "no resources found"), _storage_classes),
    (("access modes",), _claims),
    (("remoteaddress:port",), _ipvs),
    (("synchronized:",), _clock),
    (("healthy", "is unreachable"), _etcd),
    (("cpu(s):", "nproc"), _cores),
    ((" src ",), read_routes),
    ((" mtu ",), read_links),
)


def read_outputs(text: str) -> Facts:
    readers = (reader for marks, reader in _READERS if any(map(text.__contains__, marks)))
    return {name: value for reader in readers for name, value in reader(text).items()}

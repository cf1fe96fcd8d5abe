"""The one registry of facts: each one's type, whose it is, and how several sightings make one value."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, NamedTuple, get_args

Facts = Mapping[str, Any]
Method = Literal["kubekey-3", "kubekey-4", "helm", "kubectl"]

# The products of which a message names release line 4 and an older one, as in an upgrade.
BOTH_LINES = "both_lines"
# The products whose output shows a release before 4, though not which.
OLDER_LINE = "older_line"
# For each product, the further releases that the person names.
ALSO_NAMED = "also_named"


def _last(values: list[Any]) -> Any:
    return values[-1]


def _union(values: list[list[str]]) -> list[str]:
    return list(dict.fromkeys(item for value in values for item in value))


class Kind(NamedTuple):
    # Conditions cannot speak of a note.
    type: Literal["version", "number", "word", "list", "note"]
    scope: Literal["host", "cluster"] = "cluster"
    # Across hosts, or across the outputs of one message.
    combine: Callable[[list[Any]], Any] = _last
    # It describes the machines, and so outlives one problem.
    lasts: bool = False


_RELEASE, _TRAIT = Kind("version", lasts=True), Kind("word", lasts=True)
_HOSTS_TRAIT = Kind("word", "host", lasts=True)
_COUNT, _WORST = Kind("number", lasts=True), Kind("number", combine=max)
_LEAST, _MOST = Kind("number", "host", min), Kind("number", "host", max)

KINDS: dict[str, Kind] = {
    "kubesphere": _RELEASE,
    "kubernetes": _RELEASE,
    "kubekey": _RELEASE,
    "installer": Kind("version"),
    "docker": _RELEASE,
    "kernel": Kind("version", "host", lasts=True),
    "install_method": _TRAIT,
    "offline": _TRAIT,
    "os": _HOSTS_TRAIT,
    "os_version": Kind("note", "host", lasts=True),
    "arch": _HOSTS_TRAIT,
    "runtime": _TRAIT,
    "cni": _TRAIT,
    "load_balancer": _TRAIT,
    "cores": _LEAST._replace(lasts=True),
    "memory_gb": _LEAST._replace(lasts=True),
    "memory_available_gb": _LEAST,
    "swap_gb": _MOST,
    "disk_used_percent": _MOST,
    "inodes_used_percent": _MOST,
    "ipvs_backends": _LEAST,
    "pod_routes_shadowed": _MOST,
    "mtu": _LEAST,
    "mtu_excess": _MOST,
    "kubelet": Kind("version", "host"),
    "collected_at": Kind("note", "host"),
    "clocks_apart_minutes": _WORST,
    "mtus_apart": _WORST,
    "kubelets_apart": _WORST,
    "clock_synced": Kind("word", "host", all),
    "nodes": _COUNT,
    "control_planes": _COUNT,
    "workers": _COUNT,
    "etcd_members": _COUNT,
    "control_plane_restarts": _WORST,
    "nodes_not_ready": _WORST,
    "pods": Kind("note"),
    "failing_pods": Kind("note", combine=_union),
    "default_storage_classes": Kind("number"),
    "pending_pvcs": _WORST,
    "etcd_unhealthy": _WORST,
    "etcd_ms": _WORST,
    "clock_skew_seconds": _WORST,
    "missing_tools": Kind("list", "host", _union),
    "config_problems": Kind("list", combine=_union),
    "version_support": Kind("word"),
    "stage": Kind("word"),
    "stalled": Kind("word"),
    "asks_about": Kind("word"),
    "mistaken_kubernetes": Kind("note"),
    BOTH_LINES: Kind("note"),
    OLDER_LINE: Kind("note"),
    ALSO_NAMED: Kind("note"),
}
LASTING = tuple(name for name, kind in KINDS.items() if kind.lasts)


class Place(NamedTuple):
    """Where a segment stands. With nothing set, it is the message as a whole."""

    file: str = ""
    host: str = ""
    command: str = ""
    line: int = 0
    # The line at which a step of an install last began, or a command that changes something was typed.
    step: int = 0

    @property
    def run(self) -> tuple[str, str, str, int]:
        """What the lines of one step, under one command, have in common."""
        return self.file, self.host, self.command, self.step


class Fact(NamedTuple):
    name: str
    value: Any
    place: Place = Place()

    @property
    def host(self) -> str:
        return self.place.host if KINDS[self.name].scope == "host" else ""


def combined(found: Iterable[Fact]) -> dict[str, Any]:
    values: dict[str, list[Any]] = {}
    for fact in found:
        values.setdefault(fact.name, []).append(fact.value)
    return {name: KINDS[name].combine(seen) for name, seen in values.items()}


def possible_methods(facts: Facts) -> set[Method]:
    """The ways of installing that the facts leave open."""
    known, every = facts.get("install_method", ""), get_args(Method)
    if fitting := {method for method in every if known and method.startswith(known)}:
        return fitting
    release = facts.get("kubesphere", "") if BOTH_LINES not in facts else ""
    if release >= "4":
        return set(every) - {"kubectl"}
    is_older = release or "kubesphere" in facts.get(OLDER_LINE, ())
    return {"kubekey-3", "kubectl"} if is_older else set(every)

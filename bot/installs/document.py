"""One YAML document of a paste, and how much of it the paste shows."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any, Literal

from bot.installs.config_lines import is_masked

# KubeKey 3's Cluster and Manifest, the ClusterConfiguration, KubeKey 4's two files, and ks-core's values.
Kind = Literal["cluster", "manifest", "installer", "inventory", "config", "values"]

_HOST_RANGE = re.compile(r"(.*)\[(\d{1,4}):(\d{1,4})\]")


def dig(value: Any, *path: str) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def mapping(value: Any) -> dict[str, Any]:
    return {str(key): inner for key, inner in value.items()} if isinstance(value, dict) else {}


def items(value: Any) -> list[Any]:
    return [item for item in value if item is not None] if isinstance(value, list) else []


@dataclass
class Document:
    kind: Kind
    data: dict[str, Any]
    # The paths, such as spec.hosts, that may hold more than the paste shows.
    gaps: set[str] = field(default_factory=set)
    # Whether it lacks lines in its middle, so that any section may be missing.
    is_abridged: bool = False
    repeated_keys: list[str] = field(default_factory=list)

    def get(self, path: str) -> Any:
        """The value at a dotted path under `spec`."""
        return dig(self.data, "spec", *path.split("."))

    def shown(self, path: str) -> str:
        """The same, as text, unless it is missing or masked."""
        value = self.get(path)
        return "" if value is None or is_masked(value) else str(value)

    def shows_all(self, path: str) -> bool:
        """Whether the paste has all that the file has at this path."""
        if self.get(path) is None and self.is_abridged:
            return False
        return f"spec.{path}" not in self.gaps

    @property
    def has_head(self) -> bool:
        return "apiVersion" in self.data and not self.is_abridged

    @property
    def hosts(self) -> dict[str, dict[str, Any]]:
        """An inventory's, by name."""
        return {name: mapping(host) for name, host in mapping(self.get("hosts")).items()}

    @property
    def host_list(self) -> list[dict[str, Any]]:
        """A cluster's, in which a name may repeat."""
        return [host for host in items(self.get("hosts")) if isinstance(host, dict)]

    @property
    def roles(self) -> dict[str, list[str]]:
        """Each role's hosts, with ranges such as node[1:3] written out and `master` as control-plane."""
        groups: dict[str, list[str]] = {}
        for role, names in mapping(self.get("roleGroups")).items():
            members = groups.setdefault("control-plane" if role == "master" else role, [])
            for name in map(str, items(names)):
                if span := _HOST_RANGE.fullmatch(name):
                    members += [f"{span[1]}{n}" for n in range(int(span[2]), int(span[3]) + 1)]
                elif name not in members:
                    members.append(name)
        return groups

    def shows_role(self, role: str) -> bool:
        """Whether the role's members can be counted."""
        keys = ("control-plane", "master") if role == "control-plane" else (role,)
        is_cut = any(f"spec.roleGroups.{key}" in self.gaps for key in keys)
        return not is_cut and not any(map(is_masked, self.roles.get(role, [])))

    def members(self, group: str) -> list[str]:
        """An inventory group's hosts, with those of the groups that it holds."""
        groups, waiting = mapping(self.get("groups")), [group]
        names: list[str] = []
        while waiting:
            one = groups.pop(waiting.pop(), None)
            names += map(str, items(dig(one, "hosts")))
            waiting += map(str, items(dig(one, "groups")))
        return list(dict.fromkeys(names))

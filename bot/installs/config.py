"""Finding config-sample.yaml and cluster-configuration.yaml in a paste, and their facts."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from bot.installs.config_lines import is_masked
from bot.installs.config_paste import Paste, read_paste
from knowledge.safe_yaml import YamlError, YamlTooComplex, load_yaml

LONGEST_DOCUMENT = 5000
MOST_ATTEMPTS = 4
ROLES = ("control-plane", "worker", "etcd")

_START = re.compile(
    r"""(?: {0,9}\d{1,5}[\t :|-])?\s*`{0,3}apiversion:\s*["']?(?:kubekey|installer)\.kubesphere\.io/""",
    re.I,
)
_HOST_RANGE = re.compile(r"(.*)\[(\d{1,4}):(\d{1,4})\]")


@dataclass
class Config:
    cluster: dict[str, Any] | None = None
    installer: dict[str, Any] | None = None
    errors: list[YamlError] = field(default_factory=list)
    # Line numbers of the paste, from 0.
    lines: set[int] = field(default_factory=set)
    # The paths in `cluster`, such as spec.hosts, that may hold more than the paste shows.
    gaps: set[str] = field(default_factory=set)
    # Whether `cluster` lacks lines in its middle, so that any section may be missing.
    is_abridged: bool = False
    # Whether the paste was too damaged to be read to its end.
    is_garbled: bool = False

    @property
    def was_read(self) -> bool:
        has_spec = dig(self.cluster, "spec") or dig(self.installer, "spec")
        return bool(has_spec) and not self.is_garbled

    def shows_all(self, *path: str) -> bool:
        """Whether the paste has all that the file has at this path under the cluster's spec."""
        if dig(self.cluster, "spec", *path) is None and self.is_abridged:
            return False
        return ".".join(("spec", *path)) not in self.gaps

    def shows_role(self, role: str) -> bool:
        """Whether the role's members can be counted."""
        keys = ("control-plane", "master") if role == "control-plane" else (role,)
        members = role_groups(dig(self.cluster, "spec")).get(role, [])
        is_cut = any(f"spec.roleGroups.{key}" in self.gaps for key in keys)
        return not is_cut and not any(map(is_masked, members))


def dig(value: Any, *path: str) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def read_config(lines: list[str]) -> Config:
    config = Config()
    starts = [
        n for n, line in enumerate(lines) if "ubesphere.io/" in line.lower() and _START.match(line)
    ]
    # People often leave off the head of config-sample.yaml.
    starts = starts or [
        n
        for n, pair in enumerate(pairwise(lines))
        if tuple(map(str.strip, pair)) == ("spec:", "hosts:")
    ]
    for start, limit in zip(starts, [*starts[1:], len(lines)], strict=False):
        paste = read_paste(lines[start : min(limit, start + LONGEST_DOCUMENT)])
        config.lines.update(start + number for number in paste.taken)
        _add_document(config, paste, start)
    return config


def _load(paste: Paste) -> Any:
    """The document, or as much of it as stands before damage that could not be mended."""
    for _ in range(MOST_ATTEMPTS):
        try:
            return load_yaml("\n".join(paste.mended))
        except YamlError as error:
            if isinstance(error, YamlTooComplex) or not paste.could_explain(error.line - 1):
                raise
            paste.stop_at(error.line - 1)
    return None


def _add_document(config: Config, paste: Paste, start: int) -> None:
    try:
        document = _load(paste)
    except YamlError as error:
        config.errors.append(type(error)(error.line + start, error.problem))
        return
    config.is_garbled |= not paste.is_readable
    kind = (
        str(dig(document, "kind") or ("cluster" if dig(document, "spec", "hosts") else ""))
        .lower()
        .strip(".")
    )
    if kind == "cluster":
        config.cluster = document
        config.gaps, config.is_abridged = paste.gaps(), bool(paste.breaks)
    elif kind == "clusterconfiguration":
        config.installer = document


def hosts(spec: Any) -> list[dict[str, Any]]:
    listed = dig(spec, "hosts")
    return [host for host in listed if isinstance(host, dict)] if isinstance(listed, list) else []


def role_groups(spec: Any) -> dict[str, list[str]]:
    """Each role's hosts, with ranges such as node[1:3] written out and `master` as control-plane."""
    groups: dict[str, list[str]] = {}
    listed = dig(spec, "roleGroups")
    for role, names in listed.items() if isinstance(listed, dict) else ():
        members = groups.setdefault("control-plane" if role == "master" else str(role), [])
        for name in map(str, filter(None, names if isinstance(names, list) else [])):
            if span := _HOST_RANGE.fullmatch(name):
                members += [f"{span[1]}{n}" for n in range(int(span[2]), int(span[3]) + 1)]
            elif name not in members:
                members.append(name)
    return groups


def enabled_components(config: Config) -> list[str]:
    spec = dig(config.installer, "spec")
    names = map(str, spec) if isinstance(spec, dict) else ()
    return [
        n[:40] for n in names if True in (dig(spec, n, "enabled"), dig(spec, n, "store", "enabled"))
    ][:40]


def _version(value: Any) -> str | None:
    match = re.match(r"v?(\d{1,2}\.\d{1,3}(?:\.\d{1,3})?)", str(value))
    return match[1] if match else None


def _word(value: Any) -> str | None:
    is_word = isinstance(value, str) and re.fullmatch(r"[a-z0-9-]{1,20}", value)
    return value if is_word and not is_masked(value) else None


def _is_whole_endpoint(config: Config, endpoint: dict[str, Any]) -> bool:
    # KubeKey writes the port last, so a paste that ends with it has missed nothing.
    return not config.is_abridged and {"address", "port"} <= endpoint.keys()


def config_facts(config: Config) -> dict[str, Any]:
    spec = dig(config.cluster, "spec")
    groups = {
        role: names
        for role, names in role_groups(spec).items()
        if role in ROLES and config.shows_role(role)
    }
    facts = {
        "kubesphere": _version(dig(config.installer, "metadata", "labels", "version")),
        "kubernetes": _version(dig(spec, "kubernetes", "version")),
        "runtime": _word(dig(spec, "kubernetes", "containerManager")),
        "cni": _word(dig(spec, "network", "plugin")),
        "nodes": len(hosts(spec)) if config.shows_all("hosts") else None,
        "control_planes": len(groups.get("control-plane", ())),
        "workers": len(groups.get("worker", ())),
        "etcd_members": len(groups.get("etcd", ())),
    }
    if isinstance(endpoint := dig(spec, "controlPlaneEndpoint"), dict):
        if internal := endpoint.get("internalLoadbalancer"):
            facts["load_balancer"] = _word(internal)
        elif endpoint.get("address") or endpoint.get("externalDNS"):
            facts["load_balancer"] = "external"
        elif config.shows_all("controlPlaneEndpoint") or _is_whole_endpoint(config, endpoint):
            facts["load_balancer"] = "none"
    return {fact: value for fact, value in facts.items() if value}

"""The installers' files in a paste, and their facts."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from bot.installs.config_lines import is_item, is_masked, key_of, kind_of
from bot.installs.config_paste import LONGEST_LINE, Paste, read_paste
from bot.installs.document import Document, Kind, dig, mapping
from bot.installs.finding import MOST_DOCUMENTS, Start, find_starts, heading_above
from bot.installs.problem import ConfigProblem
from bot.installs.repair import repaired_line
from knowledge.safe_yaml import YamlError, YamlTooComplex, load_yaml

LONGEST_DOCUMENT = 5000
MOST_ATTEMPTS = 4
ROLES = {"control-plane": "control_planes", "worker": "workers", "etcd": "etcd_members"}
GROUPS = {"kube_control_plane": "control_planes", "kube_worker": "workers", "etcd": "etcd_members"}

_KINDS: dict[str, Kind] = {
    "cluster": "cluster",
    "manifest": "manifest",
    "clusterconfiguration": "installer",
    "inventory": "inventory",
    "config": "config",
}
_METHODS = {
    "cluster": "kubekey-3",
    "manifest": "kubekey-3",
    "inventory": "kubekey-4",
    "config": "kubekey-4",
    "values": "helm",
}


@dataclass
class Config:
    documents: list[Document] = field(default_factory=list)
    # What stood in the way of reading.
    problems: list[ConfigProblem] = field(default_factory=list)
    # Line numbers of the paste, from 0.
    lines: set[int] = field(default_factory=set)

    def last(self, kind: Kind) -> Document:
        """An empty one if there is none."""
        return next((d for d in reversed(self.documents) if d.kind == kind), Document(kind, {}))

    @property
    def was_read(self) -> bool:
        return any(dig(document.data, "spec") for document in self.documents)

    @property
    def reviewed(self) -> list[str]:
        """The kinds of document that were checked, and what limited the checks."""
        kinds: list[str] = list(dict.fromkeys(document.kind for document in self.documents))
        is_alone = ("inventory" in kinds) != ("config" in kinds)
        is_abridged = any(document.is_abridged for document in self.documents)
        return kinds + ["alone"] * is_alone + ["abridged"] * is_abridged


def read_config(lines: list[str]) -> Config:
    config, starts = Config(), find_starts(lines)
    ends = [*(start.line for start in starts[1:]), len(lines)]
    for start, end in zip(starts, ends, strict=False):
        if start.form != "other":
            _read_document(config, lines, start, end)
    others = [start.name for start in starts if start.form == "other"]
    if others and (config.lines or _is_only_a_file(lines)):
        config.problems.append(_skipped(f"kind: {', '.join(dict.fromkeys(others))}"))
    if len(starts) == MOST_DOCUMENTS and config.lines:
        config.problems.append(_too_complex(f"the limit is {MOST_DOCUMENTS - 1} documents"))
    return config


def _skipped(what: str) -> ConfigProblem:
    return ConfigProblem("not-reviewed", what, is_error=False)


def _too_complex(limit: str) -> ConfigProblem:
    return ConfigProblem("yaml-too-complex", limit, is_error=False)


def _is_only_a_file(lines: list[str]) -> bool:
    """And not an object that kubectl printed, or part of a longer report."""
    foreign = sum(
        kind_of(line) == "foreign" and line[0] not in " -`" for line in lines[:LONGEST_DOCUMENT]
    )
    return foreign <= 2 and "status:" not in lines


def _read_document(config: Config, lines: list[str], start: Start, end: int) -> None:
    own, first = lines[start.line : min(end, start.line + LONGEST_DOCUMENT)], start.line
    if start.form == "values":
        # Under a `spec` of their own, values read like any other document.
        own = ["spec:", *(f"  {line}" if _is_yaml(line) else line for line in own)]
        first -= 1
    paste = read_paste(own)
    config.lines.update(first + n for n in paste.taken if first + n >= start.line)
    config.lines.update(heading_above(lines, start.line))
    if len(paste.mended) >= LONGEST_DOCUMENT or any(
        len(own[n]) > LONGEST_LINE for n in paste.taken
    ):
        limit = f"the limits are {LONGEST_DOCUMENT} lines of {LONGEST_LINE} characters"
        config.problems.append(_too_complex(limit))
        return
    try:
        data = _load(paste)
    except YamlError as error:
        detail = f"line {error.line + first}: {error.problem}"
        if isinstance(error, YamlTooComplex):
            config.problems.append(_too_complex(detail))
        else:
            fix = repaired_line(paste.mended, error.line - 1)
            config.problems.append(
                ConfigProblem("yaml-syntax", detail, fix[2:] if start.form == "values" else fix)
            )
        return
    if not paste.is_readable:
        stop = f"line {first + len(paste.mended) + 1}"
        config.problems.append(ConfigProblem("unreadable", stop, is_error=False))
    if kind := "values" if start.form == "values" else _kind_of_document(data):
        is_abridged = bool(paste.breaks) or not paste.is_readable
        repeated = (
            []
            if is_abridged
            else list(_repeated_keys(yaml.compose("\n".join(paste.mended), yaml.CSafeLoader)))
        )
        config.documents.append(Document(kind, mapping(data), paste.gaps(), is_abridged, repeated))
    elif paste.is_readable:
        config.problems.append(_skipped(f"kind: {dig(data, 'kind') or '?'}"))


def _is_yaml(line: str) -> bool:
    return line[:1] in " #" or is_item(line) or (bool(key_of(line)) and kind_of(line) != "foreign")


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


def _kind_of_document(data: Any) -> Kind | None:
    if kind := dig(data, "kind"):
        return _KINDS.get(str(kind).lower().strip("."))
    if hosts := dig(data, "spec", "hosts"):
        return "inventory" if isinstance(hosts, dict) else "cluster"
    kubernetes = mapping(dig(data, "spec", "kubernetes"))
    return "config" if {"kube_version", "control_plane_endpoint"} & kubernetes.keys() else None


def _repeated_keys(node: Any, path: str = "") -> Iterator[str]:
    if isinstance(node, yaml.MappingNode):
        pairs = [(key.value, inner) for key, inner in node.value if isinstance(key.value, str)]
        counts = Counter(key for key, _ in pairs if not is_masked(key))
        yield from (path + key for key, count in counts.items() if count > 1)
        for key, inner in pairs:
            yield from _repeated_keys(inner, "" if key == "spec" else f"{path}{key}.")
    elif isinstance(node, yaml.SequenceNode):
        for inner in node.value:
            yield from _repeated_keys(inner, path)


def enabled_components(config: Config) -> list[str]:
    spec = mapping(dig(config.last("installer").data, "spec"))
    return [
        n[:40] for n in spec if True in (dig(spec, n, "enabled"), dig(spec, n, "store", "enabled"))
    ][:40]


def version_in(value: Any) -> str | None:
    match = re.match(r"v?(\d{1,2}\.\d{1,3}(?:\.\d{1,3})?)", str(value))
    return match[1] if match else None


def _word(value: Any) -> str | None:
    is_word = isinstance(value, str) and re.fullmatch(r"[a-z0-9-]{1,20}", value)
    return value if is_word and not is_masked(value) else None


def config_facts(config: Config) -> dict[str, Any]:
    facts: dict[str, Any] = {}
    # Of the ways of installing, KubeKey's says more than the Helm that follows it.
    for document in sorted(config.documents, key=lambda document: document.kind != "values"):
        found = {"install_method": _METHODS.get(document.kind), **facts_of(document)}
        facts |= {fact: value for fact, value in found.items() if value}
    return facts


def facts_of(document: Document) -> dict[str, Any]:
    get = document.get
    if document.kind == "installer":
        return {"kubesphere": version_in(dig(document.data, "metadata", "labels", "version"))}
    if document.kind == "values":
        return {"kubesphere": version_in(get("global.tag"))}
    if document.kind == "inventory" and not document.is_abridged:
        counts = {fact: len(document.members(group)) for group, fact in GROUPS.items()}
        return counts | {"nodes": len(document.members("k8s_cluster"))}
    if document.kind == "config":
        balancer = _word(get("kubernetes.control_plane_endpoint.type"))
        external = "external" if get("kubernetes.control_plane_endpoint.local.address") else None
        return {
            "kubernetes": version_in(get("kubernetes.kube_version")),
            "runtime": _word(get("cri.container_manager")),
            "cni": _word(get("cni.type")),
            "load_balancer": balancer if balancer in ("haproxy", "kube-vip") else external,
        }
    if document.kind != "cluster":
        return {}
    return {
        "kubernetes": version_in(get("kubernetes.version")),
        "runtime": _word(get("kubernetes.containerManager")),
        "cni": _word(get("network.plugin")),
        "nodes": len(document.host_list) if document.shows_all("hosts") else None,
        "load_balancer": _load_balancer(document),
        **{
            fact: len(document.roles.get(role, ()))
            for role, fact in ROLES.items()
            if document.shows_role(role)
        },
    }


def _load_balancer(cluster: Document) -> str | None:
    if not (endpoint := mapping(cluster.get("controlPlaneEndpoint"))):
        return None
    if internal := endpoint.get("internalLoadbalancer"):
        return _word(internal)
    masters = cluster.roles.get("control-plane", ())
    own = {
        str(host.get(key))
        for host in cluster.host_list
        if host.get("name") in masters
        for key in ("address", "internalAddress")
    }
    # On another port, a control plane's own address may well be a balancer's.
    if cluster.shown("controlPlaneEndpoint.address") in own and endpoint.get("port", 6443) == 6443:
        return "none"
    if endpoint.get("address") or endpoint.get("externalDNS"):
        return "external"
    # KubeKey writes the port last, so a paste that ends with it has missed nothing.
    is_whole = not cluster.is_abridged and {"address", "port"} <= endpoint.keys()
    return "none" if is_whole or cluster.shows_all("controlPlaneEndpoint") else None

"""A document's keys and types, against those that its installer reads."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from bot.installs.config_lines import MISQUOTED, NUMBER, is_masked
from bot.installs.document import Document, dig, items, mapping
from bot.installs.problem import ConfigProblem, lines_for, nearest
from knowledge.installers import keys_of

CLOSE_SPELLING = 84
_TYPES = {"string": str, "integer": int, "boolean": bool}
# Keys that people carry over from another installer or an older release.
_MOVED = {
    "cluster": {
        "kubernetes.kube_version": "kubernetes.version",
        "internalLoadbalancer": "controlPlaneEndpoint.internalLoadbalancer",
        "containerManager": "kubernetes.containerManager",
        "privateRegistry": "registry.privateRegistry",
        "plugin": "network.plugin",
    },
    "config": {
        "kubernetes.version": "kubernetes.kube_version",
        "kube_version": "kubernetes.kube_version",
        "kubernetes.containerManager": "cri.container_manager",
        "kubernetes.container_manager": "cri.container_manager",
        "network.plugin": "cni.type",
        "cni.plugin": "cni.type",
        "network.kubePodsCIDR": "cni.pod_cidr",
        "network.kubeServiceCIDR": "cni.service_cidr",
        "control_plane_endpoint": "kubernetes.control_plane_endpoint",
        "controlPlaneEndpoint.internalLoadbalancer": "kubernetes.control_plane_endpoint.type",
        "kubernetes.control_plane_endpoint.address": "kubernetes.control_plane_endpoint.local.address",
        "registry.privateRegistry": "image_registry.auth.registry",
    },
    "values": {
        "role": "multicluster.role",
        "multicluster.clusterRole": "multicluster.role",
        "authentication.jwtSecret": "authentication.issuer.jwtSecret",
        "imageRegistry": "global.imageRegistry",
        "local_registry": "global.imageRegistry",
        "console.port": "console.nodePort",
    },
}
_Path = tuple[str, ...]


def check_keys(document: Document) -> Iterator[ConfigProblem]:
    top = "" if document.kind == "values" else "spec"
    for key in document.repeated_keys:
        # Only KubeKey 3 refuses the file. The others take the last.
        yield ConfigProblem(
            "duplicate-key", key, is_error=document.kind in ("cluster", "installer")
        )
    for old, new in _MOVED.get(document.kind, {}).items():
        if (value := document.get(old)) is not None and not document.is_abridged:
            yield ConfigProblem(
                "unknown-key", old, lines_for({new: _shown(new, value)}, top), False
            )
    yield from _walk(dig(document.data, "spec"), keys_of(document.kind), (), document)


def _shown(key: str, value: Any) -> Any:
    if isinstance(value, dict):
        return {inner: _shown(str(inner), value[inner]) for inner in value}
    is_secret = value == NUMBER or "redacted" in str(value)
    return f"<your {key.rpartition('.')[2]}>" if is_secret else value


def _walk(value: Any, shape: Any, path: _Path, document: Document) -> Iterator[ConfigProblem]:
    if value == MISQUOTED or (value == NUMBER and path[-1].lower().endswith("password")):
        kind = "password-misquoted" if value == MISQUOTED else "password-number"
        yield ConfigProblem(kind, ".".join(path), f"{path[-1]}: '<your password>'")
    elif value is None or (isinstance(value, str) and is_masked(value)):
        return
    elif isinstance(value, dict) and (isinstance(shape, dict) or shape == "any"):
        yield from _walk_mapping(mapping(value), mapping(shape), path, document)
    elif isinstance(value, list) and (isinstance(shape, list) or shape == "any"):
        for item in items(value):
            yield from _walk(item, "any" if shape == "any" else shape[0], path, document)
    elif shape != "any" and type(value) is not _TYPES.get(str(shape)) and path:
        yield from _wrong_type(value, shape, path, document)


def _walk_mapping(
    value: dict[str, Any], shape: dict[str, Any], path: _Path, document: Document
) -> Iterator[ConfigProblem]:
    # KubeKey 3 reads keys in any letter case.
    spellings = (
        {key.lower(): key for key in shape} if document.kind in ("cluster", "manifest") else {}
    )
    for key, inner in value.items():
        known = key if key in shape else spellings.get(key.lower())
        is_moved = ".".join((*path, key)) in _MOVED.get(document.kind, {})
        if not (known or is_moved or is_masked(key)) and (
            meant := nearest(key, shape.keys() - {"*", *value}, CLOSE_SPELLING)
        ):
            fix = _fix((*path, meant), _shown(meant, inner), document)
            yield ConfigProblem("unknown-key", ".".join((*path, key)), fix, False)
        else:
            yield from _walk(inner, shape.get(known or "*", "any"), (*path, key), document)


def _wrong_type(value: Any, shape: Any, path: _Path, document: Document) -> Iterator[ConfigProblem]:
    is_nested = isinstance(value, dict | list)
    # What was left out may have held the heading or the dash.
    if document.is_abridged and (is_nested or not isinstance(shape, str)):
        return
    right: Any = None
    if shape == "string" and not is_nested:
        right = f"v{value}.<patch>" if path[-1] == "version" else str(value)
    elif shape == "integer" and str(value).isdigit():
        right = int(value)
    elif shape == "boolean" and str(value).lower() in ("true", "false"):
        right = str(value).lower() == "true"
    elif isinstance(shape, list) and not is_nested:
        right = [word.strip() for word in str(value).split(",")]
    wanted = shape if isinstance(shape, str) else "list" if isinstance(shape, list) else "mapping"
    detail = f"{'.'.join(path)}: {'…' if is_nested else repr(value)} ≠ {wanted}"
    yield ConfigProblem("wrong-type", detail, "" if right is None else _fix(path, right, document))


def _fix(path: _Path, value: Any, document: Document) -> str:
    """A key inside a list's item is shown alone."""
    in_a_list = any(isinstance(document.get(".".join(path[:n])), list) for n in range(1, len(path)))
    if in_a_list or any("." in key for key in path):
        return lines_for({path[-1]: value}, "")
    return lines_for({".".join(path): value}, "" if document.kind == "values" else "spec")


def check_choice(
    document: Document, path: str, choices: tuple[str, ...]
) -> Iterator[ConfigProblem]:
    if (value := document.shown(path)) and value not in choices:
        fix = lines_for(
            {path: nearest(value, choices, 70) or choices[0]},
            "" if document.kind == "values" else "spec",
        )
        yield ConfigProblem("invalid-value", f"{path}: {value} ∉ {', '.join(choices)}", fix)

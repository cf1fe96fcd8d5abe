"""What the installers accept. Read on first use, since most messages hold no configuration."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel

FOLDER = Path(__file__).parent / "installs"


class KubeKey3(BaseModel):
    kubernetes: list[tuple[str, str]]
    kubesphere: list[str]
    components: dict[str, list[str]]


class KubeKey4(BaseModel):
    kubernetes: tuple[str, str]
    last_ended: str
    oldest_containerd: str
    network_plugins: dict[str, dict[str, str]]
    oldest_etcd: dict[str, str]


class Limits(BaseModel):
    kubekey3: KubeKey3
    kubekey4: KubeKey4
    sources: list[str]


class Stack(BaseModel):
    # Its row in the version table.
    kubesphere: str
    name: str
    chart: str
    chart_version: str
    registry: str
    registry_in_china: str
    kubernetes: str
    source: str


class Stacks(BaseModel):
    kubekey: str
    releases: list[Stack]
    kubernetes: list[str]
    systems: list[str]
    package_discs: dict[str, str]
    guides: dict[str, str]


@cache
def _table(name: str) -> Any:
    return yaml.load((FOLDER / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)


@cache
def limits() -> Limits:
    return Limits.model_validate(_table("limits"))


@cache
def stacks() -> Stacks:
    return Stacks.model_validate(_table("stacks"))


def keys_of(kind: str) -> dict[str, Any]:
    return dict(_table("keys").get(kind, {}))


def config_problems() -> dict[str, dict[str, str]]:
    """Each problem's name, and its wording by language."""
    return dict(_table("problems"))


def request_words(name: str) -> list[str]:
    return str(_table("requests")[name]).split()

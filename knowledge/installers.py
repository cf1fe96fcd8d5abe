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


@cache
def _table(name: str) -> Any:
    return yaml.load((FOLDER / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)


@cache
def limits() -> Limits:
    return Limits.model_validate(_table("limits"))


def keys_of(kind: str) -> dict[str, Any]:
    return dict(_table("keys").get(kind, {}))


def config_problems() -> dict[str, dict[str, str]]:
    """Each problem's name, and its wording by language."""
    return dict(_table("problems"))

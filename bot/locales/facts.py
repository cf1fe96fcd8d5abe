"""The user's environment in words."""

from __future__ import annotations

from bot.locales import has_wording, say
from knowledge.model.facts import Facts
from knowledge.model.schema import Language

_SHOWN = (
    "kubesphere", "kubernetes", "kubekey", "os", "arch", "runtime", "cores", "memory_gb",
    "memory_available_gb", "disk_used_percent", "nodes", "control_planes", "load_balancer", "missing_tools",
)  # fmt: skip


def describe(name: str, facts: Facts, language: Language) -> str | None:
    value = facts.get(name)
    if value in (None, [], "none") or not has_wording(f"fact.{name}"):
        return None
    if name == "os":
        value = f"{value} {facts.get('os_version', '')}".strip()
    shown = (
        ", ".join(value)
        if isinstance(value, list)
        else f"{value:g}"
        if isinstance(value, float)
        else value
    )
    return say(f"fact.{name}", language, value=shown)


def environment(facts: Facts, language: Language) -> str:
    return " · ".join(
        filter(None, (describe(name, facts, language) for name in _SHOWN if facts.get(name)))
    )

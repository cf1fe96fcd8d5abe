"""Commands as they are offered: safest first, with the user's values filled in."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import get_args

from knowledge.model.facts import Facts
from knowledge.model.schema import Command, Risk

BLANK = re.compile(r"\$\{([A-Z][A-Z0-9_]*)\}")
_DEFAULTS = {"CONFIG": "config-sample.yaml", "SERVICE_IP": "10.233.0.1", "PACKET_SIZE": "1472"}


def fill(command: str, values: Mapping[str, str], facts: Facts) -> str:
    known = _DEFAULTS | dict(values)
    for fact in ("kubernetes", "kubesphere"):
        if facts.get(fact, "").count(".") == 2:
            known[f"{fact.upper()}_VERSION"] = f"v{facts[fact]}"
    command = re.sub(r"v(\$\{KUBE\w+_VERSION\})", r"\1", command)
    return BLANK.sub(lambda blank: known.get(blank[1], f"YOUR_{blank[1]}"), command)


def prepare(commands: Iterable[Command], values: Mapping[str, str], facts: Facts) -> list[Command]:
    distinct = {command.run: command for command in commands}.values()
    ordered = sorted(distinct, key=lambda c: (get_args(Risk).index(c.risk), c.weakens_security))
    return [
        c.model_copy(
            update={
                "run": fill(c.run, values, facts),
                "undo": c.undo and fill(c.undo, values, facts),
            }
        )
        for c in ordered
    ]

"""A fault: how to cause it, the right entry, and the fix. One with no entry is a sound node."""

from __future__ import annotations

import hashlib
from pathlib import Path
from typing import Self

import yaml
from pydantic import BaseModel, ConfigDict, model_validator

from evaluation.lab.rigs import RIGS

FOLDER = Path(__file__).parent / "faults"
# A script for the failing node, or a list of {host: script}. The host "qemu" is that node's monitor.
Steps = str | list[dict[str, str]]


class Fault(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str
    about: str
    rig: str
    entry: str | None = None
    # Entries that are as right: the second of two faults, or another name for the same cause.
    also: list[str] = []
    cause: Steps = []
    # The user's first message: a sentence, then what these commands print.
    says: str = ""
    pastes: Steps
    # A pattern in that paste, which shows that the fault took.
    shows: str
    # The user's own values for YOUR_POD and the like.
    blanks: dict[str, str] = {}
    fix: Steps = []
    # Must fail before the fix, and pass after it.
    works: Steps = []
    # What takes the place of a real component that the fault is about.
    stand_in: str | None = None

    @model_validator(mode="after")
    def _fits_its_rig(self) -> Self:
        if self.rig not in RIGS:
            raise ValueError(f"no rig is called {self.rig}")
        rig = RIGS[self.rig]
        named = {
            host for s in (self.cause, self.pastes, self.fix, self.works) for host, _ in self.on(s)
        }
        if unknown := named - {"site", "qemu", *rig.nodes, *rig.spare}:
            raise ValueError(f"{self.rig} has no host {min(unknown)}")
        if bool(self.fix) != bool(self.works):
            raise ValueError("fix and works go together")
        return self

    @property
    def node(self) -> str:
        """The failing node."""
        return RIGS[self.rig].examined[0]

    @property
    def right(self) -> list[str]:
        return [self.entry, *self.also] if self.entry else []

    @property
    def is_set_aside(self) -> bool:
        return bool(self.entry) and int(hashlib.sha256(self.name.encode()).hexdigest(), 16) % 3 == 0

    def on(self, steps: Steps) -> list[tuple[str, str]]:
        """Each step's host and script."""
        if isinstance(steps, str):
            return [(self.node, steps)]
        return [pair for step in steps for pair in step.items()]


def load_faults() -> dict[str, Fault]:
    return {
        path.stem: Fault(name=path.stem, **yaml.safe_load(path.read_text("utf-8")))
        for path in sorted(FOLDER.glob("*.yaml"))
    }

"""The results of trying fixes, kept in fixes.json."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import Any

import yaml

from evaluation.lab import rigs
from evaluation.lab.faults import Fault
from evaluation.lab.user import CHECKOUT, filled

RESULTS = Path(__file__).parent / "fixes.json"


def load_results() -> dict[str, dict[str, Any]]:
    return json.loads(RESULTS.read_text("utf-8")) if RESULTS.exists() else {}


def entry_commands_in(fault: Fault) -> list[str]:
    """The commands of the fault's entry that its fix runs word for word."""
    script = "\n".join(step for _, step in fault.on(fault.fix))
    return [
        command["run"]
        for path in CHECKOUT.glob(f"knowledge/entries/*/{fault.entry}.yaml")
        for command in yaml.safe_load(path.read_text("utf-8")).get("commands", [])
        if command["risk"] != "read-only" and (run := filled(command["run"], fault))
        if run.strip() in script
    ]


def versions(fault: Fault) -> str:
    installed = (rigs.FOLDER / "root/var/lib/dpkg/status").read_text("utf-8")
    version = r"Package: (containerd|etcd)(?:-server)?\n(?:.+\n)*?Version: (\d+\.\d+)"
    found = dict(re.findall(version, installed))
    if not rigs.RIGS[fault.rig].guests:
        return f"Kubernetes 1.33, Helm 3.19, etcd {found['etcd']}"
    return f"Kubernetes 1.33, containerd {found['containerd']}, Debian 13"


def note_result(fault: Fault, mended: bool) -> None:
    result = {
        "entry": fault.entry,
        "mended": mended,
        "entry_commands": entry_commands_in(fault),
        "stand_in": fault.stand_in,
        "on": versions(fault),
    }
    results = dict(sorted((load_results() | {fault.name: result}).items()))
    RESULTS.write_text(json.dumps(results, indent=1, ensure_ascii=False) + "\n", "utf-8")

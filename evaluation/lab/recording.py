"""What a broken node printed, whole and unedited."""

from __future__ import annotations

import lzma
from pathlib import Path

from pydantic import BaseModel

from evaluation.lab.hosts import Printed

FOLDER = Path(__file__).parent / "recordings"


class Recording(BaseModel):
    opening: str
    # By node, then by command.
    printed: dict[str, dict[str, Printed]] = {}

    def output(self, node: str, command: str) -> str | None:
        found = self.printed.get(node, {}).get(command)
        return found.output if found else None

    def save(self, name: str) -> None:
        path_of(name).write_bytes(lzma.compress(self.model_dump_json().encode()))


def path_of(name: str) -> Path:
    return FOLDER / f"{name}.json.xz"


def load_recording(name: str) -> Recording | None:
    if not path_of(name).exists():
        return None
    return Recording.model_validate_json(lzma.decompress(path_of(name).read_bytes()))


def as_pasted(node: str, command: str, output: str) -> str:
    return f"root@{node}:~# {command}\n{output}"

"""The built knowledge, kept in a file so that a cold start need not rebuild it."""

from __future__ import annotations

import contextlib
import hashlib
import os
import pickle
import sys
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

import pydantic

from knowledge.base import Knowledge

PACKAGE = Path(__file__).parent
SNAPSHOT = PACKAGE / "__pycache__" / "bundled.pickle"


def fingerprint(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256(f"{sys.version} {pydantic.VERSION}".encode())
    for path in sorted(paths, key=str):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()


@cache
def bundled_fingerprint() -> str:
    return fingerprint(
        {path for pattern in ("**/*.py", "**/*.y*ml", "data/*") for path in PACKAGE.glob(pattern)}
    )


def _mark(key: str) -> bytes:
    return hashlib.sha256(key.encode()).digest()


def saved(file: Path, key: str) -> Knowledge | None:
    with contextlib.suppress(OSError), file.open("rb") as stream:
        if stream.read(len(mark := _mark(key))) == mark:
            knowledge: Knowledge = pickle.load(stream)
            return knowledge
    return None


def cached(build: Callable[[], Knowledge], file: Path, key: str) -> Knowledge:
    """`key` changes with everything that `build` depends on."""
    if knowledge := saved(file, key):
        return knowledge
    knowledge = build().indexed()
    # Like bytecode, it is only an optimisation: a read-only folder goes without.
    with contextlib.suppress(OSError):
        file.parent.mkdir(exist_ok=True)
        partial = file.with_suffix(f".{os.getpid()}")
        partial.touch(0o600 if file != SNAPSHOT else 0o644)
        partial.write_bytes(_mark(key) + pickle.dumps(knowledge))
        partial.replace(file)
    return knowledge

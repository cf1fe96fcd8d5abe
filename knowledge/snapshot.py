"""The built knowledge, kept beside the bytecode so that a cold start need not rebuild it."""

from __future__ import annotations

import contextlib
import hashlib
import os
import pickle
import sys
from collections.abc import Callable
from pathlib import Path

import pydantic

from knowledge.base import Knowledge

PACKAGE = Path(__file__).parent
SNAPSHOT = PACKAGE / "__pycache__" / "bundled.pickle"


def _fingerprint() -> bytes:
    digest = hashlib.sha256(f"{sys.version} {pydantic.VERSION}".encode())
    sources = ("**/*.py", "entries/**/*.y*ml", "checks/**/*.y*ml", "data/*")
    for path in sorted((path for pattern in sources for path in PACKAGE.glob(pattern)), key=str):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.digest()


def cached(build: Callable[[], Knowledge]) -> Knowledge:
    fingerprint = _fingerprint()
    with contextlib.suppress(OSError), SNAPSHOT.open("rb") as file:
        if file.read(len(fingerprint)) == fingerprint:
            knowledge: Knowledge = pickle.load(file)
            return knowledge
    knowledge = build().indexed()
    # Like bytecode, it is only an optimisation: a read-only install goes without.
    with contextlib.suppress(OSError):
        SNAPSHOT.parent.mkdir(exist_ok=True)
        partial = SNAPSHOT.with_suffix(f".{os.getpid()}")
        partial.write_bytes(fingerprint + pickle.dumps(knowledge))
        partial.replace(SNAPSHOT)
    return knowledge

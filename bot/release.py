"""A name for this release, for what is kept between runs."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from knowledge.snapshot import bundled_fingerprint, fingerprint


def release_name(other_entries: Iterable[Path] = ()) -> str:
    """Changes with anything that a check depends on: entries, tables and code."""
    return bundled_fingerprint() + fingerprint(
        [*other_entries, *Path(__file__).parent.rglob("*.py")]
    )

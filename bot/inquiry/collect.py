"""The script that answers the usual questions in one paste."""

from __future__ import annotations

from knowledge.loader import DATA


def collect_script() -> str:
    return (DATA / "collect.sh").read_text("utf-8")

"""The word lists of data/lexicon.yaml, for the patterns that read a paste."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

import yaml

LEXICON: dict[str, Any] = yaml.load(
    (Path(__file__).parent / "data" / "lexicon.yaml").read_bytes(), yaml.CSafeLoader
)


def words(name: str) -> list[str]:
    return "|".join(LEXICON[name].splitlines()).split("|")


def regex(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """In the pattern, `<name>` stands for any word of that list."""
    filled = re.sub(r"(?<!\?P)<(\w+)>", lambda name: f"(?:{'|'.join(words(name[1]))})", pattern)
    return re.compile(filled, flags)

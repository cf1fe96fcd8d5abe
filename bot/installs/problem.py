"""A fault in a file, and the lines that mend it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple

import yaml
from rapidfuzz import fuzz, process


class ConfigProblem(NamedTuple):
    # One of knowledge/installs/problems.yaml.
    kind: str
    # The values at fault, as the user wrote them.
    detail: str
    # The corrected lines, under the keys that hold them. What only the user knows is in <>.
    fix: str = ""
    # Whether the installer refuses the file, or the install goes wrong. If not, it is advice.
    is_error: bool = True


def lines_for(settings: dict[str, Any], top: str = "spec") -> str:
    """YAML for values at dotted paths, indented as in the file."""
    tree: dict[str, Any] = {}
    for path, value in settings.items():
        *parents, key = path.split(".")
        branch = tree
        for parent in parents:
            branch = branch.setdefault(parent, {})
        branch[key] = value
    return yaml.safe_dump({top: tree} if top else tree, sort_keys=False, allow_unicode=True).strip()


def nearest(word: str, choices: Iterable[str], at_least: int = 0) -> str:
    def plain(text: str) -> str:
        return "".join(filter(str.isalnum, text.lower()))

    best = process.extractOne(
        word, list(choices), scorer=fuzz.ratio, processor=plain, score_cutoff=at_least
    )
    return best[0] if best else ""

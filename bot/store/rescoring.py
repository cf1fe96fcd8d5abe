"""Version 1 stored a case's final scores. This turns such a case into what was seen."""

from __future__ import annotations

import json
import re
from typing import Any

from sqlite_utils import Database

_NOTED = re.compile(r"(cue|likeness|phrasing) (\d\.\d+)")


def convert_cases(db: Database) -> None:
    for number, state in db.execute("SELECT id, state FROM cases").fetchall():
        converted = json.dumps(_case(json.loads(state)), ensure_ascii=False)
        db.execute("UPDATE cases SET state = ? WHERE id = ?", [converted, number])


def _case(case: dict[str, Any]) -> dict[str, Any]:
    seen, progress = case["seen"], case["progress"]
    seen["excerpts"] = [seen.pop("excerpt")]
    seen["found"] = list(seen.pop("facts").items())
    seen["evidence"] = [row for old in seen["evidence"] for row in _evidence(*old)]
    # It was guessed from prose, and is asked for again.
    del progress["disposable"]
    names = ("key", "question", "answer", "points_to", "against", "passed_over")
    progress["answers"] = [dict(zip(names, answer, strict=False)) for answer in progress["answers"]]
    return case | {"before_last": case["before_last"] and _case(case["before_last"])}


def _evidence(
    entry: str, source: str, weight: float, quote: str, generic: bool = False, note: str = "", elsewhere: bool = False
) -> list[list[Any]]:  # fmt: skip
    if source != "words":
        line = "side" if elsewhere else "generic" if generic else "line"
        return [[entry, line if source == "output" else source, weight, quote]]
    rows = [[entry, name, float(value)] for name, value in _NOTED.findall(note) if float(value)]
    return rows or [[entry, "error_likeness", weight]]

"""The labelled cases: evaluation/cases, and remarks."""

from __future__ import annotations

from pathlib import Path

from pydantic import BaseModel

from bot.curation.evaluate import LabelledCase

FOLDER = Path(__file__).parent / "cases"
REMARKS = Path(__file__).parent / "remarks"


class Case(LabelledCase):
    # A commit whose entries were neither written from this case nor mended against it.
    unseen_by: str | None = None


class Remark(BaseModel):
    """Words to put beside a report, or beside healthy output."""

    text: str
    lang: str
    sort: str
    place: str = "before"


def load_remarks(name: str) -> list[Remark]:
    lines = (REMARKS / f"{name}.jsonl").read_bytes().splitlines()
    return [Remark.model_validate_json(line) for line in lines if line]


def load(*names: str) -> list[Case]:
    paths = [FOLDER / f"{name}.jsonl" for name in names]
    lines = [line for path in paths for line in path.read_bytes().splitlines()]
    return [Case.model_validate_json(line) for line in lines if line]

"""Reading entry files, with errors that name the file and line."""

from __future__ import annotations

import gzip
import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import yaml
from pydantic import ValidationError

from knowledge.base import Knowledge
from knowledge.matching.sieve import Sieve
from knowledge.model.checks import Check
from knowledge.model.schema import Entry
from knowledge.safe_yaml import YamlError, line_of, load_yaml
from knowledge.snapshot import SNAPSHOT, bundled_fingerprint, cached
from knowledge.tables import Tables

ENTRIES = Path(__file__).parent / "entries"
CHECKS = Path(__file__).parent / "checks"
DATA = Path(__file__).parent / "data"
ASIDES = DATA / "asides.json.gz"

Shape = TypeVar("Shape", Entry, Check)


class Problem(NamedTuple):
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class InvalidEntry(ValueError):
    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = list(problems)


def parse_entry(source: str, file: str) -> Entry:
    return _parse(Entry, source, file)


def parse_check(source: str, file: str) -> Check:
    return _parse(Check, source, file)


def _parse(shape: type[Shape], source: str, file: str) -> Shape:
    try:
        return shape.model_validate(load_yaml(source))
    except YamlError as error:
        raise InvalidEntry([Problem(file, error.line, error.problem)]) from None
    except ValidationError as error:
        problems = [
            Problem(
                file,
                line_of(source, e["loc"]),
                f"{'.'.join(map(str, e['loc'])) or 'entry'}: {e['msg']}",
            )
            for e in error.errors()
        ]
        raise InvalidEntry(problems) from None


def entry_files(folder: Path = ENTRIES) -> list[Path]:
    return sorted(folder.rglob("*.y*ml"))


@cache
def load_tables() -> Tables:
    data: dict[str, Any] = {
        name: yaml.load((DATA / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)
        for name in Tables.model_fields.keys() - {"asides"}
    }
    data["asides"] = Sieve(**json.loads(gzip.decompress(ASIDES.read_bytes())))
    return Tables.model_validate(data)


@cache
def load_checks() -> tuple[Check, ...]:
    return tuple(parse_check(path.read_text("utf-8"), str(path)) for path in entry_files(CHECKS))


@cache
def load_bundled() -> Knowledge:
    """The entries that ship with ksdiag."""

    def build() -> Knowledge:
        entries = (parse_entry(path.read_text("utf-8"), str(path)) for path in entry_files())
        return Knowledge(entries, load_tables(), load_checks())

    return cached(build, SNAPSHOT, bundled_fingerprint())

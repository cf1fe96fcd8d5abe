"""Entries with the YAML that they were read from."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from knowledge.base import Knowledge
from knowledge.loader import ENTRIES, entry_files, load_bundled, load_checks
from knowledge.model.schema import Entry
from knowledge.snapshot import bundled_fingerprint, fingerprint
from knowledge.tables import Tables


class Source(NamedTuple):
    """An entry's YAML, and the name that errors give it."""

    file: str
    text: str


class Parsed(NamedTuple):
    entry: Entry
    source: Source


@dataclass(frozen=True, eq=False)
class EntrySet:
    parsed: Mapping[str, Parsed]
    tables: Tables
    disabled: Collection[str] = ()

    @cached_property
    def with_disabled(self) -> Knowledge:
        return Knowledge((entry for entry, _ in self.parsed.values()), self.tables, load_checks())

    @cached_property
    def knowledge(self) -> Knowledge:
        """What the bot answers from. Relations to a disabled entry sleep with it."""
        if not self.disabled:
            return self.with_disabled
        live = (entry for entry, _ in self.parsed.values() if entry.id not in self.disabled)
        return Knowledge(map(self._without_disabled, live), self.tables, load_checks())

    def _without_disabled(self, entry: Entry) -> Entry:
        def live(ids: list[str]) -> list[str]:
            return [id_ for id_ in ids if id_ not in self.disabled]

        questions = []
        for question in entry.questions:
            answers = [
                a.model_copy(update={"points_to": live(a.points_to), "against": live(a.against)})
                for a in question.answers
            ]
            questions.append(question.model_copy(update={"answers": answers}))
        relations = {"causes": live(entry.causes), "see_also": live(entry.see_also)}
        return entry.model_copy(update={**relations, "questions": questions})


@dataclass(frozen=True, eq=False)
class Bundle:
    """The entries of one release."""

    folder: Path
    knowledge: Knowledge

    @cached_property
    def parsed(self) -> dict[str, Parsed]:
        files = {path.stem: path for path in entry_files(self.folder)}
        return {
            id_: Parsed(entry, Source(str(files[id_]), files[id_].read_text("utf-8")))
            for id_, entry in self.knowledge.entries.items()
        }

    def text(self, entry_id: str) -> str | None:
        return self.parsed[entry_id].source.text if entry_id in self.parsed else None

    @cached_property
    def release(self) -> str:
        """Changes with anything that a check depends on: entries, tables and code."""
        own = [] if self.folder == ENTRIES else entry_files(self.folder)
        return bundled_fingerprint() + fingerprint([*own, *Path(__file__).parents[1].rglob("*.py")])


@cache
def shipped() -> Bundle:
    return Bundle(ENTRIES, load_bundled())

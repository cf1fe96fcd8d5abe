"""One checked set of entries: a release's bundle under some of the revisions."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from rapidfuzz import process
from sqlite_utils import Database

from bot.curation import revisions
from bot.curation.check import read_sources
from bot.curation.entry_set import CHECK, Bundle, EntrySet, Item, Parsed, Source
from bot.curation.faults import fault
from bot.curation.revisions import CurationError, Revision
from knowledge.loader import Problem


@dataclass(frozen=True, eq=False)
class Edition:
    bundle: Bundle
    head: int = 0
    in_force: Mapping[str, Revision] = field(default_factory=dict)
    # Entries whose newest revision fails this release's checks, and why.
    withheld: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def _read(self) -> tuple[dict[str, Item], dict[str, list[Problem]]]:
        sources = {
            id_: Source(f"{id_}@{revision.id}", revision.source)
            for id_, revision in self.in_force.items()
            if revision.source is not None
        }
        parsed, problems = read_sources(sources.values(), self.bundle.knowledge.tables)
        unreadable = {
            id_: [problem for problem in problems if problem.file == source.file]
            for id_, source in sources.items()
            if id_ not in parsed and not self.in_force[id_].disabled
        }
        return parsed, unreadable

    @property
    def unreadable(self) -> dict[str, list[Problem]]:
        return self._read[1]

    @cached_property
    def entries(self) -> EntrySet:
        disabled = {id_ for id_, revision in self.in_force.items() if revision.disabled}
        return EntrySet(self.bundle.items | self._read[0], self.bundle.knowledge.tables, disabled)

    def get(self, entry_id: str) -> Parsed:
        if entry_id not in self.entries.parsed:
            raise _missing(entry_id, "no_entry", list(self.entries.parsed))
        return self.entries.parsed[entry_id]

    def item(self, key: str) -> Item:
        """An entry, or a check."""
        if key not in self.entries.items:
            message = "no_check" if key.startswith(CHECK) else "no_entry"
            raise _missing(key, message, list(self.entries.items))
        return self.entries.items[key]

    def is_local(self, entry_id: str) -> bool:
        return entry_id in self.in_force and self.in_force[entry_id].source is not None

    def is_outdated(self, entry_id: str) -> bool:
        """It overrides a bundled entry that has changed since."""
        if not self.is_local(entry_id):
            return False
        revision = self.in_force[entry_id]
        return self.bundle.text(entry_id) not in (revision.bundled, revision.source)


def _missing(key: str, message: str, keys: list[str]) -> CurationError:
    missing = fault(message, id=key.removeprefix(CHECK) if message == "no_check" else key)
    near = ", ".join(found for found, _, _ in process.extract(key, keys, limit=3, score_cutoff=60))
    return CurationError(fault("nearest", missing=missing, near=near) if near else missing)


def load(db: Database, bundle: Bundle, head: int) -> Edition | None:
    """The set that some process of this release has already checked."""
    query = "SELECT head, in_force, withheld FROM editions WHERE release = ? AND head >= ?"
    if not (row := db.execute(query, [bundle.release, head]).fetchone()):
        return None
    chosen = set(json.loads(row[1]))
    in_force = {
        revision.entry: revision for revision in revisions.history(db) if revision.id in chosen
    }
    edition = Edition(bundle, row[0], in_force, json.loads(row[2]))
    return None if edition.unreadable else edition


def store(db: Database, edition: Edition) -> None:
    chosen = [revision.id for revision in edition.in_force.values()]
    db.execute(
        "INSERT INTO editions VALUES (?1, ?2, ?3, ?4) ON CONFLICT (release) "
        "DO UPDATE SET head = ?2, in_force = ?3, withheld = ?4 WHERE ?2 >= head",
        [edition.bundle.release, edition.head, json.dumps(chosen), json.dumps(edition.withheld)],
    )

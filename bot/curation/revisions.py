"""Maintainers' changes. Rows are added, and never changed or deleted."""

from __future__ import annotations

from datetime import UTC, datetime
from typing import NamedTuple

from sqlite_utils import Database

from bot.curation.faults import fault


class CurationError(Exception):
    """A maintainer asked for something that is not there. The message says what to do."""


class Revision(NamedTuple):
    id: int
    # An entry's id, or a check's key.
    entry: str
    author: str
    at: float
    # None stands for the bundled entry, whatever it is in the running release.
    source: str | None
    # The bundled text that `source` was written over.
    bundled: str | None
    note: str
    disabled: bool
    # It lost to another edit. It is kept for merging, and was never in force.
    conflict: bool
    # The revision that its author started from.
    base: int = 0


def when(at: float) -> str:
    return f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M} UTC"


def history(db: Database, entry_id: str | None = None) -> list[Revision]:
    """Oldest first."""
    query = f"SELECT {', '.join(Revision._fields)} FROM revisions WHERE ?1 IS NULL OR entry = ?1"
    return [Revision(*row) for row in db.execute(f"{query} ORDER BY id", [entry_id])]


def find(db: Database, entry_id: str, number: int) -> Revision:
    for revision in history(db, entry_id):
        if revision.id == number:
            return revision
    raise CurationError(fault("no_revision", id=entry_id, number=number))


def head(db: Database) -> int:
    """The newest revision that changed anything, or 0."""
    row = db.execute(
        "SELECT id FROM revisions WHERE NOT conflict ORDER BY id DESC LIMIT 1"
    ).fetchone()
    return int(row[0]) if row else 0


def add(db: Database, revision: Revision) -> Revision:
    """Returns it with its number."""
    columns = Revision._fields[1:]
    query = f"INSERT INTO revisions ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
    return revision._replace(id=db.execute(query, revision[1:]).lastrowid or 0)

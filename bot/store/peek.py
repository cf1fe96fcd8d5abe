"""A look into the database that spares a one-off command the import of the whole store."""

from __future__ import annotations

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.release import release_name
from bot.store import FILE_NAME, KNOWN_VERSIONS
from knowledge.base import Knowledge
from knowledge.loader import load_bundled
from knowledge.snapshot import saved

INDEXES = "indexes.pickle"


def indexes_key(release: str, db: sqlite3.Connection) -> str:
    return f"{release} {db.execute('SELECT * FROM revisions ORDER BY id').fetchall()}"


def ready_knowledge(folder: Path) -> Knowledge | None:
    """None if the store must be opened: to build the indexes after a change, or to say what is wrong."""
    if not (path := folder / FILE_NAME).exists():
        return load_bundled()
    try:
        with closing(sqlite3.connect(path)) as db:
            versions = {name for (name,) in db.execute("SELECT name FROM _sqlite_migrations")}
            # A newer release may keep revisions elsewhere.
            if not versions.issubset(KNOWN_VERSIONS):
                return None
            if not db.execute("SELECT 1 FROM revisions LIMIT 1").fetchone():
                return load_bundled()
            return saved(folder / INDEXES, indexes_key(release_name(), db))
    except sqlite3.Error:
        return None

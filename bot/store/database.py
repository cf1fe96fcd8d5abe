"""Opening the database, and transactions on it."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlite_utils import Database

from bot.store import FILE_NAME as FILE_NAME
from bot.store.schema import KNOWN_VERSIONS, migrations

LOCK_WAIT_SECONDS = 2.0


class StoreError(Exception):
    """The database cannot be used. The message says what to do."""


def open_database(folder: Path) -> Database:
    """The connection belongs to the calling thread."""
    path = folder / FILE_NAME
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        db = Database(sqlite3.connect(path, timeout=LOCK_WAIT_SECONDS), execute_plugins=False)
        applied = [migration.name for migration in migrations.applied(db)]
        if newer := [name for name in applied if name not in KNOWN_VERSIONS]:
            db.close()
            raise StoreError(
                f"{path} has schema version {newer[-1]}, and this ksdiag knows up to "
                f"{KNOWN_VERSIONS[-1]}. It was left untouched: upgrade ksdiag, or restore a backup."
            )
        db.enable_wal()
        # Forgotten pastes must not linger in free pages.
        db.execute("PRAGMA secure_delete = ON")
        if migrations.pending(db):
            with transaction(db):
                migrations.apply(db)
            # What a migration removed stays in the main file until the log is written back.
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"cannot use {path}: {error}. Check KSDIAG_DATA_DIR.") from error
    return db


@contextmanager
def transaction(db: Database) -> Iterator[None]:
    """Takes the write lock first, since a read that later writes can fail without waiting."""
    if db.conn.in_transaction:
        with db.atomic():
            yield
        return
    db.conn.execute("BEGIN IMMEDIATE")
    try:
        yield
        db.conn.commit()
    except BaseException:
        db.conn.rollback()
        raise

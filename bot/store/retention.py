"""Deleting what people sent. Events and errands stay: they hold no text."""

from __future__ import annotations

import time

from sqlite_utils import Database

from bot.messages import person_of

# Platforms stop retrying an event well within this time.
KEYS_KEPT_SECONDS = 2 * 86400
DRAFTS_KEPT_SECONDS = 86400


def expire(db: Database, days: float) -> None:
    now = time.time()
    db.execute("DELETE FROM cases WHERE updated < ?", [now - days * 86400])
    db.execute("DELETE FROM plans WHERE updated < ?", [now - days * 86400])
    db.execute("UPDATE inbox SET carry = '' WHERE received < ? AND carry != ''", [now - 60])
    db.execute("DELETE FROM outbox WHERE created < ?", [now - days * 86400])
    db.execute("DELETE FROM drafts WHERE at < ?", [now - min(DRAFTS_KEPT_SECONDS, days * 86400)])
    db.execute(
        "DELETE FROM inbox WHERE received < CASE WHEN message IS NULL THEN ? ELSE ? END",
        [now - KEYS_KEPT_SECONDS, now - days * 86400],
    )


def forget(db: Database, platform: str, user: str) -> int:
    """Deletes one person's cases and whatever quotes them. Returns the number of cases."""
    for table in ("drafts", "outbox"):
        db.execute(
            f"DELETE FROM {table} WHERE ? IN (SELECT value FROM json_each(people))",
            [person_of(platform, user)],
        )
    db.execute(
        "UPDATE inbox SET carry = '', fingerprint = '' WHERE platform = ? AND user = ?",
        [platform, user],
    )
    db.execute("DELETE FROM plans WHERE platform = ? AND user = ?", [platform, user])
    return db.execute(
        "DELETE FROM cases WHERE platform = ? AND user = ?", [platform, user]
    ).rowcount


def erase_traces(db: Database) -> None:
    """Empties the write-ahead log, where deleted rows stay readable. Not in a transaction."""
    db.conn.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()

"""The tables. A released migration never changes: add the next one below it."""

from __future__ import annotations

from sqlite_utils import Database, Migrations

from bot.store import KNOWN_VERSIONS as KNOWN_VERSIONS
from bot.store.redacting import redact_in_place, redact_json
from bot.store.rescoring import convert_cases

migrations = Migrations("ksdiag")

_FIRST = """
CREATE TABLE inbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT, platform TEXT NOT NULL, key TEXT NOT NULL,
    conversation TEXT NOT NULL, user TEXT NOT NULL, received REAL NOT NULL,
    message TEXT, is_cut INTEGER NOT NULL, carry TEXT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0, UNIQUE (platform, key));
CREATE INDEX inbox_by_conversation ON inbox (platform, conversation, received);
CREATE INDEX inbox_by_user ON inbox (platform, user, received);
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT, platform TEXT NOT NULL, conversation TEXT NOT NULL,
    created REAL NOT NULL, outgoing TEXT NOT NULL,
    people TEXT NOT NULL, parts_sent INTEGER NOT NULL DEFAULT 0);
CREATE TABLE cases (
    id INTEGER PRIMARY KEY AUTOINCREMENT, platform TEXT NOT NULL, conversation TEXT NOT NULL,
    user TEXT NOT NULL, route TEXT NOT NULL, updated REAL NOT NULL, state TEXT NOT NULL,
    outcome TEXT NOT NULL, entry TEXT, fixed_by TEXT, queued TEXT);
CREATE INDEX cases_by_conversation ON cases (platform, conversation, updated);
CREATE TABLE events (at REAL NOT NULL, case_id INTEGER NOT NULL, kind TEXT NOT NULL, entry TEXT);
CREATE INDEX events_by_case ON events (case_id);
CREATE TABLE watched (platform TEXT NOT NULL, chat TEXT NOT NULL, PRIMARY KEY (platform, chat));
CREATE TABLE revisions (
    id INTEGER PRIMARY KEY AUTOINCREMENT, entry TEXT NOT NULL, author TEXT NOT NULL,
    at REAL NOT NULL, source TEXT, bundled TEXT, note TEXT NOT NULL DEFAULT '',
    disabled INTEGER NOT NULL DEFAULT 0, conflict INTEGER NOT NULL DEFAULT 0);
CREATE TABLE editions (
    release TEXT PRIMARY KEY, head INTEGER NOT NULL, in_force TEXT NOT NULL,
    withheld TEXT NOT NULL);
CREATE TABLE drafts (
    id INTEGER PRIMARY KEY AUTOINCREMENT, at REAL NOT NULL, entry TEXT NOT NULL,
    base INTEGER NOT NULL, source TEXT NOT NULL, people TEXT NOT NULL);
CREATE TABLE errands (id INTEGER PRIMARY KEY AUTOINCREMENT, errand TEXT NOT NULL);
CREATE TABLE console_keys (
    hash TEXT PRIMARY KEY, kind TEXT NOT NULL, person TEXT NOT NULL, expires REAL NOT NULL,
    page TEXT NOT NULL);
"""


@migrations(name="1")
def first_tables(db: Database) -> None:
    for statement in filter(str.strip, _FIRST.split(";")):
        db.execute(statement)


_SECOND = """
ALTER TABLE inbox ADD message_id TEXT NOT NULL DEFAULT '';
ALTER TABLE inbox ADD fingerprint TEXT NOT NULL DEFAULT '';
ALTER TABLE inbox ADD paste_length INTEGER NOT NULL DEFAULT 0;
ALTER TABLE inbox ADD is_rest INTEGER NOT NULL DEFAULT 0;
ALTER TABLE cases ADD dismissed TEXT;
ALTER TABLE revisions ADD base INTEGER NOT NULL DEFAULT 0;
CREATE TABLE moved_chats (
    platform TEXT NOT NULL, old TEXT NOT NULL, new TEXT NOT NULL, PRIMARY KEY (platform, old));
"""


@migrations(name="2")
def edits_and_undoing(db: Database) -> None:
    for statement in filter(str.strip, _SECOND.split(";")):
        db.execute(statement)


@migrations(name="3")
def redact_again(db: Database) -> None:
    """Version 1 let many ways of writing a secret through."""
    for table, column, redacted in (
        ("cases", "state", redact_json),
        ("inbox", "message", redact_json),
        ("inbox", "carry", redact_in_place),
        ("outbox", "outgoing", redact_json),
        ("errands", "errand", redact_json),
        ("drafts", "source", redact_in_place),
    ):
        for (row,) in db.execute(f"SELECT id FROM {table} WHERE {column} != ''").fetchall():
            (before,) = db.execute(f"SELECT {column} FROM {table} WHERE id = ?", [row]).fetchone()
            if (after := redacted(before)) != before:
                db.execute(f"UPDATE {table} SET {column} = ? WHERE id = ?", [after, row])


@migrations(name="4")
def what_was_seen(db: Database) -> None:
    convert_cases(db)


@migrations(name="5")
def plans(db: Database) -> None:
    db.execute(
        "CREATE TABLE plans (id INTEGER PRIMARY KEY AUTOINCREMENT, platform TEXT NOT NULL, "
        "conversation TEXT NOT NULL, user TEXT NOT NULL, updated REAL NOT NULL, "
        "wishes TEXT NOT NULL, language TEXT NOT NULL)"
    )
    db.execute("CREATE INDEX plans_by_conversation ON plans (platform, conversation, updated)")

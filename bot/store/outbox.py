"""Replies that are written and not yet sent."""

from __future__ import annotations

import json
import time
from collections.abc import Collection, Iterable
from typing import NamedTuple

from sqlite_utils import Database

from bot.messages import Outgoing, person_of


class Quoting(Outgoing):
    """A reply that repeats what other people sent, and goes when one of them is forgotten."""

    people: list[str]


class Unsent(NamedTuple):
    id: int
    outgoing: Outgoing
    created: float
    parts_sent: int


def add(db: Database, replies: Iterable[Outgoing], people: Collection[str] = ()) -> None:
    """`people` are those whose messages the replies come from, besides each one's reader."""
    for reply in replies:
        others = reply.people if isinstance(reply, Quoting) else []
        quoted = json.dumps([person_of(reply.platform, reply.user), *people, *others])
        db.execute(
            "INSERT INTO outbox (platform, conversation, created, outgoing, people) "
            "VALUES (?, ?, ?, ?, ?)",
            [reply.platform, reply.conversation, time.time(), reply.model_dump_json(), quoted],
        )


def waiting(db: Database) -> list[tuple[str, str]]:
    """Platforms and conversations that have a reply to send."""
    return db.execute("SELECT DISTINCT platform, conversation FROM outbox").fetchall()


def oldest(db: Database, platform: str, conversation: str) -> Unsent | None:
    row = db.execute(
        "SELECT id, outgoing, created, parts_sent FROM outbox "
        "WHERE platform = ? AND conversation = ? ORDER BY id",
        [platform, conversation],
    ).fetchone()
    return Unsent(row[0], Outgoing.model_validate_json(row[1]), row[2], row[3]) if row else None


def holds(db: Database, unsent: Unsent) -> bool:
    return db.execute("SELECT 1 FROM outbox WHERE id = ?", [unsent.id]).fetchone() is not None


def mark_parts_sent(db: Database, unsent: Unsent, count: int) -> None:
    db.execute("UPDATE outbox SET parts_sent = ? WHERE id = ?", [count, unsent.id])


def remove(db: Database, unsent: Unsent) -> None:
    db.execute("DELETE FROM outbox WHERE id = ?", [unsent.id])

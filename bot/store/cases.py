"""Cases, and the events that statistics are made from."""

from __future__ import annotations

import json
import time
from typing import Literal, NamedTuple

from sqlite_utils import Database

from bot.conversation.case import Case
from bot.messages import Incoming, Route, person_of

# After this long, a message starts a new case and does not continue the old one.
GOES_COLD_SECONDS = 3 * 86400

EventKind = Literal["asked", "answered", "fixed", "still-broken"]


class Stored(NamedTuple):
    id: int
    person: str
    route: Route
    case: Case


class Cases:
    def __init__(self, db: Database) -> None:
        self._db = db

    def _one(self, where: str, parameters: list[object]) -> Stored | None:
        row = self._db.execute(
            f"SELECT id, platform, user, route, state FROM cases WHERE {where} ORDER BY updated DESC LIMIT 1",
            parameters,
        ).fetchone()
        return row and Stored(
            row[0], person_of(row[1], row[2]), json.loads(row[3]), Case.model_validate_json(row[4])
        )

    def get(self, case_id: int) -> Stored | None:
        return self._one("id = ?", [case_id])

    def latest(self, message: Incoming) -> Stored | None:
        since = time.time() - GOES_COLD_SECONDS
        return self._one(
            "platform = ? AND conversation = ? AND updated > ?",
            [message.platform, message.conversation, since],
        )

    def create(self, message: Incoming, case: Case) -> int:
        row = {
            "platform": message.platform,
            "user": message.user,
            **_place(message),
            **_columns(case),
        }
        return int(self._db.table("cases").insert(row).last_rowid or 0)

    def save(self, case_id: int, case: Case, moved_to: Incoming | None = None) -> None:
        self._db.table("cases").update(
            case_id, _columns(case) | (_place(moved_to) if moved_to else {})
        )

    def withdraw(self, case_id: int, kind: EventKind) -> None:
        self._db.execute("DELETE FROM events WHERE case_id = ? AND kind = ?", [case_id, kind])

    def record(self, case_id: int, kind: EventKind, entry: str | None = None) -> None:
        """Once for each case, kind and entry."""
        self._db.execute(
            "INSERT INTO events SELECT :at, :case, :kind, :entry WHERE NOT EXISTS "
            "(SELECT 1 FROM events WHERE case_id = :case AND kind = :kind AND entry IS :entry)",
            {"at": time.time(), "case": case_id, "kind": kind, "entry": entry},
        )


def _place(message: Incoming) -> dict[str, str]:
    return {"conversation": message.conversation, "route": json.dumps(message.route)}


def _columns(case: Case) -> dict[str, object]:
    return {
        "updated": time.time(),
        "state": case.model_dump_json(),
        "outcome": case.outcome,
        "entry": case.entry,
        "fixed_by": case.entry if case.fixed else None,
        "queued": case.queued,
        # A case that goes on is no longer the one that a maintainer dismissed.
        "dismissed": None,
    }

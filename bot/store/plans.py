"""What a person has said of an install that they plan."""

from __future__ import annotations

import time
from typing import NamedTuple

from sqlite_utils import Database

from bot.installs.planning.wishes import Wishes
from bot.messages import Incoming, person_of
from bot.store.cases import GOES_COLD_SECONDS
from knowledge.model.schema import Language


class StoredPlan(NamedTuple):
    id: int
    person: str
    wishes: Wishes
    language: Language


class Plans:
    def __init__(self, db: Database) -> None:
        self._db = db

    def _one(self, where: str, parameters: list[object]) -> StoredPlan | None:
        query = f"SELECT id, platform, user, wishes, language FROM plans WHERE {where} ORDER BY updated DESC LIMIT 1"
        row = self._db.execute(query, parameters).fetchone()
        return row and StoredPlan(
            row[0], person_of(row[1], row[2]), Wishes.model_validate_json(row[3]), row[4]
        )

    def get(self, plan_id: int) -> StoredPlan | None:
        return self._one("id = ?", [plan_id])

    def latest(self, message: Incoming) -> StoredPlan | None:
        """Unless the conversation has since turned to a case."""
        return self._one(
            "platform = ? AND conversation = ? AND updated > ? AND NOT EXISTS (SELECT 1 FROM cases c "
            "WHERE c.platform = plans.platform AND c.conversation = plans.conversation AND c.updated > plans.updated)",
            [message.platform, message.conversation, time.time() - GOES_COLD_SECONDS],
        )

    def create(self, message: Incoming, wishes: Wishes, language: Language) -> StoredPlan:
        cursor = self._db.execute(
            "INSERT INTO plans (platform, conversation, user, updated, wishes, language) VALUES (?, ?, ?, ?, ?, ?)",
            [
                message.platform,
                message.conversation,
                message.user,
                time.time(),
                wishes.model_dump_json(),
                language,
            ],
        )
        return StoredPlan(cursor.lastrowid or 0, message.person, wishes, language)

    def save(self, plan: StoredPlan, message: Incoming) -> None:
        self._db.execute(
            "UPDATE plans SET wishes = ?, conversation = ?, updated = ? WHERE id = ?",
            [plan.wishes.model_dump_json(), message.conversation, time.time(), plan.id],
        )

    def drop(self, message: Incoming) -> None:
        query = "DELETE FROM plans WHERE platform = ? AND conversation = ?"
        self._db.execute(query, [message.platform, message.conversation])

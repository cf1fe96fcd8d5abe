"""Chats that changed their id, as a Telegram group does when it becomes a supergroup."""

from __future__ import annotations

from sqlite_utils import Database


def move(db: Database, platform: str, old: str, new: str) -> None:
    """The watch and the open cases follow the chat. Hearing of it again changes nothing."""
    names = {"platform": platform, "old": old, "new": new}
    record = "INSERT OR IGNORE INTO moved_chats VALUES (:platform, :old, :new)"
    if db.execute(record, names).rowcount:
        db.execute(
            "UPDATE OR REPLACE watched SET chat = :new WHERE platform = :platform AND chat = :old",
            names,
        )
        db.execute(
            "UPDATE cases SET conversation = :new || substr(conversation, length(:old) + 1) "
            "WHERE platform = :platform AND conversation LIKE :old || ':%'",
            names,
        )


def ids_of(db: Database, platform: str, chat: str) -> list[str]:
    """The chat's id, and those it had before."""
    query = "SELECT old FROM moved_chats WHERE platform = ? AND new = ?"
    return [chat, *(old for (old,) in db.execute(query, [platform, chat]))]

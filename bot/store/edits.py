"""Which edits are worth an answer. Answering any other would replay the past over the present."""

from __future__ import annotations

import hashlib
import json

from sqlite_utils import Database

from bot.messages import Incoming
from bot.paste.redaction import redact

# How long after sending a message its author can still edit it into a call on the bot.
LATE_CALL_SECONDS = 3600


def fingerprint(message: Incoming) -> str:
    """Of the redacted text, so that it cannot confirm a guess at a secret."""
    if not message.message_id:
        return ""
    text = redact(message.text.encode(errors="ignore").decode()).text.strip()
    files = [(file.name, file.size) for file in message.files]
    content = json.dumps([text, files, message.reach == "addressed"])
    return hashlib.sha256(content.encode()).hexdigest()[:16]


def is_news(db: Database, edit: Incoming, now: float) -> bool:
    """It changes the last thing that its author did in the conversation.

    Telegram reports a first reaction as an edit, with the text unchanged.
    """
    last_id, last_fingerprint, last_at = db.execute(
        "SELECT message_id, fingerprint, received FROM inbox "
        "WHERE platform = ? AND conversation = ? ORDER BY id DESC LIMIT 1",
        [edit.platform, edit.conversation],
    ).fetchone() or (None, "", 0.0)
    if last_id == edit.message_id:
        # It has none if it was refused, forgotten, or answered as one part of a longer paste.
        return last_fingerprint not in ("", fingerprint(edit))
    return not is_stored(db, edit) and edit.sent_at > max(last_at, now - LATE_CALL_SECONDS)


def is_stored(db: Database, message: Incoming) -> bool:
    """Some version of it has been taken in."""
    query = "SELECT 1 FROM inbox WHERE platform = ? AND conversation = ? AND message_id = ?"
    values = [message.platform, message.conversation, message.message_id]
    return bool(message.message_id and db.execute(query, values).fetchone())

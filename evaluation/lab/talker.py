"""All that the lab knows of the bot. It is a program, so that any checkout can be the one measured.

It prints the collector and the checks' commands, then answers each line of JSON with another.
"""

from __future__ import annotations

import json
import sys
import tempfile
from pathlib import Path
from typing import Any

from click.testing import CliRunner
from sqlite_utils import Database

from adapters.cli import main
from bot.assistant import Assistant
from bot.attachments import File, read_message
from bot.library import Library
from bot.messages import Incoming
from bot.paste.redaction import redact
from bot.store.cases import Cases
from bot.store.database import open_database, transaction
from knowledge.model.risk import least_risk

# Slack turns a longer paste into a file.
LONGEST_TYPED = 40_000


def respond(db: Database, library: Library, user: str, text: str) -> dict[str, Any]:
    files = [File("paste.txt", text.encode())] if len(text) > LONGEST_TYPED else []
    redacted = redact("" if files else text)
    message = Incoming(
        platform="terminal", key="", chat=user, user=user, conversation=user, private=True,
        text=redacted.text, secrets=list(redacted.kinds),
    )  # fmt: skip
    reading = read_message(redacted.text, files, library.current())
    with transaction(db):
        replies = [out.reply for out in Assistant(db, library).respond(message, reading)]
    stored = Cases(db).latest(message)
    case = stored.case if stored else None
    question = case.pending if case else None
    diagnosis = case.entry if case and case.outcome == "diagnosis" else None
    shown = [block.text for reply in replies for block in reply.blocks if block.kind == "code"]
    asked = [question.run] if question and question.run else [] if diagnosis else shown
    text = "\n".join(reply.plain for reply in replies)
    return {
        "text": text,
        "diagnosis": diagnosis,
        "asks": bool(question),
        "commands": [command for command in asked if least_risk(command) == "read-only"],
        "wants_collector": any("collect.sh" in command for command in asked)
        or (not diagnosis and "ksdiag collect" in text),
    }


def serve(folder: Path) -> None:
    db = open_database(folder)
    library = Library(db)
    checks = library.current().checks.values()
    collector = CliRunner().invoke(main, ["collect"], catch_exceptions=False).stdout
    print(json.dumps({"collector": collector, "checks": [c.run for c in checks]}), flush=True)
    for line in sys.stdin:
        print(json.dumps(respond(db, library, **json.loads(line))), flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        serve(Path(temporary))

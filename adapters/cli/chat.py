"""`ksdiag chat`: the same conversation as on Slack and Telegram."""

from __future__ import annotations

import getpass

import click

from adapters.cli.common import Unreadable, database, read_bytes
from adapters.cli.keyboard import messages
from adapters.settings import read_settings
from adapters.terminal import render
from bot.assistant import Assistant
from bot.attachments import File, read_message
from bot.library import Library
from bot.messages import Incoming
from bot.paste.redaction import redact
from bot.replies.reply import Button
from bot.store import retention
from bot.store.database import transaction

WELCOME = (
    "Paste an error or describe the problem. /file PATH reads a log or screenshot, "
    "/help lists the commands, and /quit leaves."
)


@click.command()
def chat() -> None:
    """Talk to the bot in the terminal. In piped input, an empty line ends a message."""
    db, settings, user = database(), read_settings(), getpass.getuser()
    retention.expire(db, settings.retention_days)
    library = Library(db)
    # Whoever can open the database is its maintainer.
    assistant = Assistant(db, library, {f"terminal:{user}"}, settings.console_url)
    buttons: dict[str, Button] = {}
    click.echo(WELCOME)
    for typed in messages():
        if typed.lower() in ("/quit", "/exit", "quit", "exit"):
            return
        text = typed.removeprefix("/ksdiag").strip()
        try:
            path = text.removeprefix("/file ").strip("'\" ") if text.startswith("/file ") else None
            files = [File(path, read_bytes("./-" if path == "-" else path))] if path else []
        except Unreadable as error:
            error.show()
            continue
        # A number may be a command's output, so the bot reads it as on any platform.
        pressed = None if text.isdigit() else buttons.get(text.lower())
        redacted = redact("" if files or pressed else text)
        message = Incoming(
            platform="terminal", key="", chat="terminal", user=user, conversation=user, private=True,
            text=redacted.text, secrets=list(redacted.kinds), button=pressed.data if pressed else None,
        )  # fmt: skip
        reading = read_message(redacted.text, files, library.current())
        with transaction(db):
            replies = [
                out.reply
                for out in assistant.respond(message, reading)
                if out.platform == "terminal"
            ]
        if message.command == "forget":
            retention.erase_traces(db)
        for reply in replies:
            click.echo(f"\n{render(reply)}")
            if named := {_shortcut(button): button for row in reply.buttons for button in row}:
                buttons = named
                click.secho(
                    "\n"
                    + "  ".join(
                        f"[{key}] {b.label.removeprefix(f'{key}) ')}" for key, b in named.items()
                    ),
                    dim=True,
                )


def _shortcut(button: Button) -> str:
    action = button.data.rpartition(":")[2]
    return str(int(action) + 1) if action.isdigit() else f"/{action}"

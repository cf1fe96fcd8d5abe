"""What the `kb` commands have in common."""

from __future__ import annotations

import getpass
import json
import sys
from collections.abc import Sequence

import click
from sqlite_utils import Database

from adapters.cli.common import database
from adapters.settings import data_folder
from adapters.terminal import render
from bot.curation import editing, impact
from bot.curation.changes import Change
from bot.curation.editing import Preview, Saved
from bot.curation.wording import word_preview, word_saved
from bot.library import Library
from bot.locales import say
from bot.replies.reply import Reply
from bot.store.database import FILE_NAME
from bot.store.schema import migrations

as_json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
entry_argument = click.argument("entry_id", metavar="ID")


def for_reading() -> Library:
    """It never makes a database: where there is none, an empty one in memory stands in."""
    if (data_folder() / FILE_NAME).exists():
        return for_writing()
    db = Database(memory=True, execute_plugins=False)
    migrations.apply(db)
    return Library(db)


def for_writing() -> Library:
    return Library(database())


def author() -> str:
    return f"terminal:{getpass.getuser()}"


def print_json(value: object) -> None:
    click.echo(json.dumps(value, ensure_ascii=False, indent=1).encode())


def print_reply(reply: Reply) -> None:
    click.echo(render(reply).replace("\n\n", "\n"))


def is_interactive() -> bool:
    return sys.stdin.isatty()


def show_preview(library: Library, changes: Sequence[Change]) -> Preview:
    preview = editing.preview(library, changes)
    print_reply(word_preview(preview))
    return preview


def save(library: Library, changes: Sequence[Change], preview: Preview) -> Saved:
    """Saves what was previewed, and offers to answer those who were waiting."""
    saved = editing.save(library, changes, author())
    print_reply(word_saved(saved))
    for revision in saved.live:
        if waiting := [report for report in preview.answers if report.entry == revision.entry]:
            click.echo(say("kb.waiting", "en", entry=revision.entry, count=len(waiting)))
            if is_interactive() and click.confirm("Answer them now?"):
                answer_waiting(library, revision.entry)
            else:
                click.echo(f"To answer them: ksdiag kb answer {revision.entry}")
    return saved


def answer_waiting(library: Library, entry_id: str) -> None:
    click.echo(say("kb.answered", "en", count=impact.answer_waiting(library, entry_id)))


def apply(library: Library, changes: Sequence[Change], asks: bool = False) -> None:
    """Previews and saves, or exits with 1."""
    preview = show_preview(library, changes)
    if preview.problems:
        sys.exit(1)
    if preview.changes and asks and is_interactive():
        click.confirm("Save?", True, abort=True)
    if preview.changes and not (saved := save(library, changes, preview)).live:
        for lost in saved.conflicts:
            click.echo(f"To merge it: ksdiag kb edit {lost.entry} {lost.id}")
        sys.exit(1)

"""The commands that change one entry."""

from __future__ import annotations

import os
import sys
import tempfile
from pathlib import Path

import click

from adapters.cli.common import Unreadable, read_text
from adapters.cli.kb import shared
from adapters.cli.kb.shared import entry_argument, for_reading, for_writing
from bot.curation import browse, changes, drafting, editing, merging, queue, revisions
from bot.curation.changes import Change, Draft
from bot.curation.editing import Preview, Saved
from bot.curation.entry_set import CHECK
from bot.curation.revisions import Revision
from bot.curation.wording import word_preview
from bot.curation.yaml_text import tidy
from bot.library import Library
from bot.replies.reply import notice

NUMBER = click.IntRange(0, 2**62)


def _has_editor() -> bool:
    return shared.is_interactive() or bool(os.environ.get("VISUAL") or os.environ.get("EDITOR"))


def _edit(library: Library, draft: Draft) -> None:
    """Opens the editor until the text is saved or given up. Text that was not saved is kept."""
    handle, name = tempfile.mkstemp(".yaml", f"{Path(draft.file).stem}-")
    with open(handle, "wb") as file:  # noqa: PTH123
        file.write(draft.text.encode())
    is_done, advice = False, f"When it is ready: ksdiag kb import {name}"
    try:
        while True:
            click.edit(filename=name)
            change = draft._replace(text=tidy(read_text(name))).as_change(name)
            preview = _show_preview(library, change)
            if not preview.problems:
                if preview.changes and shared.is_interactive() and not click.confirm("Save?", True):
                    break
                saved = shared.save(library, [change], preview) if preview.changes else Saved()
                if is_done := not (saved.conflicts or saved.problems):
                    break
                for lost in saved.conflicts:
                    draft = _merged(library, lost)
                    Path(name).write_bytes(draft.text.encode())
                    advice = f"To go on: ksdiag kb edit {lost.entry} {lost.id}"
            if not (shared.is_interactive() and click.confirm("Edit again?", True)):
                break
    finally:
        if is_done:
            Path(name).unlink()
        else:
            click.echo(f"Your text is in {name}. {advice}", err=True)
    sys.exit(0 if is_done else 1)


def _show_preview(library: Library, change: Change) -> Preview:
    preview = editing.preview(library, [change])
    for reply in preview.replies if not preview.problems else ():
        shared.print_reply(notice(f"What users get ({reply.language}):").add("quote", reply.plain))
    shared.print_reply(word_preview(preview))
    return preview


def _merged(library: Library, revision: Revision) -> Draft:
    merged = merging.reopen(library, revision)
    if merged.theirs:
        click.echo(f"Their edit is merged into yours:\n{merged.theirs}")
    if merged.clashes:
        click.echo(f"Places that you both changed, marked with <<<<<<<: {merged.clashes}")
    return merged.draft


@click.command()
@click.argument("entry_id", metavar="[ID]", default="")
@click.option(
    "--from", "group", type=NUMBER, metavar="GROUP", help="Draft it from a group of the queue."
)
@click.option(
    "--draft", "number", type=NUMBER, metavar="N", help="Finish a draft that was started in chat."
)
@click.option("--print", "prints", is_flag=True, help="Print the draft, to import it later.")
def new(entry_id: str, group: int | None, number: int | None, prints: bool) -> None:
    """Write a new entry in $EDITOR, or with check:ID a new check."""
    library = for_reading()
    if entry_id in library.edition().entries.items:
        raise Unreadable(f"{entry_id} exists already: ksdiag kb edit {entry_id}")
    if entry_id.startswith(CHECK):
        if group is not None or number is not None:
            raise click.UsageError("a check takes no --from and no --draft")
        draft = drafting.new_check(entry_id)
    elif number is None:
        reports = None if group is None else queue.group_of(library.db, group)
        draft = drafting.new_entry(library, reports, entry_id)
    elif entry_id or group is not None:
        raise click.UsageError("--draft takes no ID and no --from")
    else:
        draft = drafting.kept(library.db, number)
    if prints or not _has_editor():
        click.echo(draft.text.encode(), nl=False)
    else:
        _edit(for_writing(), draft)


@click.command()
@entry_argument
@click.argument("revision", type=click.IntRange(1, 2**62), required=False)
def edit(entry_id: str, revision: int | None) -> None:
    """Change an entry in $EDITOR, or merge a REVISION that met a conflict."""
    if not _has_editor():
        raise Unreadable("there is no terminal: set EDITOR, or use kb show and kb import")
    library = for_writing()
    if revision:
        _edit(library, _merged(library, revisions.find(library.db, entry_id, revision)))
    else:
        _edit(library, changes.open_entry(library, entry_id))


@click.command()
@entry_argument
@click.argument("group", type=NUMBER)
def teach(entry_id: str, group: int) -> None:
    """Add the signature of a GROUP of the queue to an existing entry."""
    library = for_writing()
    draft = drafting.teach(library, entry_id, queue.group_of(library.db, group))
    click.echo(
        browse.diff(changes.open_entry(library, entry_id).text, draft.text, entry_id, entry_id)
    )
    shared.apply(library, [drafting.as_lesson(library, draft)], asks=True)


@click.command()
@entry_argument
@click.argument("revision", type=NUMBER, required=False)
def rollback(entry_id: str, revision: int | None) -> None:
    """Undo an entry's newest revision, or go back to REVISION. 0 is the bundled entry."""
    library = for_writing()
    shared.apply(library, [changes.rollback(library, entry_id, revision)])


@click.command()
@entry_argument
def disable(entry_id: str) -> None:
    """Stop answering with an entry. `kb enable` brings it back."""
    library = for_writing()
    shared.apply(library, [changes.disable(library, entry_id)])


@click.command()
@entry_argument
def enable(entry_id: str) -> None:
    """Answer with a disabled entry again."""
    library = for_writing()
    shared.apply(library, [changes.enable(library, entry_id)])


COMMANDS = (new, edit, teach, rollback, disable, enable)

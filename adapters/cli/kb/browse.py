"""The commands that look at entries."""

from __future__ import annotations

from typing import get_args

import click

from adapters.cli.kb.shared import as_json_option, entry_argument, for_reading, print_json
from bot.curation import browse, changes, revisions
from bot.curation.browse import Listed
from bot.locales import say
from knowledge.loader import load_bundled
from knowledge.model.schema import Entry, Stage


def _print_rows(rows: list[Listed], as_json: bool) -> None:
    if as_json:
        print_json(
            [
                {
                    "id": e.id,
                    "stage": e.stage,
                    "title": e.title.en,
                    "sources": e.sources,
                    "kind": e.kind,
                    "marks": marks,
                }
                for e, marks in rows
            ]
        )
        return
    width = max((len(row.entry.id) for row in rows), default=0)
    for entry, marks in rows:
        marked = f" [{', '.join(marks)}]" * bool(marks)
        click.echo(f"{entry.stage:<13}{entry.id:<{width}}  {entry.title.en}{marked}")


@click.command("list")
@click.option(
    "--stage", type=click.Choice(get_args(Stage)), metavar="STAGE", help="Only this stage."
)
@click.option("--local", is_flag=True, help="Only what maintainers changed, disabled entries too.")
@as_json_option
def list_entries(stage: str | None, local: bool, as_json: bool) -> None:
    """List the entries in force."""
    rows = [row for row in browse.listing(for_reading()) if stage in (None, row.entry.stage)]
    _print_rows(
        [row for row in rows if (row.marks if local else "disabled" not in row.marks)], as_json
    )


@click.command()
@click.argument("words", nargs=-1, required=True)
@click.option("--limit", type=click.IntRange(1), default=15, show_default=True)
@as_json_option
def search(words: tuple[str, ...], limit: int, as_json: bool) -> None:
    """Find entries by id, title, error line or description, best first."""
    rows = browse.search(for_reading(), " ".join(words))
    _print_rows(rows[:limit], as_json)
    if not rows:
        click.echo("No entry matches.", err=True)


@click.command()
@entry_argument
@click.argument("revision", type=click.IntRange(0, 2**62), required=False)
def show(entry_id: str, revision: int | None) -> None:
    """Print an entry's or a check's YAML as it is, or as a REVISION left it."""
    library = for_reading()
    if revision is None:
        text = library.edition().item(entry_id).source.text
    elif not (text := browse.text_of(library, entry_id, revision) or ""):
        raise revisions.CurationError(f"{entry_id} did not exist at revision {revision}.")
    click.echo(text.encode(), nl=False)
    if entry_id in library.edition().entries.disabled:
        click.echo(f"Note: {entry_id} is disabled.", err=True)
    for flag in browse.flagged(library).get(entry_id, []):
        click.echo(f"Note: {entry_id}: {say(f'kb.flag_{flag}', 'en')}.", err=True)


@click.command()
@click.argument("entry_id", metavar="[ID]", required=False)
@click.argument("numbers", metavar="[OLD [NEW]]", nargs=-1, type=click.IntRange(0, 2**62))
def diff(entry_id: str | None, numbers: tuple[int, ...]) -> None:
    """Compare two revisions. OLD is the bundled entry (0) and NEW the newest, unless given."""
    library = for_reading()
    if len(numbers) > 2:
        raise click.UsageError("give two revisions at most")
    if entry_id and not changes.latest(library, entry_id):
        library.edition().item(entry_id)
    for id_ in [entry_id] if entry_id else sorted(library.edition().in_force):
        old, new = (*numbers, *(0, changes.latest(library, id_))[len(numbers) :])
        parts = [
            browse.compare(library, id_, old, new),
            browse.upstream_change(library, id_) * (not numbers),
        ]
        state = " (disabled)" * (id_ in library.edition().entries.disabled)
        click.secho(f"{id_}{state}", bold=True)
        click.echo("\n".join(filter(None, parts)) or "The text is the same.")


@click.command()
@click.argument("entry_id", metavar="[ID]", required=False)
@click.option("-p", "--patch", is_flag=True, help="Show what each revision changed.")
def history(entry_id: str | None, patch: bool) -> None:
    """List revisions, newest first."""
    library = for_reading()
    if not (past := revisions.history(library.db, entry_id)):
        if entry_id:
            library.edition().item(entry_id)
        click.echo("No revisions yet.")
    for revision in reversed(past):
        note = revision.note + ", CONFLICT: never live" * revision.conflict
        when = revisions.when(revision.at)
        click.echo(f"{revision.id:>4}  {when}  {revision.author}  {revision.entry}  {note}")
        if patch:
            click.echo(browse.change_in(library, revision))


@click.command()
def schema() -> None:
    """Print the JSON Schema of an entry, for editors."""
    dialect = "https://json-schema.org/draft/2020-12/schema"
    print_json({"$schema": dialect, **Entry.model_json_schema()})


@click.command()
def index() -> None:
    """Print a Markdown index of the bundled entries."""
    click.echo(browse.markdown_index(load_bundled()).encode())


COMMANDS = (list_entries, search, show, diff, history, schema, index)

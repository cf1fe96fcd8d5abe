"""The commands that read and write entry files."""

from __future__ import annotations

import sys
from pathlib import Path

import click

from adapters.cli.common import Unreadable, read_text
from adapters.cli.kb import shared
from adapters.cli.kb.shared import for_reading, for_writing
from bot.curation import browse, editing, transfer
from bot.curation import check as checking
from bot.curation.changes import Change
from bot.curation.entry_set import CHECK, Parsed, Source
from bot.curation.faults import locate
from bot.curation.revisions import when
from bot.curation.wording import word_preview
from bot.locales import say
from knowledge.loader import CHECKS, Problem, entry_files, load_tables

PATHS = click.Path(path_type=Path, allow_dash=True)


def _read(paths: tuple[Path, ...]) -> list[Change]:
    names = dict.fromkeys(str(file) for path in paths for file in transfer.files_under(path))
    return [transfer.imported(name, read_text(name)) for name in names]


def _check_in_force() -> list[str]:
    # In a checkout, a bundled file may be too broken for the library to open.
    paths = [*entry_files(), *entry_files(CHECKS)]
    sources = (Source(str(path), path.read_text("utf-8")) for path in paths)
    bundled, problems = checking.read_sources(sources, load_tables())
    for key, (_, source) in bundled.items():
        path, name = Path(source.file), key.removeprefix(CHECK)
        if path.stem != name:
            problems.append(Problem(source.file, 1, f"the file must be named {name}.yaml"))
        elif path.is_relative_to(CHECKS) != key.startswith(CHECK):
            folder = "checks" if key.startswith(CHECK) else "entries"
            problems.append(Problem(source.file, 1, f"the file belongs in knowledge/{folder}"))
    if problems:
        return list(map(str, problems))
    for item in bundled.values():
        if isinstance(item, Parsed):
            problems += locate(item.source, checking.bundling_faults(item.entry))
    library = for_reading()
    for id_, flags in browse.flagged(library).items():
        for flag in flags:
            click.echo(f"Warning: {id_}: {say(f'kb.flag_{flag}', 'en')}.", err=True)
    edition = library.edition()
    problems += checking.check(edition.entries)
    return [*map(str, problems), *edition.withheld.values()]


@click.command()
@click.argument("paths", nargs=-1, type=PATHS, metavar="[FILE_OR_DIR]...")
def check(paths: tuple[Path, ...]) -> None:
    """Check the entries and checks in force and run their examples, or try files against them."""
    if paths:
        changes = _read(paths)
        preview = editing.preview(for_reading(), changes)
        if preview.changes or preview.problems:
            shared.print_reply(word_preview(preview))
        if preview.problems:
            sys.exit(1)
        # A file that changes nothing is in force already, as in a checkout, and is checked so.
        if len(preview.changes) == len(changes):
            click.echo("Every file passes.")
            return
    problems = _check_in_force()
    click.echo("\n".join(problems) or "Every entry passes.")
    sys.exit(1 if problems else 0)


@click.command("import")
@click.argument("paths", nargs=-1, required=True, type=PATHS, metavar="FILE_OR_DIR...")
def import_files(paths: tuple[Path, ...]) -> None:
    """Make entry and check files live: all of them, or none if one fails the check."""
    changes, library = _read(paths), for_writing()
    before = library.edition().in_force
    shared.apply(library, changes)
    for id_, old in before.items():
        if library.edition().in_force[id_] != old:
            click.echo(f"That replaced revision {old.id} ({old.author}, {when(old.at)}).")
            click.echo(f"To see what changed: ksdiag kb diff {id_} {old.id}")


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, file_okay=False))
@click.option("--local", is_flag=True, help="Only what maintainers changed.")
def export(folder: Path, local: bool) -> None:
    """Write the entries as DIR/<stage>/<id>.yaml, and maintainers' checks under DIR/checks."""
    edition = for_reading().edition()
    try:
        written = transfer.export(edition, folder, local)
    except OSError as error:
        raise Unreadable(f"{error.filename or folder}: {error.strerror}") from None
    click.echo(f"Files written to {folder}: {len(written)}")
    for id_ in edition.withheld:
        click.echo(
            f"Warning: left out the withheld revision of {id_}: ksdiag kb history {id_}", err=True
        )


COMMANDS = (check, import_files, export)

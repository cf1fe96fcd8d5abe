"""The commands that are for checks alone."""

from __future__ import annotations

from pathlib import Path

import click

from adapters.cli.common import Unreadable, read_text
from adapters.cli.kb.shared import as_json_option, for_reading, print_json
from bot.curation import browse, playground
from bot.curation.entry_set import CHECK, ParsedCheck, Source
from bot.curation.parsing import parse
from bot.curation.yaml_text import tidy


@click.command("checks")
@click.argument("words", nargs=-1)
@as_json_option
def list_checks(words: tuple[str, ...], as_json: bool) -> None:
    """List the checks in force, or those that hold some WORDS."""
    rows = browse.checks(for_reading(), " ".join(words))
    if as_json:
        print_json(
            [{"id": c.id, "run": c.run, "readings": [*c.readings], "marks": m} for c, m in rows]
        )
        return
    width = max((len(check.id) for check, _ in rows), default=0)
    for check, marks in rows:
        marked = f" [{', '.join(marks)}]" * bool(marks)
        click.echo(f"{CHECK}{check.id:<{width}}  {check.ask.en}{marked}")


@click.command("try")
@click.argument("name", metavar="CHECK")
@click.argument("output", metavar="[OUTPUT_FILE]", default="-")
def try_output(name: str, output: str) -> None:
    """Show what CHECK, an id or a YAML file, reads in some output. It runs no command."""
    library = for_reading()
    if Path(name).suffix in (".yaml", ".yml"):
        item = parse(Source(name, tidy(read_text(name))))
    else:
        item = library.edition().item(CHECK + name.removeprefix(CHECK))
    if not isinstance(item, ParsedCheck):
        raise Unreadable(f"{name} is an entry, and not a check")
    readout = playground.try_output(library, item.check, read_text(output))
    if not readout.readings:
        raise click.ClickException("No reading holds of that output.")
    for reading, label in readout.readings.items():
        click.echo(f"{reading}: {label.en}" if label else reading)
    click.echo(f"As a sample:\n{readout.as_sample}")


COMMANDS = (list_checks, try_output)

"""`ksdiag collect`."""

from __future__ import annotations

import click

from bot.inquiry.collect import collect_script


@click.command()
def collect() -> None:
    """Print a read-only script to run on the failing node."""
    click.echo(collect_script(), nl=False)

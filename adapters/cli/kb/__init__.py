"""`ksdiag kb`: the maintainers' commands."""

from __future__ import annotations

import sqlite3
from typing import Any

import click

from adapters.cli.common import Unreadable
from adapters.cli.kb import browse, checks, edit, files, queue
from adapters.cli.kb.evaluate import evaluate
from bot.curation.revisions import CurationError
from knowledge.loader import InvalidEntry


class Curation(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except CurationError as error:
            raise Unreadable(str(error)) from None
        except InvalidEntry as error:
            raise click.ClickException(str(error)) from None
        except sqlite3.OperationalError as error:
            raise Unreadable(f"nothing was saved: {error}. Try again.") from None


@click.group(
    cls=Curation,
    commands=[
        evaluate,
        *browse.COMMANDS,
        *checks.COMMANDS,
        *edit.COMMANDS,
        *files.COMMANDS,
        *queue.COMMANDS,
    ],
)
def kb() -> None:
    """Curate the entries and checks. Where a command takes an ID, a check's is check:ID."""

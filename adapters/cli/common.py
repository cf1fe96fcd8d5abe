"""What several commands need."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from adapters.settings import data_folder
from bot.attachments.unpack import decode
from bot.limits import LARGEST_FILE, Refused
from bot.store.peek import ready_knowledge
from knowledge.base import Knowledge

if TYPE_CHECKING:
    from sqlite_utils import Database


class Unreadable(click.ClickException):
    exit_code = 2


def database() -> Database:
    from bot.store.database import StoreError, open_database

    try:
        return open_database(data_folder())
    except StoreError as error:
        raise Unreadable(str(error)) from None


def live_knowledge() -> Knowledge:
    """With maintainers' changes, if there is a database. It never makes one."""
    if ready := ready_knowledge(data_folder()):
        return ready
    from bot.library import Library

    return Library(database()).current()


def read_bytes(name: str) -> bytes:
    """One byte more than the limit at most, so that a larger file is refused without being read."""
    try:
        with sys.stdin.buffer if name == "-" else Path(name).expanduser().open("rb") as stream:
            return stream.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Unreadable(f"{name}: {error.strerror}") from None


def read_text(name: str) -> str:
    data = read_bytes(name)
    try:
        if len(data) > LARGEST_FILE:
            raise Refused("file_too_large")
        return decode(data)
    except Refused as refused:
        raise Unreadable(f"{name}: {refused.words()}") from None

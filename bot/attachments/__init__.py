"""A message with its files, each read as an input of its own."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from bot.attachments.condense import condense
from bot.attachments.unpack import Contents, unpack
from bot.limits import Refused
from bot.observation import Attached, Observation, observe
from knowledge.base import Knowledge


class File(NamedTuple):
    name: str
    data: bytes = b""
    # Why it was not downloaded.
    refusal: str | None = None


class Reading(NamedTuple):
    seen: Observation
    # The name of each file that was not read, and why.
    refusals: Sequence[tuple[str, str]] = ()


def read_message(text: str, files: Sequence[File], knowledge: Knowledge) -> Reading:
    contents, refusals = Contents(), []
    for file in files:
        try:
            if file.refusal:
                raise Refused(file.refusal)
            unpack(file.data, contents)
        except Refused as refused:
            refusals.append((file.name, refused.reason))
    attached = [Attached("", found) for found in condense(contents.texts)]
    attached += [Attached("", found, is_pictured=True) for found in contents.from_images]
    seen = observe(text, knowledge, attached)
    return Reading(seen, refusals)

"""A message with its files, read as one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from bot.attachments.condense import condense
from bot.attachments.unpack import Contents, unpack
from bot.limits import Refused
from bot.observation import Observation, observe
from bot.paste.prose import language_of, read_prose
from knowledge.base import Knowledge
from knowledge.matching.folding import clean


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
    seen = observe(
        "\n".join(filter(None, [text, *condense(contents.texts)])),
        knowledge,
        "\n".join(contents.from_images),
    )
    if contents.texts and text:
        typed = read_prose(clean(text).split("\n"), knowledge.tables.output)
        seen.language = language_of(typed) or seen.language
    return Reading(seen, refusals)

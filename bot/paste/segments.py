"""One input, cut once into typed segments. A message's text and each of its files are separate inputs."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import takewhile
from typing import Literal, NamedTuple

from bot.installs.config import Config, read_config
from bot.paste.asides import is_aside, without_asides
from bot.paste.course import completed_part
from bot.paste.failure import error_lines
from bot.paste.forms import without_instructions
from bot.paste.history import present_part
from bot.paste.intents import Said
from bot.paste.noise import remove_noise
from bot.paste.prose import is_personal, read_prose, without_headings
from bot.paste.shell import Typed, typed_in
from knowledge.base import Knowledge
from knowledge.model.facts import Place

# Signatures and failures are sought everywhere; facts and prose in this much of each end.
READ_CLOSELY = 48_000
LONGEST_LINE_READ = 1200
# A check's command is known without a prompt in this many of the first lines.
OPENING_LINES = 3

Tense = Literal["present", "past", "ignored"]


class Segment(NamedTuple):
    # The first line of a command's segment is the command, and the rest is its output.
    kind: Literal["prose", "command", "log", "configuration"]
    lines: list[str]
    place: Place
    tense: Tense = "present"

    @property
    def text(self) -> str:
        return "\n".join(self.lines)


class Paste(NamedTuple):
    segments: list[Segment]
    config: Config
    # All of the person's words, and those that tell of the present problem.
    prose: str
    told: str
    said: Said
    # The lines of output that are read closely, and the errors among them.
    printed: list[str]
    errors: list[str]

    def of(self, *tenses: Tense) -> list[Segment]:
        return [s for s in self.segments if s.tense in tenses and s.kind != "configuration"]


def cut(
    text: str,
    file: str,
    knowledge: Knowledge,
    is_pictured: bool = False,
    is_collected: bool = False,
) -> Paste:
    """`text` is redacted. What is read from an image is never the person's prose."""
    output, here = knowledge.tables.output, Place(file)
    config, configuration, whole = _set_config_aside(without_instructions(text, output))
    whole, noise = remove_noise(whole, output.superseded)
    prose = read_prose(ends(whole).split("\n"), output, partial(is_aside, knowledge=knowledge))
    # People's words stand above the collector's output, which has no sentence of theirs in it.
    above = (
        set(takewhile(lambda line: not typed_in(line), whole.split("\n"))) if is_collected else None
    )
    prose = "\n".join(p for p in prose.split("\n") if above is None or p in above) * (
        not is_pictured
    )
    now, told, past = present_part(whole, prose, knowledge)
    own_words = {*prose.split("\n"), *told.split("\n")} - {""}
    printed = [line for line in closely(now) if line.strip() not in own_words]
    gist, printed = without_asides(told, without_headings(printed, output), knowledge)
    said = Said(told, knowledge)
    if gist != told and (meant := Said(gist, knowledge)).asks_how and not meant.complains:
        # A question is no complaint for being headed "Install problem".
        said = meant
    if not said.complains and (start := completed_part(now, prose, knowledge)):
        past, now = f"{past}\n{now[:start]}", now[start:]
        errors = error_lines(closely(now))
    else:
        errors = error_lines(printed)
    segments = [
        *[Segment("configuration", configuration, here)] * bool(configuration),
        *(Segment("log", [line], here, "ignored") for line in noise),
        *_segments(ends(past), file, "past", own_words, knowledge),
        *_segments(now, file, "present", own_words, knowledge),
    ]
    return Paste(segments, config, prose, gist, said, printed, errors)


def ends(text: str) -> str:
    if len(text) <= 2 * READ_CLOSELY:
        return text
    return f"{text[:READ_CLOSELY]}\n{text[-READ_CLOSELY:]}"


def closely(text: str) -> list[str]:
    return [line[:LONGEST_LINE_READ] for line in ends(text).split("\n") if line.strip()]


def _segments(
    text: str, file: str, tense: Tense, own_words: set[str], knowledge: Knowledge
) -> Iterator[Segment]:
    current = Segment("log", [], Place(file), tense)
    for number, line in enumerate(filter(str.strip, text.split("\n"))):
        typed = typed_in(line)
        if not typed and number < OPENING_LINES and len(line) < LONGEST_LINE_READ:
            typed = _a_checks_command(line, knowledge)
        is_said = line.strip() in own_words
        # A program's own sentences stand under its command.
        stays = current.kind == "command" and not (is_said and is_personal(line))
        is_typed = typed and not (is_said and is_personal(line))
        kind = "command" if is_typed else current.kind if stays else "prose" if is_said else "log"
        if is_typed or kind != current.kind:
            yield from [current] * bool(current.lines)
            host, command = typed if typed and is_typed else ("", "")
            current = Segment(kind, [], Place(file, host, command, number), tense)
        current.lines.append(line)
    yield from [current] * bool(current.lines)


def _a_checks_command(line: str, knowledge: Knowledge) -> Typed | None:
    command = line.strip().lstrip("#>`").strip(" `")
    return Typed("", command) if knowledge.outputs.run_by(command) else None


def _set_config_aside(text: str) -> tuple[Config, list[str], str]:
    lines = text[: 4 * READ_CLOSELY].split("\n")
    config = read_config(lines)
    if config.lines:
        kept = [line for number, line in enumerate(lines) if number not in config.lines]
        text = "\n".join(kept) + text[4 * READ_CLOSELY :]
    return config, [line for number, line in enumerate(lines) if number in config.lines], text

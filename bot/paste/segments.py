"""One input, cut once into typed segments. A message's text and each of its files are separate inputs."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import takewhile
from typing import Literal, NamedTuple

from bot.installs.config import Config, read_config
from bot.paste.asides import is_listed, without_asides
from bot.paste.failure import error_lines
from bot.paste.history import present_from, without_mentions
from bot.paste.noise import remove_noise, without_instructions
from bot.paste.prose import LONGEST, is_heading, is_personal, read_prose
from bot.paste.shell import Typed, is_typed, starts_a_step, typed_in
from knowledge.base import Knowledge
from knowledge.model.facts import Place
from knowledge.model.risk import least_risk

# Signatures and failures are sought everywhere; facts and prose in this much of each end.
READ_CLOSELY = 48_000
# A check's command is known without a prompt in this many of the first lines.
OPENING_LINES = 3
# In more lines than this there is real output, beside which headings change nothing.
MOST_HEADINGS, MOST_LISTED = 40, 12

Tense = Literal["present", "past", "ignored"]


class Segment(NamedTuple):
    # The first line of a command's segment is the command. Its output may go on in logs, one for each step.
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
    # All of the person's words, those about the present, and those of them that are no aside.
    prose: str
    present: str
    told: str
    # The present lines that are read closely, those of them that are output, and the errors among those.
    lines: list[str]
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
    whole, noise = remove_noise(whole, output)
    present = _filled(whole)
    close = closely(present)
    lines = [] if is_pictured else close
    # People's words stand above the collector's output, which has no sentence of theirs in it.
    lines = list(takewhile(lambda line: not is_typed(line), lines)) if is_collected else lines
    prose = told = read_prose(lines, output)
    whole, mentions = without_mentions(whole, prose, knowledge)
    start, by, _ = present_from(whole, prose, knowledge)
    past = _filled(ends(whole[:start]))
    if start or mentions:
        present = _filled(whole[start:])
        close = closely(present)
    if prose and (past or mentions):
        # The words above a terminal are about all of its runs.
        above = takewhile(lambda line: by == "run" and line.strip() in prose, past)
        told = read_prose([*above, *close], output)
    own_words, gist = {*f"{prose}\n{told}".split("\n")}, without_asides(told, knowledge)
    printed = [line for line in close if line.strip() not in own_words]
    if len(printed) <= MOST_HEADINGS:
        printed = [line for line in printed if not is_heading(line, output)]
    if gist and len(printed) <= MOST_LISTED:
        # A list such as "OS: Rocky 9" does not read as prose, and is no output either.
        printed = [line for line in printed if not is_listed(line, knowledge)]
    segments = [
        *[Segment("configuration", configuration, here)] * bool(configuration),
        *(Segment("log", [line], here, "ignored") for line in noise),
        *(Segment("prose", [clause], here, "past") for clause in mentions),
        *_segments(past, Segment("log", [], here, "past"), own_words, knowledge),
        *_segments(present, Segment("log", [], here), own_words, knowledge),
    ]
    return Paste(segments, config, prose, told, gist or told, close, printed, error_lines(printed))


def ends(text: str) -> str:
    if len(text) <= 2 * READ_CLOSELY:
        return text
    return f"{text[:READ_CLOSELY]}\n{text[-READ_CLOSELY:]}"


def closely(lines: list[str]) -> list[str]:
    return [line[:LONGEST] for line in ends("\n".join(lines)).split("\n") if line]


def _filled(text: str) -> list[str]:
    return list(filter(str.strip, text.split("\n")))


def _segments(
    lines: list[str], first: Segment, own_words: set[str], knowledge: Knowledge
) -> Iterator[Segment]:
    """A new one starts with each command, each step of an install, and each change between words and output."""
    found, (kind, own, place, tense) = [first], first
    for number, line in enumerate(lines):
        typed, before = typed_in(line), place
        if not typed and number < OPENING_LINES:
            command = line[:LONGEST].strip("#>` ")
            typed = Typed("", command) if knowledge.outputs.run_by(command) else None
        # A program's own sentences stand under its command.
        if line.strip() in own_words and (is_personal(line) or not (typed or place.command)):
            if kind != "prose":
                kind, place = "prose", Place(place.file, line=number, step=place.step)
        elif typed:
            step = place.step if least_risk(typed.command) == "read-only" else number
            kind, place = "command", Place(place.file, *typed, number, step)
        elif (is_new := starts_a_step(line)) or kind == "prose":
            kind, place = "log", Place(*place[:3], number, step=number if is_new else place.step)
        if place is not before:
            found.append(Segment(kind, own := [], place, tense))
        own.append(line)
    return (segment for segment in found if segment.lines)


def _set_config_aside(text: str) -> tuple[Config, list[str], str]:
    lines = text[: 4 * READ_CLOSELY].split("\n")
    config = read_config(lines)
    if config.lines:
        kept = [line for number, line in enumerate(lines) if number not in config.lines]
        text = "\n".join(kept) + text[4 * READ_CLOSELY :]
    return config, [lines[number] for number in sorted(config.lines) if number < len(lines)], text

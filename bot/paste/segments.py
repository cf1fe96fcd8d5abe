"""One input, cut once into typed segments. A message's text and each of its files are separate inputs."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import takewhile
from typing import Literal, NamedTuple

from bot.installs.config import Config, read_config
from bot.paste.asides import is_aside, without_asides, without_lists
from bot.paste.failure import error_lines
from bot.paste.history import present_part
from bot.paste.intents import Said
from bot.paste.noise import remove_noise, without_instructions
from bot.paste.prose import LONGEST, is_heading, is_personal, read_prose
from bot.paste.runs import present_run
from bot.paste.shell import Typed, is_typed, typed_in
from knowledge.base import Knowledge
from knowledge.model.facts import Place

# Signatures and failures are sought everywhere; facts and prose in this much of each end.
READ_CLOSELY = 48_000
LONGEST_LINE_READ = 1200
# A check's command is known without a prompt in this many of the first lines.
OPENING_LINES = 3
# In more lines than this there is real output, beside which headings change nothing.
MOST_HEADINGS = 40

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
    lines = _filled(whole)
    typed, lines = set(filter(is_typed, lines)), closely(lines, LONGEST)
    if is_pictured or is_collected:
        # People's words stand above the collector's output, which has no sentence of theirs in it.
        lines = list(takewhile(lambda line: not (is_pictured or is_typed(line)), lines))
    prose = read_prose(lines, typed, output, partial(is_aside, knowledge=knowledge))
    now, told, past = present_part(whole, prose, knowledge)
    own_words = {*prose.split("\n"), *told.split("\n")}
    gist, said = without_asides(told, knowledge), Said(told, knowledge)
    meant = Said(gist, knowledge) if gist and gist != told else said
    if meant.asks_how and not meant.complains:
        # A question is no complaint for being headed "Install problem".
        said = meant
    start = present_run(now, prose, said, knowledge)
    before, present = _filled(ends(f"{past}\n{now[:start]}")), _filled(now[start:])
    close = closely(present)
    printed = [line for line in close if line.strip() not in own_words]
    if len(printed) <= MOST_HEADINGS:
        printed = [line for line in printed if not is_heading(line, output)]
        printed = without_lists(printed, knowledge) if gist else printed
    segments = [
        *[Segment("configuration", configuration, here)] * bool(configuration),
        *(Segment("log", [line], here, "ignored") for line in noise),
        *_segments(before, Segment("log", [], here, "past"), own_words, typed, knowledge),
        *_segments(present, Segment("log", [], here), own_words, typed, knowledge),
    ]
    return Paste(segments, config, prose, gist or told, said, close, printed, error_lines(printed))


def ends(text: str) -> str:
    if len(text) <= 2 * READ_CLOSELY:
        return text
    return f"{text[:READ_CLOSELY]}\n{text[-READ_CLOSELY:]}"


def closely(lines: list[str], longest: int = LONGEST_LINE_READ) -> list[str]:
    if sum(map(len, lines)) > 2 * READ_CLOSELY:
        lines = _filled(ends("\n".join(lines)))
    return lines if max(map(len, lines), default=0) <= longest else [s[:longest] for s in lines]


def _filled(text: str) -> list[str]:
    return list(filter(str.strip, text.split("\n")))


def _segments(
    lines: list[str], first: Segment, own_words: set[str], commands: set[str], knowledge: Knowledge
) -> Iterator[Segment]:
    found = [first]
    for number, line in enumerate(lines):
        typed, kind = typed_in(line) if line in commands else None, found[-1].kind
        if not typed and number < OPENING_LINES and len(line) < LONGEST_LINE_READ:
            command = line.strip().lstrip("#>`").strip(" `")
            typed = Typed("", command) if knowledge.outputs.run_by(command) else None
        # A program's own sentences stand under its command.
        if line.strip() in own_words and (is_personal(line) or not (typed or kind == "command")):
            typed, kind = None, "prose"
        elif typed or kind == "prose":
            kind = "command" if typed else "log"
        if typed or kind != found[-1].kind:
            place = Place(first.place.file, *(typed or ("", "")), number)
            found.append(Segment(kind, [], place, first.tense))
        found[-1].lines.append(line)
    return (segment for segment in found if segment.lines)


def _set_config_aside(text: str) -> tuple[Config, list[str], str]:
    lines = text[: 4 * READ_CLOSELY].split("\n")
    config = read_config(lines)
    if config.lines:
        kept = [line for number, line in enumerate(lines) if number not in config.lines]
        text = "\n".join(kept) + text[4 * READ_CLOSELY :]
    return config, [lines[number] for number in sorted(config.lines) if number < len(lines)], text

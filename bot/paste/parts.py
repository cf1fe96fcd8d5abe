"""A message taken apart: its configuration, the person's words, and the output that still counts."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from bot.installs.config import Config, read_config
from bot.parsers.pods import Pod, read_pods
from bot.paste.asides import is_aside, without_asides
from bot.paste.course import completed_part
from bot.paste.failure import error_lines
from bot.paste.forms import without_instructions
from bot.paste.history import present_part
from bot.paste.intents import Said
from bot.paste.noise import remove_noise
from bot.paste.prose import read_prose, without_headings
from knowledge.base import Knowledge
from knowledge.matching.folding import lower_in_place

# Signatures and failures are sought everywhere; facts and prose in this much of each end.
READ_CLOSELY = 48_000
LONGEST_LINE_READ = 1200


class Parts(NamedTuple):
    config: Config
    # With what is over, which still tells the versions, the size and what the message is about.
    lower: str
    prose: str
    # The rest is of the present problem alone.
    text: str
    lines: list[str]
    told: str
    said: Said
    printed: list[str]
    pods: list[Pod]
    errors: list[str]
    ignored: list[str]


def take_apart(typed: str, pictured: str, knowledge: Knowledge) -> Parts:
    """Both are redacted. `pictured` is text from images, which is never the person's prose."""
    output = knowledge.tables.output
    config, whole = _set_config_aside(without_instructions(typed, output))
    whole, ignored = remove_noise(whole, output.superseded)
    prose = read_prose(_ends(whole).split("\n"), output, partial(is_aside, knowledge=knowledge))
    if pictured:
        more = remove_noise(pictured, output.superseded)
        whole, ignored = f"{whole}\n{more.text}", ignored + more.ignored
    lines = _lines(whole)
    lower = lower_in_place("\n".join(lines))
    text, told, past = present_part(whole, prose, knowledge)
    lines = lines if text == whole else _lines(text)
    said = Said(told, knowledge)
    own_words = {*prose.split("\n"), *told.split("\n")}
    printed = [line for line in lines if line.strip() not in own_words]
    gist, printed = without_asides(told, without_headings(printed, output), knowledge)
    if gist != told and (meant := Said(gist, knowledge)).asks_how and not meant.complains:
        # A question is no complaint for being headed "Install problem".
        said = meant
    ending, earlier = ("", None) if said.complains else completed_part(text, prose, knowledge)
    if ending:
        text, last, past = ending, _ends(ending), [earlier.line] if earlier else past
        pods, errors = read_pods(last), error_lines(last.split("\n"))
    else:
        pods, errors = read_pods("\n".join(lines)), error_lines(printed)
    ignored += past
    return Parts(config, lower, prose, text, lines, gist, said, printed, pods, errors, ignored)


def _ends(text: str) -> str:
    if len(text) <= 2 * READ_CLOSELY:
        return text
    return f"{text[:READ_CLOSELY]}\n{text[-READ_CLOSELY:]}"


def _lines(text: str) -> list[str]:
    return [line[:LONGEST_LINE_READ] for line in _ends(text).split("\n") if line.strip()]


def _set_config_aside(text: str) -> tuple[Config, str]:
    lines = text[: 4 * READ_CLOSELY].split("\n")
    config = read_config(lines)
    if config.lines:
        kept = [line for number, line in enumerate(lines) if number not in config.lines]
        text = "\n".join(kept) + text[4 * READ_CLOSELY :]
    return config, text

"""Telling a person's own words from the output around them, and their language."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from bot.paste.shell import is_typed
from knowledge.lexicon import regex
from knowledge.matching.folding import squash
from knowledge.matching.words import HAN
from knowledge.model.schema import Language
from knowledge.tables import OrdinaryOutput

LONGEST = 2000
FEW_LINES, A_SENTENCE, A_HAN_SENTENCE = 3, 28, 12

_OUTPUT = regex("<output>")
# A program's own sentences follow "message: [node1]", or a command that KubeKey echoes.
_ANNOUNCES = re.compile(r"(?:message|stdout|stderr): \[.*\]$|failed to exec command: .*\"$", re.I)
_MARKUP = re.compile(r"^(?:[>*#$]{1,3} |```\w*$|\d[.)] )|\*\*|```")
_COMMAND = regex("<command> ")
_TELLS = regex(r"(?<!\S)<tells>(?![\w/=.-])")
_PERSONAL = regex(r"(?<![\w/-])<personal>\b(?![/:=-])|(?<!right host or port)\?$")
_CONVERSATIONAL = regex(r"\b<conversational>\b(?![/:=])")
_PLAIN_WORD = re.compile(r"\(?(?:[a-z][a-z0-9'-]*|v?\d[\d.]*)\)?[,.!?:]?")
_OUTPUT_BEGINS = re.compile(
    r'\{"?\w+"?:|task \[|fatal: \[|(?<![a-z:\d])\d\d:\d\d:\d\d(?![\d:])'
    r"|(?<= )(?:\[[\w.-]+@|[\w.-]+@[\w.-]+:\S*[#$] |(?-i:NAME(?:SPACE)? +[A-Z]{4}|FAILED - RETRYING))",
    re.I,
)
_REMARKS = regex(rf"[a-zA-Z].*(?:(?i:\b<remark>\b)|[{HAN}]{{2}})")
# As in "kk v3.0.7 on Rocky 9: the install stops".
_SCENE = re.compile(
    r"(?!.*(?:fail|error|unable|cannot)).*(?<![\w./:])v?\d+\.\d+(?:\.\d+)?(?![\w.:/])"
)
_KANA, _HAN = re.compile("[ぁ-ん]"), re.compile(f"[{HAN}]")


def read_prose(lines: list[str], output: OrdinaryOutput) -> str:
    return "\n".join(dict.fromkeys(_sentences(lines, output)))[:LONGEST]


def _sentences(lines: list[str], output: OrdinaryOutput) -> Iterator[str]:
    is_running, is_opening = False, True
    for number, (before, given) in enumerate(pairwise(["", *lines])):
        is_running = is_running or bool(is_typed(given) and not _is_a_remark(given))
        if number > FEW_LINES and given.isascii() and _OUTPUT.match(given[:300].lower()):
            continue
        line = _MARKUP.sub("", given.strip()).strip()
        # Output often follows the person's words on one line.
        if number < FEW_LINES:
            head = _OUTPUT_BEGINS.split(line, 1)[0].strip()
            line = head if len(head) > A_SENTENCE or not _OUTPUT.match(line[:300].lower()) else line
        is_prose = _is_prose(line.lower(), is_lenient=is_opening or len(lines) <= FEW_LINES)
        is_opening = is_opening and is_prose and number < FEW_LINES
        if line and is_prose and not _is_boilerplate(line, output):
            is_its_output = is_running and not _is_a_remark(line)
            if not (is_its_output or _ANNOUNCES.search(before.strip())) or is_personal(line):
                yield line


def is_heading(line: str, output: OrdinaryOutput) -> bool:
    """Titles and a form's headings are neither the person's words nor output."""
    return _words(line) in output.folded_headings


def _is_boilerplate(line: str, output: OrdinaryOutput) -> bool:
    is_stock = _words(line).startswith(output.folded_boilerplate) and not _REMARKS.match(line)
    return is_stock or is_heading(line, output)


def _words(line: str) -> bytes:
    return squash(line[:200]).lstrip(b"0123456789")


def is_personal(line: str) -> bool:
    return bool(_PERSONAL.search(line.lower())) or len(_HAN.findall(line)) >= A_HAN_SENTENCE


def _is_a_remark(line: str) -> bool:
    return bool(_HAN.search(line) or _TELLS.search(line[:300].lower()))


def _is_prose(line: str, is_lenient: bool) -> bool:
    han = 0 if line.isascii() else len(_HAN.findall(line))
    if _OUTPUT.match(line[:300]):
        # Chinese often follows an error on the same line.
        return han >= A_HAN_SENTENCE and line.count('"') < 2
    if han >= 2 or _PERSONAL.search(line):
        return line.count('"') <= 6
    if _COMMAND.match(line) and (" -" in line or ("=" in line and not _TELLS.search(line))):
        return False
    head, words = line.partition(": ")[0], line.split()
    is_a_lead_in = _CONVERSATIONAL.search(head) or ("," in head and len(head.split()) >= 4)
    if line.count(": ") >= (2 if is_a_lead_in or _SCENE.match(head) else 1):
        return False
    return is_lenient or len(list(filter(_PLAIN_WORD.fullmatch, words))) >= max(3, 0.7 * len(words))


def language_of(prose: str) -> Language | None:
    """None when there are too few words to tell, as in "4G" or "ok"."""
    lines = prose.lower().splitlines()
    own = "\n".join(line for line in lines if _HAN.search(line) or _PERSONAL.search(line))
    if _KANA.search(prose):
        return "en"
    if len(_HAN.findall(prose)) > 2 * len(_CONVERSATIONAL.findall(own)):
        return "zh"
    is_a_sentence = sum(map(str.isalpha, prose.split())) >= 3 or _CONVERSATIONAL.search(own)
    return "en" if is_a_sentence else None

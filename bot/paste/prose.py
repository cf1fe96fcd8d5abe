"""Telling a person's own words from the output around them, and their language."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise

from bot.paste.shell import is_typed
from knowledge.matching.folding import squash
from knowledge.matching.words import HAN
from knowledge.model.schema import Language
from knowledge.tables import OrdinaryOutput

LONGEST = 2000
# In more lines than this there is real output, beside which headings change nothing.
MOST_HEADINGS = 40
OPENING_LINES, A_FEW_WORDS = 2, 14

_OUTPUT = re.compile(
    rf"""\d\d:\d\d:\d\d | \d{{4}}[-/.]\d\d[-/.]\d\d | \S+:\sline\s\d+: | [iwef]\d{{4}}\s | \d+月\s+\d+\s\d\d: | time=
    | (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\s+\d+\s\d\d:
    | (?:\w{{3}}\s\w{{3}}\s+\d+|\d+:\w\s\d+\s\w{{3}}\s\d{{4}})\s\d\d: | raft\d{{4}}/ | level=\w+\smsg=
    | release\s"[\w-]+"\s(?:does|has|uninstalled) | flag\s--\S+\shas\sbeen\sdeprecated | \S+\sop=exists
    | \[(?![{HAN}]|bug|help|question) | [|+{{}}:●%<] | ["'][\w ]+["']\s?: | [-=_\#~]{{3}}(?!\s\w) | \*{{4}}
    | (?:task|play|running\ handler)\s(?:\[|recap) | failed\ -\ retrying | failed\ to\ exec\ command
    | (?:fatal|failed|ok|changed|skipping|included|error|warning|warn|info|erro|fata|panic|e|w|错误|警告)[:\[]
    | (?:normal|warning)\s+[a-z]+\s.*\d[smhd]\b
    | \S+@\S+[:\#$\s] | [\w.-]+/[\w.:-]+\s(?:created|configured|unchanged|patched|labeled|deleted)
    | (?:-\s)?[\w./-]+:(?:\s+[!-~]+)?$ | -\s\{{ | at\s[\w.$]+\( | -?[\w./-]+:\s[^:]+:\s[^:]{{0,20}}$
    | (?:downloading|pulling)\s(?:amd64|arm64|image:) | task\s(?:\w+\sstatus\sis|'\w+'\sfailed:)
    | (?:-\w,\s)?--[a-z][\w-]+\s.*\s\s | goroutine\s\d | name(?:space)?\s+(?:name|ready|status)\s
    | [!-~]+(?:\s[!-~]+)*\s{{2,}}[!-~]+.*\s{{2,}}[!-~] | .*\s\d+/\d+\s+[a-z:]+[\d/]*\s+\d""",
    re.VERBOSE,
)
# A program's own sentences follow "message: [node1]", or a command that KubeKey echoes.
_ANNOUNCES = re.compile(r"(?:message|stdout|stderr): \[.*\]$|failed to exec command: .*\"$", re.I)
_MARKUP = re.compile(r"^(?:[>*#$]{1,3} |```\w*$|\d[.)] )|\*\*|```")
_COMMAND = re.compile(
    r"(?:sudo|kubectl|\./kk|helm|docker|curl|systemctl|export|mkdir|kubeadm|free|df|uname) "
)
# A sentence may begin with a command, as in "kubectl get nodes shows none".
_TELLS = re.compile(
    r"(?<!\S)(?:shows?|gives?|prints?|returns?|fail\w*|hangs?|stuck|works?|errors?|is|are|was|has|no"
    r"|not|never|cannot|\w+n't|but|and|the|with|after|when|to|on|does|for|still|slow|empty"
    r"|unreachable|rejected|crashing|complains|exits|reset|time[sd] out)(?![\w/=.-])"
)
_PERSONAL = re.compile(
    r"(?<![\w/-])(?:i|i'm|i've|my|we|our|how|why|what|anyone|help|says|keeps?|thanks)\b(?![/:=-])"
    r"|(?<!right host or port)\?$"
)
_CONVERSATIONAL = re.compile(
    r"\b(?:i|my|we|our|how|why|what|when|says|get|got|it|this|but|after|with|and|the)\b(?![/:=])"
)
_PLAIN_WORD = re.compile(r"\(?(?:[a-z][a-z0-9'-]*|v?\d[\d.]*)\)?[,.!?:]?")
_OUTPUT_BEGINS = re.compile(
    r'\{"?\w+"?:|task \[|fatal: \[|(?<![a-z:\d])\d\d:\d\d:\d\d(?![\d:])'
    r"|(?<= )(?:\[[\w.-]+@|[\w.-]+@[\w.-]+:\S*[#$] |(?-i:NAME(?:SPACE)? +[A-Z]{4}|FAILED - RETRYING))",
    re.I,
)
# A program's line with the person's remark after it: "Welcome to KubeSphere, but no console".
_REMARKS = re.compile(rf"[a-zA-Z].*(?:(?i:\b(?:but|i|my|stuck|hangs|forever)\b)|[{HAN}]{{2}})")
_RELEASE = re.compile(r"(?<![\w./:])v?\d+\.\d+(?:\.\d+)?(?![\w.:/])")
_FAILED = re.compile(r"fail|error|unable|cannot")
_KANA = re.compile("[ぁ-ん]")
_HAN = re.compile(f"[{HAN}]")


@cache
def _starts(boilerplate: tuple[str, ...]) -> tuple[bytes, ...]:
    return tuple(map(squash, boilerplate))


def read_prose(
    lines: list[str], ordinary: OrdinaryOutput, is_aside: Callable[[str], bool] = lambda _: False
) -> str:
    prose, size = [], 0
    for line in _sentences(lines, ordinary, is_aside):
        prose.append(line)
        if (size := size + len(line)) >= LONGEST:
            break
    return "\n".join(prose)[:LONGEST]


def without_headings(lines: list[str], ordinary: OrdinaryOutput) -> list[str]:
    """Titles and a form's headings are neither the person's words nor output."""
    if len(lines) > MOST_HEADINGS:
        return lines
    headings = _starts(tuple(ordinary.form_headings))
    return [line for line in lines if _words(line) not in headings]


def _words(line: str) -> bytes:
    return squash(line[:200]).lstrip(b"0123456789")


def _sentences(
    lines: list[str], ordinary: OrdinaryOutput, is_aside: Callable[[str], bool]
) -> Iterator[str]:
    boilerplate = _starts(tuple(ordinary.boilerplate))
    headings = _starts(tuple(ordinary.form_headings))

    def is_stock(line: str) -> bool:
        words = _words(line)
        return words in headings or (words.startswith(boilerplate) and not _REMARKS.match(line))

    written = [text for line in lines if (text := _without_markup(line.strip()[:LONGEST]))]
    before = {line: earlier for earlier, line in pairwise(written)}
    in_terminal = cache(lambda: set(_commands_and_results(lines)))
    opening = OPENING_LINES
    for line in dict.fromkeys(written):
        is_lenient = opening > 0 or len(written) <= 3
        if opening > 0 and not is_stock(line):
            # A greeting or a version alone does not use the opening up.
            opening -= len(line) > A_FEW_WORDS and not (
                _is_prose(line.lower(), True) and is_aside(line)
            )
            # Output often follows the person's words on one line.
            head = _OUTPUT_BEGINS.split(line, 1)[0].strip()
            is_a_sentence = len(head) > 2 * A_FEW_WORDS and not _OUTPUT.match(head[:300].lower())
            if is_a_sentence or not _OUTPUT.match(line[:300].lower()):
                line = head
        is_said = line and _is_prose(line.lower(), is_lenient) and not is_stock(line)
        is_printed = is_said and (line in in_terminal() or _ANNOUNCES.search(before.get(line, "")))
        if is_said and (not is_printed or is_personal(line)):
            yield line


def _commands_and_results(lines: list[str]) -> Iterator[str]:
    """Typed commands, and the lines under them that hold nothing of a sentence."""
    is_running = False
    for line in filter(None, map(str.strip, lines)):
        if is_typed(line) and not _is_a_remark(line):
            is_running = True
            yield _without_markup(line)
        elif is_running and (line.startswith(("```", "##")) or _HAN.search(line)):
            is_running = False
        elif is_running and not _is_a_remark(line):
            yield line


def is_personal(line: str) -> bool:
    return bool(_PERSONAL.search(line.lower())) or len(_HAN.findall(line)) >= 12


def _is_a_remark(line: str) -> bool:
    return bool(_HAN.search(line) or _TELLS.search(line[:300].lower()))


def _without_markup(line: str) -> str:
    is_plain = line[:1].isalnum() and line[1:2] not in ".)" and "```" not in line
    return line if is_plain else _MARKUP.sub("", line).strip()


def _is_prose(line: str, lenient: bool) -> bool:
    han = 0 if line.isascii() else len(_HAN.findall(line))
    if _OUTPUT.match(line[:300]):
        # Chinese often follows an error on the same line.
        return han >= 12 and line.count('"') < 2
    if han >= 2 or _PERSONAL.search(line):
        return line.count('"') <= 6
    if _COMMAND.match(line) and (" -" in line or ("=" in line and not _TELLS.search(line))):
        return False
    words = line.split()
    plain = sum(bool(_PLAIN_WORD.fullmatch(word)) for word in words)
    head = line.partition(": ")[0]
    is_a_lead_in = _CONVERSATIONAL.search(head) or (head.count(",") and len(head.split()) >= 4)
    # As in "kk v3.0.7 on Rocky 9: the install stops".
    sets_the_scene = _RELEASE.search(head) and not _FAILED.search(head)
    if line.count(": ") >= (2 if is_a_lead_in or sets_the_scene else 1):
        return False
    return lenient or (plain >= 3 and plain >= 0.7 * len(words))


def language_of(prose: str) -> Language | None:
    """None when there are too few words to tell, as in "4G" or "ok"."""
    han = len(_HAN.findall(prose))
    english = len(_CONVERSATIONAL.findall(prose.lower()))
    own_lines = "\n".join(
        line for line in prose.lower().splitlines() if _HAN.search(line) or _PERSONAL.search(line)
    )
    if han and not _KANA.search(prose) and han > 2 * len(_CONVERSATIONAL.findall(own_lines)):
        return "zh"
    is_a_sentence = sum(word.isalpha() for word in prose.split()) >= 3 or (english and own_lines)
    return "en" if is_a_sentence or _KANA.search(prose) else None

"""The task that failed and the line that matters, whether or not an entry knows it."""

from __future__ import annotations

import re
from itertools import takewhile
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick

from bot.paste.shell import RESULT, STEP, is_typed
from knowledge.lexicon import regex, words
from knowledge.matching.folding import lower_in_place, pieces

_ANSIBLE = re.compile(
    r"fa(?:tal: (\[[^\]\n]+\]): (?:failed|unreachable)!|iled: \[[^\]\n]+\] \(item=)"
)
# In JSON, or under a heading as 2.x prints it.
_ANSIBLE_REASON = re.compile(
    r'(stderr|msg)(?:": ?"((?:\\.|[^"\\]){3,600})|:\s*\n((?:[^\n]{3,600}\n?){1,3}))', re.I
)
_INSTALLER_TASK = re.compile(r"task '([\w-]+)' failed:")
_KUBEKEY_TASK = re.compile(
    r"\[([^\[\]\n]{3,80})\](?: exec failed after \d+ ret\w+|\([^)\n]*\) run failed):"
)
_KUBEKEY_MODULE = re.compile(r"module\[(\w+)\] exec failed:?")
# What the command printed follows its closing quote when a paste has lost its line breaks.
_ECHOED = re.compile(r'failed to exec command:(?:.*" +(?=[\w./-]+: |\[)|.*)', re.I)
_KUBEKEY_COMMAND = re.compile(
    rf"{_ECHOED.pattern}|: process exited with status \d+|^\d\d:\d\d:\d\d .*", re.I
)
_HARD_ERROR = regex("<fatal_error>")
_ERROR = regex(r"\b<error_word>\b(?![=_-]|: 0|\.[a-z])|<error_phrase>")
_TROUBLE = AhoCorasick(words("trouble"))
_WARNING = re.compile(
    r"^(?:[\d.]+:\d+ )?\W*(?:warning[\]: ](?! {2}|\s*[a-z]+ +\d)|w\d{4} )|level\W{1,3}warn(?!.*error=)",
    re.I,
)
_NOT_AN_ERROR, _WRAPPING = regex("<no_error>"), regex("<wrapping>", re.I)
_NO_REASON = regex(r"""<no_reason>[\s:."',]*$|^\W*(?:failed|status|reason|event)["']?: \S+$""")
_OWN_ERROR = re.compile(r"(?i:\[error)|^error: failed")
_KUBEKEY_LINE = re.compile(rf"(?=\d)(?:{STEP}|{RESULT})")
_NEXT_STEP = re.compile(rf"\n(?:{STEP}|{RESULT})", re.I)
_DIGITS = re.compile(r"\d+")
MOST_ERROR_LINES, LONGEST_STEP = 4, 6000


class Failure(NamedTuple):
    task: str
    line: str
    # The install stopped here, as opposed to an error line in some log.
    fatal: bool


def is_warning(line: str) -> bool:
    return bool(_WARNING.search(line[:200]))


def is_fatal(text: str) -> bool:
    return _stop(text.lower()) is not None


def _stop(lower: str) -> re.Match[str] | None:
    marks = _ANSIBLE, _INSTALLER_TASK, _KUBEKEY_TASK, _KUBEKEY_MODULE, _HARD_ERROR
    return next(filter(None, (mark.search(lower) for mark in marks)), None)


def read_failure(text: str, errors: list[str]) -> Failure | None:
    """Looks for a fatal error in the whole text, and falls back on the last error line."""
    if stop := _stop(lower := lower_in_place(text)):
        line = _shorten(_reason(stop, text))
        return Failure(
            _task(stop, text, lower), next(filter(gives_reason, [line, *errors]), line), True
        )
    return Failure("", errors[0], False) if errors else None


def gives_reason(line: str) -> bool:
    return bool(line) and not _NO_REASON.search(line[-200:].lower())


def _heading(stop: re.Match[str], text: str, lower: str) -> str:
    """The task above Ansible's failure, unless lines were left out and it is a finished one."""
    if (start := lower.rfind("task [", 0, stop.start())) < 0:
        return ""
    between, host = lower[start : stop.start()], stop[1]
    has_passed = host and any(f"{r}: {host}" in between for r in ("ok", "changed", "skipping"))
    if has_passed or _KUBEKEY_LINE.search(between):
        return ""
    return re.split(r"[\]\n]", text[start + 6 : start + 200])[0]


def _task(stop: re.Match[str], text: str, lower: str) -> str:
    if stop.re is _ANSIBLE:
        return _heading(stop, text, lower)
    names = (_KUBEKEY_MODULE.search(lower), stop) if stop.re is _KUBEKEY_TASK else (stop,)
    return " / ".join(text[slice(*name.span(1))] for name in names if name and name.lastindex)


def _reason(stop: re.Match[str], text: str) -> str:
    """The first line of a failure mostly wraps the error; what the command itself printed says more."""
    start = max(text.rfind("\n", 0, stop.start()) + 1, stop.start() - 80)
    start = stop.end() if stop.re in (_KUBEKEY_TASK, _KUBEKEY_MODULE) else start
    step = _NEXT_STEP.split(text[start : start + LONGEST_STEP], 1)[0]
    if stop.re in (_ANSIBLE, _INSTALLER_TASK) and (fields := _ANSIBLE_REASON.findall(step)):
        _, quoted, headed = min(fields, key=lambda field: field[0].lower() != "stderr")
        return " ".join(pieces(quoted or headed))
    if stop.re is _ANSIBLE:
        return " ".join(pieces(text[stop.start() : start + len(step)][:300]))
    first, *below = step.split("\n")[:60]
    if stop.re is _HARD_ERROR:
        # Only a heading, such as "Some fatal errors occurred:", leaves its reason to the lines below.
        if not first.rstrip().endswith(":"):
            return first[:400]
        below = list(takewhile(lambda line: not is_typed(line), below))
    lines = (_KUBEKEY_COMMAND.sub("", line).strip() for line in (first, *below))
    said = [line for line in lines if line and not is_warning(line)]
    errors = [line for line in said if _ERROR.search(line.lower())]
    telling = [line for line in errors if line[-1] != ":" and gives_reason(line)]
    # With no task, KubeKey's summary was cut short, so what follows may be any other output.
    plain = [line for line in said if line[-1] != ":"] if stop.re is not _KUBEKEY_MODULE else []
    best = [*filter(_OWN_ERROR.search, telling), *telling, *plain, *errors]
    return best[0] if best else text[slice(*stop.span())]


def _shorten(line: str) -> str:
    words = " ".join(line[:2000].split())
    return words if len(words) <= 300 else f"{words[:120]} … {words[-170:]}"


def error_lines(lines: list[str]) -> list[str]:
    """The last few distinct error lines, those with a reason first, without echoed commands."""
    found: dict[str, str] = {}
    lower = lower_in_place(text := "\n".join([line[:1200] for line in lines]) + "\n")
    starts = (lower.rfind("\n", 0, at) + 1 for _, at, _ in _TROUBLE.find_matches_as_indexes(lower))
    for start in reversed(dict.fromkeys(starts)):
        line = text[start : text.index("\n", start)]
        # With its line breaks lost, a command is followed by its error.
        is_idle = _NOT_AN_ERROR.search(folded := line.lower()) or (
            is_typed(line) and ": " not in line
        )
        if not is_idle and _ERROR.search(folded) and not is_warning(line):
            found.setdefault(_DIGITS.sub("", folded), _shorten(_ECHOED.sub("", line)))
        if len(found) == 3 * MOST_ERROR_LINES:
            break
    return sorted(found.values(), key=lambda line: not gives_reason(line))[:MOST_ERROR_LINES]


def without_wrapping(errors: str) -> str:
    """The errors without the words that KubeKey and Ansible put around every one of them."""
    return _WRAPPING.sub(" ", errors)

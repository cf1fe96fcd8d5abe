"""The task that failed and the line that matters, whether or not an entry knows it."""

from __future__ import annotations

import re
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
    r'(stderr|msg)(?:": ?"((?:\\.|[^"\\]){3,600})|:\s*\n((?:[^\n]{3,600}\n?){1,3}))'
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
_KUBEKEY_LINE = re.compile(rf"(?=\d)(?:{STEP}|{RESULT})")
_NEXT_STEP = re.compile(rf"\n(?:{STEP}|{RESULT})")
_DIGITS = re.compile(r"\d+")
MOST_ERROR_LINES = 4


class Failure(NamedTuple):
    task: str
    line: str
    # The install stopped here, as opposed to an error line in some log.
    fatal: bool


def is_warning(line: str) -> bool:
    return bool(_WARNING.search(line[:200]))


def is_fatal(text: str) -> bool:
    marks = _KUBEKEY_MODULE, _ANSIBLE, _INSTALLER_TASK, _KUBEKEY_TASK, _HARD_ERROR
    lower = text.lower()
    return any(mark.search(lower) for mark in marks)


def read_failure(text: str, errors: list[str]) -> Failure | None:
    """Looks for a fatal error in the whole text, and falls back on the last error line."""
    lower = lower_in_place(text)
    failure = _ansible(text, lower) or _kubekey(text, lower) or _other(text, lower)
    if not failure and errors:
        failure = Failure("", errors[0], False)
    if failure and not gives_reason(failure.line):
        return failure._replace(line=next(filter(gives_reason, errors), failure.line))
    return failure


def gives_reason(line: str) -> bool:
    return bool(line) and not _NO_REASON.search(line[-200:].lower())


def _ansible(text: str, lower: str) -> Failure | None:
    if not (match := _ANSIBLE.search(lower) or _INSTALLER_TASK.search(lower)):
        return None
    task = _task_of(match, text, lower) if match.re is _ANSIBLE else text[slice(*match.span(1))]
    end = _step_end(lower, match.end(), 4000)
    reasons = _ANSIBLE_REASON.finditer(lower, match.end(), end)
    if found := min(reasons, key=lambda reason: reason[1] != "stderr", default=None):
        reason = text[slice(*found.span(2 if found[2] else 3))][:600]
    else:
        reason = text[match.start() : end][:300]
    return Failure(task, _shorten(" ".join(pieces(reason))), True)


def _task_of(failure: re.Match[str], text: str, lower: str) -> str:
    """The heading above a failure, unless lines were left out and it is that of a finished task."""
    if (header := lower.rfind("task [", 0, failure.start())) < 0:
        return ""
    between, host = lower[header : failure.start()], failure[1]
    has_passed = host and any(f"{r}: {host}" in between for r in ("ok", "changed", "skipping"))
    if has_passed or _KUBEKEY_LINE.search(between):
        return ""
    return re.split(r"[\]\n]", text[header + 6 : header + 200])[0]


def _step_end(lower: str, start: int, most: int) -> int:
    following = _NEXT_STEP.search(lower, start, start + most)
    return following.start() if following else start + most


def _other(text: str, lower: str) -> Failure | None:
    if not (match := _HARD_ERROR.search(lower)):
        return None
    start = max(lower.rfind("\n", 0, match.start()) + 1, match.start() - 80)
    return Failure("", _shorten(text[start : start + 400].split("\n")[0]), True)


def _kubekey(text: str, lower: str) -> Failure | None:
    module, task = _KUBEKEY_MODULE.search(lower), _KUBEKEY_TASK.search(lower)
    if not (match := task or module):
        return None
    names = " / ".join(text[found.start(1) : found.end(1)] for found in (module, task) if found)
    below = text[match.end() : _step_end(lower, match.end(), 6000)].split("\n")[:60]
    rest = enumerate(_KUBEKEY_COMMAND.sub("", line).strip() for line in below)
    # With no task, the summary was cut short, so what follows may be any other output.
    said = [line for n, line in rest if task or not n or _ERROR.search(line.lower())]
    said = [line for line in said if line and not is_warning(line)] or [text[slice(*match.span())]]
    # The first line wraps the error; what the command itself printed says more.
    errors = [e for e in said if _ERROR.search(e.lower()) and e[-1] != ":" and gives_reason(e)]
    own = [line for line in errors if "[error" in line.lower() or line.startswith("error: failed")]
    if said[0].endswith(":") and said[1:]:
        said = said[1:]
    return Failure(names, _shorten((own or errors or said)[0]), True)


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

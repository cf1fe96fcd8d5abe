"""The task that failed and the line that matters, whether or not an entry knows it."""

from __future__ import annotations

import re
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick

from bot.paste.shell import RESULT, STEP, is_typed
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
_HARD_ERROR = re.compile(
    r"\[error |error execution phase|panic: |status is failed|fata\[|\] fatal: "
)
_ERROR = re.compile(
    r"\b(?:error|erro|failed|failure|fatal|unable|cannot|denied|refused|invalid|forbidden)\b(?![=_-]|: 0|\.[a-z])"
    r"|\be[01]\d{3} |timed out|not found|x509:|no such |timeout$|\bfailed=[1-9]|exception:|core dumped"
    r"|segmentation fault|bad address|\bunauthorized\b|not permitted|not supported|could not |couldn't "
    r"|: process exited with status|未找到命令|权限不够|没有那个文件或目录|段错误"
)
# Far quicker than the pattern above, and true of every line that it matches.
TROUBLE = (
    "err", "fail", "fatal", "n fault", "unab", "unauth", "cannot", "denied", "refused", "invalid",
    "forb", "e0", "e1", "timed", "timeout", "not f", "not p", "not s", "x509", "no s", "exce",
    "exited", "dumped", "bad a", "could", "命令", "权限", "文件", "错误",
)  # fmt: skip
_TROUBLE = AhoCorasick(TROUBLE)
_WARNING = re.compile(
    r"^(?:[\d.]+:\d+ )?\W*(?:warning[\]: ](?! {2}|\s*[a-z]+ +\d)|w\d{4} )|level\W{1,3}warn(?!.*error=)",
    re.I,
)
_NOT_AN_ERROR = re.compile(
    r"^(?:task|ok|changed|skipping)\b|^\W*(?:sudo|kubectl) |(?:stopping|stop|fail) if "
    r"|on-failure|^name +status +message +error|^\s*x509:$|\b0 \S+ failed|^\s*# "
)
_WRAPPING = re.compile(
    r"(?:error: )?pipeline\[\w+\] execute failed|module(?=\[)|exec failed(?: after \d+ ret\w+)?"
    r"|process exited with status \d+|(?:fatal|failed): \[[^\]]*\]|failed!|non-zero return code"
    r'|"(?:changed|cmd|rc|msg|stderr|stdout|delta|start|end)(?:_lines)?":',
    re.I,
)
# A line that says that something failed, and nothing of why.
_NO_REASON = re.compile(
    r"(?:failed|failed:? \[[^\]]*\]|failed! => \{.*|failed \.\.\.|failed +\(\d+/\d+\)|interrupted by error"
    r"|non-zero return code|retries left\)|failed=\d+|error: exit status \d+"
    r"|error: (?:imagepullbackoff|errimagepull)|stack trace of this error.*)[\s:.\"',]*$"
    r"""|^\W*(?:failed|status|reason|event)["']?: \S+$"""
)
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
    marks = _ANSIBLE, _INSTALLER_TASK, _KUBEKEY_TASK, _KUBEKEY_MODULE, _HARD_ERROR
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
    if match := _ANSIBLE.search(lower):
        task = _task_of(match, text, lower)
    elif match := _INSTALLER_TASK.search(lower):
        task = text[match.start(1) : match.end(1)]
    else:
        return None
    end = _step_end(lower, match.end(), 4000)
    reasons = {
        m[1]: text[slice(*m.span(2 if m[2] else 3))]
        for m in reversed(list(_ANSIBLE_REASON.finditer(lower, match.end(), end)))
    }
    whole = text[match.start() : min(end, match.start() + 300)]
    reason = reasons.get("stderr") or reasons.get("msg") or whole
    return Failure(task, _shorten(" ".join(pieces(reason))), True)


def _task_of(failure: re.Match[str], text: str, lower: str) -> str:
    """The heading above a failure, unless lines were left out and it is that of a finished task."""
    if (header := lower.rfind("task [", 0, failure.start())) < 0:
        return ""
    between, host = lower[header : failure.start()], failure[1]
    has_passed = host and any(f"{r}: {host}" in between for r in ("ok", "changed", "skipping"))
    if has_passed or _KUBEKEY_LINE.search(between):
        return ""
    return text[header + 6 : header + 200].split("]")[0]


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
    names = [text[found.start(1) : found.end(1)] for found in (module, task) if found]
    rest = [
        _KUBEKEY_COMMAND.sub("", line).strip()
        for line in text[match.end() : _step_end(lower, match.end(), 6000)].split("\n")[:60]
    ]
    if not task:
        # The summary was cut short, so what follows may be any other output.
        rest = [line for n, line in enumerate(rest) if not n or _ERROR.search(line.lower())]
    said = [line for line in rest if line and not is_warning(line)] or [
        text[match.start() : match.end()]
    ]
    # The first line wraps the error; what the command itself printed says more.
    errors = [
        line
        for line in said[:40]
        if _ERROR.search(line.lower()) and not line.endswith(":") and gives_reason(line)
    ]
    own = next(
        (line for line in errors if "[error" in line.lower() or line.startswith("error: failed")),
        errors[0] if errors else said[min(1, len(said) - 1) if said[0].endswith(":") else 0],
    )
    return Failure(" / ".join(names), _shorten(own), True)


def _shorten(line: str) -> str:
    words = " ".join(line[:2000].split())
    return words if len(words) <= 300 else f"{words[:120]} … {words[-170:]}"


def error_lines(lines: list[str]) -> list[str]:
    """The last few distinct error lines, those with a reason first, without echoed commands."""
    found: dict[str, str] = {}
    for line in reversed(lines):
        folded = line[:1000].lower()
        if (
            _TROUBLE.find_matches_as_indexes(folded)
            and _ERROR.search(folded)
            and not is_warning(line)
            and not _NOT_AN_ERROR.search(folded)
            # With its line breaks lost, a command is followed by its error.
            and (": " in line or not is_typed(line))
        ):
            found.setdefault(_DIGITS.sub("", folded), _shorten(_ECHOED.sub("", line)))
            if len(found) == 3 * MOST_ERROR_LINES:
                break
    return sorted(found.values(), key=lambda line: not gives_reason(line))[:MOST_ERROR_LINES]


def without_wrapping(errors: str) -> str:
    """The errors without the words that KubeKey and Ansible put around every one of them."""
    return _WRAPPING.sub(" ", errors)

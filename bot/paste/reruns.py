"""Finding, in a terminal with several runs, one that got past an earlier failure."""

from __future__ import annotations

import re

from rapidfuzz import fuzz

from bot.paste.failure import error_lines, gives_reason, read_failure
from bot.paste.shell import is_typed, line_up_to
from knowledge.base import Knowledge
from knowledge.model.schema import INSTALL
from knowledge.tables import Tables

MOST_FAILURES, LONGEST_RUN_READ = 20, 50_000
ALIKE, LINES_OF_AN_ENDING = 80, 6
# The weight from which a signature or a cue names a problem.
TELLING = 0.45

_KUBEKEY_FAILED = re.compile(r"module\[(\w+)\] exec failed")
_KUBEKEY_TYPED = re.compile(r"kk (?:create cluster|add nodes|delete node|upgrade|init|artifact)")
_INSTALLS = re.compile(
    rf"{_KUBEKEY_TYPED.pattern}|kubeadm (?:init|join|upgrade)|helm (?:install|upgrade)"
)
_BEFORE_A_RUN = re.compile(r"""(?:[^"']{0,80}(?:[#$%>~➜❯]|&&) ?|[ `]*)(?:sudo )?[\w./\\~-]*""")
_PIPELINE = re.compile(r"pipeline\[(\w+)\] execute failed")
_MODULE_STARTS = re.compile(r"\[(\w+module)\] (?!exec failed)")
_ANSIBLE_FAILED = re.compile(r"fatal: (\[[^\]\n]+\]): failed!")
_TASK = re.compile(r"task \[[^\]\n]+\]")


def rerun_start(lower: str, is_stalled: bool, knowledge: Knowledge) -> int:
    """The start of a line in the later run, or 0 if no such run fails or is said to be stalled."""
    typed = _typed_again(lower, is_stalled, knowledge)
    at = max(typed, _kubekey(lower, is_stalled, knowledge.tables), _ansible(lower))
    return lower.rfind("\n", 0, at) + 1


def _typed_again(lower: str, is_stalled: bool, knowledge: Knowledge) -> int:
    """The last of several runs of one command, if it ends in another way than the run before."""
    start, first, second = last_two_runs(lower)
    return start if start and _ends_otherwise(first, second, is_stalled, knowledge) else 0


def last_two_runs(lower: str) -> tuple[int, str, str]:
    """Where the second starts, and the output of each, if both are of one command."""
    runs = [run for run in _INSTALLS.finditer(lower) if _is_run(line_up_to(lower, run.start()))]
    if len(runs) < 2 or _command(runs[-2]) != _command(runs[-1]):
        return 0, "", ""
    parts = lower[runs[-2].end() : runs[-1].start()], lower[runs[-1].end() :]
    # Without the rest of the command line.
    first, second = (part.partition("\n")[2].strip()[-LONGEST_RUN_READ:] for part in parts)
    return runs[-1].start(), first, second


def _ends_otherwise(first: str, second: str, is_stalled: bool, knowledge: Knowledge) -> bool:
    earlier = read_failure(first, error_lines(first.split("\n")))
    was_known = knowledge.signatures.entries_in(first.split("\n"), TELLING)
    # kubeadm prints two join commands when it succeeds.
    if not (earlier or was_known):
        return False
    # A run that goes well prints errors too, but does not end with one.
    ending = second.split("\n")[-LINES_OF_AN_ENDING:]
    later = read_failure(second, error_lines(ending))
    if later and (later.task or gives_reason(later.line)):
        return not (earlier and fuzz.token_set_ratio(earlier.line, later.line) >= ALIKE)
    known = knowledge.signatures.entries_in(ending, TELLING)
    is_stopped = is_stalled or any(knowledge.entries[i].kind == "incident" for i in known)
    return bool(known) and is_stopped and known.isdisjoint(was_known)


def is_an_install(line: str) -> bool:
    """Typed at a prompt: a program that ends well may print the next command to run."""
    run = _INSTALLS.search(line)
    return bool(
        run and is_typed(line) and line[: run.start()].strip() and _is_run(line[: run.start()])
    )


def _is_run(before: str) -> bool:
    """KubeKey echoes its own commands, but in quotes and never after a prompt."""
    return bool(_BEFORE_A_RUN.fullmatch(before))


def _command(run: re.Match[str]) -> str:
    return "helm" if run[0].startswith("helm") else run[0]


def _kubekey(lower: str, is_stalled: bool, tables: Tables) -> int:
    if not (failures := list(_KUBEKEY_FAILED.finditer(lower))[-MOST_FAILURES:]):
        return 0
    last = failures[-1]
    # People paste output out of order, so only a new command or a new failure shows a new run.
    typed = _KUBEKEY_TYPED.search(lower, last.end())
    if typed and is_stalled and _passes(last[1], lower, typed.end(), len(lower)):
        return typed.start()
    for failure in reversed(failures):
        span = failure.end(), last.start()
        if failure[1] != last[1] and (
            _passes(failure[1], lower, *span) or _is_further(lower, failure, last, tables)
        ):
            return (_MODULE_STARTS.search(lower, *span) or last).start()
    return 0


def _passes(module: str, lower: str, start: int, end: int) -> bool:
    if (again := lower.find(f"[{module}] ", start, end)) < 0:
        return False
    others = (m.start() for m in _MODULE_STARTS.finditer(lower, again, end) if m[1] != module)
    # A rerun may skip a step that failed half-way, which mends nothing.
    own = lower[again : next(others, again)]
    return "success: [" in own and "failed: [" not in own


def _is_further(lower: str, earlier: re.Match[str], later: re.Match[str], tables: Tables) -> bool:
    """For runs of which only the ends were pasted: the same pipeline, failing at a later stage."""
    pipelines = {
        name
        for failure in (earlier, later)
        for name in _PIPELINE.findall(lower, max(0, failure.start() - 80), failure.start())
    }
    order = {
        marker.lower(): place
        for place, stage in enumerate(INSTALL)
        for marker in tables.stages[stage].markers
    }
    return len(pipelines) <= 1 and order.get(earlier[1], len(INSTALL)) < order.get(later[1], -1)


def _ansible(lower: str) -> int:
    """Where a task that had failed passes on the same host, before another one fails."""
    failures = list(_ANSIBLE_FAILED.finditer(lower))[-MOST_FAILURES:]
    for failure in reversed(failures[:-1]):
        task = _TASK.match(lower, max(0, lower.rfind("task [", 0, failure.start())))
        again = lower.rfind(task[0], failure.end(), failures[-1].start()) if task else -1
        if again >= 0 and (end := lower.find("task [", again + 1, failures[-1].start())) >= 0:
            results, host = lower[again:end], failure[1]
            if "fatal: [" not in results and any(
                f"{r}: {host}" in results for r in ("ok", "changed")
            ):
                return again
    return 0

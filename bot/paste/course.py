"""How far an install got, and whether it ended well."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import takewhile

from bot.paste.failure import Failure, is_fatal, read_failure
from bot.paste.reruns import LONGEST_RUN_READ, is_an_install, last_two_runs
from bot.paste.shell import starts_a_step
from knowledge.base import Knowledge
from knowledge.matching.folding import lower_in_place, squash
from knowledge.matching.patterns import Scan, compile_pattern
from knowledge.matching.signatures import holds_any
from knowledge.model.schema import Stage
from knowledge.tables import OrdinaryOutput

LINES_READ = 400
# A deployment with no pod ready, or a pod that is Running between its many restarts.
_UNWELL_ROW = re.compile(r"\s0/[1-9]\d*\s+\d|\s\d{2,} \((?:\dm)?(?:\d+s)? ago\)")
_PIPELINE = re.compile(r"pipeline\[(\w+)\] execute")


def _last_place(scan: Scan, texts: Iterable[str], low: int = 0) -> int:
    return max((scan.last(compile_pattern(text), low) for text in texts), default=-1)


def read_stage(failure: Failure | None, scan: Scan, knowledge: Knowledge) -> Stage | None:
    """The stage of the failed task, or else the last one reached."""
    scans = [knowledge.signatures.scan([f"TASK [{failure.task}", failure.line])] if failure else []
    for text in [*scans, scan]:
        last, reached = -1, None
        for stage, guide in knowledge.tables.stages.items():
            if (place := _last_place(text, guide.markers, last + 1)) > last:
                last, reached = place, stage
        if reached:
            return reached
    return None


def success_line(scan: Scan, failure: Failure | None, output: OrdinaryOutput) -> str:
    """The line that says that the last run ended well, if nothing after it says otherwise."""
    success = _last_place(scan, output.success)
    if success < 0 or (failure and failure.fatal) or is_unsettled(scan, output, success):
        return ""
    number = scan.text.line_at(success)
    # An error that the install went on from is no failure; one after the end is.
    is_later = failure and scan.text.squashed.rfind(squash(failure.line)[-40:]) >= success
    is_over = is_later or _starts_again(scan.text.lines[number + 1 :])
    return "" if is_over else " ".join(scan.text.lines[number].split())[:240]


def is_unsettled(scan: Scan, output: OrdinaryOutput, after: int = -1) -> bool:
    """More was under way, or a state is wrong though no word in it says so."""
    rows = scan.text.lines[max(0, scan.text.line_at(after)) :][-LINES_READ:]
    last = _last_place(scan, [*output.unfinished, *output.unwell])
    return last > after or any(map(_UNWELL_ROW.search, rows))


def mends(failed: str, later: str, output: OrdinaryOutput, had_stopped: bool = True) -> bool:
    """Whether a later run's success is that of what failed: deleting the cluster succeeds too."""
    failed = failed.lower()
    words = (word for line, words in output.mends.items() if line in later for word in words)
    return bool(
        set(_PIPELINE.findall(failed)) & set(_PIPELINE.findall(later.lower()))
        or any(word in failed for word in words)
        or (had_stopped and any(line in later for line in (*output.complete, *output.banners)))
    )


def _starts_again(lines: list[str]) -> bool:
    return any(starts_a_step(line) or is_an_install(line.lower()) for line in lines[:LINES_READ])


def is_only_hoped_for(prose: str, knowledge: Knowledge) -> bool:
    """People quote the line that they are waiting for: 'it never says "Installation is complete"'."""
    tables, says = knowledge.tables, knowledge.vocabulary.says
    return any(
        holds_any(knowledge.signatures.scan([line]), tables.output.success)
        for line in prose.split("\n")
        if says(tables.intents.hoped_for, line)
    )


def completed_part(text: str, prose: str, knowledge: Knowledge) -> int:
    """Where the end of an install that went well starts, so that all before it is past. Or else 0."""
    at = max(text.rfind(line) for line in knowledge.tables.output.complete)
    start = text.rfind("\n", 0, at) + 1 if at > 0 else _good_rerun(text, knowledge)
    if not start or is_only_hoped_for(prose, knowledge):
        return 0
    if not (earlier := read_failure(text[:start], [])):
        return start
    before = reversed(text[:start].rsplit("\n", 5000))
    since = list(takewhile(lambda line: not is_fatal(line), before))
    between = "\n".join(set(prose.split("\n")).intersection(map(str.strip, since))).strip()
    if knowledge.vocabulary.says(knowledge.tables.intents.of_another_run, between):
        return 0
    # KubeKey can end well while ks-installer, whose tasks are named "role : task", fails.
    is_rerun = _starts_again([text[start:].partition("\n")[0], *since])
    return 0 if " : " in earlier.task and not (is_rerun or between) else start


def _good_rerun(text: str, knowledge: Knowledge) -> int:
    """The line of a command that failed, was typed again and then ended well."""
    start, first, second = last_two_runs(lower_in_place(text[-LONGEST_RUN_READ:]))
    if not (start and is_fatal(first)) or is_fatal(second):
        return 0
    at, output = start + max(0, len(text) - LONGEST_RUN_READ), knowledge.tables.output
    has_ended = holds_any(knowledge.signatures.scan(second.split("\n")), output.success)
    is_mended = has_ended and mends(text[:at][-LONGEST_RUN_READ:], text[at:], output)
    return text.rfind("\n", 0, at) + 1 if is_mended else 0

"""How far an install got, and whether it ended well."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import takewhile

from bot.paste.failure import Failure, is_fatal, read_failure
from bot.paste.reruns import good_rerun_start, is_an_install
from bot.paste.steps import starts_a_step
from knowledge.base import Knowledge
from knowledge.matching.folding import squash
from knowledge.matching.patterns import Scan, compile_pattern
from knowledge.matching.signatures import holds_any
from knowledge.model.facts import Facts
from knowledge.model.schema import Stage
from knowledge.tables import OrdinaryOutput

LINES_READ = 400
_COUNTS_OF_TROUBLE = ("failing_pods", "nodes_not_ready", "pending_pvcs", "etcd_unhealthy")
# A deployment with no pod ready, or a pod that is Running between its many restarts.
_UNWELL_ROW = re.compile(r"\s0/[1-9]\d*\s+\d|\s\d{2,} \((?:\dm)?(?:\d+s)? ago\)")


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


def succeeded(scan: Scan, facts: Facts, failure: Failure | None, output: OrdinaryOutput) -> bool:
    if (failure and failure.fatal) or any(map(facts.get, _COUNTS_OF_TROUBLE)):
        return False
    success = _last_place(scan, output.success)
    if _last_place(scan, output.unfinished) > success or is_unwell(scan, output, success):
        return False
    if success >= 0 and _starts_again(scan.text.lines[scan.text.line_at(success) + 1 :]):
        return False
    if failure:
        # An error that the install went on from is no failure; one after the end is.
        return success >= 0 and scan.text.squashed.rfind(squash(failure.line)[-40:]) < success
    is_all_ready = "failing_pods" in facts or "nodes_not_ready" in facts
    return success >= 0 or (is_all_ready and "stage" not in facts)


def is_unwell(scan: Scan, output: OrdinaryOutput, after: int = -1) -> bool:
    """A state that is wrong, though no word in it says so."""
    rows = scan.text.lines[max(0, scan.text.line_at(after)) :][-LINES_READ:]
    return _last_place(scan, output.unwell) > after or any(map(_UNWELL_ROW.search, rows))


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


def completed_part(text: str, prose: str, knowledge: Knowledge) -> tuple[str, Failure | None]:
    """The end of an install that went well, and the failure of an earlier run. Or else nothing."""
    ending = after_completion(text, knowledge.tables.output)
    if not ending and (start := good_rerun_start(text, knowledge)):
        ending = text[start:]
    if not ending or is_only_hoped_for(prose, knowledge):
        return "", None
    if not (earlier := read_failure(before := text[: -len(ending)], [])):
        return ending, None
    since = list(takewhile(lambda line: not is_fatal(line), reversed(before.rsplit("\n", 5000))))
    between = "\n".join(set(prose.split("\n")).intersection(map(str.strip, since))).strip()
    if knowledge.vocabulary.says(knowledge.tables.intents.of_another_run, between):
        return "", None
    # KubeKey can end well while ks-installer, whose tasks are named "role : task", fails.
    is_the_installers = " : " in earlier.task and not _starts_again(
        [ending.partition("\n")[0], *since]
    )
    return ("", None) if is_the_installers and not between else (ending, earlier)


def after_completion(text: str, output: OrdinaryOutput) -> str:
    """The text from the line that says the whole install ended well, if there is one."""
    at = max(text.rfind(line) for line in output.complete)
    return text[at:] if at >= 0 else ""

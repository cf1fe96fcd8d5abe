"""How far an install got, and whether it ended well."""

from __future__ import annotations

import re

from bot.paste.failure import Failure
from bot.paste.shell import INSTALL, is_typed, starts_a_step
from knowledge.base import Knowledge
from knowledge.matching.folding import squash
from knowledge.matching.patterns import Scan
from knowledge.model.schema import Stage
from knowledge.tables import OrdinaryOutput

LINES_READ = 400

_PIPELINE = re.compile(r"pipeline\[(\w+)\] execute")
# A deployment with no pod ready, or a pod that is Running between its many restarts.
_UNWELL_ROW = re.compile(r"\s0/[1-9]\d*\s+\d|\s\d{2,} \((?:\dm)?(?:\d+s)? ago\)")


def read_stage(failure: Failure | None, scan: Scan, knowledge: Knowledge) -> Stage | None:
    """The stage of the failed task, or else the last one reached."""
    scans = [knowledge.signatures.scan([f"TASK [{failure.task}", failure.line])] if failure else []
    for text in [*scans, scan]:
        last, reached = -1, None
        for stage, guide in knowledge.tables.stages.items():
            if (place := text.last(guide.markers, last + 1)) > last:
                last, reached = place, stage
        if reached:
            return reached
    return None


def success_line(scan: Scan, failure: Failure | None, output: OrdinaryOutput) -> str:
    """The line that says that the last run ended well, if nothing after it says otherwise."""
    success = -1 if failure and failure.fatal else scan.last(output.success)
    if success < 0 or is_unsettled(scan, output, success):
        return ""
    line, *below = scan.text.lines[scan.text.line_at(success) :]
    # An error that the install went on from is no failure; one after the end is.
    is_later = failure and scan.text.squashed.rfind(squash(failure.line)[-40:]) >= success
    return "" if is_later or _starts_again(below) else " ".join(line.split())[:240]


def is_unsettled(scan: Scan, output: OrdinaryOutput, after: int = -1) -> bool:
    """More was under way, or a state is wrong though no word in it says so."""
    rows = scan.text.lines[max(0, scan.text.line_at(after)) :][-LINES_READ:]
    is_stated = scan.has([*output.unfinished, *output.unwell], after + 1)
    return is_stated or any(map(_UNWELL_ROW.search, rows))


def _starts_again(lines: list[str]) -> bool:
    """A program that ends well may print the next command to run, but after no prompt."""
    prompted = (line for line in lines[:LINES_READ] if (m := is_typed(line)) and m[0].strip(" `"))
    return any(map(starts_a_step, lines[:LINES_READ])) or any(map(INSTALL.search, prompted))


def mends(failed: str, later: str, output: OrdinaryOutput, had_stopped: bool = True) -> bool:
    """Whether a later run's success is that of what failed: deleting the cluster succeeds too."""
    failed = failed.lower()
    words = (word for line, words in output.mends.items() if line in later for word in words)
    return bool(
        set(_PIPELINE.findall(failed)) & set(_PIPELINE.findall(later.lower()))
        or any(word in failed for word in words)
        or (had_stopped and any(line in later for line in (*output.complete, *output.banners)))
    )


def is_only_hoped_for(prose: str, knowledge: Knowledge) -> bool:
    """People quote the line that they are waiting for: 'it never says "Installation is complete"'."""
    tables, says = knowledge.tables, knowledge.vocabulary.says
    quoting = (line for line in prose.split("\n") if says(tables.intents.hoped_for, line))
    return knowledge.signatures.scan(quoting).has(tables.output.success)

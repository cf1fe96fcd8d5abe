"""Plays every recording to the bot, and counts how the conversations end."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from evaluation.lab.faults import Fault
from evaluation.lab.recording import Recording
from evaluation.lab.user import Bot, Ending, collect_alone, converse


class Result(NamedTuple):
    fault: Fault
    talk: Ending
    collected: Ending

    def is_wrong(self, ending: Ending) -> bool:
        return ending.diagnosis not in (None, *self.fault.right)


def replay(bot: Bot, fault: Fault, recording: Recording) -> Result:
    return Result(
        fault,
        converse(bot, fault, recording.opening, recording.output),
        collect_alone(bot, fault, recording.output),
    )


def _totals(results: list[Result]) -> str:
    counts = {
        "at the cause within three turns": sum(r.talk.diagnosis in r.fault.right for r in results),
        "from collect alone": sum(r.collected.diagnosis in r.fault.right for r in results),
        "wrongly confirmed": sum(r.is_wrong(r.talk) for r in results),
        "wrong from collect alone": sum(r.is_wrong(r.collected) for r in results),
        "not recorded": sum(bool(r.talk.unrecorded or r.collected.unrecorded) for r in results),
    }
    return "; ".join(f"{label} {count}" for label, count in counts.items())


def report(results: Iterable[Result], with_misses: bool) -> Iterator[str]:
    """Of the faults that are set aside, only totals."""
    groups: dict[str, list[Result]] = {"development": [], "set aside": [], "sound": []}
    for result in results:
        kind = "development" if result.fault.entry else "sound"
        groups["set aside" if result.fault.is_set_aside else kind].append(result)
    shown = groups["development"] + groups["sound"]
    for fault, talk, collected in shown if with_misses else ():
        if any(ending.diagnosis not in (fault.right or [None]) for ending in (talk, collected)):
            yield (
                f"{fault.name}: wanted {fault.entry}; "
                f"talk gave {talk.diagnosis}; collect gave {collected.diagnosis}"
            )
    missing = Counter(e.unrecorded for r in shown for e in (r.talk, r.collected) if e.unrecorded)
    yield from (f"not recorded ({count}): {command}" for command, count in missing.most_common())
    for name in ("development", "set aside"):
        yield f"{name}, {len(groups[name])} faults: {_totals(groups[name])}"
    diagnosed = sum(bool(r.talk.diagnosis or r.collected.diagnosis) for r in groups["sound"])
    yield f"sound, {len(groups['sound'])} nodes: diagnosed {diagnosed}"

"""Plays every recording to the bot, and counts how the conversations end."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from evaluation.lab.faults import Fault
from evaluation.lab.recording import Recording
from evaluation.lab.user import Bot, Ending, collect_alone, converse

# Every collector that is generated from the checks prints this.
SUMMARY = "[ksdiag "


class Result(NamedTuple):
    fault: Fault
    talk: Ending
    collected: Ending
    # The recording has the output of an earlier collector than this bot's.
    is_stale: bool = False

    def is_wrong(self, ending: Ending) -> bool:
        return ending.diagnosis not in (None, *self.fault.right)


def replay(bot: Bot, fault: Fault, recording: Recording) -> Result:
    stale = []

    def terminal(node: str, command: str) -> str | None:
        output = recording.output(node, command)
        if output is None and command.startswith("sh collect.sh") and SUMMARY in bot.collector:
            runs = recording.printed.get(node, {}).items()
            earlier = [
                p.output for c, p in runs if c.startswith("sh collect.sh") and SUMMARY in p.output
            ]
            stale.extend(earlier)
            return earlier[-1] if earlier else None
        return output

    endings = converse(bot, fault, recording.opening, terminal), collect_alone(bot, fault, terminal)
    return Result(fault, *endings, bool(stale))


def _totals(results: list[Result]) -> str:
    counts = {
        "at the cause within three turns": sum(r.talk.diagnosis in r.fault.right for r in results),
        "from collect alone": sum(r.collected.diagnosis in r.fault.right for r in results),
        "wrongly confirmed": sum(r.is_wrong(r.talk) for r in results),
        "wrong from collect alone": sum(r.is_wrong(r.collected) for r in results),
        "not recorded": sum(bool(r.talk.unrecorded or r.collected.unrecorded) for r in results),
        "with an earlier collector's output": sum(r.is_stale for r in results),
    }
    return "; ".join(f"{label} {count}" for label, count in counts.items())


def report(results: Iterable[Result], with_misses: bool) -> Iterator[str]:
    """Of the faults that are set aside, only totals."""
    groups: dict[str, list[Result]] = {"development": [], "set aside": [], "sound": []}
    for result in results:
        kind = "development" if result.fault.entry else "sound"
        groups["set aside" if result.fault.is_set_aside else kind].append(result)
    shown = groups["development"] + groups["sound"]
    for fault, talk, collected, _ in shown if with_misses else ():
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

"""The readings of the checks whose output a message holds, asked for or not."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from bot.observation.model import Observation, Result
from bot.parsers.collected import END, OUT_OF_TIME, SOUND, UNCHECKED, Summaries, by_host
from bot.parsers.facts import Output
from bot.paste.segments import ends
from knowledge.base import Knowledge
from knowledge.matching.readings import read_output
from knowledge.model.checks import COLLECT, PARTIAL, WHOLE, Check, Reading
from knowledge.model.facts import Facts

LONGEST_QUOTE = 240


def read_results(outputs: list[Output], knowledge: Knowledge) -> Iterator[Result]:
    for segment, facts, _ in outputs:
        text = ends("\n".join(segment.lines[segment.kind == "command" :]))
        ran = knowledge.outputs.run_by(segment.place.command)
        for id_ in ran or knowledge.outputs.resembled_by(text, facts):
            check = knowledge.checks[id_]
            if result := result_of(check, text, facts, knowledge, is_its_own=bool(ran)):
                yield result.model_copy(update={"host": _host(check, segment.place.host)})


def summary_results(summaries: Summaries, knowledge: Knowledge) -> Iterator[Result]:
    """A check that the collector only names gave a sound reading. Of several, which is not known."""
    for host, summary in summaries.items():
        for check in filter(None, map(knowledge.checks.get, summary.get(SOUND, ()))):
            sound = [name for name, reading in check.readings.items() if reading.sound]
            yield Result(key=check.id, readings=sound * (len(sound) == 1), host=_host(check, host))
        gaps = {
            reason: " ".join(id_ for id_ in summary[reason] if id_ in knowledge.checks)
            for reason in UNCHECKED
            if reason in summary
        }
        ending = WHOLE if END in summary else PARTIAL
        yield Result(key=COLLECT, readings=[ending], host=host, quotes=gaps)


def is_collected(results: Iterable[Result]) -> bool:
    return any(result.key == COLLECT and result.readings for result in results)


def is_collected_whole(results: Iterable[Result], seen: Observation) -> bool:
    """Each run's first and last lines arrived, though maybe in different messages."""
    runs = [result for result in results if result.key == COLLECT and result.readings]
    begun = by_host(seen.found, "collected_at")
    return bool(runs) and all(WHOLE in run.readings and run.host in begun for run in runs)


def ran_out_of_time(results: Iterable[Result]) -> bool:
    return any(result.key == COLLECT and OUT_OF_TIME in result.quotes for result in results)


def oddities(
    results: Iterable[Result], knowledge: Knowledge
) -> Iterator[tuple[Result, str, Reading]]:
    """The readings that are not sound."""
    for result in results:
        readings = check.readings if (check := knowledge.checks.get(result.key)) else {}
        for name in result.readings:
            if name in readings and not readings[name].sound:
                yield result, name, readings[name]


def result_of(
    check: Check, output: str, facts: Facts, knowledge: Knowledge, is_its_own: bool
) -> Result | None:
    found = read_output(check, output, facts, knowledge.tables.output.mishaps, is_its_own)
    quotes = {name: " ".join(line.split())[:LONGEST_QUOTE] for name, line in found.items() if line}
    return Result(key=check.id, readings=list(found), quotes=quotes) if found else None


def _host(check: Check, host: str) -> str:
    """What kubectl and Helm print is of the whole cluster."""
    return "" if check.run.startswith(("kubectl", "helm")) else host

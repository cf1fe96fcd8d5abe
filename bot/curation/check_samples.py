"""`kb check` for a check: it is read-only, translated, and reads its samples as they say."""

from __future__ import annotations

import re
from collections.abc import Iterator

from bot.parsers.outputs import read_outputs
from bot.paste.redaction import redact
from knowledge.base import Knowledge
from knowledge.matching.folding import lower_in_place
from knowledge.matching.readings import read_output
from knowledge.matching.words import HAN
from knowledge.model.checks import Check
from knowledge.model.risk import least_risk, syntax_error

Fault = tuple[tuple[str | int, ...], str]


def readings_of(check: Check, output: str, knowledge: Knowledge) -> list[str]:
    """As when the output is pasted under the check's command."""
    text = redact(output).text
    facts = read_outputs(lower_in_place(f"{check.run}\n{text}"))
    return list(read_output(check, text, facts, knowledge.tables.output.mishaps, True))


def check_faults(check: Check, knowledge: Knowledge) -> Iterator[Fault]:
    if error := syntax_error(check.run):
        yield ("run",), f"the command does not parse: {error}"
    elif (risk := least_risk(check.run)) != "read-only":
        yield ("run",), f"a check must be read-only, and this command is {risk}"
    if not re.search(f"[{HAN}]", check.ask.zh):
        yield ("ask", "zh"), "missing translation: zh holds no Chinese"
    sampled: set[str] = set()
    for number, sample in enumerate(check.samples):
        stated = [sample.reading] if isinstance(sample.reading, str) else sample.reading
        sampled.update(stated)
        if set(found := readings_of(check, sample.output, knowledge)) != set(stated):
            yield ("samples", number), f"this sample reads as {', '.join(found) or 'nothing'}"
    for name, reading in check.readings.items():
        if name not in sampled:
            yield ("readings", name), f"no sample gives the reading {name}"
        try:
            knowledge.vocabulary.cue(reading.words or "none")
        except ValueError as error:
            yield ("readings", name, "words"), str(error)

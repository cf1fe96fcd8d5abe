"""`kb check` for a check: it is read-only, translated, and reads its samples as they say."""

from __future__ import annotations

import re
from collections.abc import Iterator

from bot.curation.entry_set import CHECK, EntrySet
from bot.curation.faults import Fault, fault
from bot.parsers.outputs import read_outputs
from bot.paste.redaction import redact
from knowledge.base import Knowledge
from knowledge.matching.folding import lower_in_place
from knowledge.matching.readings import read_output
from knowledge.matching.words import HAN
from knowledge.model.checks import BUILT_IN, COLLECT, Check
from knowledge.model.risk import least_risk, syntax_error


def readings_of(check: Check, output: str, knowledge: Knowledge) -> list[str]:
    """As when the output is pasted under the check's command."""
    text = redact(output).text
    facts = read_outputs(lower_in_place(f"{check.run}\n{text}"))
    return list(read_output(check, text, facts, knowledge.tables.output.mishaps, True))


def check_faults(check: Check, knowledge: Knowledge) -> Iterator[Fault]:
    if error := syntax_error(check.run):
        yield ("run",), fault("shell", error=error)
    elif (risk := least_risk(check.run)) != "read-only":
        yield ("run",), fault("not_read_only", risk=risk)
    if not re.search(f"[{HAN}]", check.ask.zh):
        yield ("ask", "zh"), fault("no_chinese")
    sampled: set[str] = set()
    for number, sample in enumerate(check.samples):
        stated = [sample.reading] if isinstance(sample.reading, str) else sample.reading
        sampled.update(stated)
        if set(found := readings_of(check, sample.output, knowledge)) != set(stated):
            key = "sample_reads" if found else "sample_unread"
            yield ("samples", number), fault(key, found=", ".join(found))
    for name, reading in check.readings.items():
        if name not in sampled:
            yield ("readings", name), fault("unsampled", name=name)
        try:
            knowledge.vocabulary.cue(reading.words or "none")
        except ValueError as error:
            yield ("readings", name, "words"), str(error)


def place_faults(check: Check, entries: EntrySet) -> Iterator[Fault]:
    """What is wrong with it among the other checks, and for the entries that use it."""
    if check.id == COLLECT:
        yield ("id",), fault("reserved", id=check.id)
    for other in entries.with_disabled.outputs.run_by(check.run):
        if other != check.id:
            yield ("run",), fault("same_command", id=other)
    for id_ in entries.users_of(CHECK + check.id):
        links = entries.parsed[id_].entry.checks
        for owner, name in sorted({pair for link in links for pair in link.named()}):
            if owner == check.id and name not in ("", *check.readings, *BUILT_IN):
                yield ("readings",), fault("reading_in_use", entry=id_, name=name)


def own_check_faults(check: Check, bundled: Check | None) -> Iterator[Fault]:
    """Of what a maintainer wrote, beside the bundled check that it overrides, if any."""
    for number, sample in enumerate(check.samples):
        if not (bundled and sample in bundled.samples) and redact(sample.output).kinds:
            yield ("samples", number), fault("secret")
    # The collector's output is known by its commands, and only bundled checks go into it.
    if bundled and bundled.collect and check.run != bundled.run:
        yield ("run",), fault("collected", run=bundled.run)

"""The instructions and examples of an issue form, which people paste with their answers."""

from __future__ import annotations

from collections.abc import Iterator

from bot.paste.failure import error_lines
from knowledge.matching.folding import lower_in_place
from knowledge.tables import OrdinaryOutput

LONGEST_INSTRUCTION = 800
# A form stands around a log, and not inside it.
READ_AT_EACH_END = 6000


def without_instructions(text: str, ordinary: OrdinaryOutput) -> str:
    if len(text) > 2 * READ_AT_EACH_END:
        head, tail = text[:READ_AT_EACH_END], text[-READ_AT_EACH_END:]
        middle = text[READ_AT_EACH_END:-READ_AT_EACH_END]
        return without_instructions(head, ordinary) + middle + without_instructions(tail, ordinary)
    kept, done = [], 0
    for start, end in sorted(_instructions(lower_in_place(text).replace("\n", " "), ordinary)):
        kept.append(text[done:start])
        done = max(done, end)
    return "".join(kept) + text[done:]


def _instructions(lower: str, ordinary: OrdinaryOutput) -> Iterator[tuple[int, int]]:
    for instruction in ordinary.form_instructions:
        first, _, last = instruction.lower().partition(" … ")
        start = lower.find(first)
        while start >= 0:
            after = start + len(first)
            end = lower.find(last, after, after + LONGEST_INSTRUCTION)
            # People also write their error in the midst of an instruction.
            if end >= 0 and not error_lines([lower[after:end]]):
                yield start, end + len(last)
            start = lower.find(first, after)

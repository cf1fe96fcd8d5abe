"""Text that does not matter: errors that were ignored or made good, searches, a form's instructions."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from bot.paste.failure import error_lines
from bot.paste.shell import is_typed, line_up_to
from knowledge.matching.folding import lower_in_place
from knowledge.matching.patterns import Span
from knowledge.tables import OrdinaryOutput, Superseded

MOST_LISTED, MOST_SEARCHES = 50, 2000
LONGEST_FAILURE, LONGEST_INSTRUCTION = 50_000, 800
# A form stands around a log, and not inside it.
FORM_AT_EACH_END = 6000

_IGNORING = re.compile(r"\.\.\. ?ignoring(?![ \t]*[a-z])")
_RETRY_SUCCEEDED = re.compile(
    r"retry: (\[[\w.-]+\])(?=\n(?:[^\n]{0,30}success: \[[\w.-]+\]\n){0,8}?[^\n]{0,30}success: \1)"
)
_SEARCH = re.compile(r"""grep((?: +(?:-\w+|\d+))* +(?:'[^'\n]*'|"[^"\n]*"|[^\s;|&]+))""")


def remove_noise(text: str, output: OrdinaryOutput) -> tuple[str, list[str]]:
    """The rest, and the errors that were removed."""
    lower = lower_in_place(text)
    spans = [
        *_got_past(lower, _IGNORING, "task ["),
        *_got_past(lower, _RETRY_SUCCEEDED, "module] "),
    ]
    spans += [span for rule in output.superseded for span in _superseded(lower, rule)]
    errors = [" ".join(text[a:b][:400].split())[:240] for a, b in sorted(spans)[:MOST_LISTED]]
    # What a typed `grep` looks for is not what it found.
    searches = islice(_SEARCH.finditer(lower), MOST_SEARCHES)
    spans += [found.span(1) for found in searches if is_typed(line_up_to(lower, found.end()))]
    return _without(spans, text), errors


def without_instructions(text: str, output: OrdinaryOutput) -> str:
    """People paste an issue form's instructions and examples with their answers."""
    spans, tail = [], max(FORM_AT_EACH_END, len(text) - FORM_AT_EACH_END)
    for offset in {0, tail if len(text) > 2 * FORM_AT_EACH_END else 0}:
        lower = lower_in_place(text[offset : offset + 2 * FORM_AT_EACH_END]).replace("\n", " ")
        for first, _, last in (i.lower().partition(" … ") for i in output.form_instructions):
            for start in re.finditer(re.escape(first), lower) if first in lower else ():
                end = lower.find(last, start.end(), start.end() + LONGEST_INSTRUCTION)
                # People also write their error in the midst of an instruction.
                if end >= 0 and not error_lines([lower[start.end() : end]]):
                    spans.append((offset + start.start(), offset + end + len(last)))
    return _without(spans, text)


def _without(spans: Iterable[Span], text: str) -> str:
    kept, done = [], 0
    for start, end in sorted(spans):
        kept.append(text[done:start])
        done = max(done, end)
    return "".join(kept) + text[done:]


def _got_past(lower: str, ending: re.Pattern[str], step: str) -> Iterator[Span]:
    """From a step's failure to where Ansible ignores it, or KubeKey's retry on that host passes."""
    floor = 0
    for match in ending.finditer(lower):
        floor = max(floor, match.start() - LONGEST_FAILURE)
        within = max(floor, lower.rfind(step, floor, match.start())), match.start()
        if match.groups():
            start = lower.find(f"message: {match[1]}", *within)
        elif (start := lower.rfind("fatal: [", *within)) < 0:
            start = lower.find("failed: [", *within)
        yield from [(start, match.end())] * (start >= 0)
        floor = match.end()


def _superseded(lower: str, rule: Superseded) -> Iterator[Span]:
    """Read from the end, so that a run of retries goes with the last of them."""
    needle, cures = rule.line.lower(), [cure.lower() for cure in rule.by]
    start, cured_from = lower.rfind("\n"), -1
    while (at := lower.rfind(needle, 0, max(start, 0))) >= 0:
        start, end = lower.rfind("\n", 0, at) + 1, lower.find("\n", at)
        below = "\n".join(
            islice(filter(str.strip, lower[end : end + 2500].split("\n")), rule.within)
        )
        if end + 1 == cured_from or any(cure in below for cure in cures):
            cured_from = start
            yield start, end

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
    spans = [*_ignored_by_ansible(lower), *_retried_by_kubekey(lower)]
    spans += [span for rule in output.superseded for span in _superseded(lower, rule)]
    errors, done = list[str](), 0
    for start, end in sorted(spans):
        # Several rules may set aside the same error.
        if start >= done and len(errors) < MOST_LISTED:
            errors.append(" ".join(text[start : min(end, start + 400)].split())[:240])
        done = max(done, end)
    # What a typed `grep` looks for is not what it found.
    searches = islice(_SEARCH.finditer(lower), MOST_SEARCHES)
    spans += [found.span(1) for found in searches if is_typed(line_up_to(lower, found.end()))]
    return _without(spans, text), errors


def without_instructions(text: str, output: OrdinaryOutput) -> str:
    """People paste an issue form's instructions and examples with their answers."""
    spans, is_long = [], len(text) > 2 * FORM_AT_EACH_END
    for offset in (0, len(text) - FORM_AT_EACH_END) if is_long else (0,):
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


def _steps_up_to(
    ending: re.Pattern[str], heading: str, lower: str
) -> Iterator[tuple[int, re.Match[str]]]:
    """Each ending, with the start of the step that it is in."""
    floor = 0
    for match in ending.finditer(lower):
        floor = max(floor, match.start() - LONGEST_FAILURE)
        yield max(floor, lower.rfind(heading, floor, match.start())), match
        floor = match.end()


def _ignored_by_ansible(lower: str) -> Iterator[Span]:
    for step, ignoring in _steps_up_to(_IGNORING, "task [", lower):
        if (start := lower.rfind("fatal: [", step, ignoring.start())) < 0:
            start = lower.find("failed: [", step, ignoring.start())
        if start >= 0:
            yield start, ignoring.end()


def _retried_by_kubekey(lower: str) -> Iterator[Span]:
    for step, retry in _steps_up_to(_RETRY_SUCCEEDED, "module] ", lower):
        if (start := lower.find(f"message: {retry[1]}", step, retry.start())) >= 0:
            yield start, retry.end()


def _superseded(lower: str, rule: Superseded) -> Iterator[Span]:
    """Read from the end, so that a run of retries goes with the last of them."""
    needle, cures = rule.line.lower(), [cure.lower() for cure in rule.by]
    if needle not in lower or not any(cure in lower for cure in cures):
        return
    start, cured_from = lower.rfind("\n"), -1
    while (at := lower.rfind(needle, 0, max(start, 0))) >= 0:
        start, end = lower.rfind("\n", 0, at) + 1, lower.find("\n", at)
        below = "\n".join(
            islice(filter(str.strip, lower[end : end + 2500].split("\n")), rule.within)
        )
        if end + 1 == cured_from or any(cure in below for cure in cures):
            cured_from = start
            yield start, end

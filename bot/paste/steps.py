"""Which matches in a terminal are in a step that passed, or in the one that stopped the install."""

from __future__ import annotations

import re

from bot.paste.failure import is_fatal
from bot.paste.shell import RESULT, is_typed, starts_a_step, typed_in
from knowledge.lexicon import regex
from knowledge.matching.folding import FoldedText
from knowledge.matching.patterns import Span

LONGEST_STEP = 300

_INQUIRY = regex(r"\b<inquiry>\b")
_PASSED = re.compile(rf"\W*(?:{RESULT})", re.I)


class Steps:
    """A step runs from one task, module or typed command to the next."""

    def __init__(self, text: FoldedText) -> None:
        self._text, self._lines, self._known = text, text.lines, dict[int, bool]()

    def _edge(self, numbers: range) -> int:
        firsts = (n for n in numbers if starts_a_step(self._lines[n]) or is_typed(self._lines[n]))
        return next(firsts, numbers.stop)

    def _end(self, number: int) -> int:
        return self._edge(range(number + 1, min(len(self._lines), number + LONGEST_STEP)))

    def names_a_passed_task(self, span: Span) -> bool:
        """A task called "Stopping if StorageClass was not found" says nothing when it passes."""
        line = self._lines[number := self._text.line_at(span[1] - 1)]
        if not ("task [" in line[:20].lower() and starts_a_step(line)):
            return False
        below = self._lines[number + 1 : self._end(number)]
        has_failed = any(line.lstrip()[:6].lower() in ("fatal:", "failed") for line in below)
        return not has_failed and any(map(_PASSED.match, below))

    def bears_on_the_stop(self, span: Span) -> bool:
        """It is in the step that failed, or in a log that the person read to find out why."""
        if (number := self._text.line_at(span[1] - 1)) not in self._known:
            start, end = (
                self._edge(range(number, max(0, number - LONGEST_STEP), -1)),
                self._end(number),
            )
            typed, step = typed_in(self._lines[start]), "\n".join(self._lines[start:end])
            bears = bool(typed and _INQUIRY.search(typed.command)) or is_fatal(step)
            self._known |= dict.fromkeys(range(start, end), bears)
        return self._known[number]

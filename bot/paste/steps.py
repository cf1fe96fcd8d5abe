"""Which lines of a terminal belong to a step that passed, or to the one that stopped the install."""

from __future__ import annotations

import re
from collections.abc import Sequence

from bot.paste.failure import is_fatal
from bot.paste.shell import RESULT, starts_a_step, typed_in

LONGEST_STEP = 300

_INQUIRY = re.compile(r"\b(?:describe|logs|events|journalctl|dmesg|status|cat|tail)\b")
_PASSED = re.compile(rf"\W*(?:{RESULT})", re.I)


class Steps:
    """A step runs from one task, module or typed command to the next."""

    def __init__(self, lines: Sequence[str]) -> None:
        self._lines = lines
        self._known: dict[int, bool] = {}

    def _is_first(self, number: int) -> bool:
        return starts_a_step(self._lines[number]) or typed_in(self._lines[number]) is not None

    def _end(self, number: int) -> int:
        high = min(len(self._lines), number + LONGEST_STEP)
        return next(filter(self._is_first, range(number + 1, high)), high)

    def names_a_passed_task(self, number: int) -> bool:
        """A task called "Stopping if StorageClass was not found" says nothing when it passes."""
        if not (starts_a_step(line := self._lines[number]) and "task [" in line[:20].lower()):
            return False
        below = self._lines[number + 1 : self._end(number)]
        has_failed = any(line.lstrip()[:6].lower() in ("fatal:", "failed") for line in below)
        return not has_failed and any(map(_PASSED.match, below))

    def bears_on_the_stop(self, number: int) -> bool:
        """The line is in the step that failed, or in a log that the person read to find out why."""
        if number not in self._known:
            low = max(0, number - LONGEST_STEP)
            start = next(filter(self._is_first, range(number, low, -1)), low)
            end, typed = self._end(number), typed_in(self._lines[start])
            is_an_inquiry = bool(typed and _INQUIRY.search(typed.command))
            bears = is_an_inquiry or is_fatal("\n".join(self._lines[start:end]))
            self._known |= dict.fromkeys(range(start, end), bears)
        return self._known[number]

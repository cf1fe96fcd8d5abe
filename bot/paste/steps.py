"""Which lines of a terminal belong to the step that stopped the install."""

from __future__ import annotations

import re
from collections.abc import Sequence

from bot.paste.failure import is_fatal
from bot.paste.shell import is_typed

LONGEST_STEP = 300

_STEP_STARTS = re.compile(r"\W*task \[|\d\d:\d\d:\d\d \S+ \[\w+module\] ", re.I)
_INQUIRY = re.compile(r"\b(?:describe|logs|events|journalctl|dmesg|status|cat|tail)\b")


def starts_a_step(line: str) -> bool:
    return bool(_STEP_STARTS.match(line))


class Steps:
    """A step runs from one task, module or typed command to the next."""

    def __init__(self, lines: Sequence[str]) -> None:
        self._lines = lines
        self._known: dict[int, bool] = {}

    def _is_first(self, number: int) -> bool:
        line = self._lines[number]
        # KubeKey echoes the command that failed, which nobody typed.
        return starts_a_step(line) or (is_typed(line) and not line.startswith("sudo -E "))

    def bears_on_the_stop(self, number: int) -> bool:
        """The line is in the step that failed, or in a log that the person read to find out why."""
        if number not in self._known:
            low, high = max(0, number - LONGEST_STEP), min(len(self._lines), number + LONGEST_STEP)
            start = next(filter(self._is_first, range(number, low, -1)), low)
            end = next(filter(self._is_first, range(number + 1, high)), high)
            is_an_inquiry = is_typed(first := self._lines[start]) and bool(_INQUIRY.search(first))
            bears = is_an_inquiry or is_fatal("\n".join(self._lines[start:end]))
            self._known |= dict.fromkeys(range(start, end), bears)
        return self._known[number]

"""A paste as its secrets were before it was pasted: without margins, and with wraps undone."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, pairwise

from bot.paste.redaction import looks
from bot.paste.redaction.finding import Secret, find_secrets

NARROWEST_WRAP, NARROWEST_TERMINAL = 16, 40

# Line numbers, comment and quote marks, a diff's signs and a border.
_MARGIN = re.compile(r" {0,9}(?:\d{1,5}(?:\t|[:|] ?(?!\d)|  ?(?=\D))|(?:[#>|]+|//) ?|\+(?= ))+")
_HAS_MARGIN = re.compile(rf"\n{_MARGIN.pattern}")
_STARTS_A_LINE = re.compile(
    r"[\w.-]{2,}:(?:\s|$)|\[[\w.-]+@[\w.-]+ |[\w.@-]+:[~/]\S* ?[#$>]|[EWIF]\d{4} |\d\d:\d\d|```"
)
_IN_A_KEY = re.compile(r"pass?(?:w[oa]?r?d|phrase)?|pwd?|secret|token|key|auth|data|json|value")


class _View:
    """The lines' own parts, run together where `is_joined` says, with the way back to the text."""

    def __init__(self, lines: list[str], own: list[str], is_joined: list[bool]) -> None:
        self._lines, self._own = lines, own
        parts = [
            line if joined else f"{line}\n" for line, joined in zip(own, is_joined, strict=True)
        ]
        self._text = "".join(parts)
        self._starts = [0, *accumulate(map(len, parts))]
        self._is_joined = is_joined

    def secrets(self) -> Iterator[Secret]:
        found = [s for secret in find_secrets(self._text) if (s := self._within_wraps(secret))]
        offsets = [0, *accumulate(len(line) + 1 for line in self._lines)] if found else []

        def in_text(position: int) -> int:
            number = self._line_at(position)
            margin = _MARGIN.match(self._lines[number]) if self._own is not self._lines else None
            return (
                offsets[number] + (margin.end() if margin else 0) + position - self._starts[number]
            )

        for start, end, keyword_at, kind, *_ in found:
            yield Secret(in_text(start), in_text(end - 1) + 1, in_text(keyword_at), kind)

    def _line_at(self, position: int) -> int:
        return bisect_right(self._starts, position) - 1

    def _within_wraps(self, secret: Secret) -> Secret | None:
        """Ends a secret at a line break that was no wrap. One that no wrap touches is not this view's."""
        if not any(self._is_joined):
            return secret
        first, last = self._line_at(secret.keyword_at), self._line_at(secret.end - 1)
        if first == last and not any(self._is_joined[max(0, last - 1) : last + 1]):
            return None
        for number in range(first, last):
            cut = self._starts[number + 1]
            if (
                self._is_joined[number]
                and cut >= secret.start
                and not self._goes_on(secret, number)
            ):
                return secret._replace(end=cut) if cut > secret.start and number > first else None
        return secret

    def _goes_on(self, secret: Secret, number: int) -> bool:
        following = self._own[number + 1]
        if secret.is_delimited:
            return True
        line = self._own[number]
        if line[-1] == "}" or (line[-1] in "\"'" and line.count(line[-1]) % 2 == 0):
            return False
        head = self._text[secret.start : self._starts[number + 1]]
        if secret.is_guess and len(head) > 3 and head.isalpha() and head.islower():
            return False
        width = len(line)
        around = [len(other) for other in self._own[max(0, number - 3) : number + 4]]
        is_at_the_edge = around.count(width) > 1 or (
            width >= NARROWEST_TERMINAL and sum(other > width for other in around) <= 1
        )
        rest = following[: secret.end - self._starts[number + 1]]
        is_a_sentence = looks.is_plain_word(rest) and following[len(rest) :].count(" ") > 1
        if is_at_the_edge:
            return not (is_a_sentence and looks.is_said_of_it(rest))
        return not (looks.is_plain_word(rest) and len(rest) > 2) or following[len(rest) :][:1] in (
            ",",
            "}",
        )


def _may_be_cut(line: str, following: str) -> bool:
    """No line is longer than the one that it was wrapped from. A Chinese character fills two columns."""
    width = len(line) if line.isascii() else (len(line.encode()) + len(line)) // 2 + 2
    if width < NARROWEST_WRAP or not 0 < len(following) <= width:
        return False
    if not (start := _STARTS_A_LINE.match(following)) or "] password for " in line[-30:]:
        return True
    # The second half of pass⏎word: passes for a key of its own.
    tail = line[-10:]
    keys = _IN_A_KEY.finditer((tail + start[0]).lower()) if following[0].isalpha() else None
    return keys is not None and any(key.end() > len(tail) for key in keys)


def secrets_in(text: str) -> list[Secret]:
    found = find_secrets(text)
    if "\n" not in text:
        return found
    lines = own = text.split("\n")
    if _HAS_MARGIN.search(text):
        own = [
            line[m.end() :].removesuffix("|").rstrip() if (m := _MARGIN.match(line)) else line
            for line in lines
        ]
    # A wrapped line's rest may start with what passes for a margin.
    is_joined = [*(_may_be_cut(*pair) for pair in pairwise(lines)), False]
    if any(is_joined):
        found += _View(lines, lines, is_joined).secrets()
    if own is not lines:
        has_margin = [line is not bare for line, bare in zip(lines, own, strict=True)]
        # Only the lines behind a margin, and their neighbours, read differently without it.
        own = [line if any(has_margin[max(0, n - 1) : n + 2]) else "" for n, line in enumerate(own)]
        is_joined = [*(bool(a and b) and _may_be_cut(a, b) for a, b in pairwise(own)), False]
        found += _View(lines, own, [False] * len(lines)).secrets()
        found += _View(lines, own, is_joined).secrets()
    return found

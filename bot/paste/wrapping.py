"""Undoing a terminal's hard wraps and pane borders, so that tables and secrets are whole lines again."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from itertools import groupby, pairwise

NARROWEST, WIDEST, LONGEST_TEXT = 60, 250, 200_000
FEWEST_CUT_WORDS = 3
FEWEST_FRAMED_LINES, NARROWEST_PANE = 5, 30

# Lines that are all one length by nature: rulers, and rows that end in a border or an age.
_WHOLE_LINE = re.compile(r"(?:\*{3}|#{3}|^[|+].*[|+]|\s\d+[smhd](?:\d+[smh])?|retries left\)\.)$")


def unwrap(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        return text
    lines = text.split("\n")
    widths = Counter(width for width in map(len, lines) if width >= NARROWEST)
    width = widths.most_common(1)[0][0] if widths else 0
    # The person's own sentences, typed after the paste, may be longer than the terminal was wide.
    if not 0 < width <= WIDEST or sum(len(line) > width for line in lines) > 2:
        return text
    is_cut = [len(line) == width and not _WHOLE_LINE.search(line) for line in lines]
    cut_words = {
        line[-6:] + rest[:6]
        for cut, (line, rest) in zip(is_cut, pairwise(lines), strict=False)
        if cut and 0 < len(rest) < width and (line[-1] + rest[0]).isalpha()
    }
    if len(cut_words) < FEWEST_CUT_WORDS:
        return text
    return "".join(line if cut else f"{line}\n" for line, cut in zip(lines, is_cut, strict=True))


def unframe(text: str) -> str:
    """Takes the border off a pane, and puts two panes that stand side by side one after the other."""
    if len(text) > LONGEST_TEXT or text.count("|") < FEWEST_FRAMED_LINES:
        return text
    lines: list[str] = []
    for has_bar, run in groupby(text.split("\n"), lambda line: "|" in line):
        rows = list(run)
        lines += _panes(rows) if has_bar and len(rows) >= FEWEST_FRAMED_LINES else rows
    return "\n".join(lines)


def _bars(row: str) -> dict[int, int]:
    """The index of the bar in each column of the screen that has one."""
    bars, column = {}, 0
    for index, character in enumerate(row[: 2 * WIDEST]):
        if character == "|":
            bars[column] = index
        column += 1 + (character > "~" and unicodedata.east_asian_width(character) in "WF")
    return bars


def _panes(rows: list[str]) -> list[str]:
    bars = [_bars(row) for row in rows]
    counts = Counter(column for row in bars for column in row)
    # A selection starts and ends in mid-row, and a chat app trims the first.
    inner = [column for column, count in counts.items() if column and count >= len(rows) - 2]
    has_left = counts[0] >= len(rows) - 2
    has_right = sum(row.rstrip().endswith("|") for row in rows) >= len(rows) - 2
    if has_left or has_right:
        is_a_table = sum(row.strip().strip("|").count("|") > 0 for row in rows) > len(rows) / 2
        bare = [row.removeprefix("|").rstrip() if has_left else row.rstrip() for row in rows]
        return rows if is_a_table else [row.removesuffix("|").rstrip() for row in bare]
    if len(inner) != 1 or inner[0] < NARROWEST_PANE:
        return rows
    cuts = [row.get(inner[0], text.find("|")) for row, text in zip(bars, rows, strict=True)]
    left = [row[:cut] for row, cut in zip(rows, cuts, strict=True)]
    if sum(row.endswith("  ") for row in left) < len(rows) / 2:
        return rows
    right = [row[cut + 1 :] for row, cut in zip(rows, cuts, strict=True)]
    return [row.rstrip() for row in (*left, "", *right)]

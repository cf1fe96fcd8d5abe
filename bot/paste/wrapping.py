"""Undoing a terminal's hard wraps, so that tables and secrets are whole lines again."""

from __future__ import annotations

import re
from collections import Counter
from itertools import pairwise

NARROWEST, WIDEST, LONGEST_TEXT = 60, 250, 200_000
FEWEST_CUT_WORDS = 3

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

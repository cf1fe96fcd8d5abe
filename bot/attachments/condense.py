"""Cutting very large logs down to their ends and their errors, to bound time and memory."""

from __future__ import annotations

import re
from collections.abc import Iterator

from bot.limits import MEGABYTE
from knowledge.lexicon import words

READ_WHOLE, MOST_LINES = 8 * MEGABYTE, 300_000
KEPT_AT_ENDS, KEPT_OF_ERRORS, CHUNK = MEGABYTE // 4, 4 * MEGABYTE, MEGABYTE

_TROUBLE = re.compile("|".join([*words("trouble"), "time out", "panic", "ignoring"]).encode())
_DIGITS = b"0123456789"


def condense(texts: list[str]) -> list[str]:
    if sum(map(len, texts)) <= READ_WHOLE and sum(text.count("\n") for text in texts) <= MOST_LINES:
        return texts
    end, room = KEPT_AT_ENDS // len(texts), KEPT_OF_ERRORS // len(texts)
    return [
        "\n".join([text[:end], *_errors(text, end, room), text[-end:]])
        if len(text) > 2 * end
        else text
        for text in texts
    ]


def _errors(text: str, end: int, room: int) -> Iterator[str]:
    """The middle's lines of trouble, each once however its numbers vary."""
    seen: set[int] = set()
    for offset in range(end, len(text) - end, CHUNK):
        # Chunks overlap, so that no line is only ever seen cut in two.
        chunk = text[max(0, offset - 2000) : min(offset + CHUNK, len(text) - end + 2000)].encode()
        lower, at = chunk.lower(), 0
        while room > 0 and (match := _TROUBLE.search(lower, at)):
            start = lower.rfind(b"\n", at, match.start()) + 1 or at
            at = lower.find(b"\n", match.end()) + 1 or len(lower)
            line = chunk[start:at].rstrip()
            if (shape := hash(line.translate(None, _DIGITS))) not in seen or b"ignoring" in line:
                seen.add(shape)
                room -= len(line) + 30
                yield line.decode(errors="ignore")

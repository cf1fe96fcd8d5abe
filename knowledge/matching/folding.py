"""Folding text so that case, punctuation, escapes and line wraps make no difference."""

from __future__ import annotations

import html
import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate

LONGEST_PIECE = 1000

_ANSI = re.compile(r"\x1b(?:\[[0-9;?]*[ -/]*[@-~]|\][^\x07\x1b\n]{0,200}\x07|[()][0-9A-B]|[=>])")
# A colour code whose escape byte was lost, or spelled out, on the way.
_SPELLED_COLOUR = re.compile(r"\[\d{1,2}(?:;\d{1,3}){0,4}m(?![\]a-z]*\])")
_SPELLED_ESCAPE = ("\\u001b", "\\x1b", "\\033", "^[", "␛")
_PLAIN = {
    **dict.fromkeys("“”„«»「」『』", '"'),
    **dict.fromkeys("‘’‚", "'"),
    **dict.fromkeys("–−‐", "-"),
    **dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff\x00\x07\x08", ""),
    **{"—": "--", "×": "x", "。": ". ", "、": ",", "【": "[", "】": "]", "│": "|"},
    **{"\r\n": "\n", "\r": "\n"},
}
# Only whole entities: `html.unescape` alone would read "&region=" in a URL as one.
_ENTITY = re.compile(r"&(?:quot|apos|amp|lt|gt|nbsp|#0?3[49]|#x2[27]);", re.I)
_QUOTE_ENTITY = re.compile(r"&(?:quot|#0?3[49]|#x2[27]);")
# What `kubectl logs --timestamps`, a container's log file and CI put before every line.
_STAMP = re.compile(r"\n\d{4}-\d\d-\d\dT[\d:]{8}\.\d{7,9}(?:Z|[+-][\d:]{5}) (?:std\w{3} [FP] )?")
_QUOTE_MARK = re.compile(r"^>(?: |$)", re.MULTILINE)
_JSON_CHARACTER = re.compile(r"\\{1,4}u00[0-9a-f]{2}|\\{1,4}[tr]")
_JSON_NEWLINE = re.compile(r"\\{1,4}n")
_WORD_BYTES = bytes(
    ord(chr(byte).lower()) if byte < 128 and chr(byte).isalnum() else byte if byte > 127 else 32
    for byte in range(256)
)
_LINE_BYTES = _WORD_BYTES[:10] + b"\n" + _WORD_BYTES[11:]
_DROPPED = bytes(byte for byte in range(256) if _WORD_BYTES[byte] == 32)
_SHAPES = re.sub(rb"[a-z]", b"x", re.sub(rb"\d", b"0", _WORD_BYTES))


def clean(text: str) -> str:
    """The text as a person would read it: no colours or quote marks, plain punctuation, Unix newlines."""
    text = text.encode("utf-8", "replace").decode()
    if _QUOTE_ENTITY.search(text):
        text = "\n".join(map(_unescaped, text.split("\n")))
    for spelled in _SPELLED_ESCAPE:
        text = text.replace(spelled + "[", "\x1b[")
    text = _SPELLED_COLOUR.sub("", _ANSI.sub("", text)).replace("\x1b", "")
    for fancy, plain in _PLAIN.items():
        text = text.replace(fancy, plain)
    if text.startswith("> ") or "\n> " in text:
        text = _QUOTE_MARK.sub("", text)
    text = _STAMP.sub("\n", f"\n{text}")[1:]
    if text.isascii():
        return text
    # By lines, since one Chinese sentence would make a whole log slow to normalise.
    return "\n".join([unicodedata.normalize("NFKC", line) for line in text.split("\n")])


def _unescaped(line: str) -> str:
    """Only a line whose quotes are all entities was escaped. In any other, an entity is what was meant."""
    is_escaped = _QUOTE_ENTITY.search(line) and '"' not in line and "<" not in line
    return _ENTITY.sub(lambda match: html.unescape(match[0]), line) if is_escaped else line


def spaced(text: str) -> bytes:
    """Lower case, with every ASCII character that is not a letter or digit as a space."""
    return text.encode().translate(_WORD_BYTES)


def squash(text: str) -> bytes:
    return text.encode().translate(_WORD_BYTES, _DROPPED)


def squash_lines(text: str) -> bytes:
    """As `squash`, but with the line breaks."""
    return text.encode().translate(_LINE_BYTES, _DROPPED.replace(b"\n", b""))


def shape_of(text: str) -> bytes:
    """For each byte that `squash` keeps: X or 1 where a word or a number starts, and then x or 0."""
    return f" {text}".encode().translate(_SHAPES).replace(b" 0", b" 1").title().replace(b" ", b"")


def pieces(line: str) -> list[str]:
    """A line cut at its escaped newlines and to a length that can be quoted."""
    parts = _JSON_NEWLINE.split(_JSON_CHARACTER.sub(" ", line)) if "\\" in line else [line]
    return [
        part[start : start + LONGEST_PIECE]
        for part in parts
        for start in range(0, len(part), LONGEST_PIECE)
    ]


class FoldedText:
    """Lines as one run of letters and digits, with the way back to the words as written."""

    def __init__(self, lines: Iterable[str]) -> None:
        self.lines: list[str] = []
        # For each line, its number among those given. A line that repeats is read once.
        self.origins: list[int] = []
        before = ""
        for number, line in enumerate(lines):
            if line and line != before:
                parts = pieces(line) if "\\" in line or len(line) > LONGEST_PIECE else [line]
                self.lines += parts
                self.origins += [number] * len(parts)
            before = line
        text = "\n".join(self.lines)
        squashed = squash_lines(text).split(b"\n")
        self.squashed = b"".join(squashed)
        self._starts = [0, *accumulate(map(len, squashed))]
        self.shape = shape_of(text)

    def line_at(self, position: int) -> int:
        return bisect_right(self._starts, position) - 1

    def line_end(self, position: int) -> int:
        return self._starts[self.line_at(position - 1) + 1]

    def is_inside_a_word(self, position: int) -> bool:
        """Between two letters, or two digits, that were written together."""
        return self.shape[max(0, position - 1) : position + 1] in (b"Xx", b"xx", b"10", b"00")

    def quote(self, start: int, end: int, width: int = 240) -> str:
        """The user's own words around a span."""
        last = self.line_at(end - 1)
        kept = [letter.end() for letter in re.finditer(rb"[^ ]", spaced(self.lines[last]))]
        first = self.line_at(start) if last - self.line_at(start) <= 2 else last
        text = " ".join(self.lines[first : last + 1])
        rest = (
            self.lines[last].encode()[kept[end - 1 - self._starts[last]] :].decode(errors="ignore")
        )
        # What follows the span gets half of the room that it leaves.
        after = min(len(rest), max(0, width - (end - start) * 4 // 3) // 2)
        left = max(0, len(text) - len(rest) + after - width)
        excerpt = " ".join(text[left : left + width].split())
        return "…" * (left > 0) + excerpt + "…" * (left + width < len(text))


def lower_in_place(text: str) -> str:
    """Lower case that keeps every character at its offset."""
    return text.encode().lower().decode()

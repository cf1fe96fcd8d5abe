"""Finding many patterns in a text in one pass. A pattern is literals with bounded gaps."""

from __future__ import annotations

import re
import sys
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from ahocorasick_rs import BytesAhoCorasick, Implementation
from rapidfuzz.distance import OSA

from knowledge.lazy import Built
from knowledge.matching.folding import FoldedText, clean, pieces, shape_of, squash

SHORT_GAP, LONG_GAP = 80, 500
SHORTEST_INDEXED = 4
SHORTEST_UNBOUNDED = 12
ONE_SLIP_FROM, TWO_SLIPS_FROM = 18, 48
# Bounds on the work for one pattern, however often its words recur in a log.
MOST_TRIES, MOST_FUZZY_TRIES = 400, 6
END = sys.maxsize // 2

_PLACEHOLDER = re.compile(r"<(\.\.\.|[a-z][a-z_-]*)>")
# What no slip may change.
_FIRM = re.compile(rb"\d|no|un|in(?=valid|active|secure)|dis(?=abled)")

Span = tuple[int, int]


class Literal(NamedTuple):
    squashed: bytes
    shape: bytes
    gap_before: int
    slips: int
    # With their offsets, pieces of which one is intact if there are no more slips than allowed.
    anchors: tuple[tuple[int, bytes], ...]


def _literal(text: str, gap_before: int) -> Literal:
    squashed = squash(text)
    length = len(squashed) if squashed.isascii() else 0
    slips = (length >= ONE_SLIP_FROM) + (length >= TWO_SLIPS_FROM)
    size = len(squashed) // (slips + 1)
    offsets = range(0, size * (slips + 1), size) if size >= SHORTEST_INDEXED else ()
    anchors = tuple((offset, squashed[offset : offset + size]) for offset in offsets)
    return Literal(squashed, shape_of(text), gap_before, slips, anchors)


class Pattern(NamedTuple):
    literals: tuple[Literal, ...]
    # The longest literal's anchors, without one of which it is not there. Empty if that is too short.
    keys: frozenset[bytes]


@lru_cache(maxsize=65536)
def compile_pattern(text: str) -> Pattern:
    literals, gap = [], 0
    for index, part in enumerate(_PLACEHOLDER.split(clean(text))):
        if index % 2:
            gap += LONG_GAP if part == "..." else SHORT_GAP
        elif squash(words := " ".join(pieces(part))):
            literals.append(_literal(words, gap))
            gap = 0
    longest = max(literals, key=lambda literal: len(literal.squashed), default=None)
    return Pattern(tuple(literals), frozenset(a for _, a in (longest.anchors if longest else ())))


def _automaton_of(needles: list[bytes]) -> BytesAhoCorasick:
    return BytesAhoCorasick(needles, implementation=Implementation.ContiguousNFA)


class PatternIndex:
    def __init__(self, texts: Iterable[str]) -> None:
        literals = (literal for text in texts for literal in compile_pattern(text).literals)
        self._needles = sorted({anchor for literal in literals for _, anchor in literal.anchors})
        self._automaton = Built(_automaton_of, self._needles)

    def scan(self, lines: Iterable[str]) -> Scan:
        text, found = FoldedText(lines), defaultdict(list)
        for index, start, _ in self._automaton.value.find_matches_as_indexes(text.squashed, True):
            found[self._needles[index]].append(start)
        return Scan(text, dict(found))


class Scan:
    """Where the anchors are in one text. Patterns are confirmed on demand."""

    def __init__(self, text: FoldedText, anchors: dict[bytes, list[int]]) -> None:
        self.text, self.anchors = text, anchors
        self._spans: dict[bytes, list[Span]] = {}

    def has(self, texts: Iterable[str], low: int = 0, high: int = END) -> bool:
        return any(any(self.find(pattern, low, high)) for pattern in self._possible(texts))

    def last(self, texts: Iterable[str], low: int = 0) -> int:
        """Where one of them last stands, or -1."""
        found = (self.find(pattern, low, backwards=True) for pattern in self._possible(texts))
        return max((next(spans, (-1, -1))[0] for spans in found), default=-1)

    def _possible(self, texts: Iterable[str]) -> list[Pattern]:
        seen = self.anchors.keys()
        return [p for p in map(compile_pattern, texts) if not (p.keys and seen.isdisjoint(p.keys))]

    def find(
        self, pattern: Pattern, low: int = 0, high: int = END, backwards: bool = False
    ) -> Iterator[Span]:
        """Places where the pattern stands, found from its rarest literal."""
        literals = pattern.literals
        counts = [len(self._occurrences(part)) if part.anchors else END for part in literals]
        if not (counts and all(counts)):
            return
        pivot = counts.index(min(counts))
        spans = self._within(literals[pivot], low, high)
        if len(spans) > MOST_TRIES:
            spans = spans[: MOST_TRIES // 2] + spans[-MOST_TRIES // 2 :]
        for span in reversed(spans) if backwards else spans:
            start, end = span
            for literal in literals[pivot + 1 :]:
                end = self._beyond(end, literal, literal.gap_before, is_after=True)
            for n in reversed(range(pivot)):
                start = self._beyond(start, literals[n], literals[n + 1].gap_before, is_after=False)
            if min(start, end) >= 0 and self._reads_as(literals[pivot], span):
                yield start, end

    def _beyond(self, edge: int, literal: Literal, gap: int, is_after: bool) -> int:
        """The far edge of the nearest literal across a gap, or -1."""
        low = edge if is_after else edge - len(literal.squashed) - gap
        spans = self._within(literal, low, low + gap) if edge >= 0 else []
        for start, end in spans if is_after else reversed(spans):
            left, right = (edge, start) if is_after else (end, edge)
            # A short gap may hold one wrap, but not the next lines of a log.
            is_near = gap >= LONG_GAP or self.text.line_at(right) - self.text.line_at(left - 1) <= 1
            if is_near and self._reads_as(literal, (start, end)):
                return end if is_after else start
        return -1

    def _within(self, literal: Literal, low: int, high: int) -> list[Span]:
        if literal.anchors:
            spans = self._occurrences(literal)
            return spans[bisect_left(spans, (low, 0)) : bisect_left(spans, (high + 1, 0))]
        end = high + len(literal.squashed)
        found = re.compile(literal.squashed).finditer(self.text.squashed, low, end)
        return [match.span() for match in islice(found, MOST_TRIES)]

    def _occurrences(self, literal: Literal) -> list[Span]:
        wanted, text = literal.squashed, self.text.squashed
        if wanted not in self._spans:
            anchors = [(offset, self.anchors.get(anchor, ())) for offset, anchor in literal.anchors]
            offset, rarest = min(anchors, key=lambda anchor: len(anchor[1]))
            starts = [
                at - offset
                for at in rarest
                if at >= offset and text.startswith(wanted, at - offset)
            ]
            spans = [(start, start + len(wanted)) for start in starts]
            if not spans and literal.slips:
                guesses = {at - shift for shift, ats in anchors for at in ats[:MOST_FUZZY_TRIES]}
                spans = sorted({span for at in guesses if (span := self._nearly(literal, at))})
            self._spans[wanted] = spans
        return self._spans[wanted]

    def _nearly(self, literal: Literal, guess: int) -> Span | None:
        text, wanted, slips = self.text.squashed, literal.squashed, literal.slips
        rough = text[max(guess, 0) : guess + len(wanted)]
        if OSA.distance(wanted, rough, score_cutoff=2 * slips) > 2 * slips:
            return None
        for left, right in product(sorted(range(-slips, slips + 1), key=abs), repeat=2):
            start, end = guess + left, guess + len(wanted) + right
            if start >= 0 and end <= len(text) and OSA.distance(wanted, text[start:end]) <= slips:
                return start, end
        return None

    def _reads_as(self, literal: Literal, span: Span) -> bool:
        """Numbers and negations agree, and a short literal is not part of other words."""
        text, wanted = self.text, literal.squashed
        found, shape = text.squashed[slice(*span)], text.shape[slice(*span)]
        starts_inside, ends_inside = map(text.is_inside_a_word, span)
        if (starts_inside and wanted[:1].isdigit()) or (ends_inside and wanted[-1:].isdigit()):
            return False
        if len(wanted) < SHORTEST_UNBOUNDED:
            is_prefix = shape == literal.shape and len(wanted) >= SHORTEST_INDEXED
            return not starts_inside and (is_prefix or not ends_inside)
        # A slip in a word that goes on is another word: "ContainerM|anager" is not "containerd".
        is_another_word = ends_inside and not found.endswith(wanted[-SHORTEST_INDEXED:])
        is_alike = found == wanted or _firm(found, shape) == _firm(wanted, literal.shape)
        # "supported version" is not found in "unsupported version".
        is_negated = starts_inside and text.squashed.endswith((b"un", b"in"), 0, span[0])
        return is_alike and not (is_another_word or is_negated)


def _firm(squashed: bytes, shape: bytes) -> list[bytes]:
    return [part[0] for part in _FIRM.finditer(squashed) if shape[part.start()] != ord("x")]

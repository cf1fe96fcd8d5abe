"""Finding many patterns in a text in one pass. A pattern is literals with bounded gaps."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from ahocorasick_rs import BytesAhoCorasick, Implementation
from rapidfuzz.distance import OSA

from knowledge.matching.folding import FoldedText, clean, pieces, spaced

SHORT_GAP, LONG_GAP = 80, 500
SHORTEST_INDEXED = 4
SHORTEST_UNBOUNDED = 12
ONE_SLIP_FROM, TWO_SLIPS_FROM = 18, 48
# Bounds on the work for one pattern, however often its words recur in a log.
MOST_TRIES, MOST_FUZZY_TRIES = 400, 6

_PLACEHOLDER = re.compile(r"<(\.\.\.|[a-z][a-z_-]*)>")
_NUMBER = re.compile(rb"\d+")
_NEGATION = re.compile(rb"\b(?:no|not|non|un|in(?=valid|active|secure)|dis(?=abled))")

Span = tuple[int, int]


class Literal(NamedTuple):
    squashed: bytes
    words: bytes
    gap_before: int
    slips: int
    # With their offsets, pieces of which one is intact if there are no more slips than allowed.
    anchors: tuple[tuple[int, bytes], ...]


def _literal(words: list[bytes], gap_before: int) -> Literal:
    squashed = b"".join(words)
    length = len(squashed) if squashed.isascii() else 0
    slips = (length >= ONE_SLIP_FROM) + (length >= TWO_SLIPS_FROM)
    size = len(squashed) // (slips + 1)
    anchors = tuple((n * size, squashed[n * size : (n + 1) * size]) for n in range(slips + 1))
    return Literal(squashed, b" ".join(words), gap_before, slips, anchors)


Pattern = tuple[Literal, ...]


@lru_cache(maxsize=65536)
def compile_pattern(text: str) -> Pattern:
    literals, gap = [], 0
    for index, part in enumerate(_PLACEHOLDER.split(clean(text))):
        if index % 2:
            gap += LONG_GAP if part == "..." else SHORT_GAP
        elif words := spaced(" ".join(pieces(part))).split():
            literals.append(_literal(words, gap))
            gap = 0
    return tuple(literals)


def longest(pattern: Pattern) -> Literal:
    return max(pattern, key=lambda literal: len(literal.squashed))


class PatternIndex:
    def __init__(self, patterns: Iterable[Pattern]) -> None:
        self._needles = sorted({
            anchor
            for pattern in set(patterns)
            for literal in pattern
            if len(literal.squashed) >= SHORTEST_INDEXED
            for _, anchor in literal.anchors
        })  # fmt: skip

    @cached_property
    def _automaton(self) -> BytesAhoCorasick:
        return BytesAhoCorasick(self._needles, implementation=Implementation.ContiguousNFA)

    def __getstate__(self) -> dict[str, object]:
        return {"_needles": self._needles}

    def scan(self, text: FoldedText) -> Scan:
        found: defaultdict[bytes, list[int]] = defaultdict(list)
        needles = self._needles
        for index, start, _ in self._automaton.find_matches_as_indexes(text.squashed, True):
            found[needles[index]].append(start)
        return Scan(text, dict(found))


class Scan:
    """Where the anchors are in one text. Patterns are confirmed on demand."""

    def __init__(self, text: FoldedText, anchors: dict[bytes, list[int]]) -> None:
        self.text = text
        self.anchors = anchors
        self._spans: dict[bytes, list[Span]] = {}
        self._present: dict[Pattern, bool] = {}

    def has(self, pattern: Pattern) -> bool:
        if pattern not in self._present:
            self._present[pattern] = any(self.find(pattern))
        return self._present[pattern]

    def last(self, pattern: Pattern, low: int = 0) -> int:
        """Where the pattern last stands, or -1."""
        return next(self.find(pattern, low, backwards=True), (-1, -1))[0]

    def find(
        self, pattern: Pattern, low: int = 0, high: int | None = None, backwards: bool = False
    ) -> Iterator[Span]:
        """Places where the pattern stands, found from its rarest literal."""
        if not self._may_hold(pattern):
            return
        high = len(self.text.squashed) if high is None else high
        counts = {}
        for index, literal in enumerate(pattern):
            if len(literal.squashed) >= SHORTEST_INDEXED:
                counts[index] = len(self._occurrences(literal))
                if not counts[index]:
                    return
        pivot = min(counts, key=counts.__getitem__, default=0)
        spans = self._within(pattern[pivot], low, high)
        if len(spans) > MOST_TRIES:
            spans = spans[: MOST_TRIES // 2] + spans[-MOST_TRIES // 2 :]
        for span in reversed(spans) if backwards else spans:
            if (whole := self._extend(pattern, pivot, span)) and self._reads_as(
                pattern[pivot], span
            ):
                yield whole

    def _may_hold(self, pattern: Pattern) -> bool:
        for literal in pattern:
            if len(literal.squashed) >= SHORTEST_INDEXED:
                for _, anchor in literal.anchors:
                    if anchor in self.anchors:
                        break
                else:
                    return False
        return bool(pattern)

    def _extend(self, pattern: Pattern, pivot: int, span: Span) -> Span | None:
        start, end = span
        for literal in pattern[pivot + 1 :]:
            later = self._within(literal, end, end + literal.gap_before)
            fits = (
                s for s in later if self._joins(end, s[0], literal) and self._reads_as(literal, s)
            )
            if not (found := next(fits, None)):
                return None
            end = found[1]
        for index in range(pivot - 1, -1, -1):
            literal, following = pattern[index], pattern[index + 1]
            latest = start - len(literal.squashed)
            earlier = reversed(self._within(literal, latest - following.gap_before, latest))
            fits = (
                s
                for s in earlier
                if self._joins(s[1], start, following) and self._reads_as(literal, s)
            )
            if not (found := next(fits, None)):
                return None
            start = found[0]
        return start, end

    def _joins(self, end: int, start: int, following: Literal) -> bool:
        """A short gap may hold one wrap, but not the next lines of a log."""
        breaks = self.text.line_at(start) - self.text.line_at(end - 1)
        return breaks <= 1 or following.gap_before >= LONG_GAP

    def _within(self, literal: Literal, low: int, high: int) -> list[Span]:
        if len(literal.squashed) >= SHORTEST_INDEXED:
            spans = self._occurrences(literal)
            return spans[bisect_left(spans, (low, 0)) : bisect_left(spans, (high + 1, 0))]
        spans, size = [], len(literal.squashed)
        at = self.text.squashed.find(literal.squashed, max(low, 0), high + size)
        while at >= 0 and len(spans) < MOST_TRIES:
            spans.append((at, at + size))
            at = self.text.squashed.find(literal.squashed, at + 1, high + size)
        return spans

    def _occurrences(self, literal: Literal) -> list[Span]:
        wanted = literal.squashed
        if wanted not in self._spans:
            text = self.text.squashed
            anchors = [(offset, self.anchors.get(anchor, [])) for offset, anchor in literal.anchors]
            offset, rarest = min(anchors, key=lambda anchor: len(anchor[1]))
            starts = [
                at - offset
                for at in rarest
                if at >= offset and text.startswith(wanted, at - offset)
            ]
            spans = [(start, start + len(wanted)) for start in starts]
            if not spans and literal.slips:
                guesses = {
                    at - offset for offset, found in anchors for at in found[:MOST_FUZZY_TRIES]
                }
                spans = sorted({span for at in guesses if (span := self._nearly(literal, at))})
            self._spans[wanted] = spans
        return self._spans[wanted]

    def _nearly(self, literal: Literal, guess: int) -> Span | None:
        text, wanted, slips = self.text.squashed, literal.squashed, literal.slips
        rough = text[max(guess, 0) : guess + len(wanted)]
        if OSA.distance(wanted, rough, score_cutoff=2 * slips) > 2 * slips:
            return None
        shifts = sorted(range(-slips, slips + 1), key=abs)
        for start in (guess + shift for shift in shifts if guess + shift >= 0):
            for end in (guess + len(wanted) + shift for shift in shifts):
                if end <= len(text) and OSA.distance(wanted, text[start:end]) <= slips:
                    return start, end
        return None

    def _reads_as(self, literal: Literal, span: Span) -> bool:
        """Numbers and negations agree, and a short literal is not part of other words."""
        before, words, after = self.text.words_around(*span)
        wanted = literal.words
        if numbers := _NUMBER.findall(wanted):
            if numbers not in (_NUMBER.findall(words), _NUMBER.findall(words.replace(b"\n", b""))):
                return False
            if ((wanted[:1] + before).isdigit() and before) or (
                (wanted[-1:] + after).isdigit() and after
            ):
                return False
        exact = words.replace(b"\n", b"").replace(b" ", b"") == literal.squashed
        ends_inside_word = after.isalpha() and wanted[-1:].isalpha()
        # A slip in a word that goes on is another word: "ContainerM|anager" is not "containerd".
        is_another_word = ends_inside_word and not words.endswith(wanted[-SHORTEST_INDEXED:])
        if not exact and (is_another_word or _NEGATION.findall(words) != _NEGATION.findall(wanted)):
            return False
        starts_inside_word = before.isalpha() and wanted[:1].isalpha()
        if len(literal.squashed) < SHORTEST_UNBOUNDED:
            is_prefix = words.split() == wanted.split() and len(wanted) >= SHORTEST_INDEXED
            return not starts_inside_word and (is_prefix or not ends_inside_word)
        # "supported version" is not found in "unsupported version".
        return not (starts_inside_word and self.text.squashed.endswith((b"un", b"in"), 0, span[0]))

"""Which entries' signatures a text holds."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from typing import NamedTuple

from knowledge.matching.folding import FoldedText
from knowledge.matching.patterns import (
    SHORTEST_INDEXED,
    PatternIndex,
    Scan,
    Span,
    compile_pattern,
    longest,
)
from knowledge.model.schema import Entry, Signature

NEAR, LONGEST_FOR_CODES = 600, 4000


class Hit(NamedTuple):
    entry: str
    signature: Signature
    span: Span


class SignatureIndex:
    def __init__(self, entries: Mapping[str, Entry], other_texts: Iterable[str] = ()) -> None:
        self._entries = entries
        self._by_anchor: defaultdict[bytes, list[tuple[str, int]]] = defaultdict(list)
        self._for_pods: list[tuple[str, Signature]] = []
        self._outputs: defaultdict[bytes, set[str]] = defaultdict(set)
        texts = set(other_texts)
        for entry in entries.values():
            for question in entry.questions:
                for text in (text for answer in question.answers for text in answer.output):
                    if pattern := compile_pattern(text):
                        texts.add(text)
                        self._outputs[longest(pattern).anchors[0][1]].add(text)
            for number, signature in enumerate(entry.signatures):
                texts.update(signature.near, signature.not_near, signature.needs, signature.unless)
                if signature.text is None:
                    self._for_pods.append((entry.id, signature))
                elif pattern := compile_pattern(signature.text):
                    texts.add(signature.text)
                    for _, anchor in longest(pattern).anchors:
                        self._by_anchor[anchor].append((entry.id, number))
        self._patterns = PatternIndex(map(compile_pattern, texts))

    def scan(self, lines: Iterable[str]) -> Scan:
        return self._patterns.scan(FoldedText(lines))

    def hits(
        self, scan: Scan, counts: Callable[[Span], bool] = bool, among: Container[str] | None = None
    ) -> Iterator[Hit]:
        candidates = {found for anchor in scan.anchors for found in self._by_anchor.get(anchor, ())}
        candidates = {found for found in candidates if among is None or found[0] in among}
        for entry, number in sorted(candidates):
            signature = self._entries[entry].signatures[number]
            if _allowed(signature, scan) and (span := _first_place(signature, scan, counts)):
                yield Hit(entry, signature, span)

    def entries_in(self, lines: Iterable[str], least_weight: float) -> set[str]:
        hits = self.hits(self.scan(lines))
        return {hit.entry for hit in hits if hit.signature.weight >= least_weight}

    def outputs(self, scan: Scan, counts: Callable[[Span], bool] = bool) -> list[str]:
        """The `output` texts of questions' answers that the text holds."""
        # A code such as 403 is somewhere in any long log, and answers nothing there.
        shortest = SHORTEST_INDEXED if len(scan.text.squashed) <= LONGEST_FOR_CODES else 0
        anchors = [a for a in self._outputs if a in scan.anchors or len(a) < shortest]
        texts = (text for anchor in anchors for text in self._outputs[anchor])
        return sorted(t for t in texts if any(map(counts, scan.find(compile_pattern(t)))))

    def for_pod(self, name: str, status: str, scan: Scan) -> Iterator[tuple[str, Signature]]:
        for entry, signature in self._for_pods:
            if (
                name.startswith(signature.pod or "")
                and (
                    not signature.status
                    or any(s.lower() in status.lower() for s in signature.status)
                )
                and _allowed(signature, scan)
                and (not signature.near or holds_any(scan, signature.near))
                and not holds_any(scan, signature.not_near)
            ):
                yield entry, signature


def holds_any(scan: Scan, texts: Iterable[str]) -> bool:
    return any(scan.has(compile_pattern(text)) for text in texts)


def _allowed(signature: Signature, scan: Scan) -> bool:
    if signature.needs and not holds_any(scan, signature.needs):
        return False
    return not holds_any(scan, signature.unless)


def _first_place(signature: Signature, scan: Scan, counts: Callable[[Span], bool]) -> Span | None:
    if signature.near and not holds_any(scan, signature.near):
        return None
    for span in filter(counts, scan.find(compile_pattern(signature.text or ""))):
        is_placed = not signature.near or _is_near(signature.near, span, scan)
        if is_placed and not _is_near(signature.not_near, span, scan):
            return span
    return None


def _is_near(texts: Iterable[str], span: Span, scan: Scan) -> bool:
    low, high = span[0] - NEAR, span[1] + NEAR
    return any(any(scan.find(compile_pattern(text), low, high)) for text in texts)

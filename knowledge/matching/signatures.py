"""Which entries' signatures a text holds."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain

from knowledge.matching.patterns import PatternIndex, Scan, Span, compile_pattern
from knowledge.model.schema import Entry, Signature

NEAR = 600


class SignatureIndex:
    def __init__(self, entries: Mapping[str, Entry], other_texts: Iterable[str] = ()) -> None:
        self._entries = entries
        self._by_anchor: defaultdict[bytes, list[tuple[str, int]]] = defaultdict(list)
        self._for_pods: list[tuple[str, Signature]] = []
        texts = set(other_texts)
        for entry in entries.values():
            for number, signature in enumerate(entry.signatures):
                texts.update(signature.near, signature.not_near, signature.needs, signature.unless)
                texts.add(signature.text or "")
                if signature.text is None:
                    self._for_pods.append((entry.id, signature))
                for anchor in compile_pattern(signature.text or "").keys:
                    self._by_anchor[anchor].append((entry.id, number))
        self._patterns = PatternIndex(texts)

    def scan(self, lines: Iterable[str]) -> Scan:
        return self._patterns.scan(lines)

    def hits(self, scan: Scan) -> Iterator[tuple[str, Signature, Iterator[Span]]]:
        """The weightiest first. Each has a place, and its later ones are sought only if asked for."""
        found = sorted(
            {pair for anchor in scan.anchors for pair in self._by_anchor.get(anchor, ())}
        )
        signatures = [(entry, self._entries[entry].signatures[number]) for entry, number in found]
        for entry, signature in sorted(signatures, key=lambda s: (-s[1].weight, s[1].generic)):
            spans = _places(signature, scan)
            if first := next(spans, None):
                yield entry, signature, chain([first], spans)

    def entries_in(self, text: str, least_weight: float) -> set[str]:
        hits = self.hits(self.scan(text.split("\n")))
        return {entry for entry, signature, _ in hits if signature.weight >= least_weight}

    def for_pod(self, name: str, status: str, scan: Scan) -> Iterator[tuple[str, Signature]]:
        for entry, signature in self._for_pods:
            is_its_state = any(s.lower() in status for s in signature.status or [""])
            is_its_pod = is_its_state and name.startswith(signature.pod or "")
            if is_its_pod and _is_allowed(signature, scan) and not scan.has(signature.not_near):
                yield entry, signature


def _is_allowed(signature: Signature, scan: Scan) -> bool:
    wanted = filter(None, (signature.needs, signature.near))
    return all(map(scan.has, wanted)) and not scan.has(signature.unless)


def _places(signature: Signature, scan: Scan) -> Iterator[Span]:
    for number, (start, end) in enumerate(scan.find(compile_pattern(signature.text or ""))):
        if not (number or _is_allowed(signature, scan)):
            return
        is_placed = not signature.near or scan.has(signature.near, start - NEAR, end + NEAR)
        if is_placed and not scan.has(signature.not_near, start - NEAR, end + NEAR):
            yield start, end

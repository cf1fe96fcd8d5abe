"""Which entries' cues a sentence meets."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from knowledge.matching.words import Group, Places, TermFinder, Vocabulary
from knowledge.model.schema import Entry

CLOSE_TOGETHER = 90
SCATTERED = 0.7


class CueIndex:
    def __init__(self, entries: Iterable[Entry], vocabulary: Vocabulary) -> None:
        self._cues = [(e.id, c.weight, vocabulary.cue(c.words)) for e in entries for c in e.cues]
        self._by_term: defaultdict[str, list[int]] = defaultdict(list)
        for number, (_, _, groups) in enumerate(self._cues):
            for term in min((g.terms for g in groups if not g.absent), key=len, default=()):
                self._by_term[term].append(number)
        self.terms = {term for _, _, groups in self._cues for g in groups for term in g.terms}
        self._finder = TermFinder(self.terms)

    def best(self, words: list[str]) -> dict[str, float]:
        places, best = self._finder.places(words), dict[str, float]()
        for number in {n for term in places for n in self._by_term.get(term, ())}:
            entry, weight, groups = self._cues[number]
            if met := _closeness(groups, places):
                best[entry] = max(best.get(entry, 0.0), weight * met)
        return best


def _closeness(cue: tuple[Group, ...], places: Places) -> float:
    """1 when a cue's words stand together, less when they are scattered, 0 when it fails."""
    if any(group.terms.isdisjoint(places) != group.absent for group in cue):
        return 0.0
    spots = ([at for term in g.terms.intersection(places) for at in places[term]] for g in cue)
    first, *others = sorted(filter(None, spots), key=len)
    together = any(
        all(any(abs(at - centre) <= CLOSE_TOGETHER for at in found) for found in others)
        for centre in first
    )
    return 1.0 if together else SCATTERED

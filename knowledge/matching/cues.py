"""Which entries' cues a sentence meets."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from knowledge.matching.words import Group, Places, TermFinder, Vocabulary
from knowledge.model.schema import Entry

CLOSE_TOGETHER = 90
SCATTERED = 0.7


class CueIndex:
    def __init__(self, entries: Iterable[Entry], vocabulary: Vocabulary, complaint: str) -> None:
        self._trouble = vocabulary.cue(complaint)[0].terms
        self._by_term: defaultdict[str, list[int]] = defaultdict(list)
        self._cues: list[tuple[str, float, tuple[Group, ...], tuple[Group, ...]]] = []
        self.terms = set(self._trouble).union(*vocabulary.concepts.values())
        for entry in entries:
            for cue in entry.cues:
                groups = vocabulary.cue(cue.words)
                loose = self._loosened(groups)
                self.terms.update(*(group.terms for group in groups))
                for term in min((g.terms for g in loose if not g.absent), key=len, default=()):
                    self._by_term[term].append(len(self._cues))
                self._cues.append((entry.id, cue.weight, groups, loose))
        self._finder = TermFinder(self.terms)

    def _loosened(self, groups: tuple[Group, ...]) -> tuple[Group, ...]:
        """The cue without its words for trouble, which people put in countless ways."""
        rest = tuple(g for g in groups if g.absent or len(g.terms & self._trouble) < 3)
        return rest if any(not group.absent for group in rest) else groups

    def best(self, words: list[str]) -> tuple[dict[str, float], dict[str, float]]:
        """Each entry's best cue, and its best loosened cue."""
        places = self._finder.places(words)
        strict: dict[str, float] = {}
        loose: dict[str, float] = {}
        for number in {n for term in places for n in self._by_term.get(term, ())}:
            entry, weight, groups, loosened = self._cues[number]
            if met := _closeness(loosened, places):
                loose[entry] = max(loose.get(entry, 0.0), weight * met)
                strict[entry] = max(strict.get(entry, 0.0), weight * _closeness(groups, places))
        return strict, loose


def _closeness(cue: tuple[Group, ...], places: Places) -> float:
    """1 when a cue's words stand together, less when they are scattered, 0 when it fails."""
    spots = []
    for group in cue:
        found = [at for term in group.terms.intersection(places) for at in places[term]]
        if bool(found) == group.absent:
            return 0.0
        if found:
            spots.append(found[:20])
    first, *others = sorted(spots, key=len)
    together = any(
        all(any(abs(at - centre) <= CLOSE_TOGETHER for at in found) for found in others)
        for centre in first
    )
    return 1.0 if together else SCATTERED

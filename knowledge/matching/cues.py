"""Which entries' cues a sentence meets."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from knowledge.matching.words import TermFinder, Vocabulary
from knowledge.model.schema import Entry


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
        said = self._finder.count(words)
        cues = (self._cues[n] for n in {n for term in said for n in self._by_term.get(term, ())})
        met = (c[:2] for c in cues if all(g.terms.isdisjoint(said) == g.absent for g in c[2]))
        # Sorted so, each entry's best comes last.
        return dict(sorted(met))

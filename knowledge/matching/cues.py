"""Which entries' cues a sentence meets."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from knowledge.matching.words import Group, TermFinder, Vocabulary
from knowledge.model.schema import Entry


class CueIndex:
    def __init__(self, entries: Iterable[Entry], vocabulary: Vocabulary, complaint: str) -> None:
        trouble = vocabulary.cue(complaint)[0].terms
        self._cues: list[tuple[str, float, tuple[Group, ...], list[Group]]] = []
        self._by_term: defaultdict[str, list[int]] = defaultdict(list)
        for entry, cue in ((e, c) for e in entries for c in e.cues):
            groups = vocabulary.cue(cue.words)
            # People put trouble in countless ways, so a cue counts for something without it.
            loose = [g for g in groups if g.absent or len(g.terms & trouble) < 3]
            loose = list(groups) if all(g.absent for g in loose) else loose
            for term in min((g.terms for g in loose if not g.absent), key=len, default=()):
                self._by_term[term].append(len(self._cues))
            self._cues.append((entry.id, cue.weight, groups, loose))
        self.terms = {term for _, _, groups, _ in self._cues for g in groups for term in g.terms}
        self._finder = TermFinder(self.terms)

    def best(self, words: list[str]) -> tuple[dict[str, float], dict[str, float]]:
        """Each entry's best cue that is met, and its best that is met but for the kind of trouble."""
        said = self._finder.count(words)
        cues = [self._cues[n] for n in {n for term in said for n in self._by_term.get(term, ())}]
        cues.sort(key=lambda cue: cue[:2])

        def is_met(groups: Iterable[Group]) -> bool:
            return all(group.terms.isdisjoint(said) == group.absent for group in groups)

        met = {id_: weight for id_, weight, groups, _ in cues if is_met(groups)}
        return met, {id_: weight for id_, weight, _, loose in cues if is_met(loose)}

"""What ranked search sees of a text."""

from __future__ import annotations

from collections import Counter, defaultdict
from itertools import pairwise

from knowledge.matching.words import TermFinder, Vocabulary, tokens


class Features:
    """English words, Chinese pairs of characters, and the concepts that either says."""

    def __init__(self, vocabulary: Vocabulary, filler: str) -> None:
        self.filler = frozenset(tokens(filler))
        self._concepts_of: defaultdict[str, list[str]] = defaultdict(list)
        for name, terms in vocabulary.concepts.items():
            for term in terms:
                self._concepts_of[term].append(f"${name}")
        self._concept_finder = TermFinder(self._concepts_of)

    def count(self, words: list[str]) -> Counter[str]:
        filler = self.filler
        features = Counter(word for word in words if word not in filler and len(word) > 1)
        features.update(
            a + b
            for a, b in pairwise(words)
            if not (a.isascii() or b.isascii()) and a not in filler and b not in filler
        )
        terms = self._concept_finder.count(words).elements()
        features.update(concept for term in terms for concept in self._concepts_of[term])
        return features

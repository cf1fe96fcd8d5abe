"""What ranked search, the precedents and the classifier see of a text."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from itertools import pairwise

from knowledge.matching.words import TermFinder, Vocabulary, tokens

STEM = 4
# Unlike a port or a status code, these say nothing of the problem.
_INCIDENTAL_NUMBER = re.compile(r"\d{1,2}|\d{6,}|\d+\.[\d.]+")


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
        for term, places in self._concept_finder.places(words).items():
            for concept in self._concepts_of[term]:
                features[concept] += len(places)
        return features

    def describe(self, text: str) -> list[str]:
        """Each feature once, and pairs of English words too."""
        words = tokens(text)
        pairs = (f"{a} {b}" for a, b in pairwise(words) if (a + b).isascii() and (a + b).isalpha())
        return sorted({*self.count(words), *pairs})

    def describe_finely(self, text: str) -> list[str]:
        """With how words begin, and single Chinese characters, which unknown words may share."""
        found = {f for f in self.describe(text) if not _INCIDENTAL_NUMBER.fullmatch(f)}
        words = [feature for feature in found if feature.isalpha()]
        found.update(f"{word[:STEM]}-" for word in words if word.isascii() and len(word) > STEM)
        return sorted(found.union(*(word for word in words if not word.isascii())))

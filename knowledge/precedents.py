"""How closely a message resembles the public reports that each entry was right for."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from heapq import nlargest
from typing import NamedTuple

from knowledge.lazy import LazyMap
from knowledge.matching.features import Features

NEAREST = 40
# A feature in more of the reports than this says next to nothing, and costs the most to look up.
COMMON = 0.15


class Report(NamedTuple):
    text: str
    # The entries that are right for it.
    expected: tuple[str, ...]


class Precedents:
    """Cosine similarity, with each feature weighted by its rarity among the reports."""

    def __init__(self, reports: Sequence[Report], features: Features) -> None:
        self._features = features
        self._expected = [report.expected for report in reports]
        described = [features.describe(report.text) for report in reports]
        spread = Counter(feature for found in described for feature in found)
        self._lengths = [
            math.sqrt(sum(self._weight(spread[feature]) for feature in found))
            for found in described
        ]
        # Shelved by their first letters, so that a cold start unpickles only the shelves it needs.
        shelves: defaultdict[str, dict[str, list[int]]] = defaultdict(dict)
        for number, found in enumerate(described):
            for feature in found:
                shelves[_shelf(feature)].setdefault(feature, []).append(number)
        self._shelves = LazyMap(shelves)

    def _weight(self, spread: int) -> float:
        return (1 + math.log((1 + len(self._expected)) / (1 + spread))) ** 2

    def resemblance(self, text: str) -> dict[str, float]:
        """For each entry that a near report has, that of its nearest: 0 to 1."""
        shared: defaultdict[int, float] = defaultdict(float)
        size, most = 0.0, max(COMMON * len(self._expected), 1)
        for feature in self._features.describe(text):
            having = self._shelves.get(_shelf(feature), {}).get(feature, [])
            size += (weight := self._weight(len(having)))
            if len(having) <= most:
                for number in having:
                    shared[number] += weight
        near = nlargest(NEAREST, ((sum_ / self._lengths[n], n) for n, sum_ in shared.items()))
        return {
            entry: likeness / math.sqrt(size)
            for likeness, number in reversed(near)
            for entry in self._expected[number]
        }


def _shelf(feature: str) -> str:
    return feature[:3] if feature.isascii() else feature[:1]

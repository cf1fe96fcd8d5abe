"""Whether words say anything of a problem, as learnt from labelled texts by evaluation/asides.py."""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import pairwise

from knowledge.matching.words import tokens

_NUMBER = re.compile(r"\d[\d.]*")
# Unlike a size or a version, a port or a status code says something.
_CODE = re.compile(r"\d{3,5}(?<!00)")


def grains(text: str) -> set[str]:
    """Words and their pairs. Filler stays, since it is what tells courtesy from a report."""
    words = [word if _CODE.fullmatch(word) else _NUMBER.sub("0", word) for word in tokens(text)]
    pairs = (f"{a} {b}" if a.isascii() or b.isascii() else a + b for a, b in pairwise(words))
    return {*words, *pairs}


class Sieve:
    """Logistic regression."""

    def __init__(self, weights: Mapping[str, int], bias: int) -> None:
        # Whole numbers add up the same in any order.
        self._weights, self._bias = dict(weights), bias

    def knows(self, grain: str) -> bool:
        return grain in self._weights

    def passes(self, found: set[str]) -> bool:
        return self._bias + sum(self._weights.get(grain, 0) for grain in found) > 0

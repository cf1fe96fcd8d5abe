"""Which entry a message's words point to, as learnt from labelled messages by evaluation/train.py."""

from __future__ import annotations

import math
import sys
import zlib
from array import array
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from knowledge.model.schema import Entry

NO_ENTRY = ""
# Rarities and weights are stored as whole numbers of this.
UNIT = 0.05
# Added to every text's squared length, or a word or two would speak as loudly as a whole report.
PADDING = 150.0
# Keeps every weight positive. Raising all scores alike changes no chance.
LIFT = 2**15


def wording_of(entry: Entry) -> int:
    """A checksum of the words that an entry is found by."""
    cues = (cue.words for cue in entry.cues)
    return zlib.crc32("\n".join([*entry.phrasings.en, *entry.phrasings.zh, *cues]).encode())


class Classifier:
    """Softmax regression over a text's features, each weighted by its rarity."""

    def __init__(self, wordings: Mapping[str, int], rows: Mapping[str, Sequence[int]]) -> None:
        """A feature's row is its rarity, then pairs of a place in `wordings` and a weight."""
        self._wordings = dict(wordings)
        # Bytes unpickle far faster than lists, which a cold start needs.
        self._rows = {feature: array("h", row).tobytes() for feature, row in rows.items()}

    def knows(self, entry: Entry) -> bool:
        """Not if it is new, nor if a maintainer has reworded it: that must take effect."""
        return self._wordings.get(entry.id) == wording_of(entry)

    def chances(self, features: Iterable[str]) -> dict[str, float]:
        """For each entry that it learnt, and for `NO_ENTRY`."""
        size, packed, squares = len(self._wordings), 0, 0
        for feature in features:
            if row := self._rows.get(feature):
                rarity, weights = _unpacked(row, size)
                packed += weights
                squares += rarity**2
        scores = array("Q", packed.to_bytes(8 * size, sys.byteorder))
        scale, best = UNIT / math.sqrt(squares + PADDING / UNIT**2), max(scores, default=0)
        odds = [math.exp((score - best) * scale) for score in scores]
        total = sum(odds)
        return {id_: value / total for id_, value in zip(self._wordings, odds, strict=True)}


@lru_cache(maxsize=2048)
def _unpacked(row: bytes, size: int) -> tuple[int, int]:
    """The rarity, and every entry's weight side by side in one number, so that one addition sums them."""
    rarity, *pairs = array("h", row)
    weights = array("Q", [LIFT]) * size
    for place, weight in zip(pairs[::2], pairs[1::2], strict=True):
        weights[place] += weight
    return rarity, rarity * int.from_bytes(weights, sys.byteorder)

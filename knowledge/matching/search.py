"""Ranking entries for prose and fragments, by their cues and their phrasings."""

from __future__ import annotations

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from heapq import nlargest
from itertools import groupby, islice
from operator import itemgetter
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from knowledge.lazy import LazyMap
from knowledge.matching.cues import CueIndex
from knowledge.matching.denials import read_account
from knowledge.matching.folding import clean
from knowledge.matching.words import Vocabulary, tokens
from knowledge.model.schema import Entry
from knowledge.tables import Tables

SHORTEST_CORRECTED, MOST_RANKED = 5, 12
# A word counts only for the entries that use it most, so that time does not follow their number.
MOST_USERS = 300
SATURATION, LENGTH_EFFECT = 3.0, 0.5
# What a word counts for when it only sets the scene, as "CentOS" or a version mostly does.
SCENERY = 0.3
_RELEASE = re.compile(r"\d+\.\d+(?:\.\d+)?")

# For each feature, how strongly each entry has it, strongest first.
Postings = dict[str, dict[str, float]]


class Match(NamedTuple):
    # The weight of the best cue that is met, and of one that is met but for the kind of trouble.
    cue: float
    loose_cue: float
    # BM25 against the whole entry, and how much of its closest phrasing is said. Both 0 to 1.
    likeness: float
    phrasing: float
    # The share of the message that the entry has words for.
    covered: float
    # The message is one of the entry's phrasings, give or take order, filler and scenery.
    verbatim: bool


class ProseIndex:
    def __init__(self, entries: Collection[Entry], vocabulary: Vocabulary, tables: Tables) -> None:
        self._features = tables.features
        self._cues = CueIndex(entries, vocabulary, tables.intents.complaint)
        terms = self._cues.terms.union(*vocabulary.concepts.values())
        self._known = {*" ".join(terms).split(), *self._features.filler}
        counts = {entry.id: self._count(entry) for entry in entries}
        self._scenery = self.features(tables.subjects.scenery)
        self._weigh(counts)
        self._phrasings = LazyMap({e.id: list(map(self._shares, _said(e))) for e in entries})
        words = sorted(w for w in self._known if len(w) >= SHORTEST_CORRECTED - 1 and w.isalpha())
        self._spellings = {first: list(group) for first, group in groupby(words, itemgetter(0))}
        # Some problems are told by what works: "ssh by hand is fine, but kk cannot log in".
        idle = self._scenery | self.features(tables.intents.in_order.replace("|", " 0 "))
        self.told_by: dict[str, set[str]] = {}
        for entry in entries:
            account = read_account(clean("\n".join(_said(entry))), vocabulary, tables.intents)
            if things := self.features(" 0 ".join(account.in_order)) - idle:
                self.told_by[entry.id] = things
        # Words that entries are found by, and that the sieve of asides was not trained on.
        wording = (text for e in entries for text in (*_said(e), *(cue.words for cue in e.cues)))
        self.unmet_words = {
            f for t in wording for f in self.features(t) if not tables.asides.knows(f)
        }

    def _count(self, entry: Entry) -> Counter[str]:
        printed = [signature.text or signature.pod or "" for signature in entry.signatures]
        cued = [re.sub(r"!\s*[^+]*|\$", " ", cue.words).replace("|", " 0 ") for cue in entry.cues]
        words = tokens(" 0 ".join([*_said(entry), *printed]))
        advice = [f"{text.en} 0 {text.zh}" for text in (entry.explanation, *entry.steps)]
        background = tokens(" 0 ".join([*advice, *cued]))
        self._known.update(words, background)
        counts = self._features.count(words)
        return counts + counts + Counter(self._features.count(background).keys())

    def _weigh(self, counts: dict[str, Counter[str]]) -> None:
        average = sum(c.total() for c in counts.values()) / max(len(counts), 1)
        postings: Postings = defaultdict(dict)
        for id_, features in counts.items():
            damping = SATURATION * (1 - LENGTH_EFFECT + LENGTH_EFFECT * features.total() / average)
            for feature, count in features.items():
                postings[feature][id_] = count / (count + damping)
        self._postings = LazyMap(
            {f: dict(sorted(e.items(), key=lambda item: -item[1])) for f, e in postings.items()}
        )
        self._rarity: dict[str, float] = {}
        for feature, having in postings.items():
            rarity = math.log(1 + (len(counts) - len(having) + 0.5) / (len(having) + 0.5))
            is_scenery = feature in self._scenery or _RELEASE.fullmatch(feature)
            self._rarity[feature] = rarity * (SCENERY if is_scenery else 1)
        self._rarest = max(self._rarity.values(), default=1.0)

    def _shares(self, phrasing: str) -> dict[str, float]:
        weights = {f: self._rarity.get(f, 0.0) for f in self._features.count(tokens(phrasing))}
        # The constant keeps a phrasing of one common word from being wholly said too easily.
        total = sum(weights.values()) + 3
        return {feature: weight / total for feature, weight in weights.items()}

    def features(self, text: str) -> set[str]:
        return set(self._features.count(tokens(text)))

    def shared_words(self, entry_id: str, words: list[str]) -> list[str]:
        """Those that the entry has too, rarest first."""
        shared = (f for f in self._features.count(words) if entry_id in self._postings.get(f, ()))
        return sorted(shared, key=lambda feature: -self._rarity[feature])

    def _corrected(self, word: str) -> str:
        if word in self._known or len(word) < SHORTEST_CORRECTED or not word.isalpha():
            return word
        spellings = self._spellings.get(word[0], [])
        nearest = process.extractOne(word, spellings, scorer=OSA.distance, score_cutoff=1)
        return nearest[0] if nearest else word

    def rank(self, text: str) -> dict[str, Match]:
        words = [self._corrected(word) for word in tokens(text)]
        said, (cues, loose) = self._postings_of(words), self._cues.best(words)
        likeness = self._likeness(said, loose)
        cued = nlargest(MOST_RANKED, loose, key=lambda id_: (cues.get(id_, 0), likeness[id_], id_))
        return {
            id_: Match(cues.get(id_, 0), loose.get(id_, 0), likeness[id_], *self._fit(id_, said))
            for id_ in [*likeness][:MOST_RANKED] + cued
        }

    def alike(self, errors: str) -> dict[str, float]:
        """For a program's words, which have no slips and meet no cue."""
        return self._likeness(self._postings_of(tokens(errors)))

    def _postings_of(self, words: list[str]) -> Postings:
        return {feature: self._postings.get(feature, {}) for feature in self._features.count(words)}

    def _likeness(self, said: Postings, besides: Iterable[str] = ()) -> dict[str, float]:
        """Of the likest entries, best first: BM25 as a share of what the query could score."""
        scores, attainable = defaultdict[str, float](float), 0.0
        for feature, entries in said.items():
            rarity = self._rarity.get(feature, 0.0)
            attainable += rarity or self._rarest / 4 * feature.isalpha()
            for id_, strength in islice(entries.items(), MOST_USERS):
                scores[id_] += rarity * strength
        # A long message says many things; an entry need explain only a sentence's worth.
        scale = math.sqrt(max(attainable, self._rarest) * 2 * self._rarest)
        likest = nlargest(MOST_RANKED, scores, key=scores.__getitem__)
        return {id_: min(1.0, scores[id_] / scale) for id_ in (*likest, *besides)}

    def _fit(self, entry_id: str, said: Postings) -> tuple[float, float, bool]:
        """The last three fields of a `Match`."""
        has = lacks = 0.0
        for feature, entries in said.items():
            # Each Chinese character is in two pairs, which must not outweigh one foreign name.
            weight = self._rarity.get(feature, self._rarest) / (1 if feature.isascii() else 2)
            if entry_id in entries:
                has += weight
            elif feature.isalpha():
                lacks += weight
        phrasings, bags = self._phrasings[entry_id], (said.keys(), said.keys() - self._scenery)
        closest = max(sum([shares[f] for f in shares if f in said]) for shares in phrasings)
        return closest, has / (has + lacks or 1), any(shares.keys() in bags for shares in phrasings)


def _said(entry: Entry) -> list[str]:
    return [entry.title.en, entry.title.zh, *entry.phrasings.en, *entry.phrasings.zh]

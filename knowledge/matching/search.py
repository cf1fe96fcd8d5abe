"""Ranking entries for prose and fragments, by their cues and their phrasings."""

from __future__ import annotations

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from heapq import nlargest
from itertools import islice
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from knowledge.lazy import LazyMap
from knowledge.matching.cues import CueIndex
from knowledge.matching.denials import Account, Denials
from knowledge.matching.words import Vocabulary, tokens
from knowledge.model.schema import Entry
from knowledge.tables import Tables

SHORTEST_CORRECTED = 5
VOTES_A_WORD, SHORTLISTED, MOST_RANKED = 50, 30, 12
SATURATION, LENGTH_EFFECT = 3.0, 0.5
# What a word counts for when it only sets the scene, as "CentOS" or a version mostly does.
SCENERY = 0.3
_RELEASE = re.compile(r"\d+\.\d+(?:\.\d+)?")

# For each feature, how strongly each entry has it, strongest first.
Postings = dict[str, dict[str, float]]


class Match(NamedTuple):
    # The weight of the best cue that is met, and of one that is met but for the kind of trouble.
    cue: float = 0.0
    loose_cue: float = 0.0
    # BM25 against the whole entry, and how much of its closest phrasing is said. Both 0 to 1.
    likeness: float = 0.0
    phrasing: float = 0.0
    # The share of the message that the entry has words for.
    covered: float = 0.0
    # The message is one of the entry's phrasings, give or take order, filler and scenery.
    verbatim: bool = False


class ProseIndex:
    def __init__(self, entries: Iterable[Entry], vocabulary: Vocabulary, tables: Tables) -> None:
        entries = list(entries)
        self._features = tables.features
        self._cues = CueIndex(entries, vocabulary, tables.intents.complaint)
        self._known = {word for term in self._cues.terms for word in term.split()}
        self._known |= self._features.filler
        self._scenery = self.features(tables.subjects.scenery)
        self._states = self.features(tables.intents.in_order.replace("|", " 0 "))
        self._index({entry.id: self._count(entry) for entry in entries})
        self._verbatim: defaultdict[str, list[str]] = defaultdict(list)
        for entry in entries:
            for phrasing in _said(entry):
                self._verbatim[_bag(self.features(phrasing))].append(entry.id)
        self._phrasings = LazyMap({entry.id: self._shares(entry) for entry in entries})
        # Words that entries are found by, and that the sieve of asides was not trained on.
        wording = (text for e in entries for text in (*_said(e), *(cue.words for cue in e.cues)))
        self.unmet_words = {
            f for t in wording for f in self.features(t) if not tables.asides.knows(f)
        }
        self.denials = Denials(vocabulary, tables.intents)
        self._howtos = {entry.id for entry in entries if entry.kind == "howto"}
        # Some problems are told by what works: "ssh by hand is fine, but kk cannot log in".
        self._told_by: defaultdict[str, set[str]] = defaultdict(set)
        for entry in (entry for entry in entries if entry.id not in self._howtos):
            for feature in self._things(self.denials.read("\n".join(_said(entry))).in_order):
                self._told_by[feature].add(entry.id)

    def _count(self, entry: Entry) -> Counter[str]:
        printed = [signature.text or signature.pod or "" for signature in entry.signatures]
        cued = [re.sub(r"!\s*[^+]*|\$", " ", cue.words).replace("|", " 0 ") for cue in entry.cues]
        words = tokens(" 0 ".join([*_said(entry), *printed]))
        advice = [f"{text.en} 0 {text.zh}" for text in (entry.explanation, *entry.steps)]
        background = tokens(" 0 ".join([*advice, *cued]))
        self._known.update(words, background)
        counts = self._features.count(words)
        return counts + counts + Counter(self._features.count(background).keys())

    def _index(self, counts: dict[str, Counter[str]]) -> None:
        spread = Counter(feature for features in counts.values() for feature in features)
        self._rarity = {
            feature: math.log(1 + (len(counts) - n + 0.5) / (n + 0.5))
            for feature, n in spread.items()
        }
        self._rarest = max(self._rarity.values(), default=1.0)
        releases = {feature for feature in self._rarity if _RELEASE.fullmatch(feature)}
        for feature in releases | (self._scenery & self._rarity.keys()):
            self._rarity[feature] *= SCENERY
        average = sum(c.total() for c in counts.values()) / max(len(counts), 1)
        postings: defaultdict[str, dict[str, float]] = defaultdict(dict)
        for entry_id, features in counts.items():
            damping = SATURATION * (1 - LENGTH_EFFECT + LENGTH_EFFECT * features.total() / average)
            for feature, count in features.items():
                postings[feature][entry_id] = count / (count + damping)
        self._postings = LazyMap(
            {f: dict(sorted(e.items(), key=lambda item: -item[1])) for f, e in postings.items()}
        )
        self._spellings: defaultdict[str, list[str]] = defaultdict(list)
        for word in sorted(self._known):
            if len(word) >= SHORTEST_CORRECTED - 1 and word.isalpha():
                self._spellings[word[0]].append(word)

    def features(self, text: str) -> set[str]:
        return set(self._features.count(tokens(text)))

    def shared_words(self, entry_id: str, words: list[str]) -> list[str]:
        """Those that the entry has too, rarest first."""
        shared = (f for f in self._features.count(words) if entry_id in self._postings.get(f, ()))
        return sorted(shared, key=lambda feature: -self._rarity[feature])

    def _things(self, clauses: list[str]) -> set[str]:
        return self.features(" 0 ".join(clauses)) - self._scenery - self._states

    def rank_account(self, account: Account, asks_how: bool) -> dict[str, Match]:
        """What is in order speaks only for a question, and for the problems that are told by it."""
        reported = self.rank(account.reported)
        if not account.in_order:
            return reported
        told = set().union(*(self._told_by.get(f, ()) for f in self._things(account.in_order)))
        told |= self._howtos if asks_how else set()
        whole = self.rank(" ".join([*account.in_order, account.reported]))
        return reported | {id_: match for id_, match in whole.items() if id_ in told}

    def _corrected(self, word: str) -> str:
        if word in self._known or len(word) < SHORTEST_CORRECTED or not word.isalpha():
            return word
        spellings = self._spellings.get(word[0], [])
        nearest = process.extractOne(word, spellings, scorer=OSA.distance, score_cutoff=1)
        return nearest[0] if nearest else word

    def rank(self, text: str) -> dict[str, Match]:
        words = [self._corrected(word) for word in tokens(text)]
        postings = self._postings_of(words)
        cues, loose = self._cues.best(words)
        likeness = self._likeness(postings, {*self._shortlist(postings), *loose})
        cued = nlargest(MOST_RANKED, loose, key=lambda id_: (cues[id_], likeness[id_], id_))
        bags = filter(None, (_bag(postings), _bag(postings.keys() - self._scenery)))
        verbatim = next(filter(None, map(self._verbatim.get, bags)), [])
        return {
            id_: Match(
                cues.get(id_, 0.0),
                loose.get(id_, 0.0),
                likeness.get(id_, 0.0),
                self._closest(id_, postings),
                self._covered(id_, postings),
                id_ in verbatim,
            )
            for id_ in dict.fromkeys([*islice(likeness, MOST_RANKED), *cued, *verbatim])
        }

    def alike(self, errors: str) -> list[tuple[str, float]]:
        """For a program's words, which have no slips and meet no cue."""
        postings = self._postings_of(tokens(errors))
        return list(self._likeness(postings, set(self._shortlist(postings))).items())[:MOST_RANKED]

    def _postings_of(self, words: list[str]) -> Postings:
        return {feature: self._postings.get(feature, {}) for feature in self._features.count(words)}

    def _shortlist(self, postings: Postings) -> list[str]:
        """Each word votes only for the entries that use it most, so cost does not follow their number."""
        votes: defaultdict[str, float] = defaultdict(float)
        for feature, entries in postings.items():
            rarity = self._rarity.get(feature, 0.0)
            for entry, strength in islice(entries.items(), VOTES_A_WORD):
                votes[entry] += rarity * strength
        return nlargest(SHORTLISTED, votes, key=votes.__getitem__)

    def _likeness(self, postings: Postings, candidates: set[str]) -> dict[str, float]:
        """BM25 as a share of what the query could score, best first."""
        scores = dict.fromkeys(candidates, 0.0)
        attainable = 0.0
        for feature, entries in postings.items():
            rarity = self._rarity.get(feature, 0.0)
            attainable += rarity or self._rarest / 4 * feature.isalpha()
            for entry in entries.keys() & candidates:
                scores[entry] += rarity * entries[entry]
        # A long message says many things; an entry need explain only a sentence's worth.
        scale = math.sqrt(max(attainable, self._rarest) * 2 * self._rarest)
        ranked = sorted(
            ((min(1.0, score / scale), id_) for id_, score in scores.items()), reverse=True
        )
        return {id_: score for score, id_ in ranked}

    def _covered(self, entry_id: str, postings: Postings) -> float:
        has = lacks = 0.0
        for feature, entries in postings.items():
            # Each Chinese character is in two pairs, which must not outweigh one foreign name.
            weight = self._rarity.get(feature, self._rarest) / (1 if feature.isascii() else 2)
            if entry_id in entries:
                has += weight
            elif feature.isalpha():
                lacks += weight
        return has / (has + lacks or 1)

    def _closest(self, entry_id: str, said: Collection[str]) -> float:
        shares: defaultdict[int, float] = defaultdict(float)
        phrasings = self._phrasings[entry_id]
        for feature in said:
            for number, share in phrasings.get(feature, ()):
                shares[number] += share
        return max(shares.values(), default=0.0)

    def _shares(self, entry: Entry) -> dict[str, list[tuple[int, float]]]:
        """For each feature, the share that it is of each phrasing that has it."""
        shares: dict[str, list[tuple[int, float]]] = {}
        for number, phrasing in enumerate(_said(entry)):
            weights = {f: self._rarity.get(f, 0.0) for f in self._features.count(tokens(phrasing))}
            # The constant keeps a phrasing of one common word from being wholly said too easily.
            total = sum(weights.values()) + 3
            for feature, weight in weights.items():
                shares.setdefault(feature, []).append((number, weight / total))
        return shares


def _said(entry: Entry) -> list[str]:
    return [entry.title.en, entry.title.zh, *entry.phrasings.en, *entry.phrasings.zh]


def _bag(features: Iterable[str]) -> str:
    return " ".join(sorted(features))

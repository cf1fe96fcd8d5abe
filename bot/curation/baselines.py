"""The two obvious matchers, over the same entries. Each commits to its best guess above a floor."""

from __future__ import annotations

import math
from collections import Counter

from rapidfuzz import fuzz, process, utils

from bot.curation.evaluate import Guess, System
from knowledge.base import Knowledge
from knowledge.matching.words import tokens
from knowledge.model.schema import Entry

FUZZY_FLOOR = 90
BM25_FLOOR = 25
BM25_K1, BM25_B = 1.2, 0.75


def entry_texts(entry: Entry) -> list[str]:
    printed = [signature.text for signature in entry.signatures if signature.text]
    return [entry.title.en, entry.title.zh, *entry.phrasings.en, *entry.phrasings.zh, *printed]


def token_set_ratio(knowledge: Knowledge) -> System:
    pairs = [
        (utils.default_process(text), e.id)
        for e in knowledge.entries.values()
        for text in entry_texts(e)
    ]
    choices = [text for text, _ in pairs]

    def guess(text: str) -> Guess:
        best = process.extract(
            utils.default_process(text), choices, scorer=fuzz.token_set_ratio, limit=30
        )
        ids = list(dict.fromkeys(pairs[index][1] for _, _, index in best))
        return Guess(ids, best[0][1] >= FUZZY_FLOOR)

    return guess


def bm25(knowledge: Knowledge) -> System:
    documents = {
        e.id: Counter(tokens(" ".join(entry_texts(e)))) for e in knowledge.entries.values()
    }
    spread = Counter(word for words in documents.values() for word in words)
    rarity = {
        word: math.log(1 + (len(documents) - n + 0.5) / (n + 0.5)) for word, n in spread.items()
    }
    average = sum(words.total() for words in documents.values()) / len(documents)

    def guess(text: str) -> Guess:
        query, scores = set(tokens(text)), {}
        for id_, words in documents.items():
            damping = BM25_K1 * (1 - BM25_B + BM25_B * words.total() / average)
            scores[id_] = sum(
                rarity[w] * words[w] * (BM25_K1 + 1) / (words[w] + damping)
                for w in sorted(query & words.keys())
            )
        ids = sorted(scores, key=lambda id_: -scores[id_])[:3]
        return Guess(ids, scores[ids[0]] >= BM25_FLOOR)

    return guess

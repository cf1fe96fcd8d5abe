"""What the precedents and the classifier add, and what an embedding model would add to them.

Needs `pip install sentence-transformers`, which ksdiag itself does not use.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

import numpy as np
from sentence_transformers import SentenceTransformer

from bot.scoring.guessing import chances
from evaluation.calibrate import Sample, fit, sample
from evaluation.unseen import unseen_cases

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
FOLDS = 5


def cross_validated(data: list[Sample], unused: set[str]) -> Iterator[tuple[bool, bool]]:
    """For each case, whether a right entry is ranked first, and whether in the first three."""
    data = [
        ({i: s | dict.fromkeys(unused, 0.0) for i, s in found.items()}, right, weight)
        for found, right, weight in data
    ]
    for fold in range(FOLDS):
        weights = fit([case for n, case in enumerate(data) if n % FOLDS != fold])
        for candidates, right, _ in data[fold::FOLDS]:
            found = chances(candidates, weights)
            hits = [id_ in right for id_ in sorted(found, key=found.__getitem__, reverse=True)]
            yield any(hits[:1]), any(hits[:3])


def main() -> None:
    model, data = SentenceTransformer(MODEL), []

    @cache
    def embedded(*texts: str) -> np.ndarray:
        return np.asarray(model.encode(list(texts), normalize_embeddings=True))

    for case, earlier in unseen_cases():
        if any(id_ in earlier.entries for id_ in case.expected):
            (vector,) = embedded(case.text)
            candidates, right, weight = sample(case.text, case.expected, earlier)
            # Today's phrasings were mended against the case, and would flatter the model.
            for e in (earlier.entries[id_] for id_ in candidates if id_ in earlier.entries):
                said = embedded(e.title.en, e.title.zh, *e.phrasings.en, *e.phrasings.zh)
                candidates[e.id]["embedding"] = float(np.sort(said @ vector)[-3:].mean())
            data.append((candidates, right, weight))
    learnt = {
        name for found, _, _ in data for s in found.values() for name in s if "learnt" in name
    }
    for name, unused in (
        ("entries alone", {"precedent", "embedding", *learnt}),
        ("with precedents", {"embedding", *learnt}),
        ("with the classifier too", {"embedding"}),
        ("with the embedding too", set()),
    ):
        first, three = np.mean(list(cross_validated(data, unused)), axis=0)
        print(f"{name}: {len(data)} cases, right first {first:.1%}, in three {three:.1%}")


if __name__ == "__main__":
    main()

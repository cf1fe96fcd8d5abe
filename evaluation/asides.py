"""Trains the sieve of bot/paste/asides.py, on no held-out text."""

from __future__ import annotations

import gzip
import json
from collections import Counter
from collections.abc import Iterable
from typing import Any

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import expit

from evaluation.labelled import load, load_remarks
from knowledge.base import Knowledge
from knowledge.loader import ASIDES, load_bundled
from knowledge.matching.clauses import clauses
from knowledge.matching.folding import clean
from knowledge.matching.sieve import grains

UNIT = 0.05
# No word counts for much as a sign of an aside, so that one telling word keeps its clause.
LEAST_FOR_ASIDES = -0.5
SHRINKAGE = 0.3

# Texts, and what each counts for.
Pile = tuple[Iterable[str], float]


def _incidence(rows: list[list[str]], columns: list[str]) -> csr_array:
    places = {name: place for place, name in enumerate(columns)}
    cells = [(n, places[name]) for n, row in enumerate(rows) for name in row if name in places]
    return csr_array((np.ones(len(cells), "f"), np.transpose(cells)), (len(rows), len(places)))


def _fit(idle: list[Pile], telling: list[Pile]) -> dict[str, Any]:
    """The arguments of a `Sieve` that passes a telling text."""
    lessons = [
        (sorted(grains(text)), is_telling, weight)
        for is_telling, piles in enumerate((idle, telling))
        for texts, weight in piles
        for text in texts
    ]
    found, labels, counts = zip(*lessons, strict=True)
    names = sorted(g for g, n in Counter(g for row in found for g in row).items() if n > 1)
    table, right, weight = _incidence(list(found), names), np.array(labels), np.array(counts)

    def loss(values: np.ndarray) -> tuple[float, np.ndarray]:
        weights = values[:-1]
        scores = table @ weights + values[-1]
        errors = weight * (expit(scores) - right)
        total = weight @ (np.logaddexp(0, scores) - right * scores)
        slope = np.append(table.T @ errors + SHRINKAGE * weights, errors.sum())
        return total + SHRINKAGE * weights @ weights / 2, slope

    bounds = [(LEAST_FOR_ASIDES, None)] * len(names) + [(None, None)]
    *weights, bias = minimize(loss, np.zeros(len(bounds)), jac=True, bounds=bounds).x
    rounded = {name: round(w / UNIT) for name, w in zip(names, weights, strict=True)}
    return {"weights": rounded, "bias": round(bias / UNIT)}


def train(knowledge: Knowledge) -> dict[str, Any]:
    entries = knowledge.entries.values()
    said = [t for e in entries for t in (e.title.en, e.title.zh, *e.phrasings.en, *e.phrasings.zh)]
    printed = [signature.text for e in entries for signature in e.signatures if signature.text]
    written = load("written-development", "short-development")
    told = [case.text for case in written if case.kind != "negative"]
    asides = load_remarks("asides-development")
    parts = [part for a in asides for part in dict.fromkeys([a.text, *clauses(clean(a.text))])]
    return _fit([(list(filter(grains, parts)), 3.0)], [(said, 0.5), (printed, 0.3), (told, 1.0)])


if __name__ == "__main__":
    trained = json.dumps(train(load_bundled()), separators=(",", ":"))
    ASIDES.write_bytes(gzip.compress(trained.encode(), mtime=0))

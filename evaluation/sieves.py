"""Trains the two sieves of bot/paste/asides.py, on no held-out text."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from bot.paste.asides import clauses_of
from evaluation.labelled import load, load_remarks
from evaluation.matrix import incidence
from knowledge.base import Knowledge
from knowledge.matching.folding import clean
from knowledge.matching.sieve import grains

UNIT = 0.05
# No word counts for much as a sign of an aside, so that one telling word keeps its clause.
LEAST_FOR_ASIDES = -0.5
# The odds, as a logarithm, at which words overrule healthy output.
SURE_OF_TROUBLE = 2.2

# Texts, and what each counts for.
Pile = tuple[Iterable[str], float]


def _fit(
    idle: list[Pile], telling: list[Pile], shrinkage: float, least: float | None, odds: float
) -> dict[str, Any]:
    """The arguments of a `Sieve` that passes a text when it is telling at these odds."""
    lessons = [
        (sorted(grains(text)), is_telling, weight)
        for is_telling, piles in enumerate((idle, telling))
        for texts, weight in piles
        for text in texts
    ]
    found, labels, counts = zip(*lessons, strict=True)
    names = sorted(g for g, n in Counter(g for row in found for g in row).items() if n > 1)
    table, right, weight = incidence(list(found), names), np.array(labels), np.array(counts)

    def loss(values: np.ndarray) -> tuple[float, np.ndarray]:
        weights = values[:-1]
        scores = table @ weights + values[-1]
        errors = weight * (expit(scores) - right)
        total = weight @ (np.logaddexp(0, scores) - right * scores)
        slope = np.append(table.T @ errors + shrinkage * weights, errors.sum())
        return total + shrinkage * weights @ weights / 2, slope

    bounds = [(least, None)] * len(names) + [(None, None)]
    *weights, bias = minimize(loss, np.zeros(len(bounds)), jac=True, bounds=bounds).x
    rounded = {name: round(w / UNIT) for name, w in zip(names, weights, strict=True)}
    return {"weights": {n: w for n, w in rounded.items() if w}, "bias": round((bias - odds) / UNIT)}


def train_sieves(knowledge: Knowledge) -> dict[str, dict[str, Any]]:
    entries = knowledge.entries.values()
    said = [t for e in entries for t in (e.title.en, e.title.zh, *e.phrasings.en, *e.phrasings.zh)]
    printed = [signature.text for e in entries for signature in e.signatures if signature.text]
    written = load("practice", "written-development", "short-development")
    told = [case.text for case in written if case.kind != "negative"]
    asides, captions = load_remarks("asides-development"), load_remarks("captions-development")
    parts = [part for a in asides for part in dict.fromkeys([a.text, *clauses_of(clean(a.text))])]
    content, troubled, machines = (
        [remark.text for remark in (*captions, *asides) if remark.sort == sort]
        for sort in ("content", "troubled", "environment")
    )
    return {
        "asides": _fit(
            [(parts, 3.0)], [(said, 0.5), (printed + told, 0.3)], 0.3, LEAST_FOR_ASIDES, 0.0
        ),
        "captions": _fit(
            [(content, 2.0), (machines, 1.0)],
            [(troubled, 2.0), (said + told, 0.1)],
            1.0,
            None,
            SURE_OF_TROUBLE,
        ),
    }

"""Fitting a softmax over candidates, where any of several may be right."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array

SHRINKAGE = 0.1


class Lesson(NamedTuple):
    candidates: Mapping[str, Mapping[str, float]]
    right: Sequence[str]
    weight: float = 1.0


def fit(
    lessons: Sequence[Lesson], bounds: Mapping[str, tuple[float | None, float | None]]
) -> dict[str, float]:
    """The weights, of the features in `bounds`, under which a right candidate is likeliest."""
    columns = {name: number for number, name in enumerate(bounds)}
    rows = [own for lesson in lessons for own in lesson.candidates.values()]
    cells = [
        (n, columns[f], v) for n, own in enumerate(rows) for f, v in own.items() if f in columns
    ]
    row, column, value = zip(*cells, strict=True)
    table = csr_array((value, (row, column)), (len(rows), len(columns)))
    is_right = np.array([id_ in lesson.right for lesson in lessons for id_ in lesson.candidates])
    owner = np.repeat(np.arange(len(lessons)), [len(lesson.candidates) for lesson in lessons])
    counts = np.array([lesson.weight for lesson in lessons])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp(table @ weights)
        every, right = np.bincount(owner, odds), np.bincount(owner, odds * is_right)
        errors = counts[owner] * odds * (1 / every[owner] - is_right / right[owner])
        total = counts @ np.log(every / right) + SHRINKAGE * weights @ weights / 2
        return total, table.T @ errors + SHRINKAGE * weights

    start, limits = np.zeros(len(columns)), list(bounds.values())
    fitted = minimize(loss, start, jac=True, method="L-BFGS-B", bounds=limits).x
    return {name: round(float(weight), 2) for name, weight in zip(columns, fitted, strict=True)}

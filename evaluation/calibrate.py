"""Fits the weights of bot/scoring/guessing.py to the development cases, and to no held-out one."""

from __future__ import annotations

import sys
from collections.abc import Iterator

import numpy as np

from bot.observation import observe
from bot.scoring.guessing import NO_ENTRY, Signals
from evaluation.unseen import unseen_cases
from knowledge.base import Knowledge
from knowledge.loader import DATA, load_bundled

SHRINKAGE = 0.1
# The written messages outnumber the real reports, and must not outweigh them.
WEIGHTS = {
    "development": 1.0,
    "short-development": 1.0,
    "negative-development": 1.0,
    "written-development": 0.08,
    "practice": 0.03,
}
# Entries' own examples keep fragments and maintainers' cues working, but are too easy to count fully.
EXAMPLE_WEIGHT = 0.2
# Only `cue_alone` is fitted: beside an error, the fit would count a cue against its own entry.
UNWEIGHTED = {"cue"}
# The cases are read with earlier, weaker entries, beside which the classifier looks better than it is.
# So its fit counts for this much, and the weights without it for the rest.
TRUST = 0.7

Sample = tuple[dict[str, Signals], list[str], float]


def sample(text: str, expected: list[str], knowledge: Knowledge, weight: float = 1.0) -> Sample:
    candidates = observe(text, knowledge).signals
    return candidates, [id_ for id_ in expected if id_ in candidates] or [NO_ENTRY], weight


def samples(knowledge: Knowledge) -> Iterator[Sample]:
    for name, weight in WEIGHTS.items():
        for case, earlier in unseen_cases(name):
            yield sample(case.text, case.expected, earlier, weight)
    for entry in knowledge.entries.values():
        for example in entry.examples.match:
            yield sample(example, [entry.id], knowledge, EXAMPLE_WEIGHT)
        for example in entry.examples.no_match:
            candidates = observe(example, knowledge).signals
            yield candidates, [id_ for id_ in candidates if id_ != entry.id], EXAMPLE_WEIGHT


def fit(data: list[Sample], with_classifier: bool = True) -> dict[str, float]:
    """Newton's method on the likelihood that one of the right entries is chosen."""
    given = {name for found, _, _ in data for signals in found.values() for name in signals}
    names = sorted(name for name in given - UNWEIGHTED if with_classifier or "learnt" not in name)
    prepared = [
        (
            np.array(
                [[signals.get(name, 0.0) for name in names] for signals in found.values()], float
            ),
            np.array([id_ in right for id_ in found]),
            weight,
        )
        for found, right, weight in data
    ]
    weights = np.zeros(len(names))
    for _ in range(40):
        slope, curve = SHRINKAGE * weights, SHRINKAGE * np.eye(len(names))
        for signals, is_right, weight in prepared:
            odds = np.exp(signals @ weights)
            chance, target = odds / odds.sum(), odds * is_right / (odds @ is_right)
            centred = signals - chance @ signals
            slope += weight * (chance - target) @ signals
            curve += weight * (centred.T * chance) @ centred
        weights -= 0.5 * np.linalg.solve(curve, slope)
    return {name: round(float(weight), 2) for name, weight in zip(names, weights, strict=True)}


def write(name: str, weights: dict[str, float]) -> None:
    lines = [f"{signal}: {weight}\n" for signal, weight in weights.items()]
    header = "# Weights of the signals in bot/scoring/guessing.py. Written by `python -m evaluation.calibrate`.\n"
    (DATA / f"{name}.yaml").write_text(header + "".join(lines))


if __name__ == "__main__":
    bundled = load_bundled()
    data, unaided = list(samples(bundled)), bundled.tables.calibration
    # Only when asked: maintainers' own entries were checked under these weights.
    if "--unaided" in sys.argv:
        write("calibration", unaided := fit(data, with_classifier=False))
    blended = {
        signal: round(TRUST * weight + (1 - TRUST) * unaided.get(signal, 0.0), 2)
        for signal, weight in fit(data).items()
    }
    write("calibration_learnt", blended)

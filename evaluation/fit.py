"""Fits the scorer's weights to development cases and the entries' examples, and to no held-out case."""

from __future__ import annotations

from collections.abc import Iterator

import yaml

from bot.locales import has_wording
from bot.scoring.features import NO_ENTRY
from evaluation.labelled import Case, load
from evaluation.softmax import Lesson, fit
from evaluation.unseen import lesson, saved_lessons
from knowledge.base import Knowledge
from knowledge.loader import DATA, load_bundled

# Read with today's entries, these teach what other cases seldom show, but are too easy to count fully.
WEIGHTS = {"negative-development": 1.0, "misleading-development": 0.3, "reproduced": 0.2}
EXAMPLE_WEIGHT = 0.4
# What a maintainer writes for an entry must never count against it.
NEVER_AGAINST = (
    "line", "second_line", "pod", "cue_alone", "loose_cue", "likeness",
    "error_likeness", "phrasing", "raise", "suggests", "contributes", "shows",
)  # fmt: skip


def lessons(knowledge: Knowledge) -> Iterator[Lesson]:
    yield from saved_lessons()
    for name, weight in WEIGHTS.items():
        yield from (lesson(case, knowledge, weight) for case in load(name))
    for entry in knowledge.entries.values():
        for text in (*entry.examples.match, *entry.examples.no_match):
            taught = lesson(
                Case(text=text, kind="log", expected=[entry.id]), knowledge, EXAMPLE_WEIGHT
            )
            others = [id_ for id_ in taught.candidates if id_ != entry.id]
            yield taught if text in entry.examples.match else taught._replace(right=others)


def weights_for(taught: list[Lesson]) -> dict[str, float]:
    """Only features that --explain can put into words are weighed."""
    names = {name for one in taught for own in one.candidates.values() for name in own}
    of_none = {name for one in taught for name in one.candidates[NO_ENTRY]}
    weighed = sorted(name for name in names if name in of_none or has_wording(f"feature.{name}"))
    return fit(taught, {name: (0 if name in NEVER_AGAINST else None, None) for name in weighed})


if __name__ == "__main__":
    header = "# The points of each feature in bot/scoring/features.py. Written by `python -m evaluation.fit`.\n"
    fitted = weights_for(list(lessons(load_bundled())))
    (DATA / "weights.yaml").write_text(header + yaml.safe_dump(fitted))

"""Each candidate's chance: one softmax over its features, moved by what the checks have read.

The weights are in knowledge/data/weights.yaml, fitted by evaluation/fit.py.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from math import exp

from bot.observation.model import Observation, Result
from bot.scoring.features import NO_ENTRY, Features, features
from bot.scoring.standing import Standing, standings
from knowledge.base import Knowledge
from knowledge.model.facts import Place
from knowledge.model.schema import SURE, TELLING, Entry

# In points, of which each makes a candidate e times likelier. A proof, or facts that show it,
# put it this far ahead of all others. A hint adds this much, or brings it at least so close behind them.
PROVED, HINTED = 3.0, 1.5
REFUTED, MISSED = -8.0, -2.0


@dataclass
class Score:
    entry: Entry
    features: Features = field(default_factory=dict)
    standing: Standing = field(default_factory=Standing)
    points: float = 0.0
    chance: float = 0.0
    # Before any check or answer, another entry was likelier.
    was_behind: bool = False
    # Where its best line stands, and whether it has one that other software does not print.
    line: Place | None = None
    is_ours: bool = False

    @property
    def id(self) -> str:
        return self.entry.id

    def has(self, feature: str) -> float:
        return self.features.get(feature, 0.0)

    @property
    def is_printed(self) -> bool:
        """A line that names this cause is in the output."""
        return self.has("line") >= SURE

    @property
    def strength(self) -> float:
        """How plainly it is there, whether or not it is the cause."""
        return max(*map(self.has, ("line", "pod", "side", "cue", "shows")), self.standing.is_proved)

    @property
    def is_there(self) -> bool:
        return self.strength >= TELLING


def score(
    seen: Observation, knowledge: Knowledge, results: Sequence[Result], dropped: Collection[str]
) -> dict[str, Score]:
    """Best first."""
    own = (e for e in seen.evidence if not knowledge.outputs.run_by(e.place.command))
    named = {e.entry for e in own if e.feature in ("line", "cue") and e.value >= SURE}
    told = standings(results, knowledge, named)
    found = features(seen, knowledge, [id_ for id_, s in told.items() if s.proofs or s.hints])
    weights = knowledge.tables.weights

    def points(own: Features) -> float:
        return sum([weights.get(name, 0.0) * value for name, value in own.items()])

    none = points(found.pop(NO_ENTRY))
    scores = [
        Score(knowledge.entries[id_], own, told.get(id_) or Standing(), points(own))
        for id_, own in found.items()
    ]
    lead = max((s.points for s in scores), default=0.0)
    lines = {e.entry: e.place for e in sorted(seen.lines(), key=lambda e: e.value)}
    ours = {e.entry for e in seen.evidence if e.feature in ("line", "pod")}
    for s in scores:
        s.was_behind = s.points < lead and bool(results or dropped)
        s.line, s.is_ours = lines.get(s.id), s.id in ours
    scores = [s for s in scores if s.id not in dropped]
    _apply_readings(scores, none)
    total = exp(none) + sum(exp(s.points) for s in scores)
    for s in scores:
        s.chance = exp(s.points) / total
    return {s.id: s for s in sorted(scores, key=lambda s: (-round(s.points, 6), s.id))}


def _apply_readings(scores: list[Score], none: float) -> None:
    # When the log itself is plain, a check that now passes means that it was mended since.
    for s in (s for s in scores if not (s.is_printed or s.standing.is_proved)):
        is_missed = s.standing.misses and s.entry.kind != "triage" and not s.standing.hints
        s.points += REFUTED if s.standing.is_refuted else MISSED if is_missed else 0.0
    best = max([none, *(s.points for s in scores)])
    for s in scores:
        # The share of its own points keeps several that are proved in their order.
        if s.standing.is_proved or s.has("shows_alone"):
            s.points = best + PROVED + s.points / 10
        elif s.standing.hints and not s.standing.is_refuted:
            s.points = max(s.points + HINTED, best - HINTED + s.points / 10)

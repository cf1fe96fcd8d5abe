"""Which entry comes first, whether to commit to it, and what part the others play."""

from __future__ import annotations

from typing import Literal, NamedTuple

from bot.observation import Observation
from bot.scoring.weighing import AHEAD_OF_ITS_SYMPTOM, CANDIDATE, COMMIT, Score
from knowledge.base import Knowledge
from knowledge.model.conditions import holds

Role = Literal["cause", "contributing", "downstream", "alternative"]
TOO_CLOSE = 0.04
FAINT_LEAD, UNNAMED_LEAD = 0.05, 0.1
A_DESCRIPTION = 40
MOST_ALTERNATIVES = 4


class Ranked(NamedTuple):
    commits: bool
    roles: list[tuple[Score, Role]]


def rank(scores: dict[str, Score], seen: Observation, knowledge: Knowledge) -> Ranked:
    ordered = sorted(scores.values(), key=lambda score: (-round(score.value, 3), score.entry.id))
    floor = _faintest_lead(seen)
    candidates = [s for s in ordered if s.value >= CANDIDATE] or [
        s for s in ordered[:1] if s.value >= floor
    ]
    if not candidates:
        return Ranked(False, [])
    first = _first(candidates, knowledge)
    symptoms = knowledge.consequences(first.entry.id)
    rivals = [
        s
        for s in candidates
        if s is not first and s.entry.kind != "triage" and s.entry.id not in symptoms
    ]
    commits = (
        first.entry.kind != "triage"
        and first.value >= COMMIT
        and not any(_rivals(first, s) for s in rivals)
    )

    contributing = _contributing(first, scores, seen, knowledge) if commits else []
    for score in contributing:
        symptoms |= knowledge.consequences(score.entry.id)
    rest = [
        s
        for s in ordered
        if s is not first and s.entry.id not in {c.entry.id for c in contributing}
    ]
    downstream = [s for s in rest if commits and s.entry.id in symptoms and s.value >= CANDIDATE]
    floor = 0.4 if commits else 0.02
    alternatives = [s for s in rest if s.value >= floor and s not in downstream][:MOST_ALTERNATIVES]
    roles: list[tuple[Score, Role]] = [(first, "cause" if commits else "alternative")]
    roles += [(score, "contributing") for score in contributing]
    roles += [(score, "downstream") for score in downstream]
    roles += [(score, "alternative") for score in alternatives]
    return Ranked(commits, roles)


def _faintest_lead(seen: Observation) -> float:
    """Someone with a problem is better served by a faint lead, called so, than by none."""
    if seen.is_vague:
        return CANDIDATE
    is_in_need = seen.complains or seen.asks_how or seen.failure
    if seen.is_about_a_cluster and (is_in_need or len(seen.prose) >= A_DESCRIPTION):
        return FAINT_LEAD
    return UNNAMED_LEAD if is_in_need and seen.subject == "unsaid" else CANDIDATE


def _first(candidates: list[Score], knowledge: Knowledge) -> Score:
    """The best supported entry, or a well supported cause of it."""
    sure = [s for s in candidates if s.entry.kind != "triage" and s.value >= COMMIT]
    first = (sure or candidates)[0]
    passed = {first.entry.id}
    while True:
        needed = (
            AHEAD_OF_ITS_SYMPTOM if first.entry.kind == "triage" else max(COMMIT, first.value - 0.2)
        )
        causes = (
            score
            for score in candidates
            if score.entry.id not in passed
            and score.value
            >= (min(needed, first.value - 0.15) if score.entry.kind == "triage" else needed)
            and (score.entry.kind != "triage" or first.entry.kind == "triage")
            and first.entry.id in knowledge.consequences(score.entry.id)
        )
        if not (cause := next(causes, None)):
            return first
        first = cause
        passed.add(first.entry.id)


def _rivals(first: Score, other: Score) -> bool:
    """Two entries that explain the same words about as well. Separate errors or facts are both real."""
    if first.conditions and other.conditions and set(first.conditions).isdisjoint(other.conditions):
        return False
    same_words = not (first.printed and other.printed) or first.quotes[:1] == other.quotes[:1]
    return (
        same_words
        and other.value >= first.value - TOO_CLOSE
        and other.entry.kind == first.entry.kind
    )


def _contributing(
    first: Score, scores: dict[str, Score], seen: Observation, knowledge: Knowledge
) -> list[Score]:
    found = []
    # What explains a well shown consequence of the first finding has a part in the failure too.
    shown = [i for i in first.entry.causes if i in scores and scores[i].printed >= COMMIT]
    explained = [first.entry.id, *(i for i in shown if scores[i].entry.kind == "incident")]
    for id_ in sorted(
        {i for symptom in explained for i in knowledge.caused_by.get(symptom, ())} - set(explained)
    ):
        entry = knowledge.entries[id_]
        score = scores.get(id_, Score(entry))
        met = [c for c in entry.conditions if holds(c.when, seen.facts)]
        facts = [c.when for c in met if c.effect == "contributes"]
        if (
            entry.kind == "incident"
            and (facts or (score.value >= 0.5 and first.entry.id in entry.causes))
            and all(c.effect != "rule-out" for c in met)
        ):
            score.set(max(score.value, 0.5), f"contributes: {', '.join(facts)}")
            score.conditions += facts
            found.append(score)
    return sorted(found, key=lambda score: -score.value)

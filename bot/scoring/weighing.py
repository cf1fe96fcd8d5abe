"""From evidence to a score for each entry, with the reasons for it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import prod
from typing import NamedTuple

from bot.observation import Observation
from bot.scoring.evidence import Evidence
from knowledge.base import Knowledge
from knowledge.model.conditions import holds
from knowledge.model.schema import Entry

COMMIT = 0.7
CANDIDATE = 0.33
BELOW_COMMIT = 0.62
SUGGESTED, SHOWN, UNTESTED_CAUSE = 0.42, 0.85, 0.2
AHEAD_OF_ITS_SYMPTOM = 0.55
# The weight from which a line says what stopped an install, and the most for an error beside it.
STOPPED, BESIDE = 0.6, 0.5
_ODDS = {"raise": 2.0, "lower": 0.35, "rule-out": 0.0}
PRINTED = ("output", "warning", "pod")


class Answered(NamedTuple):
    """A question and what its answer implied when it was given."""

    key: str
    question: str
    answer: str
    points_to: tuple[str, ...] = ()
    against: tuple[str, ...] = ()
    passed_over: tuple[str, ...] = ()


@dataclass
class Score:
    entry: Entry
    value: float = 0.0
    printed: float = 0.0
    quotes: list[str] = field(default_factory=list)
    reasons: list[str] = field(default_factory=list)
    # The conditions that spoke for it.
    conditions: list[str] = field(default_factory=list)

    def set(self, value: float, reason: str) -> None:
        if abs(value - self.value) > 0.005:
            self.reasons.append(f"{reason}: {self.value:.2f} -> {value:.2f}")
        self.value = value


def either(*chances: float) -> float:
    return 1 - prod(1 - chance for chance in chances)


def weigh(
    seen: Observation, knowledge: Knowledge, answers: Sequence[Answered] = ()
) -> dict[str, Score]:
    by_entry: defaultdict[str, list[Evidence]] = defaultdict(list)
    for evidence in seen.evidence:
        if evidence.entry in knowledge.entries:
            by_entry[evidence.entry].append(evidence)
    scores = {i: _from_output(knowledge.entries[i], found, seen) for i, found in by_entry.items()}
    has_symptom = seen.failure is not None or any(s.printed >= 0.5 for s in scores.values())
    _add_facts(scores, seen, knowledge, has_symptom)
    _add_symptoms(scores)
    for id_, found in by_entry.items():
        _add_words(scores[id_], found)
    _doubt_side_errors(scores, by_entry, knowledge)
    _add_untested_causes(scores, knowledge, answers)
    for score in scores.values():
        _apply_conditions(score, seen)
        _doubt_other_software(score, by_entry.get(score.entry.id, []), seen)
        _apply_answers(score, answers)
    return scores


def _from_output(entry: Entry, found: list[Evidence], seen: Observation) -> Score:
    score = Score(entry)
    weights = sorted(
        ((e.strength(seen.has_ended), e.quote) for e in found if e.source in PRINTED), reverse=True
    )
    for rank, (weight, quote) in enumerate(weights):
        # Lines of one failure come together, so each further one says less.
        score.set(either(score.value, weight / (1 + 1.5 * rank)), f'output "{quote[:60]}"')
        score.quotes += [quote] * (quote not in score.quotes)
    score.printed = score.value
    return score


def _add_words(score: Score, found: list[Evidence]) -> None:
    said = max((e for e in found if e.source == "words"), key=lambda e: e.weight, default=None)
    if said:
        # The chance from words already counts the output, so it can add only a little to it.
        score.set(max(said.weight, either(score.value, 0.2 * said.weight)), f"words ({said.note})")
        score.quotes = score.quotes or [said.quote]


def _add_facts(
    scores: dict[str, Score], seen: Observation, knowledge: Knowledge, has_symptom: bool
) -> None:
    for entry in knowledge.raised_by_facts:
        for condition in entry.conditions:
            if condition.effect in ("suggests", "shows") and holds(condition.when, seen.facts):
                if condition.effect == "shows":
                    # An error beside the facts may have another cause.
                    weight = AHEAD_OF_ITS_SYMPTOM if has_symptom else SHOWN
                elif seen.succeeded or seen.asks_how:
                    weight = 0.0
                else:
                    weight = CANDIDATE if has_symptom else SUGGESTED
                score = scores.setdefault(entry.id, Score(entry))
                score.conditions.append(condition.when)
                score.set(max(weight, either(score.value, weight / 3)), f"facts: {condition.when}")


def _add_symptoms(scores: dict[str, Score]) -> None:
    """A cause is likelier when its symptoms are there too."""
    before = {id_: score.value for id_, score in scores.items()}
    for score in scores.values():
        symptoms = [(before[id_], id_) for id_ in score.entry.causes if before.get(id_, 0) >= 0.45]
        if symptoms and score.value >= 0.4 and score.entry.kind == "incident":
            value, symptom = max(symptoms)
            score.set(either(score.value, 0.3 * value), f"its symptom {symptom} is there")


def _doubt_side_errors(
    scores: dict[str, Score], by_entry: Mapping[str, list[Evidence]], knowledge: Knowledge
) -> None:
    """What did not stop the install stays behind what did, unless it explains that."""
    output = [e for found in by_entry.values() for e in found if e.source == "output"]
    there = [scores[e.entry] for e in output if not e.elsewhere]
    least = min(STOPPED, max((score.printed for score in there), default=0.0))
    stops = {score.entry.id: score.value for score in there if score.printed >= least}
    most = min(BESIDE, max(stops.values()) - 0.1) if least >= BESIDE else BELOW_COMMIT
    for id_ in {e.entry for e in output if e.elsewhere}:
        if knowledge.consequences(id_).isdisjoint(stops):
            scores[id_].set(min(scores[id_].value, most), "it did not stop the install")


def _add_untested_causes(
    scores: dict[str, Score], knowledge: Knowledge, answers: Sequence[Answered]
) -> None:
    pointed = {id_ for answer in answers for id_ in answer.points_to if id_ in knowledge.entries}
    for id_ in pointed:
        scores.setdefault(id_, Score(knowledge.entries[id_]))
    for symptom in list(scores.values()):
        chance = max(symptom.value, COMMIT * (symptom.entry.id in pointed))
        if symptom.entry.kind != "triage" or chance < CANDIDATE:
            continue
        asked_about = [i for q in symptom.entry.questions for a in q.answers for i in a.points_to]
        for id_ in dict.fromkeys([*asked_about, *knowledge.caused_by.get(symptom.entry.id, ())]):
            if entry := knowledge.entries.get(id_):
                score = scores.setdefault(id_, Score(entry))
                prior = UNTESTED_CAUSE * chance * (1.0 if id_ in asked_about else 0.6)
                score.set(
                    max(score.value, min(either(score.value, prior), 0.45)),
                    f"a cause of {symptom.entry.id}",
                )


def _apply_conditions(score: Score, seen: Observation) -> None:
    for condition in score.entry.conditions:
        if condition.effect in _ODDS and holds(condition.when, seen.facts):
            score.conditions += [condition.when] * (condition.effect == "raise")
            odds = score.value * _ODDS[condition.effect]
            score.set(
                odds / (odds + 1 - score.value) if odds else 0.0,
                f"{condition.effect}: {condition.when}",
            )
            if condition.effect == "lower" and score.printed < COMMIT:
                score.set(min(score.value, BELOW_COMMIT), "the facts speak against it")


def _doubt_other_software(score: Score, found: list[Evidence], seen: Observation) -> None:
    is_ours = any(e.source in PRINTED and not e.generic and e.weight >= 0.5 for e in found)
    if seen.subject == "other":
        doubted = min(score.value, BELOW_COMMIT) if is_ours else score.value * 0.3
        score.set(doubted, "about other software")
    elif seen.subject == "unsaid" and not is_ours and (score.printed or seen.has_output):
        score.set(min(score.value, BELOW_COMMIT), "nothing shows that it is about Kubernetes")


def _apply_answers(score: Score, answers: Sequence[Answered]) -> None:
    for answer in answers:
        reason = f'answer "{answer.answer}"'
        if score.entry.id in answer.points_to:
            score.set(either(score.value, 0.75 if len(answer.points_to) == 1 else 0.4), reason)
            score.quotes.append(f"{answer.question} → {answer.answer}")
        elif score.entry.id in answer.against:
            # When the log itself is plain, a check that now passes means it was mended since.
            score.set(score.value * (0.95 if score.printed >= SHOWN else 0.05), reason)
        elif score.entry.id in answer.passed_over and score.printed < COMMIT:
            score.set(score.value * 0.15, reason)
        elif score.printed < COMMIT and not set(answer.points_to).isdisjoint(score.entry.causes):
            score.set(either(score.value, 0.5 * score.value), reason)
        elif score.value < CANDIDATE and answer.points_to:
            score.set(score.value * 0.4, reason)

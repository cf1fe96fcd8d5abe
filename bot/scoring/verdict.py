"""Which entry comes first, whether to commit to it, and what part the others play."""

from __future__ import annotations

from typing import Literal, NamedTuple

from bot.observation.model import Observation, Result
from bot.observation.results import is_collected_whole, oddities, ran_out_of_time
from bot.parsers.collected import DIFFERENCES
from bot.scoring.doubt import COMMIT, Held, may_be_past, why_held
from bot.scoring.model import Score
from knowledge.base import Knowledge
from knowledge.model.conditions import holds

Role = Literal["cause", "contributing", "downstream", "alternative"]

# The chance that makes a candidate, and the least that is worth a mention.
CANDIDATE, FAINT = 0.25, 0.04
MOST_ALTERNATIVES = 4
# Errors this few lines apart are of one run.
TOGETHER = 4


class Verdict(NamedTuple):
    roles: list[tuple[Score, Role]]
    # Of the first: its chance with that of what it explains, and why it is not committed to.
    chance: float = 0.0
    held: Held | None = "unlikely"


def is_healthy(
    seen: Observation, scores: dict[str, Score], results: list[Result], knowledge: Knowledge
) -> bool:
    """Output is called healthy only beside words that are a mere caption, and with nothing against it."""
    is_collected = is_collected_whole(results, seen) and not (
        seen.is_fatal or ran_out_of_time(results)
    )
    is_all_well = is_collected or (seen.succeeded and not seen.says_more) or seen.only_config
    if seen.complains or seen.review or not is_all_well or DIFFERENCES.keys() & seen.facts.keys():
        return False
    if any(s.standing.is_proved for s in scores.values()) or any(
        not (is_collected and reading.harmless) for _, _, reading in oddities(results, knowledge)
    ):
        return False
    return not any(
        max(s.has("line"), s.has("pod")) >= 0.5 or (s.chance >= COMMIT and s.has("cue"))
        for s in scores.values()
    )


def decide(
    scores: dict[str, Score], seen: Observation, results: list[Result], knowledge: Knowledge
) -> Verdict:
    ordered = list(scores.values())
    if seen.subject == "other":
        ordered = [s for s in ordered if s.is_ours or s.standing.is_proved]
    if not ordered or not (
        ordered[0].chance >= _faintest_lead(seen)
        or ordered[0].has("strongest_line")
        or ordered[0].standing.hints
    ):
        return Verdict([])
    first = _first(ordered, seen, knowledge)
    symptoms = knowledge.consequences(first.id)
    beside = [s for s in ordered if s is not first and _is_real_too(s, first, seen)]
    is_shown = first.is_printed or first.standing.is_proved or first.has("shows")
    explained = symptoms | {s.id for s in beside} if is_shown else set()
    if first.entry.kind == "incident" and first.is_there and seen.complains and seen.asks_how:
        # A question that comes with a problem is answered after it, and is no rival.
        explained |= {s.id for s in ordered if s.entry.kind == "howto" and s.is_there}
    chance = first.chance + sum(s.chance for s in ordered if s.id in explained)
    held = why_held(first, chance, seen, knowledge)
    is_settled = first.standing.is_proved or any(r.key == f"now#{first.id}" for r in results)
    if held in (None, "unlikely") and not is_settled:
        others = [s for s in ordered if s is not first and s not in beside]
        held = "maybe_past" if may_be_past(first, others, seen, knowledge) else held
    rest = [s for s in ordered if s is not first]
    roles: list[tuple[Score, Role]] = [(first, "alternative" if held else "cause")]
    if not held:
        helping = {s.id: s for s in beside if s.id not in symptoms}
        helping |= _contributing(first, scores, seen, knowledge)
        symptoms = symptoms.union(*map(knowledge.consequences, helping))
        rest = [s for s in rest if s.id not in helping]
        roles += [(s, "contributing") for s in helping.values()]
        roles += [(s, "downstream") for s in rest if s.id in symptoms and s.is_there]
        rest = [s for s in rest if s.id not in symptoms and (s.is_there or s.chance >= FAINT)]
    rest = [s for s in rest if s.is_printed or not s.standing.is_refuted]
    # An error that is plainly there keeps a place among the few.
    rest = rest[:2] + sorted(rest[2:], key=lambda s: not s.is_there)
    roles += [(s, "alternative") for s in rest[:MOST_ALTERNATIVES]]
    return Verdict(roles, min(chance, 0.99), held)


def _faintest_lead(seen: Observation) -> float:
    """Someone with a problem is better served by a faint lead, called so, than by none."""
    if seen.succeeded and not seen.complains:
        return CANDIDATE
    is_in_need = seen.complains or seen.asks_how or seen.failure
    is_placed = seen.is_about_a_cluster and (
        is_in_need or len(seen.prose.split()) > 5 or not seen.prose.isascii()
    )
    return FAINT if is_placed or (is_in_need and seen.subject == "unsaid") else CANDIDATE


def _first(ordered: list[Score], seen: Observation, knowledge: Knowledge) -> Score:
    """The likeliest entry, or a cause of it that is shown too."""
    first = ordered[0]
    if first.standing.is_proved:
        # Another fault on the node does not replace the one that the person's own error names.
        own = {e.entry for e in seen.lines() if not knowledge.outputs.run_by(e.place.command)}
        named = (s for s in ordered if s.id in own and s.entry.certainty != "unconfirmed")
        first = next(filter(_is_a_plain_cause, named), first)
    elif not first.has("line") and not first.has("shows"):
        # Words yield to a line that names a cause.
        first = next((s for s in ordered if s.is_printed and s.chance >= FAINT), first)
    shown = [s for s in ordered if s.standing.is_proved or _is_a_plain_cause(s)]
    for s in [] if seen.looks_back else ordered:
        is_named = s.entry.kind == "incident" and max(s.has("line"), s.has("warning")) >= 0.5
        least = FAINT if is_named and first.entry.kind == "triage" else CANDIDATE
        if s.chance >= least and (s.is_there or is_named):
            shown.append(s)
    for _ in shown:
        first = next((s for s in shown if _goes_before(s, first, knowledge)), first)
    return first


def _is_a_plain_cause(score: Score) -> bool:
    is_shown = score.is_printed or bool(score.has("shows"))
    return score.entry.kind == "incident" and is_shown and not score.has("lower")


def _goes_before(cause: Score, symptom: Score, knowledge: Knowledge) -> bool:
    is_weaker = symptom.standing.is_proved and not (cause.standing.is_proved or cause.is_printed)
    if symptom.entry.kind != "triage" and (cause.entry.kind == "triage" or is_weaker):
        return False
    return symptom.id in knowledge.consequences(cause.id)


def _is_real_too(other: Score, first: Score, seen: Observation) -> bool:
    """It is proved, or the same run or file shows it apart from the first."""
    if other.entry.kind != "incident":
        return False
    if other.standing.is_proved or (other.has("shows") and first.has("shows")):
        return True
    a, b = (s.line if s.is_printed else None for s in (first, other))
    return bool(
        a and b and a.run == b.run and 0 < abs(a.line - b.line) <= TOGETHER and not seen.says_more
    )


def _contributing(
    first: Score, scores: dict[str, Score], seen: Observation, knowledge: Knowledge
) -> dict[str, Score]:
    # What explains a well shown consequence of the first finding has a part in the failure too.
    shown = [i for i in first.entry.causes if i in scores and _is_a_plain_cause(scores[i])]
    explained, facts, found = {first.id, *shown}, seen.facts, {}
    causes = {id_ for symptom in explained for id_ in knowledge.caused_by.get(symptom, ())}
    for id_ in sorted(causes - explained):
        entry = knowledge.entries[id_]
        score = scores.get(id_, Score(entry))
        effects = {c.effect for c in entry.conditions if holds(c.when, facts)}
        is_there = "contributes" in effects or (first.id in entry.causes and score.is_there)
        if entry.kind == "incident" and is_there and "rule-out" not in effects:
            found[id_] = score
    return {id_: score for id_, score in found.items() if not score.standing.is_refuted}

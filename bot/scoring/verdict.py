"""Which entry comes first, whether to commit to it, and what part the others play."""

from __future__ import annotations

from typing import Literal, NamedTuple

from bot.observation.model import Evidence, Observation, Result
from bot.observation.results import oddities
from bot.parsers.collected import DIFFERENCES
from bot.scoring.features import SURE, TELLING
from bot.scoring.model import Score
from knowledge.base import Knowledge
from knowledge.model.checks import COLLECT, WHOLE
from knowledge.model.conditions import holds

Role = Literal["cause", "contributing", "downstream", "alternative"]
# Each is said in bot/locales/held.yaml.
Held = Literal[
    "symptom", "unlikely", "other_software", "refuted", "not_said", "guess", "not_about",
    "against_facts", "maybe_past",
]  # fmt: skip

# The chance that commits, the one that makes a candidate, and the least that is worth a mention.
COMMIT, CANDIDATE, FAINT = 0.8, 0.25, 0.04
# An answer has no check to catch it out, and the nearest one is shown in any case.
ANSWER = 0.88
MOST_ALTERNATIVES = 4
# Errors this few lines apart are of one run.
TOGETHER = 4
# The share of a message that an entry must have words for, to explain all of it.
COVERED = 0.75


class Verdict(NamedTuple):
    roles: list[tuple[Score, Role]]
    # Of the first: its chance with that of what it explains, and why it is not committed to.
    chance: float = 0.0
    held: Held | None = "unlikely"


def is_healthy(
    seen: Observation, scores: dict[str, Score], results: list[Result], knowledge: Knowledge
) -> bool:
    """Output is called healthy only beside words that are a mere caption, and with nothing against it."""
    runs = [result.readings for result in results if result.key == COLLECT and result.readings]
    is_collected = bool(runs) and all(WHOLE in run for run in runs) and not seen.is_fatal
    is_all_well = is_collected or (seen.succeeded and not seen.says_more) or seen.only_config
    if seen.complains or seen.review or not is_all_well or DIFFERENCES.keys() & seen.facts.keys():
        return False
    if any(s.standing.is_proved for s in scores.values()) or any(
        not (runs and reading.harmless) for _, _, reading in oddities(results, knowledge)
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
        ordered = [s for s in ordered if _is_ours(s, seen) or s.standing.is_proved]
    if not ordered or not (
        ordered[0].chance >= _faintest_lead(seen) or ordered[0].has("strongest_line")
    ):
        return Verdict([])
    first = _first(ordered, seen, knowledge)
    symptoms = knowledge.consequences(first.id)
    beside = [s for s in ordered if s is not first and _is_real_too(s, first, seen)]
    explained = symptoms.union(*({s.id, *knowledge.consequences(s.id)} for s in beside))
    is_shown = first.is_printed or first.standing.is_proved or first.has("shows")
    # A question that comes with a problem is answered after it, and is no rival.
    chance = first.chance + sum(
        s.chance
        for s in ordered
        if (is_shown and s.id in explained) or _is_a_side_question(s, first, seen)
    )
    is_settled = first.standing.is_proved or any(r.key == f"now#{first.id}" for r in results)
    others = [s for s in ordered if s is not first and s not in beside]
    held = _held(first, chance, seen, knowledge)
    if (
        held in (None, "unlikely")
        and not is_settled
        and _may_be_past(first, others, seen, knowledge)
    ):
        held = "maybe_past"
    rest = [s for s in ordered if s is not first]
    roles: list[tuple[Score, Role]] = [(first, "alternative" if held else "cause")]
    if not held:
        helping = {s.id: s for s in beside if s.id not in symptoms}
        helping |= _contributing(first, scores, seen, knowledge)
        symptoms = symptoms.union(*map(knowledge.consequences, helping))
        rest = [s for s in rest if s.id not in helping]
        roles += [(s, "contributing") for s in helping.values()]
        roles += [(s, "downstream") for s in rest if s.id in symptoms and _is_there(s)]
        rest = [s for s in rest if s.id not in symptoms and (_is_there(s) or s.chance >= FAINT)]
    rest = [s for s in rest if s.is_printed or not s.standing.is_refuted]
    rest = rest[:2] + sorted(rest[2:], key=lambda s: not _is_there(s))
    roles += [(s, "alternative") for s in rest[:MOST_ALTERNATIVES]]
    return Verdict(roles, min(chance, 0.99), held)


def _faintest_lead(seen: Observation) -> float:
    """Someone with a problem is better served by a faint lead, called so, than by none."""
    if seen.is_vague:
        return 1.0
    is_in_need = seen.complains or seen.asks_how or seen.failure
    is_ours = seen.is_about_a_cluster and (
        is_in_need or len(seen.prose.split()) > 5 or not seen.prose.isascii()
    )
    return FAINT if is_ours or (is_in_need and seen.subject == "unsaid") else CANDIDATE


def _is_ours(score: Score, seen: Observation) -> bool:
    """It has a line that other software does not print."""
    return any(e.entry == score.id and e.feature in ("line", "pod") for e in seen.evidence)


def strength(score: Score) -> float:
    """How plainly it is there, whether or not it is the cause."""
    shown = max(map(score.has, ("line", "pod", "side", "cue", "shows")))
    return max(shown, score.standing.is_proved)


def _is_there(score: Score) -> bool:
    return strength(score) >= TELLING


def _is_a_side_question(score: Score, first: Score, seen: Observation) -> bool:
    is_asked = score.has("howto_asked") and score.has("cue")
    return bool(is_asked and seen.complains and _is_named(first))


def _first(ordered: list[Score], seen: Observation, knowledge: Knowledge) -> Score:
    """The likeliest entry, or a cause of it that is shown too."""
    first = ordered[0]
    if first.standing.is_proved:
        # Another fault on the node does not replace the one that the person's own error names.
        own = {e.entry for e in seen.lines() if not knowledge.outputs.run_by(e.place.command)}
        first = next((s for s in ordered if s.id in own and _is_a_plain_cause(s)), first)
    elif first.entry.kind == "howto" and seen.complains:
        told = (s for s in ordered if s.entry.kind == "incident" and s.has("cue") >= SURE)
        first = next((s for s in told if s.chance >= FAINT), first)
    elif not first.has("line") and not first.has("shows"):
        # Words yield to a line that names a cause.
        first = next((s for s in ordered if s.is_printed and s.chance >= FAINT), first)
    shown = [s for s in ordered if s.standing.is_proved or _is_a_plain_cause(s)]
    if first.entry.kind == "triage" and not (first.standing.is_proved or seen.looks_back):
        shown += [s for s in ordered if _is_named(s) and (s.chance >= FAINT or s.has("shows"))]
    shown += [s for s in ordered if s.chance >= CANDIDATE and _is_there(s) and not seen.looks_back]
    for _ in shown:
        first = next((s for s in shown if _goes_before(s, first, knowledge)), first)
    return first


def _is_a_plain_cause(score: Score) -> bool:
    is_shown = score.is_printed or bool(score.has("shows"))
    return score.entry.kind == "incident" and is_shown and not score.has("lower")


def _is_named(score: Score) -> bool:
    is_shown = max(map(score.has, ("line", "warning", "shows"))) >= 0.5
    return score.entry.kind == "incident" and (is_shown or score.has("cue") >= SURE)


def _goes_before(cause: Score, symptom: Score, knowledge: Knowledge) -> bool:
    is_weaker = symptom.standing.is_proved and not cause.standing.is_proved
    if symptom.entry.kind != "triage" and (cause.entry.kind == "triage" or is_weaker):
        return False
    return symptom.id in knowledge.consequences(cause.id)


def _line_of(score: Score, seen: Observation) -> Evidence | None:
    return max(
        (e for e in seen.lines() if e.entry == score.id), key=lambda e: e.value, default=None
    )


def _is_real_too(other: Score, first: Score, seen: Observation) -> bool:
    """It is proved, or the same run or file shows it apart from the first."""
    if other.entry.kind != "incident":
        return False
    if other.standing.is_proved or (other.has("shows") and first.has("shows")):
        return True
    a, b = (_line_of(s, seen) if s.is_printed else None for s in (first, other))
    if not (a and b) or seen.looks_back or a.place[:3] != b.place[:3]:
        return False
    return 0 < abs(a.place.line - b.place.line) <= TOGETHER and not seen.says_more


def _may_be_past(
    first: Score, others: list[Score], seen: Observation, knowledge: Knowledge
) -> bool:
    """The message goes on to another problem, or looks back on this one."""
    line, symptoms = _line_of(first, seen), knowledge.consequences(first.id)
    if first.entry.kind != "incident" or not (first.is_printed or first.has("cue") >= TELLING):
        return False
    if not line and (first.has("raise") or first.has("shows")):
        return False
    problems = [s for s in others if s.entry.kind != "howto" and _is_there(s)]
    problems = [s for s in problems if first.id not in knowledge.consequences(s.id)]
    # Words that the entry does not cover are of something else: perhaps of what is wrong now.
    if first.has("covered") < COVERED and (first.has("retold") or not first.has("line")):
        is_other = any(s.id not in symptoms for s in problems)
        if is_other or (first.has("retold") and (problems or seen.looks_back)):
            return True
    if seen.looks_back and problems and first.has("covered") < COVERED:
        return True
    later = [
        (its.place.line, other.id)
        for other in problems
        if line and (its := _line_of(other, seen)) and its.value >= TELLING
        if its.place.file == line.place.file and its.place.line > line.place.line
    ]
    return any(
        any(line.place.line < turn < at for turn in seen.interventions) or id_ not in symptoms
        for at, id_ in later
        if line
    )


def _held(first: Score, chance: float, seen: Observation, knowledge: Knowledge) -> Held | None:
    entry, has = first.entry, first.has
    if entry.kind == "triage":
        return "symptom"
    if first.standing.is_proved:
        return None
    is_unplaced = seen.subject == "unsaid" and not _is_ours(first, seen)
    if seen.subject == "other" or (is_unplaced and (has("line") or seen.has_output)):
        return "other_software"
    if has("shows_alone") and not first.standing.is_refuted:
        return None
    if chance < (ANSWER if entry.kind == "howto" and has("covered") < 1 else COMMIT):
        return "unlikely"
    if first.is_printed or max(has("pod"), has("warning") - has("warning_passed")) >= SURE:
        return None
    if first.standing.is_refuted or has("lower") or has("side"):
        return "refuted" if first.standing.is_refuted else "against_facts"
    if has("shows"):
        return None
    if entry.not_about and knowledge.vocabulary.says(entry.not_about, seen.prose):
        return "not_about"
    if entry.kind == "incident" and seen.is_a_guess:
        return "guess"
    return None if _is_said(first, seen) else "not_said"


def _is_said(score: Score, seen: Observation) -> bool:
    """Winning for want of a rival is not enough to commit: the words must say it."""
    has = score.has
    if seen.subject == "unsaid" and has("covered") < COVERED:
        return False
    if has("howto_complaint") and not has("howto_asked"):
        return False
    # A quoted line resembles its own signature, which must not lift it above its weight.
    return (
        has("cue") >= 0.5 or has("second_line") >= TELLING or not (has("line") or seen.has_output)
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
        is_there = "contributes" in effects or (first.id in entry.causes and _is_there(score))
        if entry.kind == "incident" and is_there and "rule-out" not in effects:
            found[id_] = score
    return {id_: score for id_, score in found.items() if not score.standing.is_refuted}

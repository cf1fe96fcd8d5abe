"""Why the likeliest entry is asked about, and not diagnosed."""

from __future__ import annotations

from typing import Literal

from bot.observation.model import Observation
from bot.observation.results import is_collected
from bot.scoring.model import Score
from knowledge.base import Knowledge
from knowledge.model.schema import SURE, TELLING

# Each is said in bot/locales/explain.yaml.
Held = Literal[
    "symptom", "unlikely", "other_software", "refuted", "not_said", "guess", "not_about",
    "against_facts", "maybe_past",
]  # fmt: skip

# The chance from which the bot commits.
COMMIT = 0.8
# The share of a message that an entry must have words for, to explain all of it.
COVERED = 0.75


def why_held(first: Score, chance: float, seen: Observation, knowledge: Knowledge) -> Held | None:
    entry, has = first.entry, first.has
    if entry.kind == "triage":
        return "symptom"
    if first.standing.is_proved:
        return None
    is_unplaced = seen.subject == "unsaid" and not first.is_ours
    if seen.subject == "other" or (is_unplaced and (has("line") or seen.has_output)):
        return "other_software"
    if chance < COMMIT:
        return "unlikely"
    if has("printed") >= SURE:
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
    if score.was_behind or (seen.subject == "unsaid" and has("covered") < COVERED):
        return False
    # A quoted line resembles its own signature, which must not lift it above its weight.
    return (
        has("cue") >= 0.5 or has("second_line") >= TELLING or not (has("line") or seen.has_output)
    )


def may_be_past(first: Score, others: list[Score], seen: Observation, knowledge: Knowledge) -> bool:
    """The message goes on to another problem, or looks back on this one."""
    line, symptoms = first.line, knowledge.consequences(first.id)
    if first.entry.kind != "incident" or not (first.is_printed or first.has("cue") >= TELLING):
        return False
    # The collector shows only what is recent, and in no order of time.
    if line and is_collected(seen.results) and knowledge.outputs.run_by(line.command):
        return False
    if not line and (first.has("raise") or first.has("shows")):
        return False
    problems = [s for s in others if s.entry.kind != "howto" and s.is_there]
    problems = [s for s in problems if first.id not in knowledge.consequences(s.id)]
    # Words that the entry does not cover are of something else: perhaps of what is wrong now.
    if first.has("covered") < COVERED:
        is_other = any(s.id not in symptoms for s in problems)
        is_talked_past = first.has("retold") or first.has("talked_past")
        if (first.has("retold") and problems) or (is_talked_past and seen.looks_back):
            return True
        if not line and (is_other or (problems and seen.looks_back)):
            return True
    return any(
        seen.looks_back or other.id not in symptoms or its.step != line.step
        for other in problems
        if line and (its := other.line)
        if its.file == line.file and its.line > line.line
    )

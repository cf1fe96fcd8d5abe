"""How likely each entry is, given a message's words: a softmax over a few signals.

The signals' weights are in knowledge/data/calibration*.yaml, fitted by evaluation/calibrate.py.
"""

from __future__ import annotations

from collections.abc import Mapping
from itertools import islice
from math import exp, log, log1p
from typing import Any, NamedTuple

from knowledge.base import Knowledge
from knowledge.classifier import NO_ENTRY as NO_ENTRY
from knowledge.matching.search import Match, Ranking
from knowledge.model.conditions import holds
from knowledge.tables import Tables

MOST_PRECEDENTS, MOST_LEARNT = 6, 6
# The classifier is never trusted to rule an entry out by more than this.
LEAST_CHANCE = 0.001
CUED, NAMED, PLAINLY_NAMED = 0.5, 0.3, 0.9
Signals = dict[str, float]


class Setting(NamedTuple):
    """What is known of the message apart from its words' matches."""

    asks_how: bool
    complains: bool
    has_failure: bool
    subject: str
    # Each entry's best signature weight.
    printed: Mapping[str, float]
    # Each entry's nearest public report.
    precedents: Mapping[str, float] = {}
    # The classifier's chances.
    learnt: Mapping[str, float] = {}
    facts: Mapping[str, Any] = {}


def learnt_from(text: str, knowledge: Knowledge) -> dict[str, float]:
    return knowledge.tables.classifier.chances(knowledge.tables.features.describe_finely(text))


def names_a_problem(prose: str, knowledge: Knowledge) -> bool:
    """People often tell of one with no word of complaint, as in "the charts show nothing"."""
    reported = knowledge.prose.denials.read(prose).reported
    learnt = learnt_from(reported, knowledge)
    ranking = knowledge.prose.rank(reported, closely=False)
    # The classifier alone would take a caption above healthy output for its subject's failure.
    return any(
        learnt.get(id_, 0.0) >= (NAMED if match.cue >= CUED else PLAINLY_NAMED)
        for id_, match in ranking.matches.items()
        if knowledge.entries[id_].kind != "howto"
    )


def signals(
    prose: Ranking, error: Ranking, setting: Setting, knowledge: Knowledge
) -> dict[str, Signals]:
    """For each candidate, and for none of them."""
    symptoms = {i for i, weight in setting.printed.items() if weight >= 0.45}
    none = setting.learnt.get(NO_ENTRY, 0.0)
    found = {
        NO_ENTRY: {
            "none": 1.0,
            "none_strange": prose.strangeness,
            "none_unnamed": setting.subject == "unsaid",
            "none_unnamed_strange": prose.strangeness * (setting.subject == "unsaid"),
            "none_other": setting.subject == "other",
            "none_content": not (setting.complains or setting.asks_how or setting.has_failure),
            "none_learnt": _on_a_log_scale(none),
            "none_learnt_unnamed": _on_a_log_scale(none) * (setting.subject == "unsaid"),
        }
    }
    near = _best(MOST_PRECEDENTS, setting.precedents, knowledge)
    near += _best(MOST_LEARNT, setting.learnt, knowledge)
    for id_ in dict.fromkeys([*prose.matches, *error.matches, *setting.printed, *near]):
        entry = knowledge.entries[id_]
        if any(c.effect == "rule-out" and holds(c.when, setting.facts) for c in entry.conditions):
            continue
        said, logged = prose.matches.get(id_, Match()), error.matches.get(id_, Match())
        is_howto = entry.kind == "howto"
        found[id_] = {
            **said._asdict(),
            "covered_unnamed": said.covered * (setting.subject == "unsaid"),
            # Beside an error, people's words mostly set the scene.
            "cue_alone": said.cue * (not setting.has_failure),
            "likeness_alone": said.likeness * (not setting.has_failure),
            "precedent": setting.precedents.get(id_, 0.0),
            "error_cue": logged.cue,
            "error_likeness": logged.likeness,
            "printed": setting.printed.get(id_, 0.0),
            "printed_surely": setting.printed.get(id_, 0.0) >= 0.7,
            "explains_printed": not symptoms.isdisjoint(entry.causes),
            "triage": entry.kind == "triage",
            "triage_likeness": said.likeness * (entry.kind == "triage"),
            "many_causes": log1p(len(knowledge.caused_by.get(id_, ()))) / 3,
            "howto": is_howto,
            "howto_asked": is_howto and setting.asks_how,
            "howto_covered": said.covered * is_howto * setting.asks_how,
            "restated": said.covered * said.phrasing,
            "howto_complaint": is_howto and setting.complains,
            "howto_failure": is_howto and setting.has_failure,
            "incident_asked": not is_howto and setting.asks_how and not setting.complains,
        }
        if id_ in setting.learnt and knowledge.tables.classifier.knows(entry):
            chance = setting.learnt[id_] / (1 + LEAST_CHANCE - none)
            found[id_] |= {
                "learnt": _on_a_log_scale(chance),
                "learnt_chance": chance,
                "learnt_alone": _on_a_log_scale(chance) * (said.likeness + logged.likeness == 0),
            }
    # What the classifier spreads over the other entries is doubt, and no support for these.
    spread = sum(chance for id_, chance in setting.learnt.items() if id_ not in found)
    found[NO_ENTRY]["none_learnt_spread"] = spread
    return found


def _best(most: int, scores: Mapping[str, float], knowledge: Knowledge) -> list[str]:
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    return list(islice((id_ for id_ in ranked if id_ in knowledge.entries), most))


def _on_a_log_scale(chance: float) -> float:
    return log1p(chance / LEAST_CHANCE) / -log(LEAST_CHANCE)


def shares_of(candidates: Mapping[str, Signals], tables: Tables) -> dict[str, float]:
    """An entry that the classifier has not learnt gets its chance without it. The rest share the rest."""
    learnt = {i: found for i, found in candidates.items() if i == NO_ENTRY or "learnt" in found}
    if len(learnt) == len(candidates):
        return chances(candidates, tables.calibration_learnt)
    new = {i: c for i, c in chances(candidates, tables.calibration).items() if i not in learnt}
    rest = 1 - sum(new.values())
    return new | {i: rest * c for i, c in chances(learnt, tables.calibration_learnt).items()}


def chances(candidates: Mapping[str, Signals], weights: Mapping[str, float]) -> dict[str, float]:
    odds = {
        id_: exp(sum([weights.get(name, 0.0) * value for name, value in found.items() if value]))
        for id_, found in candidates.items()
    }
    total = sum(odds.values())
    return {id_: value / total for id_, value in odds.items() if id_ != NO_ENTRY}

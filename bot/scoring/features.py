"""Each candidate's features: what the evidence, the facts and the other candidates say of it.

bot/locales/feature.yaml says each in plain words.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from math import log1p

from bot.observation.model import Observation
from knowledge.base import Knowledge
from knowledge.model.conditions import holds
from knowledge.model.facts import Facts
from knowledge.model.schema import SURE, TELLING, Entry

NO_ENTRY = ""

Features = dict[str, float]


def features(
    seen: Observation, knowledge: Knowledge, more: Iterable[str] = ()
) -> dict[str, Features]:
    """For each candidate, and for none of them. An entry that the facts rule out is no candidate."""
    facts = seen.facts
    rows: defaultdict[str, defaultdict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for evidence in seen.evidence:
        if evidence.entry in knowledge.entries:
            rows[evidence.entry][evidence.feature].append(evidence.value)
    for id_ in [*(id_ for id_, when in knowledge.raised_by_facts if holds(when, facts)), *more]:
        rows.setdefault(id_, defaultdict(list))
    found = {id_: _own(knowledge.entries[id_], row, seen, facts) for id_, row in rows.items()}
    found = {id_: own for id_, own in found.items() if not own.pop("rule-out", 0)}
    _add_relations(found, seen, knowledge)
    found[NO_ENTRY] = _of_no_entry(seen)
    return {id_: {n: float(v) for n, v in own.items() if v} for id_, own in found.items()}


def _own(entry: Entry, row: dict[str, list[float]], seen: Observation, facts: Facts) -> Features:
    best = defaultdict(float, {name: max(values) for name, values in row.items()})
    lines = sorted([*row.get("line", ()), *row.get("generic", ()), 0.0, 0.0], reverse=True)
    is_howto, has_failure = entry.kind == "howto", seen.failure is not None
    is_unnamed = seen.subject == "unsaid"
    effects: Features = {c.effect: 1.0 for c in entry.conditions if holds(c.when, facts)}
    return {
        "line": lines[0],
        "second_line": lines[1],
        "retold": best["retold"],
        "talked_past": max(best["talked_past"], best["retold"]),
        "side": best["side"],
        "pod": best["pod"],
        "warning": best["warning"],
        "warning_passed": best["warning"] * seen.has_ended,
        "cue": best["cue"],
        # Beside an error, people's words mostly set the scene.
        "cue_alone": best["cue"] * (not has_failure),
        "loose_cue": best["loose_cue"],
        "likeness": best["likeness"],
        "likeness_alone": best["likeness"] * (not has_failure),
        "phrasing": best["phrasing"],
        "restated": best["phrasing"] * best["covered"],
        "covered": best["covered"],
        "covered_unnamed": best["covered"] * is_unnamed,
        "verbatim": best["verbatim"],
        "error_cue": best["error_cue"],
        "error_likeness": best["error_likeness"],
        "triage": entry.kind == "triage",
        "triage_likeness": best["likeness"] * (entry.kind == "triage"),
        "howto": is_howto,
        "howto_asked": is_howto and seen.asks_how,
        "howto_covered": best["covered"] * is_howto * seen.asks_how,
        "howto_complaint": is_howto and seen.complains,
        "incident_asked": not is_howto and seen.asks_how and not seen.complains,
        "guessed": best["cue"] * (entry.kind == "incident") * (seen.is_a_guess or seen.looks_back),
        "bare_question": is_howto * is_unnamed * best["cue"] * (best["covered"] == 1),
        **effects,
    }


def _add_relations(found: dict[str, Features], seen: Observation, knowledge: Knowledge) -> None:
    stops = {id_ for id_, own in found.items() if own["line"] >= TELLING}
    for id_, own in found.items():
        # An error from another command counts in full if it explains what stopped the install.
        if own["side"] and not stops.isdisjoint(knowledge.consequences(id_)):
            own["line"], own["side"] = own["side"], 0.0
    shown = {
        id_: max(own["line"], own["pod"], own["warning"] - own["warning_passed"])
        for id_, own in found.items()
    }
    shown = {id_: weight for id_, weight in shown.items() if weight >= TELLING}
    strongest = max(shown.values(), default=1.0)
    follow = {id_: knowledge.consequences(id_) for id_ in shown}
    lines = {e.entry: e.place.line for e in seen.lines()}
    last = max((line for id_, line in lines.items() if id_ in shown), default=0)
    for id_, own in found.items():
        entry, weight = knowledge.entries[id_], shown.get(id_, 0.0)
        causes = [shown[other] for other in shown if id_ in follow[other]]
        own["line_sure"] = own["line"] >= SURE
        own["strongest_line"] = weight == strongest
        own["explains"] = not shown.keys().isdisjoint(entry.causes)
        own["explained"] = max(causes, default=0.0)
        own["explained_surely"] = own["explained"] >= SURE
        own["many_causes"] = log1p(len(knowledge.caused_by.get(id_, ()))) / 3
        own["earlier_line"] = weight * (lines.get(id_, last) < last)
        own["shows_alone"] = own.get("shows", 0.0) * (not (shown or seen.failure))
        own["recalled"] = weight * seen.looks_back


def _of_no_entry(seen: Observation) -> Features:
    is_unnamed = seen.subject == "unsaid"
    return {
        "none": 1.0,
        "none_strange": seen.strangeness,
        "none_unnamed": is_unnamed,
        "none_other": seen.subject == "other",
        "none_content": not (seen.complains or seen.asks_how or seen.failure),
    }

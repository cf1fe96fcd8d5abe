"""Each candidate's features: what the evidence, the facts and the other candidates say of it.

bot/locales/feature.yaml says each in plain words.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from math import log1p

from bot.observation.model import Evidence, Observation
from knowledge.base import Knowledge
from knowledge.model.conditions import holds
from knowledge.model.facts import Facts
from knowledge.model.schema import TELLING, Entry

NO_ENTRY = ""

Features = dict[str, float]


def features(
    seen: Observation, knowledge: Knowledge, more: Iterable[str] = ()
) -> dict[str, Features]:
    """For each candidate, and for none of them. An entry that the facts rule out is no candidate."""
    facts, rows = seen.facts, defaultdict[str, list[Evidence]](list)
    for evidence in sorted(seen.evidence, key=lambda e: e.value):
        rows[evidence.entry].append(evidence)
    raised = (id_ for id_, when in knowledge.raised_by_facts if holds(when, facts))
    entries = filter(None, map(knowledge.entries.get, dict.fromkeys([*rows, *raised, *more])))
    found = {entry.id: _own(entry, rows[entry.id], seen, facts) for entry in entries}
    found = {id_: own for id_, own in found.items() if not own["rule-out"]}
    _add_relations(found, seen, knowledge)
    found[NO_ENTRY] = {
        "none": 1.0,
        "none_unnamed": seen.subject == "unsaid",
        "none_other": seen.subject == "other",
        "none_content": not (seen.complains or seen.asks_how or seen.failure),
    }
    return {id_: {n: float(v) for n, v in own.items() if v} for id_, own in found.items()}


def _own(entry: Entry, rows: list[Evidence], seen: Observation, facts: Facts) -> Features:
    """Each kind of evidence at its best, the effects of its conditions, and what they make together."""
    own = defaultdict(float, {evidence.feature: evidence.value for evidence in rows})
    *_, second, first = 0.0, 0.0, *(e.value for e in rows if e.feature in ("line", "generic"))
    is_howto, is_triage = entry.kind == "howto", entry.kind == "triage"
    is_unnamed = seen.subject == "unsaid"
    own |= {c.effect: 1.0 for c in entry.conditions if holds(c.when, facts)}
    return own | {
        "line": first,
        "second_line": second,
        # Beside an error, people's words mostly set the scene.
        "cue_alone": own["cue"] * (not seen.failure),
        "likeness_alone": own["likeness"] * (not seen.failure),
        "restated": own["phrasing"] * own["covered"],
        "covered_unnamed": own["covered"] * is_unnamed,
        "triage": is_triage,
        "triage_likeness": own["likeness"] * is_triage,
        "howto": is_howto,
        "howto_asked": is_howto and seen.asks_how,
        "howto_covered": own["covered"] * is_howto * seen.asks_how,
        "bare_question": is_howto * is_unnamed * own["cue"] * (own["covered"] == 1),
        "incident_asked": not is_howto and seen.asks_how and not seen.complains,
    }


def _add_relations(found: dict[str, Features], seen: Observation, knowledge: Knowledge) -> None:
    stops = {id_ for id_, own in found.items() if own["line"] >= TELLING}
    for id_, own in found.items():
        # An error from another command counts in full if it explains what stopped the install.
        if own["side"] and not stops.isdisjoint(knowledge.consequences(id_)):
            own["line"], own["side"] = own["side"], 0.0
        own["printed"] = max(own["line"], own["pod"], own["warning"] * (not seen.has_ended))
    shown = {id_: own["printed"] for id_, own in found.items() if own["printed"] >= TELLING}
    lines = {e.entry: e.place.line for e in seen.lines() if e.entry in shown}
    strongest = max(shown.values(), default=1.0)
    for id_, own in found.items():
        own["strongest_line"] = own["printed"] == strongest
        own["explains"] = not shown.keys().isdisjoint(knowledge.entries[id_].causes)
        own["many_causes"] = log1p(len(knowledge.caused_by.get(id_, ()))) / 3
        later = {other for other, line in lines.items() if line > lines.get(id_, line)}
        own["earlier_line"] = own["printed"] * bool(later and later - knowledge.consequences(id_))
        own["shows_alone"] = own["shows"] * (not (shown or seen.failure))

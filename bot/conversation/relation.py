"""Whether a message goes on with the case, or is about something else."""

from __future__ import annotations

from typing import Literal

from bot.conversation.case import Case
from bot.diagnosis import Diagnosis
from bot.observation.model import Observation
from bot.paste.course import mends
from knowledge.base import Knowledge
from knowledge.model.checks import COLLECT
from knowledge.model.schema import INSTALL, Stage

Relation = Literal["same", "side-question", "success", "progress", "unrelated"]
LONGEST_CIRCUMSTANCE = 60

_AFTER_AN_INSTALL = ("components", "console", "multicluster", "nodes", "upgrade", "ks4")


def relation(case: Case, alone: Diagnosis, says_fixed: bool, knowledge: Knowledge) -> Relation:
    """`alone` is what the message gives when read without the case."""
    new = alone.seen
    if case.outcome in ("answer", "healthy"):
        # "And with 8 GB?" goes on; anything that stands on its own feet does not.
        stands_alone = alone.is_confident or new.has_ended or (alone.findings and not new.facts)
        return "unrelated" if stands_alone and alone.first != case.entry else "same"
    if says_fixed and case.outcome == "diagnosis" and alone.first != case.entry:
        return "progress"
    if alone.outcome == "answer" and new.asks_how and case.entry:
        return "side-question"
    is_well = alone.outcome == "healthy" or (
        new.succeeded and not (new.complains or alone.findings)
    )
    if is_well and _ends_the_case(case, new, knowledge):
        return "success"
    if not _is_another_failure(case, alone, knowledge):
        return "same"
    before = case.seen.facts.get("stage") or _stage_of(case.entry, knowledge)
    after = stage_reached(alone, knowledge)
    is_later = (
        before in INSTALL and after in INSTALL and INSTALL.index(after) > INSTALL.index(before)
    )
    if is_later and (new.has_output or _moves_on(new, knowledge)):
        return "progress"
    is_more_of_it = case.outcome != "diagnosis" or alone.first in _related(case, knowledge)
    return "same" if before == after and is_more_of_it else "unrelated"


def _ends_the_case(case: Case, new: Observation, knowledge: Knowledge) -> bool:
    """Only the success of what failed: deleting the cluster succeeds too, and so does a later check."""
    if hosts := {result.host for result in new.results if result.key == COLLECT}:
        # A sound node shows that a fault is gone only if the collector had shown it there.
        before = {result.host for result in case.seen.results if result.key == COLLECT}
        return case.confirmed and bool(before) and before <= hosts
    if new.has_config:
        return bool(case.seen.review) and not case.seen.failure
    # What goes wrong after an install is not mended by that install's banner.
    stage = _stage_of(case.entry, knowledge)
    had_stopped = (
        case.seen.is_fatal
        or stage not in _AFTER_AN_INSTALL
        or (stage == "ks4" and case.seen.failure)
    )
    return mends(
        case.seen.excerpt, new.opening + new.success, knowledge.tables.output, bool(had_stopped)
    )


def _moves_on(new: Observation, knowledge: Knowledge) -> bool:
    words = knowledge.tables.intents
    return knowledge.vocabulary.says(
        f"{words.next_problem}|{words.other_problem}|{words.tried_it}", new.prose
    )


def stage_reached(alone: Diagnosis, knowledge: Knowledge) -> Stage | None:
    return alone.seen.facts.get("stage") or _stage_of(alone.first, knowledge)


def _stage_of(entry_id: str | None, knowledge: Knowledge) -> Stage | None:
    entry = knowledge.entries.get(entry_id or "")
    return entry.stage if entry else None


def _related(case: Case, knowledge: Knowledge) -> set[str]:
    return {*case.candidates, *knowledge.consequences(case.entry or "")}


def _is_another_failure(case: Case, alone: Diagnosis, knowledge: Knowledge) -> bool:
    new, old = alone.seen.failure, case.seen.failure
    if not case.entry:
        return bool(new and old and new.fatal and old.fatal and new.task != old.task)
    if alone.first == case.entry or case.entry in knowledge.consequences(alone.first or ""):
        return False
    if new and new.fatal:
        return True
    was_asked_for = case.outcome == "clarify" and alone.seen.has_output
    if was_asked_for or not alone.findings or alone.first in _related(case, knowledge):
        return False
    seen, words, says = alone.seen, knowledge.tables.intents, knowledge.vocabulary.says
    if not (seen.complains or seen.has_output) or alone.findings[0].confidence < 0.5:
        return False
    if case.outcome != "diagnosis" or seen.has_output or _moves_on(seen, knowledge):
        return True
    # People also add a symptom of what was diagnosed, or how their machines stand.
    is_a_circumstance = (
        says(words.circumstance, seen.prose) and len(seen.prose) <= LONGEST_CIRCUMSTANCE
    )
    return not (is_a_circumstance or says(words.as_well, seen.prose))

"""Messages that add no evidence: thanks, a fix, a plea to explain."""

from __future__ import annotations

from bot.conversation import turns
from bot.conversation.case import Case
from bot.conversation.feedback import Feedback
from bot.conversation.turns import Turn
from bot.observation.model import PRINTED, Observation, as_facts
from knowledge.base import Knowledge
from knowledge.model.schema import SURE


def remark(case: Case, new: Observation, said: Feedback, knowledge: Knowledge) -> Turn | None:
    if said.wanted_language:
        return Turn(case)
    adds_nothing = _adds_nothing(case, new)
    if said.thanks:
        return Turn(case, "thanks")
    if said.fixed and not (new.failure or new.complains):
        return turns.fixed(case)
    if adds_nothing and case.outcome == "diagnosis" and said.disputes:
        return turns.rejected(case, knowledge)
    if adds_nothing and case.outcome == "answer" and said.still_broken:
        # An answer has no next step, so what went wrong is asked for.
        seen = Observation(
            subject="cluster",
            complains=True,
            found=as_facts(case.environment),
            prose=f"{case.seen.prose}\n{new.prose}",
        )
        return turns.start(Case(seen=seen, language=case.language), knowledge)
    return None


def idle_remark(case: Case, new: Observation, said: Feedback, knowledge: Knowledge) -> Turn | None:
    """For a message that is no answer and no feedback."""
    words = knowledge.tables.intents
    if not _adds_nothing(case, new):
        return None
    if case.entry and said.has(words.confused):
        return Turn(case, "explain")
    return Turn(case, "thanks") if said.has(words.later) else None


def _adds_nothing(case: Case, new: Observation) -> bool:
    names_more = any(
        e.feature in ("cue", *PRINTED) and e.value > SURE and e.entry != case.entry
        for e in new.evidence
    )
    return not (new.has_output or new.facts.keys() - {"install_method"} or names_more)

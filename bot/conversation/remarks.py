"""Messages that add no evidence: thanks, a fix, a plea to explain, or a check that could not run."""

from __future__ import annotations

import re

from bot.conversation import turns
from bot.conversation.case import Case
from bot.conversation.turns import Turn
from bot.observation import Observation
from bot.paste.intents import Said
from bot.scoring.weighing import CANDIDATE, COMMIT, SHOWN
from knowledge.base import Knowledge

_MISSING_PROGRAM = re.compile(r"([\w.-]+): ?(?:command not found|未找到命令)")


def remark(case: Case, new: Observation, said: Said, knowledge: Knowledge) -> Turn | None:
    if said.wanted_language:
        return Turn(case)
    adds_nothing = _adds_nothing(case, new)
    if said.thanks:
        return Turn(case, "thanks")
    if said.fixed and not (new.failure or new.complains):
        return turns.fixed(case)
    if said.disposable and not new.has_output:
        return turns.disposable(case, knowledge)
    if adds_nothing and case.outcome == "diagnosis" and said.disputes:
        return turns.rejected(case, knowledge)
    if adds_nothing and case.outcome == "answer" and said.still_broken:
        # An answer has no next step, so what went wrong is asked for.
        seen = Observation(
            subject="cluster",
            complains=True,
            facts=case.environment,
            prose=f"{case.seen.prose}\n{new.prose}",
        )
        return turns.start(Case(seen=seen, language=case.language), knowledge)
    return Turn(case, "check-failed") if _check_failed(case, new, knowledge) else None


def idle_remark(case: Case, new: Observation, said: Said, knowledge: Knowledge) -> Turn | None:
    """For a message that is no answer and no feedback."""
    words = knowledge.tables.intents
    if not _adds_nothing(case, new):
        return None
    if case.entry and said.has(words.confused):
        return Turn(case, "explain")
    return Turn(case, "thanks") if said.has(words.later) else None


def _adds_nothing(case: Case, new: Observation) -> bool:
    names_more = any(e.weight >= SHOWN and e.entry != case.entry for e in new.evidence)
    return not (new.has_output or new.facts or names_more)


def _check_failed(case: Case, new: Observation, knowledge: Knowledge) -> bool:
    """The same lines are often the very error that the person came with."""
    is_brief = new.excerpt.count("\n") < 3 and not new.is_fatal
    if not (is_brief and any(line in new.excerpt for line in knowledge.tables.output.check_failed)):
        return False
    if "YOUR_" in new.excerpt:
        return True
    now = turns.current(case, knowledge)
    options = case.pending.options if case.pending else []
    leads = {*case.candidates[:1], *(id_ for option in options for id_ in option.points_to)}
    if not now.findings or now.findings[0].confidence < CANDIDATE:
        return False
    if any(e.entry in leads and e.weight >= COMMIT for e in new.evidence if e.source == "output"):
        return False
    checks = (c for finding in now.findings for c in finding.entry.commands)
    suggested = [*(c.run for c in (*now.commands, *checks)), *(a.run or "" for a in now.questions)]
    program = match[1] if (match := _MISSING_PROGRAM.search(new.excerpt)) else "kubectl"
    return any(program in run for run in suggested)

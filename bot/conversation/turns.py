"""What a message or a button does to a case. No I/O: the assistant stores the result."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from bot.conversation import answers
from bot.conversation.case import Case
from bot.conversation.changes import verdict_changes
from bot.diagnosis import Diagnosis, conclude
from bot.locales import say
from bot.scoring.weighing import Answered
from knowledge.base import Knowledge

MOST_QUESTIONS = 6

# "diagnosis" says it all, "update" only what is new, and "aside" leaves the case as it was.
Shape = Literal[
    "diagnosis", "update", "aside", "next-step", "destructive", "report", "run-out", "fixed",
    "nothing-new", "thanks", "check-failed", "explain",
]  # fmt: skip


@dataclass
class Turn:
    """The case after a message, and what there is to say."""

    case: Case
    shape: Shape = "diagnosis"
    diagnosis: Diagnosis | None = None
    changes: list[str] = field(default_factory=list)
    is_new_case: bool = False
    # An earlier case that this message showed to be fixed.
    credited: Case | None = None
    # The entry whose fix did not work.
    setback: str | None = None

    @property
    def moves_on(self) -> bool:
        """Whether the buttons of earlier replies are now stale."""
        return self.shape not in ("aside", "nothing-new", "thanks", "check-failed", "explain")

    @property
    def is_idle(self) -> bool:
        """There is nothing to say that would be worth an interruption."""
        is_off_topic = self.is_new_case and not (self.case.candidates or self.case.queued)
        return is_off_topic or self.shape in ("nothing-new", "thanks")


def current(case: Case, knowledge: Knowledge) -> Diagnosis:
    return conclude(case.seen, knowledge, case.language, case.progress)


def start(case: Case, knowledge: Knowledge) -> Turn:
    return settle(Turn(case, is_new_case=True), knowledge)


def press(case: Case, action: str, knowledge: Knowledge) -> Turn:
    if action.isdigit():
        return choose(case, int(action), knowledge)
    if action == "fixed":
        return fixed(case)
    if action == "broken":
        return still_broken(case, knowledge)
    # Any other, such as "show", says the same case again where the adapter's route now points.
    return disposable(case, knowledge) if action == "disposable" else Turn(case)


def choose(case: Case, index: int, knowledge: Knowledge) -> Turn:
    ask = case.pending
    given = [answers.chosen(ask, index, case.language)] if ask and index < len(ask.options) else []
    return settle(Turn(case), knowledge, given)


def fixed(case: Case) -> Turn:
    case.fixed, case.closed = case.outcome == "diagnosis", True
    case.pending = case.queued = None
    return Turn(case, "fixed")


def disposable(case: Case, knowledge: Knowledge) -> Turn:
    case.progress.disposable = True
    return Turn(case, "destructive", current(case, knowledge))


def still_broken(case: Case, knowledge: Knowledge) -> Turn:
    diagnosis = current(case, knowledge)
    turn = Turn(case, "next-step", diagnosis, setback=case.entry)
    case.queued = "still-broken"
    case.tried += [step[case.language] for step in diagnosis.steps[case.setbacks :][:1]]
    case.setbacks += 1
    if case.setbacks < len(diagnosis.steps):
        return turn
    # Nothing explains its symptoms now, so they come back as questions.
    case.progress.exhausted += [case.entry] if case.entry else []
    if settle(turn, knowledge).shape != "run-out":
        turn.changes.append(say("chat.exhausted", case.language))
    return turn


def rejected(case: Case, knowledge: Knowledge) -> Turn:
    """The person says that the cause is another."""
    case.progress.exhausted += [case.entry] if case.entry else []
    case.queued = "still-broken"
    return settle(Turn(case), knowledge)


def settle(turn: Turn, knowledge: Knowledge, given: Sequence[Answered] = ()) -> Turn:
    """Diagnoses the case as it now stands."""
    case = turn.case
    keys = {answer.key for answer in given}
    case.progress.answers = [*(a for a in case.progress.answers if a.key not in keys), *given]
    if case.pending and case.pending.key in keys:
        case.previous = case.pending
    now = turn.diagnosis = current(case, knowledge)
    is_same = (now.first, now.outcome) == (case.entry, case.outcome)
    turn.shape = "update" if is_same and now.outcome in ("diagnosis", "clarify") else "diagnosis"
    if not (turn.is_new_case or turn.setback or case.outcome == "answer"):
        turn.changes += verdict_changes(case, now, given, knowledge)
    if now.first != case.entry:
        case.setbacks = 0
    case.outcome, case.entry = now.outcome, now.first
    case.candidates = [finding.id for finding in now.findings]
    case.pending = now.questions[0] if now.questions else None
    case.queued = case.queued if case.queued == "still-broken" else _reason_to_queue(case)
    if _has_run_out(case):
        turn.shape, case.pending = "run-out", None
    return turn


def _reason_to_queue(case: Case) -> Literal["unknown", "unsure"] | None:
    seen = case.seen
    if case.outcome == "clarify":
        return "unsure"
    may_be_ours = seen.is_about_a_cluster or (seen.failure and seen.subject != "other")
    return "unknown" if case.outcome == "unknown" and may_be_ours else None


def _has_run_out(case: Case) -> bool:
    if case.outcome not in ("clarify", "unknown") or not case.queued:
        return False
    asked = len(case.progress.answers)
    has_no_lead = case.pending is None or not case.pending.options
    return asked >= MOST_QUESTIONS or (has_no_lead and bool(asked or case.progress.exhausted))

"""What a message or a button does to a case. No I/O: the assistant stores the result."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from bot.conversation import answers
from bot.conversation.case import Case
from bot.conversation.changes import verdict_changes
from bot.diagnosis import Diagnosis, conclude
from bot.inquiry.questions import Ask
from bot.locales import say
from bot.observation.model import Result
from bot.replies.brief import next_move
from knowledge.base import Knowledge
from knowledge.model.checks import COLLECT
from knowledge.model.schema import Command

MOST_QUESTIONS = 8

# "diagnosis" says it all, "update" only what is new, and "aside" leaves the case as it was.
Shape = Literal[
    "diagnosis", "update", "aside", "next-step", "destructive", "report", "run-out", "fixed",
    "nothing-new", "thanks", "again", "explain",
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
    # The destructive commands that a button has just released.
    released: Sequence[Command] = ()

    @property
    def moves_on(self) -> bool:
        """Whether the buttons of earlier replies are now stale."""
        return self.shape not in ("aside", "nothing-new", "thanks", "again", "explain")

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
    ask = case.pending
    if ask and action.isdigit() and int(action) < len(ask.options):
        return settle(Turn(case), knowledge, [choose(case, ask, int(action), knowledge)])
    if ask and action == "unsure":
        return settle(Turn(case), knowledge, [answers.skipped(ask, case.language)])
    if action == "fixed":
        return fixed(case)
    if action == "broken":
        return still_broken(case, knowledge)
    now = current(case, knowledge)
    if action in ("destroy", "destroy_all"):
        # Only what the question above that button named.
        named = now.withheld if action == "destroy_all" else next_move(now, case.setbacks).withheld
        case.progress.consented += [command.run for command in named]
        return Turn(case, "destructive", released=named)
    if action == "check":
        case.pending = check_of(now)
        return Turn(case, "again", now)
    # Any other, such as "show", says the same case again where the adapter's route now points.
    return Turn(case)


def check_of(diagnosis: Diagnosis) -> Ask | None:
    """The question that could confirm a diagnosis."""
    return next((ask for ask in diagnosis.questions if not ask.key.startswith("fact#")), None)


def choose(case: Case, ask: Ask, index: int, knowledge: Knowledge) -> Result:
    option = ask.options[index]
    case.seen.learn(option.facts, knowledge.tables)
    if ask.key.startswith("now#") and option.reading == "over":
        case.progress.exhausted.append(ask.key.removeprefix("now#"))
    return answers.chosen(ask, index, case.language)


def fixed(case: Case) -> Turn:
    case.fixed, case.closed = case.outcome == "diagnosis", True
    case.pending = case.queued = None
    return Turn(case, "fixed")


def still_broken(case: Case, knowledge: Knowledge) -> Turn:
    diagnosis = current(case, knowledge)
    turn = Turn(case, "next-step", diagnosis, setback=case.entry)
    case.queued = "still-broken"
    case.tried += [step[case.language] for step in diagnosis.steps[case.setbacks :][:1]]
    case.setbacks += 1
    case.idle_turns += 1
    if case.setbacks < len(diagnosis.steps):
        case.pending = next_move(diagnosis, case.setbacks).ask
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


def settle(
    turn: Turn, knowledge: Knowledge, given: Sequence[Result] = (), shown: Sequence[Result] = ()
) -> Turn:
    """Diagnoses the case as it now stands. `shown` are the results that its output already holds."""
    case = turn.case
    keys = {result.key for result in (*given, *shown)}
    case.progress.answers = [*(a for a in case.progress.answers if a.key not in keys), *given]
    if case.pending and case.pending.key in keys:
        case.previous = case.pending
    now = turn.diagnosis = current(case, knowledge)
    is_same = (now.first, now.outcome, now.is_confirmed) == (
        case.entry,
        case.outcome,
        case.confirmed,
    )
    # The whole reply says what the collector found, even when the verdict stays.
    is_an_update = is_same and now.findings and now.outcome != "answer" and COLLECT not in keys
    turn.shape = "update" if is_an_update else "diagnosis"
    if not (turn.is_new_case or turn.setback or case.outcome == "answer"):
        turn.changes += verdict_changes(case, now, [*given, *shown], knowledge)
        case.idle_turns = case.idle_turns + 1 if is_same and not now.is_confident else 0
    if now.first != case.entry:
        case.setbacks = 0
    case.outcome, case.entry, case.confirmed = now.outcome, now.first, now.is_confirmed
    case.candidates = [finding.id for finding in now.findings]
    case.pending = next_move(now, case.setbacks).ask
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
    """Asking for the failing command's output is the last resort."""
    if case.outcome not in ("clarify", "unknown") or not case.queued:
        return False
    asked = [answer.key for answer in case.progress.answers]
    return len(asked) >= MOST_QUESTIONS or not case.pending or case.pending.key in asked

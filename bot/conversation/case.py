"""One person's problem, as far as the conversation has got."""

from __future__ import annotations

from typing import Any, Literal

from pydantic import BaseModel

from bot.diagnosis import Outcome, Progress
from bot.inquiry.questions import Ask
from bot.observation.model import Observation
from knowledge.base import Knowledge
from knowledge.model.conditions import parse_condition
from knowledge.model.facts import LASTING
from knowledge.model.schema import Language


class Case(BaseModel):
    seen: Observation = Observation()
    progress: Progress = Progress()
    language: Language = "en"
    # Counts replies, so that an old reply's buttons are known to be stale.
    turn: int = 0
    outcome: Outcome = "unknown"
    entry: str | None = None
    confirmed: bool = False
    candidates: list[str] = []
    pending: Ask | None = None
    # The question last answered, for when that answer is corrected.
    previous: Ask | None = None
    # How many times the fix for `entry` was reported not to work.
    setbacks: int = 0
    # Turns in a row that brought the cause no nearer.
    idle_turns: int = 0
    tried: list[str] = []
    fixed: bool = False
    closed: bool = False
    queued: Literal["unknown", "unsure", "still-broken"] | None = None
    called_maintainers: bool = False
    # The case before the latest message, for when that message is edited.
    last_message: str = ""
    before_last: Case | None = None

    @property
    def error_line(self) -> str:
        """What the queue groups by."""
        return (
            self.seen.failure.line if self.seen.failure else " ".join(self.seen.prose.split())[:300]
        )

    @property
    def environment(self) -> dict[str, Any]:
        return {fact: value for fact, value in self.seen.facts.items() if fact in LASTING}


def on_the_same_machines(fixed: Case, new: Observation, knowledge: Knowledge) -> Observation:
    """The next problem, with the environment of a fixed one, less what the fix may have changed."""
    if knowledge.vocabulary.says(knowledge.tables.intents.of_another_run, new.prose):
        return new
    entry = knowledge.entries.get(fixed.entry or "")
    conditions = entry.conditions if entry else []
    changed = {c.fact for condition in conditions for c in parse_condition(condition.when)}
    new = new.model_copy()
    new.assume({f: v for f, v in fixed.environment.items() if f not in changed}, knowledge.tables)
    return new

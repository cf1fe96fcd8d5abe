"""A plan: versions, files, and commands in order."""

from __future__ import annotations

from pydantic import BaseModel

from bot.locales import say
from knowledge.model.schema import Language


class Step(BaseModel):
    text: str
    # Commands, or lines to add to a file.
    run: str = ""


class Assumption(BaseModel):
    """A question that was not answered."""

    name: str
    question: str
    # Their labels, by the value that answers with them.
    options: dict[str, str]
    assumed: str


class Plan(BaseModel):
    language: Language
    goal: str
    title: str = ""
    versions: dict[str, str] = {}
    notes: list[str] = []
    steps: list[Step] = []
    # Their text, by name.
    files: dict[str, str] = {}
    questions: list[Assumption] = []
    sources: list[str] = []

    def words(self, key: str, **values: object) -> str:
        return say(f"plan.{key}", self.language, **values)

    def note(self, key: str, **values: object) -> None:
        self.notes.append(self.words(f"note_{key}", **values))

    def step(self, key: str, *commands: str, **values: object) -> None:
        self.steps.append(Step(text=self.words(f"step_{key}", **values), run="\n".join(commands)))

    def check_readiness(self, peers: list[str]) -> None:
        self.step(
            "ready", "ksdiag collect > collect.sh", " ".join(["sudo sh collect.sh", *peers[:10]])
        )

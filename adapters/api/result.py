"""The shape of `Diagnosis.as_json`, as the API and the MCP server publish it."""

from __future__ import annotations

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from bot.diagnosis import Outcome
from bot.scoring.verdict import Role
from knowledge.model.schema import Language, Where


class Shape(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Finding(Shape):
    id: str
    role: Role
    confidence: float
    evidence: list[str]
    sources: list[str]
    kind: Literal["incident", "triage", "howto"]
    certainty: Literal["confirmed", "likely", "unconfirmed"]
    title: str
    explanation: str


class Reading(Shape):
    check: str
    host: str | None
    readings: list[str]


class NextCheck(Shape):
    id: str = Field(description='For "collect", the script is what `ksdiag collect` prints.')
    command: str = Field(description="Read-only. Replace any YOUR_… first.")
    where: Where | None
    question: str


class Command(Shape):
    command: str
    risk: Literal["read-only", "changes"]
    purpose: str
    where: Where
    weakens_security: bool = False
    undo: str | None = None


class Failure(Shape):
    task: str
    line: str
    fatal: bool


class Problem(Shape):
    kind: str
    detail: str
    fix: str
    is_error: bool


class Result(Shape):
    outcome: Outcome
    confirmed: bool = Field(description="A check's reading proves the first finding.")
    language: Language
    facts: dict[str, Any]
    findings: list[Finding]
    ignored: list[str]
    readings: list[Reading]
    questions: list[str]
    next_check: NextCheck | None
    steps: list[str]
    commands: list[Command]
    withheld: list[str] = Field(description="Destructive steps, which only a person can ask for.")
    failure: Failure | None
    review: list[Problem]
    secrets: list[str] = Field(description="The kinds of secret that were removed.")


class Error(Shape):
    error: str
    message: str

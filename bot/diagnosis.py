"""`diagnose`: text in, findings out. No I/O, and the same input gives the same result."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import BaseModel

from bot.inquiry import questions
from bot.inquiry.advice import is_skipped
from bot.inquiry.commands import fill, prepare
from bot.inquiry.questions import Ask
from bot.observation import Observation, observe
from bot.parsers.understood import describe
from bot.paste.intents import Said
from bot.scoring.ranking import Role, rank
from bot.scoring.weighing import CANDIDATE, COMMIT, Answered, Score, weigh
from knowledge.base import Knowledge
from knowledge.model.conditions import parse_condition
from knowledge.model.schema import Command, Entry, Language, Step

Outcome = Literal["diagnosis", "answer", "clarify", "healthy", "unknown"]


class Progress(BaseModel):
    """What a conversation has settled so far."""

    answers: list[Answered] = []
    # Entries whose every step was tried in vain.
    exhausted: list[str] = []
    disposable: bool = False


@dataclass(frozen=True)
class Finding:
    entry: Entry
    role: Role
    confidence: float
    evidence: list[str]

    @property
    def id(self) -> str:
        return self.entry.id


@dataclass
class Diagnosis:
    outcome: Outcome
    language: Language
    seen: Observation
    scores: dict[str, Score]
    findings: list[Finding] = field(default_factory=list)
    questions: list[Ask] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    commands: list[Command] = field(default_factory=list)
    withheld: list[Command] = field(default_factory=list)

    @property
    def is_confident(self) -> bool:
        return self.outcome in ("diagnosis", "answer")

    @property
    def first(self) -> str | None:
        return self.findings[0].id if self.findings else None

    def as_json(self) -> dict[str, Any]:
        language, seen = self.language, self.seen
        return {
            "outcome": self.outcome,
            "language": language,
            "facts": seen.facts,
            "findings": [
                {
                    "id": finding.id,
                    "role": finding.role,
                    "confidence": finding.confidence,
                    "evidence": finding.evidence,
                    "sources": finding.entry.sources,
                    "kind": finding.entry.kind,
                    "certainty": finding.entry.certainty,
                    "title": finding.entry.title[language],
                    "explanation": finding.entry.explanation[language],
                }
                for finding in self.findings
            ],
            "ignored": seen.ignored,
            "questions": [ask.text[language] for ask in self.questions],
            "steps": [step[language] for step in self.steps],
            "commands": [
                {"command": c.run, "risk": c.risk, "purpose": c.purpose[language], "where": c.where}
                | ({"weakens_security": True, "undo": c.undo} if c.weakens_security else {})
                for c in self.commands
            ],
            "withheld": [command.purpose[language] for command in self.withheld],
            "failure": seen.failure._asdict() if seen.failure else None,
            "review": [problem._asdict() for problem in seen.review],
            "secrets": seen.secrets,
        }


def diagnose(text: str, knowledge: Knowledge, language: Language | None = None) -> Diagnosis:
    return conclude(observe(text, knowledge), knowledge, language)


def conclude(
    seen: Observation,
    knowledge: Knowledge,
    language: Language | None = None,
    progress: Progress | None = None,
) -> Diagnosis:
    progress = progress or Progress()
    scores = {
        i: s
        for i, s in weigh(seen, knowledge, progress.answers).items()
        if i not in progress.exhausted
    }
    result = Diagnosis("unknown", language or seen.language or "en", seen, scores)
    if _is_healthy(seen, scores):
        result.outcome = "healthy"
        return result

    commits, roles = rank(scores, seen, knowledge)
    result.findings = [
        Finding(s.entry, role, round(min(s.value, 0.99), 2), _evidence(s, seen, result.language))
        for s, role in roles
    ]
    closed = {answer.key for answer in progress.answers}
    checks = knowledge.tables.stages[seen.facts.get("stage", "general")].checks
    commands = [check for check in checks if _applies(check, seen, knowledge)]
    if commits:
        entry = result.findings[0].entry
        result.outcome = "answer" if entry.kind == "howto" else "diagnosis"
        result.steps = [step for step in entry.steps if _applies(step, seen, knowledge)]
        commands = [c for c in entry.commands if _applies(c, seen, knowledge)]
        if entry.kind == "incident":
            result.questions = questions.to_confirm(entry, closed, seen.facts) or [
                questions.for_fact("result")
            ]
        else:
            result.questions = questions.to_narrow(entry, closed, seen.facts)
    elif roles:
        result.outcome = "clarify"
        result.questions = questions.to_split(scores.values(), closed, seen.facts) or [
            questions.for_fact("output")
        ]
        # A faint lead's checks are less use than the stage's.
        if (lead := result.findings[0]).confidence >= CANDIDATE:
            own = [c for c in lead.entry.commands if c.risk == "read-only"]
            commands = [c for c in own if not is_skipped(c, seen.facts)] or commands
    else:
        result.questions = [questions.for_fact("output")]
        commands = commands if seen.is_about_a_cluster else []

    commands = prepare(commands, seen.values, seen.facts)
    may_destroy = progress.disposable or Said(seen.prose, knowledge).disposable
    result.commands = [c for c in commands if may_destroy or c.risk != "destructive"]
    result.withheld = [c for c in commands if c not in result.commands]
    for ask in result.questions:
        ask.run = ask.run and fill(ask.run, seen.values, seen.facts)
    return result


def _is_healthy(seen: Observation, scores: dict[str, Score]) -> bool:
    if seen.complains or seen.review or not (seen.succeeded or seen.only_config):
        return False
    return not any(
        (score.value >= COMMIT and (score.printed or seen.asks_how or score.entry.kind == "incident"))
        or score.printed >= 0.5
        for score in scores.values()
    )  # fmt: skip


def _applies(advice: Step | Command, seen: Observation, knowledge: Knowledge) -> bool:
    was_tried = advice.tried is not None and knowledge.vocabulary.says(advice.tried, seen.prose)
    return not (was_tried or is_skipped(advice, seen.facts))


def _evidence(score: Score, seen: Observation, language: Language) -> list[str]:
    """The user's own lines, then the facts that counted."""
    names = [comparison.fact for when in score.conditions for comparison in parse_condition(when)]
    if "version_support" in names:
        names += ["kubesphere", "kubernetes"]
    facts = (describe(name, seen.facts, language) for name in dict.fromkeys(names))
    problems = [
        p.detail for p in seen.review if f"config_problems has {p.kind}" in score.conditions
    ]
    return [*problems, *score.quotes[:3], *filter(None, facts)] or [seen.excerpt[:240]]

"""`diagnose`: text in, findings out. No I/O, and the same input gives the same result."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import BaseModel

from bot.inquiry import questions
from bot.inquiry.advice import is_skipped
from bot.inquiry.choice import Inquiry
from bot.inquiry.commands import fill, prepare
from bot.inquiry.questions import Ask
from bot.observation import observe
from bot.observation.model import Observation, Result, latest
from bot.scoring.grounds import grounds
from bot.scoring.model import Score, score
from bot.scoring.verdict import Role, Verdict, decide, is_healthy
from knowledge.base import Knowledge
from knowledge.model.schema import TELLING, Command, Entry, Language, Step

__all__ = ["Diagnosis", "Finding", "Outcome", "Progress", "conclude", "diagnose", "observe"]

Outcome = Literal["diagnosis", "answer", "clarify", "healthy", "unknown"]


class Progress(BaseModel):
    """What a conversation has settled so far."""

    answers: list[Result] = []
    # Entries whose every step was tried in vain, or that the person says are not the problem.
    exhausted: list[str] = []
    # The destructive commands whose loss the person has accepted with a button.
    consented: list[str] = []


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
    results: list[Result]
    verdict: Verdict = field(default_factory=lambda: Verdict([]))
    findings: list[Finding] = field(default_factory=list)
    questions: list[Ask] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    commands: list[Command] = field(default_factory=list)
    withheld: list[Command] = field(default_factory=list)

    @property
    def is_confident(self) -> bool:
        return self.outcome in ("diagnosis", "answer")

    @property
    def is_confirmed(self) -> bool:
        """A reading proves the cause, and none speaks against it."""
        return self.outcome == "diagnosis" and self.verdict.roles[0][0].standing.is_proved

    @property
    def first(self) -> str | None:
        return self.findings[0].id if self.findings else None

    def as_json(self) -> dict[str, Any]:
        language, seen = self.language, self.seen
        check = next((ask for ask in self.questions if ask.run), None)
        return {
            "outcome": self.outcome,
            "confirmed": self.is_confirmed,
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
            "readings": [
                {"check": r.key, "host": r.host or None, "readings": r.readings}
                for r in self.results
                if r.readings
            ],
            "questions": [ask.text[language] for ask in self.questions],
            "next_check": check
            and {
                "id": check.key,
                "command": check.run,
                "where": check.where,
                "question": check.text[language],
            },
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
    allow_destructive: bool = False,
) -> Diagnosis:
    progress, language = progress or Progress(), language or seen.language or "en"
    results = latest([*seen.results, *progress.answers])
    scores = score(seen, knowledge, results, progress.exhausted)
    found = Diagnosis("unknown", language, seen, scores, results)
    if is_healthy(seen, scores, results, knowledge):
        found.outcome = "healthy"
        return found
    verdict = found.verdict = decide(scores, seen, results, knowledge)
    for number, (scored, role) in enumerate(verdict.roles):
        chance = scored.chance if number else verdict.chance
        if role in ("contributing", "downstream"):
            chance = max(chance, scored.strength, TELLING)
        evidence = grounds(scored, seen, knowledge, language)
        found.findings.append(Finding(scored.entry, role, round(min(chance, 0.99), 2), evidence))
    inquiry = Inquiry(seen, results, progress.exhausted, knowledge)
    commands = (
        _ask(found, inquiry, knowledge) if verdict.held else _advise(found, inquiry, knowledge)
    )
    facts = seen.facts
    for command in prepare(commands, seen.values, facts):
        is_shown = command.risk != "destructive" or command.run in progress.consented
        (found.commands if is_shown or allow_destructive else found.withheld).append(command)
    for ask in found.questions:
        ask.run = ask.run and fill(ask.run, seen.values, facts)
    return found


def _advise(found: Diagnosis, inquiry: Inquiry, knowledge: Knowledge) -> list[Command]:
    entry, seen, facts = found.findings[0].entry, found.seen, found.seen.facts

    def applies(advice: Step | Command) -> bool:
        was_tried = advice.tried is not None and knowledge.vocabulary.says(advice.tried, seen.prose)
        return not (was_tried or is_skipped(advice, facts))

    found.outcome = "answer" if entry.kind == "howto" else "diagnosis"
    found.steps = list(filter(applies, entry.steps))
    found.questions = inquiry.to_fit(entry)
    if entry.kind == "incident":
        own = [] if found.is_confirmed else inquiry.to_confirm(entry)
        found.questions = [*own[:1], *found.questions, *own[1:]][:2] or [
            questions.for_fact("result")
        ]
    checks = inquiry.checks_of([link.use for link in entry.checks])
    return [*map(questions.as_command, checks), *filter(applies, entry.commands)]


def _ask(found: Diagnosis, inquiry: Inquiry, knowledge: Knowledge) -> list[Command]:
    seen, verdict = found.seen, found.verdict
    found.outcome = "clarify" if found.findings else "unknown"
    if verdict.held == "maybe_past":
        ask: Ask | None = questions.is_it_still_so(found.findings[0].entry)
    elif (
        found.findings
        or found.results
        or (seen.is_about_a_cluster and (seen.failure or "stage" in seen.facts))
    ):
        ask = inquiry.to_split(found.scores)
    else:
        ask = None
    if seen.succeeded and not (found.findings and seen.complains):
        ask = questions.for_fact("trouble")
    # A file alone, of a kind that cannot be reviewed, tells of no failure to ask about.
    found.questions = [ask or questions.for_fact("trouble" if seen.review else "output")]
    is_lost = (
        seen.is_about_a_cluster and (seen.is_fatal or not found.findings) and not seen.succeeded
    )
    stage = knowledge.tables.stages[seen.facts.get("stage", "general")]
    ids = [ask.key if ask else "", *(stage.checks if is_lost else ())]
    return list(map(questions.as_command, inquiry.checks_of(ids)))

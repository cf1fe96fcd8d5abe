"""An entry for a program to read, apart from any case."""

from __future__ import annotations

from typing import Any

from bot.inquiry.commands import fill, prepare
from knowledge.base import Knowledge
from knowledge.model.schema import Advice, Entry, Language


def entry_as_json(entry: Entry, knowledge: Knowledge, language: Language) -> dict[str, Any]:
    """A destructive command is only named."""
    commands = prepare(entry.commands, {}, {})
    checks = [knowledge.checks[link.use] for link in entry.checks if link.use in knowledge.checks]
    return {
        **entry.model_dump(include={"id", "kind", "stage", "certainty", "causes", "sources"}),
        "title": entry.title[language],
        "explanation": entry.explanation[language],
        "checks": [
            {
                "id": c.id,
                "command": fill(c.run, {}, {}),
                "where": c.where,
                "question": c.ask[language],
            }
            for c in checks
        ],
        "steps": [{"text": step[language], **_for_whom(step)} for step in entry.steps],
        "commands": [
            {"command": c.run, "purpose": c.purpose[language], **_for_whom(c)}
            | c.model_dump(
                include={"risk", "where", "step", "weakens_security", "undo"}, exclude_defaults=True
            )
            for c in commands
            if c.risk != "destructive"
        ],
        "withheld": [c.purpose[language] for c in commands if c.risk == "destructive"],
    }


def _for_whom(advice: Advice) -> dict[str, Any]:
    return advice.model_dump(include={"methods", "skip_when"}, exclude_defaults=True)

"""The person's own lines, answers and facts that speak for an entry."""

from __future__ import annotations

from collections.abc import Iterator

from bot.locales import say
from bot.locales.facts import describe
from bot.observation.model import Observation, Result
from bot.scoring.model import Score
from knowledge.base import Knowledge
from knowledge.model.checks import BUILT_IN
from knowledge.model.conditions import holds, parse_condition
from knowledge.model.schema import Language

MOST_QUOTES, LONGEST_QUOTE = 3, 240


def grounds(score: Score, seen: Observation, knowledge: Knowledge, language: Language) -> list[str]:
    facts = seen.facts
    met = [
        condition.when
        for condition in score.entry.conditions
        if condition.effect not in ("lower", "rule-out") and holds(condition.when, facts)
    ]
    names = [comparison.fact for when in met for comparison in parse_condition(when)]
    names += ["kubesphere", "kubernetes"] * ("version_support" in names)
    printed = sorted((e for e in seen.evidence if e.entry == score.id), key=lambda e: -e.value)
    lines = [
        *(line for result in score.standing.proofs for line in _shown(result, knowledge, language)),
        *(evidence.quote for evidence in printed if evidence.quote),
        *(line for result in score.standing.hints for line in _shown(result, knowledge, language)),
    ]
    problems = [p.detail for p in seen.review if f"config_problems has {p.kind}" in met]
    stated = list(filter(None, (describe(name, facts, language) for name in dict.fromkeys(names))))
    is_worded = any(map(score.has, ("cue", "likeness", "error_likeness")))
    said = " ".join((seen.failure.line if seen.failure else seen.prose or seen.excerpt).split())
    lines = lines or [said[:LONGEST_QUOTE]] * (is_worded or not (problems or stated))
    return [*problems, *list(dict.fromkeys(filter(None, lines)))[:MOST_QUOTES], *stated]


def _shown(result: Result, knowledge: Knowledge, language: Language) -> Iterator[str]:
    for name in result.readings or [""]:
        line = result.quotes.get(name) or told(result, name, knowledge, language)
        yield f"{result.host}: {line}" if result.host else line


def told(result: Result, reading: str, knowledge: Knowledge, language: Language) -> str:
    """A question with its answer."""
    check = knowledge.checks.get(result.key)
    question = check.ask[language] if check else result.question
    return f"{question} → {label(result, reading, knowledge, language)}"


def label(result: Result, reading: str, knowledge: Knowledge, language: Language) -> str:
    check = knowledge.checks.get(result.key)
    if check and reading in check.readings:
        return check.readings[reading][language]
    return say(f"reading.{reading}", language) if reading in BUILT_IN else result.answer or reading

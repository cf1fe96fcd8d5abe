"""Why each entry won or lost, in plain words."""

from __future__ import annotations

from typing import Any

from bot.diagnosis import Diagnosis
from bot.locales import say
from bot.replies.reply import Reply
from bot.scoring.doubt import COMMIT
from bot.scoring.grounds import told
from bot.scoring.model import Score
from knowledge.base import Knowledge
from knowledge.matching.words import tokens

MOST_EXPLAINED, LEAST_POINTS, MOST_WORDS = 8, 0.2, 8
_QUOTED = {"line": ("line", "generic", "side"), "pod": ("pod",), "warning": ("warning",)}


def explain_as_json(diagnosis: Diagnosis, knowledge: Knowledge) -> list[dict[str, Any]]:
    scores = {score.id: score for score, _ in diagnosis.verdict.roles} | diagnosis.scores
    return [
        {
            "id": score.id,
            "score": round(score.chance, 2),
            "verdict": _verdict(score, diagnosis),
            "reasons": _reasons(score, diagnosis, knowledge),
        }
        for score in list(scores.values())[:MOST_EXPLAINED]
    ]


def explain(diagnosis: Diagnosis, knowledge: Knowledge) -> Reply:
    language = diagnosis.language
    reply = Reply(language=language)
    reply.add("heading", say("explain.outcome", language, outcome=diagnosis.outcome, least=COMMIT))
    for row in explain_as_json(diagnosis, knowledge):
        reply.add("text", f"{row['score']:.2f} {row['id']}: {row['verdict']}")
        reply.add("quote", "\n".join(row["reasons"]))
    return reply


def _reasons(score: Score, diagnosis: Diagnosis, knowledge: Knowledge) -> list[str]:
    language, weights, standing = diagnosis.language, knowledge.tables.weights, score.standing
    points = {name: weights.get(name, 0.0) * value for name, value in score.features.items()}
    reasons = [
        f"{say(f'explain.{kind}', language)}: {told(result, name, knowledge, language)}"
        for kind in ("proofs", "hints", "refutations", "misses")
        for result in getattr(standing, kind)
        for name in result.readings or [""]
    ]
    return reasons + [
        f"{points[name]:+.1f} {say(f'feature.{name}', language)}{_detail(name, score, diagnosis, knowledge)}"
        for name in sorted(points, key=lambda name: -abs(points[name]))
        if abs(points[name]) >= LEAST_POINTS
    ]


def _detail(feature: str, score: Score, diagnosis: Diagnosis, knowledge: Knowledge) -> str:
    """The line, or the words, that matched."""
    seen, entry = diagnosis.seen, score.entry
    lines = [
        e for e in seen.evidence if e.entry == entry.id and e.feature in _QUOTED.get(feature, ())
    ]
    if lines:
        return f': "{max(lines, key=lambda e: e.value).quote[:100]}"'
    text = seen.failure.line if feature.startswith("error_") and seen.failure else seen.prose
    if feature == "cue_alone":
        met = [cue.words for cue in entry.cues if knowledge.vocabulary.says(cue.words, text)]
        return f": {met[0][:100]}" if met else ""
    if feature in ("likeness", "error_likeness"):
        shared = knowledge.prose.shared_words(entry.id, tokens(text))
        return f": {', '.join(shared[:MOST_WORDS])}" if shared else ""
    return ""


def _verdict(score: Score, diagnosis: Diagnosis) -> str:
    verdict, language = diagnosis.verdict, diagnosis.language
    role = next((role for other, role in verdict.roles if other.id == score.id), None)
    if diagnosis.outcome == "healthy":
        return say("explain.healthy", language)
    if score.id == diagnosis.first:
        key = f"explain.held_{verdict.held}" if verdict.held else "explain.won"
        return say(key, language, chance=verdict.chance, least=COMMIT)
    key = role if role in ("downstream", "contributing") else "lost" if diagnosis.first else "faint"
    return say(f"explain.{key}", language, first=diagnosis.first)

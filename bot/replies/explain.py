"""Why each entry won or lost."""

from __future__ import annotations

from typing import Any

from bot.diagnosis import Diagnosis
from bot.replies.reply import Reply
from bot.scoring.weighing import CANDIDATE, COMMIT, Score

MOST_EXPLAINED = 8


def explain_as_json(diagnosis: Diagnosis) -> list[dict[str, Any]]:
    order = [finding.id for finding in diagnosis.findings]
    others = sorted(
        (s for s in diagnosis.scores.values() if s.entry.id not in order and s.reasons),
        key=lambda s: -s.value,
    )
    scores = [*(diagnosis.scores[id_] for id_ in order if id_ in diagnosis.scores), *others][
        :MOST_EXPLAINED
    ]
    return [
        {
            "id": s.entry.id,
            "score": round(s.value, 2),
            "verdict": _verdict(s, diagnosis),
            "reasons": s.reasons,
        }
        for s in scores
    ]


def explain(diagnosis: Diagnosis) -> Reply:
    reply = Reply().add("heading", f"Outcome: {diagnosis.outcome} (a diagnosis needs {COMMIT})")
    for row in explain_as_json(diagnosis):
        reply.add("text", f"{row['score']:.2f} {row['id']}: {row['verdict']}").add(
            "quote", "\n".join(row["reasons"])
        )
    return reply


def _verdict(score: Score, diagnosis: Diagnosis) -> str:
    role = next(
        (finding.role for finding in diagnosis.findings if finding.id == score.entry.id), None
    )
    if diagnosis.outcome == "healthy":
        return "lost: the output shows success"
    if score.entry.id == diagnosis.first:
        if diagnosis.is_confident:
            return "won"
        doubt = (
            "a symptom only"
            if score.entry.kind == "triage"
            else "too weak"
            if score.value < COMMIT
            else "a rival is as good"
        )
        return f"first, but not committed to: {doubt}"
    if role == "downstream":
        return "lost: a consequence of what came first"
    if role == "contributing":
        return f"contributes to {diagnosis.first}"
    return "lost: too little evidence" if score.value < CANDIDATE else f"lost to {diagnosis.first}"

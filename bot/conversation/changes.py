"""What a message changed, in words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from bot.conversation.case import ENVIRONMENT, Case
from bot.diagnosis import Diagnosis
from bot.locales import say
from bot.observation import Observation
from bot.parsers.understood import describe
from bot.scoring.weighing import CANDIDATE, Answered
from knowledge.base import Knowledge

MOST_LISTED = 3


def fact_changes(case: Case, merged: Observation) -> Iterator[str]:
    language, noted = case.language, []
    for fact in (*ENVIRONMENT, "memory_available_gb", "disk_used_percent"):
        was, now = (describe(fact, seen.facts, language) for seen in (case.seen, merged))
        if now and was and was != now:
            yield say("chat.corrected", language, was=was, now=now)
        elif now and not was:
            noted.append(now)
    if noted:
        yield say("chat.noted", language, now=" · ".join(noted))


def verdict_changes(
    case: Case, now: Diagnosis, given: Sequence[Answered], knowledge: Knowledge
) -> list[str]:
    """`case` still holds the verdict from before the message."""
    language = case.language
    against = {id_ for answer in given for id_ in answer.against}
    standing = {now.first, *(id_ for id_, score in now.scores.items() if score.value >= CANDIDATE)}
    gone = [i for i in dict.fromkeys([case.entry or "", *sorted(against)]) if i not in standing]
    changes = [
        say("chat.ruled_out", language, title=entry.title[language])
        for entry in filter(None, map(knowledge.entries.get, gone[:MOST_LISTED]))
        if entry.kind == "incident"
    ]
    is_news = (now.first, now.outcome) != (case.entry, case.outcome)
    if now.outcome == "diagnosis" and now.first in against:
        changes.append(say("chat.check_passes", language))
    elif now.outcome == "diagnosis" and (is_news or any(now.first in a.points_to for a in given)):
        changes.append(say("chat.confirmed", language, title=now.findings[0].entry.title[language]))
    if given and not (changes or is_news):
        is_answered = any(answer.answer for answer in given)
        changes.append(say("chat.narrowed" if is_answered else "chat.inconclusive", language))
    return changes

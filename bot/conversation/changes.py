"""What a message changed, in words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from bot.conversation.case import Case
from bot.diagnosis import Diagnosis
from bot.locales import listing, say
from bot.locales.facts import describe
from bot.observation.model import Observation, Result
from bot.scoring.grounds import label
from bot.scoring.standing import standings
from knowledge.base import Knowledge
from knowledge.model.checks import COLLECT
from knowledge.model.facts import LASTING

MOST_LISTED = 2


def fact_changes(case: Case, merged: Observation) -> Iterator[str]:
    language, noted, sides = case.language, [], (case.seen.facts, merged.facts)
    for fact in LASTING:
        was, now = (describe(fact, facts, language) for facts in sides)
        if now and was and was != now:
            yield say("chat.corrected", language, was=was, now=now)
        elif now and not was:
            noted.append(now)
    if noted:
        yield say("chat.noted", language, now=" · ".join(noted))


def verdict_changes(
    case: Case, now: Diagnosis, given: Sequence[Result], knowledge: Knowledge
) -> list[str]:
    """`case` still holds the verdict from before the message."""
    language, told = case.language, standings(given, knowledge)
    against = [
        id_
        for id_ in dict.fromkeys([*case.candidates, *told])
        if id_ in told and told[id_].is_refuted
    ]
    gone = [id_ for id_ in (case.entry, *against) if id_ in (*against, *case.progress.exhausted)]
    titles = [
        entry.title[language]
        for entry in map(knowledge.entries.get, dict.fromkeys(filter(None, gone)))
        if entry and entry.kind == "incident" and entry.id != now.first
    ]
    if now.outcome == "diagnosis" and now.first in against:
        return [say("chat.check_passes", language)]
    # When the cause is found, the room is better spent on it.
    if now.is_confirmed or any(result.key == COLLECT for result in given):
        return []
    if now.is_confident and now.first != case.entry:
        return []
    if titles:
        return [say("chat.ruled_out", language, title=listing(titles[:MOST_LISTED], language))]
    read = [
        label(r, name, knowledge, language)
        for r in given
        if r.key in knowledge.checks
        for name in r.readings
    ]
    if read and len(given) <= MOST_LISTED:
        return [say("chat.read", language, answers=listing(read[:MOST_LISTED], language))]
    return []

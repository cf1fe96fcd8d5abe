"""A whole conversation at once, for programs. Nothing is stored, and no button can be pressed."""

from __future__ import annotations

from collections.abc import Sequence

from bot.attachments import File, read_message
from bot.conversation import turns
from bot.conversation.case import Case
from bot.conversation.follow_up import follow_up, goes_on
from bot.diagnosis import Diagnosis, conclude
from bot.limits import LONGEST_MESSAGE, MOST_FILES, MOST_MESSAGES, Refused
from bot.paste.redaction import redact
from knowledge.base import Knowledge
from knowledge.model.schema import Language


def diagnose_all(
    messages: Sequence[str], files: Sequence[File], knowledge: Knowledge, language: Language | None
) -> Diagnosis:
    """As the chat would stand after the last message, which the files go with. Raises Refused."""
    if len(messages) > MOST_MESSAGES or len(files) > MOST_FILES:
        raise Refused("too_many_files" if len(files) > MOST_FILES else "too_many_messages")
    if any(len(text) > LONGEST_MESSAGE for text in messages):
        raise Refused("too_long")
    turn: turns.Turn | None = None
    result, secrets = None, set[str]()
    for number, text in enumerate(messages or [""], 1):
        seen, refusals = read_message(text, files if number >= len(messages) else [], knowledge)
        for _, reason in refusals:
            raise Refused(reason)
        secrets.update(seen.secrets)
        case = turn.case if turn and not turn.case.closed else None
        if not seen.opening:
            if not (case and case.pending and case.pending.run):
                continue
            # The command that was asked for printed nothing.
            seen = read_message(text := f"$ {case.pending.run}", [], knowledge).seen
        if case and goes_on(case, seen):
            turn = follow_up(case, seen, redact(text).text, knowledge)
        else:
            spoken = language or seen.language or (case.language if case else "en")
            turn = turns.start(Case(seen=seen, language=spoken), knowledge)
        turn.case.language = language or turn.case.language
        is_over = turn.shape in ("aside", "fixed")
        result = (
            conclude(seen, knowledge, turn.case.language)
            if is_over
            else turns.current(turn.case, knowledge)
        )
    if not result:
        raise Refused("empty")
    result.seen.secrets = sorted(secrets)
    return result

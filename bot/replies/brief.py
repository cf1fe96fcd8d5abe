"""A diagnosis for a phone: the cause, the person's own line, and one next step or one question."""

from __future__ import annotations

from typing import NamedTuple

from bot.diagnosis import Diagnosis
from bot.inquiry.advice import unsettled
from bot.inquiry.questions import Ask
from bot.locales import say
from bot.replies import compose
from bot.replies.advice import add_commands, add_question, add_withheld
from bot.replies.reply import Reply
from bot.replies.review import add_review
from knowledge.base import Knowledge
from knowledge.model.schema import Command, Step

# In characters, without the links, which are shown as short names.
ROOM, ROOM_IN_A_GROUP = 600, 400
LONGEST_QUOTE, SHORTEST_QUOTE, MOST_COMMANDS = 160, 60, 2


class Move(NamedTuple):
    """What the reply asks of the person."""

    ask: Ask | None = None
    step: Step | None = None
    commands: tuple[Command, ...] = ()
    withheld: tuple[Command, ...] = ()


def next_move(diagnosis: Diagnosis, setbacks: int = 0) -> Move:
    """A cause that nothing but words points to is checked before it is fixed."""
    asks = [ask for ask in diagnosis.questions if ask.key != "fact#result"]
    if diagnosis.outcome == "answer":
        return Move(next(iter(asks), None), withheld=tuple(diagnosis.withheld))
    if diagnosis.outcome != "diagnosis" or setbacks >= len(diagnosis.steps):
        return Move(next(iter(asks), None))
    score, step = diagnosis.verdict.roles[0][0], diagnosis.steps[setbacks]
    is_shown = score.is_printed or score.has("shows") or score.has("pod")
    is_doubted = not (is_shown and score.entry.certainty != "unconfirmed") and not setbacks
    if is_doubted and (check := next((a for a in asks if "fact#" not in a.key), None)):
        return Move(check)
    number = score.entry.steps.index(step) + 1
    shown, withheld = (
        tuple(command for command in commands if command.step == number)[:MOST_COMMANDS]
        for commands in (diagnosis.commands, diagnosis.withheld)
    )
    facts = diagnosis.seen.facts
    fact = unsettled(diagnosis.steps[setbacks:], facts) if step.methods or step.skip_when else None
    fact = fact or unsettled([*shown, *withheld], facts)
    if ask := next((ask for ask in asks if ask.key in (f"fact#{fact}", "fact#patch")), None):
        return Move(ask)
    return Move(None, step, shown, withheld)


def add_move(reply: Reply, move: Move) -> None:
    if move.step:
        reply.add("text", say("chat.next", reply.language, step=move.step[reply.language]))
    add_commands(reply, list(move.commands), in_full=False)
    add_withheld(reply, list(move.withheld))
    if move.ask:
        add_question(reply, move.ask)


def length(reply: Reply) -> int:
    return sum(len(block.text) + 1 for block in reply.blocks if block.kind != "links")


def add_brief(
    reply: Reply, diagnosis: Diagnosis, move: Move, knowledge: Knowledge, in_group: bool = False
) -> None:
    """What does not fit is under More. The move is never cut."""
    language, last = reply.language, Reply(language=reply.language)
    compose.add_headline(reply, diagnosis, knowledge)
    if diagnosis.outcome == "answer" or (move.ask and move.ask.key == "meaning"):
        compose.add_details(reply, diagnosis, knowledge)
        add_commands(reply, diagnosis.commands[:3])
    seen = diagnosis.seen
    add_review(last, seen.review, seen.reviewed * seen.only_config)
    add_move(last, move)
    room = (ROOM_IN_A_GROUP if in_group else ROOM) - length(reply) - length(last)
    for line in compose.quotes(diagnosis)[:1]:
        width = max(SHORTEST_QUOTE, min(LONGEST_QUOTE, room - 1))
        reply.add("quote", line if len(line) <= width else f"…{line[1 - width :]}")
        room -= min(len(line), width) + 1
    if diagnosis.outcome == "diagnosis":
        explanation = [diagnosis.findings[0].entry.explanation[language]] * (not in_group)
        notes = [
            *compose.roles(diagnosis, ("contributing",)),
            *compose.tables(diagnosis, knowledge),
        ]
        for note in (*notes, *explanation):
            if len(note) < room:
                reply.add("text", note)
                room -= len(note) + 1
    reply.blocks += last.blocks
    reply.files += last.files
    if diagnosis.is_confident:
        compose.add_sources(reply, diagnosis, 1 if in_group else compose.SHOWN_SOURCES)

"""A turn as a reply with its buttons."""

from __future__ import annotations

from bot.conversation.case import Case
from bot.conversation.report import report
from bot.conversation.turns import Turn, check_of, current
from bot.diagnosis import Diagnosis
from bot.locales import say
from bot.replies.advice import LONGEST_LABEL, add_commands, add_question, fits_buttons
from bot.replies.brief import Move, add_brief, add_move, next_move
from bot.replies.compose import compose_more, tables
from bot.replies.reply import Button, Reply, notice
from knowledge.base import Knowledge

REPORTS = ("report", "run-out")
SHOWN_COMMANDS = 3
# After this many turns that brought nothing, the report for a maintainer is offered.
PATIENCE = 2


def word_turn(turn: Turn, case_id: int, knowledge: Knowledge, in_group: bool = False) -> Reply:
    case, language = turn.case, turn.case.language
    if turn.shape in ("fixed", "thanks"):
        return notice(say(f"chat.{turn.shape}", language), language)
    diagnosis = turn.diagnosis or current(case, knowledge)
    reply = Reply(language=language).add("text", "\n".join(turn.changes))
    if turn.shape == "aside":
        add_brief(reply, diagnosis, Move(), knowledge, in_group)
        return reply
    move = Move(case.pending) if case.pending else next_move(diagnosis, case.setbacks)
    if diagnosis.outcome == "answer":
        move = next_move(diagnosis)
    if turn.shape in REPORTS:
        reply.add("text", say(f"chat.{turn.shape}", language)).add("code", report(case, knowledge))
        move = Move()
    elif turn.shape == "destructive":
        add_commands(reply.add("text", say("chat.destructive", language)), list(turn.released))
        move = Move()
    elif turn.shape == "diagnosis":
        add_brief(reply, diagnosis, move, knowledge, in_group)
    else:
        _add_update(reply, turn, diagnosis, move, knowledge)
    if case.idle_turns >= PATIENCE and turn.shape not in REPORTS:
        reply.add("note", say("chat.stuck", language))
    reply.case = f"c:{case_id}:{case.turn}"
    reply.buttons = _buttons(reply, turn, diagnosis, move)
    return reply


def word_more(case: Case, case_id: int, knowledge: Knowledge) -> Reply:
    diagnosis = current(case, knowledge)
    reply = compose_more(diagnosis, knowledge)
    if diagnosis.withheld:
        reply.case = f"c:{case_id}:{case.turn}"
        reply.buttons = [[_button(reply, "destroy_all", say("button.destroy", case.language))]]
    return reply


def _add_update(
    reply: Reply, turn: Turn, diagnosis: Diagnosis, move: Move, knowledge: Knowledge
) -> None:
    case, language = turn.case, reply.language
    if turn.shape == "next-step":
        number, total = case.setbacks + 1, len(diagnosis.steps)
        reply.add("heading", say("chat.next_step", language, number=number, total=total))
    elif turn.shape in ("explain", "nothing-new"):
        reply.add("text", say(f"chat.{turn.shape}", language))
    elif turn.shape == "update" and diagnosis.outcome == "diagnosis":
        title = diagnosis.findings[0].entry.title[language]
        reply.add("text", say("chat.unchanged", language, title=title))
        reply.add("text", "\n".join(tables(diagnosis, knowledge)))
    if turn.shape == "explain":
        # All that there is beyond the first reply: where each command runs, and how to read it.
        asked = move.ask.run if move.ask else None
        add_move(reply, move._replace(commands=(), ask=None))
        add_commands(reply, [c for c in diagnosis.commands if c.run != asked][:SHOWN_COMMANDS])
        if move.ask:
            add_question(reply, move.ask)
    else:
        add_move(reply, move)


def _button(reply: Reply, action: str, label: str = "") -> Button:
    return Button(
        label=label or say(f"button.{action}", reply.language), data=f"{reply.case}:{action}"
    )


def _buttons(reply: Reply, turn: Turn, diagnosis: Diagnosis, move: Move) -> list[list[Button]]:
    case, ask, rows = turn.case, move.ask, list[list[Button]]()
    labels = [option[reply.language] for option in ask.options] if ask else []
    if ask and ask.is_yes_no and sum(map(len, labels)) <= LONGEST_LABEL:
        rows.append([_button(reply, str(n), label) for n, label in enumerate(labels)])
    elif ask and not fits_buttons(ask, reply.language):
        rows.append([_button(reply, str(n), f"{n + 1})") for n in range(len(labels))])
    else:
        rows += [[_button(reply, str(n), f"{n + 1}) {label}")] for n, label in enumerate(labels)]
    last = ["more"] * bool(case.candidates) + ["new"]
    if turn.shape in REPORTS:
        last = ["call", "new"]
    elif case.idle_turns >= PATIENCE or (case.queued and not case.candidates):
        last.insert(0, "report")
    is_advised = case.outcome == "diagnosis" and turn.shape not in REPORTS
    actions = [
        ["destroy"] * bool(move.withheld),
        ["unsure"] * bool(ask and (ask.options or ask.run)),
        ["check"] * bool(is_advised and not ask and check_of(diagnosis)),
        ["fixed", "broken"] * is_advised,
        last * bool(case.candidates or case.queued or turn.shape in REPORTS),
    ]
    return rows + [[_button(reply, action) for action in row] for row in actions if row]

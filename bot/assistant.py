"""The bot as every adapter meets it: one message in, replies out."""

from __future__ import annotations

import re
from collections.abc import Collection

from sqlite_utils import Database

from bot.attachments import Reading
from bot.conversation import turns
from bot.conversation.case import Case, on_the_same_machines
from bot.conversation.commands import Commands
from bot.conversation.feedback import Feedback
from bot.conversation.follow_up import follow_up, goes_on
from bot.conversation.planning import Planner
from bot.conversation.turns import Turn
from bot.conversation.wording import word_turn
from bot.curation.desk import Desk
from bot.library import Library
from bot.limits import Refused
from bot.locales import say
from bot.messages import Incoming, Outgoing, answer
from bot.observation import Observation
from bot.replies.compose import add_secret_warning
from bot.replies.reply import Reply, notice
from bot.store.cases import Cases, Stored
from knowledge.base import Knowledge
from knowledge.model.schema import Language

_BUTTON = re.compile(r"c:(\d{1,12}):(\d{1,6}):(\w+)")


class Assistant:
    """Call it on the database's thread, inside a transaction."""

    def __init__(
        self,
        db: Database,
        library: Library,
        maintainers: Collection[str] = (),
        console_url: str = "",
    ) -> None:
        """`maintainers` are named as platform:user."""
        self._cases = Cases(db)
        self._library = library
        self._maintainers = maintainers
        self._commands = Commands(db, maintainers)
        self._planner = Planner(db)
        self._desk = Desk(library, maintainers, console_url)

    def respond(self, message: Incoming, reading: Reading) -> list[Outgoing]:
        """`reading` is the message's text, the text it quotes and its files, read together."""
        knowledge = self._library.current()
        if (curated := self._desk.respond(message, reading.seen)) is not None:
            return curated
        if planned := self._planner.respond(message, knowledge):
            return [answer(message, add_secret_warning(planned, message.secrets))]
        if message.button:
            return self._press(message, knowledge)
        seen, stored = reading.seen, self._cases.latest(message)
        said = Feedback(seen.prose, knowledge)
        so_far = stored.case.language if stored else message.language
        # Output that reads like a sentence is no change of language.
        is_an_error = (
            stored
            and seen.language == "en"
            and (seen.results or any(e.quote == seen.prose for e in seen.lines()))
        )
        language = (
            said.wanted_language or (None if is_an_error else seen.language) or so_far or "en"
        )
        is_for_the_bot = message.reach == "addressed" or (
            message.reach == "thread" and bool(stored or self._planner.is_open(message))
        )
        is_bare = not (seen.opening or reading.refusals) or (said.greets and not seen.has_output)
        if command := message.command or (
            "help" if is_bare and message.reach == "addressed" else None
        ):
            run = self._commands.run
            return (
                [answer(message, run(command, message, stored, language, knowledge))]
                if is_for_the_bot
                else []
            )

        reply = Reply(language=language)
        if seen.opening:
            reply = self._converse(message, seen, stored, language, knowledge) or reply
        if not (is_for_the_bot or reply.blocks):
            return []
        for name, reason in reading.refusals:
            reply.add("text", Refused(reason).words(language)).add("quote", name[:200])
        add_secret_warning(reply, sorted({*message.secrets, *seen.secrets}))
        return [answer(message, reply)] if reply.blocks else []

    def _converse(
        self,
        message: Incoming,
        seen: Observation,
        stored: Stored | None,
        language: Language,
        knowledge: Knowledge,
    ) -> Reply | None:
        is_watching = message.reach == "overheard" or (
            message.reach == "thread" and not (stored or self._planner.is_open(message))
        )
        case = None if is_watching or message.quoted else self._open_case(stored, seen, knowledge)
        # The inbox lets through only an edit that changes the person's latest message.
        is_edit = bool(stored and message.edited and stored.case.last_message == message.message_id)
        if stored and is_edit:
            case = stored.case.before_last
            self._cases.withdraw(stored.id, "fixed")
        before = case.model_copy(deep=True, update={"before_last": None}) if case else None
        if case and goes_on(case, seen):
            case.language = language
            turn = follow_up(case, seen, message.text, knowledge)
        else:
            if stored and stored.case.fixed and not (is_watching or message.quoted):
                seen = on_the_same_machines(stored.case, seen, knowledge)
            turn = turns.start(Case(seen=seen, language=language), knowledge)
        if (is_watching and turn.case.outcome != "diagnosis") or (
            message.reach == "thread" and turn.is_idle
        ):
            return None
        if stored and is_edit and not (before and turn.is_new_case):
            turn.is_new_case, turn.case.turn = False, stored.case.turn
        turn.case.last_message = message.message_id
        turn.case.before_last = None if turn.is_new_case else before
        return self._finish(turn, stored, message, knowledge)

    def _open_case(
        self, stored: Stored | None, seen: Observation, knowledge: Knowledge
    ) -> Case | None:
        if stored and stored.case.fixed and Feedback(seen.prose, knowledge).still_broken:
            stored.case.fixed = stored.case.closed = False
            self._cases.withdraw(stored.id, "fixed")
        return stored.case if stored and not stored.case.closed else None

    def _finish(
        self, turn: Turn, stored: Stored | None, message: Incoming, knowledge: Knowledge
    ) -> Reply:
        """Stores a turn, and words it."""
        case = turn.case
        if turn.moves_on:
            case.turn += 1
        if stored and turn.credited:
            self._cases.save(stored.id, turn.credited)
            self._cases.record(stored.id, "fixed", turn.credited.entry)
        if stored and not turn.is_new_case:
            case_id = stored.id
            self._cases.save(case_id, case, message if message.person == stored.person else None)
        else:
            case_id = self._cases.create(message, case)
        if case.candidates or case.queued:
            self._cases.record(case_id, "asked")
        if case.outcome in ("diagnosis", "answer"):
            self._cases.record(case_id, "fixed" if case.fixed else "answered", case.entry)
        if turn.setback:
            self._cases.record(case_id, "still-broken", turn.setback)
        return word_turn(turn, case_id, knowledge, message.in_group)

    def _press(self, message: Incoming, knowledge: Knowledge) -> list[Outgoing]:
        match = _BUTTON.fullmatch(message.button or "")
        stored = self._cases.get(int(match[1])) if match else None
        language = stored.case.language if stored else message.language or "en"
        if stored and message.person not in (stored.person, *self._maintainers):
            return [answer(message, notice(say("chat.not_yours", language), language))]
        if not (match and stored) or int(match[2]) != stored.case.turn:
            return [answer(message, notice(say("chat.stale", language), language))]
        case, action = stored.case, match[3]
        if action == "call":
            return self._commands.call_maintainers(message, stored, knowledge)
        if action in ("more", "new", "report"):
            return [
                answer(message, self._commands.run(action, message, stored, language, knowledge))
            ]
        case.last_message, case.before_last = "", None
        return [
            answer(
                message,
                self._finish(turns.press(case, action, knowledge), stored, message, knowledge),
            )
        ]

"""The bot's commands, and the buttons that do the same."""

from __future__ import annotations

from collections.abc import Collection

from sqlite_utils import Database

from bot.conversation.report import report
from bot.conversation.turns import Turn
from bot.conversation.wording import word_more, word_turn
from bot.inquiry.collect import collect_script
from bot.locales import say
from bot.messages import Incoming, Outgoing, answer, direct
from bot.replies.reply import Reply, notice
from bot.store import retention
from bot.store.cases import Cases, Stored
from bot.store.outbox import Quoting
from knowledge.base import Knowledge
from knowledge.model.schema import Language


class Commands:
    def __init__(self, db: Database, maintainers: Collection[str]) -> None:
        self._db = db
        self._cases = Cases(db)
        self._maintainers = maintainers

    def run(
        self,
        name: str,
        message: Incoming,
        stored: Stored | None,
        language: Language,
        knowledge: Knowledge,
    ) -> Reply:
        def tell(key: str, **values: object) -> Reply:
            return notice(say(f"chat.{key}", language, **values), language)

        if name == "collect":
            return tell("collect").attach("collect.sh", collect_script())
        if name == "forget":
            return tell(
                "forgotten", count=retention.forget(self._db, message.platform, message.user)
            )
        if name in ("watch", "unwatch"):
            return tell(self._watch(message, name))
        if name == "new" and stored:
            stored.case.closed, stored.case.turn = True, stored.case.turn + 1
            self._cases.save(stored.id, stored.case)
        if name in ("help", "new"):
            return tell(name)
        if not stored or (name == "more" and not stored.case.candidates):
            return tell("no_case")
        if name == "more":
            return word_more(stored.case, stored.id, knowledge)
        return word_turn(Turn(stored.case, "report"), stored.id, knowledge)

    def _watch(self, message: Incoming, name: str) -> str:
        if message.person not in self._maintainers:
            return "maintainers_only"
        place = [message.platform, message.chat]
        self._db.execute("DELETE FROM watched WHERE platform = ? AND chat = ?", place)
        if name == "watch":
            self._db.execute("INSERT INTO watched VALUES (?, ?)", place)
        return name

    def call_maintainers(
        self, message: Incoming, stored: Stored, knowledge: Knowledge
    ) -> list[Outgoing]:
        case = stored.case
        people = [person for person in self._maintainers if not person.startswith("terminal:")]
        call = notice(say("chat.called_you", "en", person=stored.person, case=stored.id))
        call.add("code", report(case, knowledge))
        calls = [
            Quoting(**dict(direct(person, call)), people=[stored.person])
            for person in people
            if not case.called_maintainers
        ]
        case.called_maintainers = True
        self._cases.save(stored.id, case)
        told = say("chat.called" if people else "chat.no_maintainers", case.language)
        return [*calls, answer(message, notice(told, case.language))]

"""Maintainers' commands and buttons in chat."""

from __future__ import annotations

import json
from collections.abc import Collection
from typing import Literal

from bot.conversation.case import Case
from bot.curation import access, browse, changes, commands, drafting, errands, queue
from bot.curation.commands import Command
from bot.curation.errands import Errand
from bot.curation.queue import Group
from bot.curation.revisions import CurationError
from bot.curation.wording import word_queue
from bot.library import Library
from bot.locales import say
from bot.messages import Incoming, Outgoing, answer, direct
from bot.observation import observe
from bot.observation.model import Observation
from bot.paste.prose import language_of
from bot.replies.reply import Reply, notice
from bot.store.cases import Cases
from bot.store.outbox import Quoting
from knowledge.model.schema import Language

MOST_GROUPS = 6


class Desk:
    def __init__(self, library: Library, maintainers: Collection[str], console_url: str) -> None:
        self._library = library
        self._db = library.db
        self._maintainers = maintainers
        self._console_url = console_url

    def respond(self, message: Incoming, seen: Observation) -> list[Outgoing] | None:
        """None when the message is not a maintainer's command."""
        is_maintainer = message.person in self._maintainers
        if message.button:
            command = commands.from_button(message.button)
        else:
            command = commands.from_text(
                message.text, self._library.current().entries, is_maintainer
            )
        if not command or message.reach == "overheard":
            return None
        stored = Cases(self._db).latest(message)
        if message.reach == "thread" and not (stored or message.button):
            return None
        usual = stored.case.language if stored else message.language or "en"
        language = language_of(message.text) or usual
        if not is_maintainer:
            return [answer(message, notice(say("chat.maintainers_only", language), language))]
        try:
            if command.entry:
                self._library.edition().get(command.entry)
            if command.verb == "console":
                return self._with_link(message, Reply(language=language), access.HOME)
            if command.verb in ("draft", "teach"):
                return self._learn(command, message, seen, language)
            replies = [answer(message, self._reply(command, message, language))]
            return _quoting(replies, queue.senders(self._db) if command.verb == "queue" else [])
        except CurationError as error:
            return [answer(message, errands.refusal(error, language))]

    def _reply(self, command: Command, message: Incoming, language: Language) -> Reply:
        if command.verb == "queue":
            groups = queue.groups(self._db)
            reply = word_queue(groups, MOST_GROUPS, language)
            buttons = [
                errands.button("draft", group.id, language) for group in groups[:MOST_GROUPS]
            ]
            reply.buttons = [buttons[at : at + 3] for at in range(0, len(buttons), 3)]
            return reply
        if command.verb == "show":
            entry, source = self._library.edition().get(command.entry)
            marks = next(row.marks for row in browse.listing(self._library) if row.entry is entry)
            revision = changes.latest(self._library, entry.id)
            reply = Reply(language=language).add("heading", entry.title[language])
            state = ", ".join([f"{entry.id}@{revision}" if revision else entry.id, *marks])
            return reply.add("note", state).add("code", source.text.rstrip())
        if command.verb == "help":
            return notice(say("kb.help", language), language)
        action: Literal["save", "answer"] = "save" if command.verb == "save" else "answer"
        subject = command.entry or command.number or 0
        return self._start(
            Errand(action=action, subject=subject, message=message, language=language)
        )

    def _learn(
        self, command: Command, message: Incoming, seen: Observation, language: Language
    ) -> list[Outgoing]:
        if not (group := self._reports(command, message, seen)):
            return [answer(message, notice(say("kb.no_report", language), language))]
        people = [report.person for report in group.reports]
        if command.verb == "teach":
            lesson = drafting.teach(self._library, command.entry, group)
            number = drafting.keep(self._db, lesson, people)
            errand = Errand(action="preview", subject=number, message=message, language=language)
            return [answer(message, self._start(errand))]
        draft = drafting.new_entry(self._library, group)
        number = drafting.keep(self._db, draft, people)
        reply = notice(say("kb.drafted", language, draft=number), language).add(
            "code", draft.text.rstrip()
        )
        page = f"{access.HOME}new?draft={number}"
        return _quoting(self._with_link(message, reply, page), people)

    def _reports(self, command: Command, message: Incoming, seen: Observation) -> Group | None:
        """The queue's group, the message pointed at, or the case in this conversation."""
        if command.number is not None:
            return queue.group_of(self._db, command.number)
        pointed_at = seen.opening.removeprefix(message.text.strip()).strip()
        if pointed_at and not message.button:
            case = Case(seen=observe(pointed_at, self._library.current()))
            report = queue.report_of(case, person=message.person)
        elif stored := Cases(self._db).latest(message):
            report = queue.report_of(stored.case, person=stored.person)
        elif in_this_thread := queue.cases(
            self._db, "platform = ? AND route = ?", message.platform, json.dumps(message.route)
        ):
            report, _ = in_this_thread[-1]
        else:
            return None
        return queue.group_around(self._db, report)

    def _start(self, errand: Errand) -> Reply:
        if errand.message.platform == "terminal":
            # No server is there to run it, and one elsewhere must not wait for this write lock.
            self._db.conn.commit()
            return errands.run(self._library, errand)
        errand.message = errand.message.model_copy(update={"text": "", "quoted": "", "files": []})
        errands.add(self._db, errand)
        return notice(
            say("kb.checking" if errand.action == "preview" else "kb.working", errand.language),
            errand.language,
        )

    def _with_link(self, message: Incoming, reply: Reply, page: str) -> list[Outgoing]:
        language = reply.language
        link = notice(say("kb.link", language, minutes=access.LINK_MINUTES), language)
        link.add("links", access.sign_in_link(self._db, self._console_url, message.person, page))
        if message.private:
            reply.blocks += link.blocks
            return [answer(message, reply)]
        return [
            direct(message.person, link),
            answer(message, reply.add("text", say("kb.link_sent", language))),
        ]


def _quoting(replies: list[Outgoing], people: list[str]) -> list[Outgoing]:
    return [Quoting(**dict(reply), people=people) for reply in replies]

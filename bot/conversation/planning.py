"""Planning in a conversation: a question at a time, then the plan, which later words can revise."""

from __future__ import annotations

import re

from sqlite_utils import Database

from bot.installs.planning import language_of, plan_for, worded
from bot.installs.planning.questions import next_question
from bot.installs.planning.recognising import added_wishes, wanted_plan
from bot.installs.planning.wishes import Wishes
from bot.locales import say
from bot.messages import Incoming
from bot.replies.plan import word_plan, word_question
from bot.replies.reply import Reply, notice
from bot.store.plans import Plans, StoredPlan
from knowledge.base import Knowledge

_BUTTON = re.compile(r"p:(\d{1,12}):(\w+):(\d)")
_NUMBER = re.compile(r"\W*(\d)\W*")


class Planner:
    def __init__(self, db: Database) -> None:
        self._plans = Plans(db)

    def is_open(self, message: Incoming) -> bool:
        return self._plans.latest(message) is not None

    def respond(self, message: Incoming, knowledge: Knowledge) -> Reply | None:
        """None for a message that is not about a plan."""
        if message.button:
            return self._press(message, knowledge) if message.button.startswith("p:") else None
        if message.command == "new":
            self._plans.drop(message)
        if message.command or message.quoted or message.files or message.reach == "overheard":
            return None
        stored = self._plans.latest(message)
        if stored and (added := _answer(stored.wishes, message.text)):
            return self._go_on(
                stored._replace(wishes=stored.wishes.with_(added)), message, knowledge
            )
        if (stored or message.reach == "addressed") and (wishes := wanted_plan(message.text)):
            return self._go_on(
                self._plans.create(message, wishes, language_of(message.text)), message, knowledge
            )
        return None

    def _press(self, message: Incoming, knowledge: Knowledge) -> Reply:
        match = _BUTTON.fullmatch(message.button or "")
        stored = self._plans.get(int(match[1])) if match else None
        language = stored.language if stored else message.language or "en"
        if stored and stored.person != message.person:
            return notice(say("chat.not_yours", language), language)
        question = stored and next_question(stored.wishes)
        if (
            not (match and stored and question)
            or question.name != match[2]
            or int(match[3]) >= len(question.options)
        ):
            return notice(say("chat.stale", language), language)
        chosen = list(question.options.values())[int(match[3])]
        return self._go_on(stored._replace(wishes=stored.wishes.with_(chosen)), message, knowledge)

    def _go_on(self, stored: StoredPlan, message: Incoming, knowledge: Knowledge) -> Reply:
        self._plans.save(stored, message)
        if question := next_question(stored.wishes):
            return word_question(
                worded(question, stored.language), stored.language, f"p:{stored.id}:{question.name}"
            )
        return word_plan(plan_for(stored.wishes, knowledge, stored.language))


def _answer(so_far: Wishes, text: str) -> Wishes | None:
    question = next_question(so_far)
    if question:
        typed, options = text.strip().lower(), list(question.options.values())
        for value, wishes in question.options.items():
            labels = (
                say(f"plan.{question.name}_{value}", language).lower() for language in ("en", "zh")
            )
            if typed in labels or (typed == value and question.name != "size"):
                return wishes
        if (number := _NUMBER.fullmatch(text)) and 1 <= int(number[1]) <= len(options):
            return options[int(number[1]) - 1]
    added = added_wishes(text)
    # A whole new request starts afresh.
    if not added or (added.goal and wanted_plan(text)):
        return None
    if question and question.name == "current" and added.kubesphere:
        return Wishes(current=added.kubesphere)
    return added.model_copy(update={"goal": None})

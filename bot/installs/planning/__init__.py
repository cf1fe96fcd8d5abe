"""Planning an install: from a sentence to versions, files and commands. Nothing here has effects."""

from __future__ import annotations

import re
from collections.abc import Mapping

from bot.installs.planning.changing import plan_addition, plan_upgrade
from bot.installs.planning.installing import plan_existing, plan_new
from bot.installs.planning.model import Assumption, Plan
from bot.installs.planning.questions import QUESTIONS, Question, next_question
from bot.installs.planning.wishes import Wishes, read_wishes
from bot.locales import say
from knowledge.base import Knowledge
from knowledge.model.schema import Language


def plan(
    text: str,
    knowledge: Knowledge,
    answers: Mapping[str, str] | None = None,
    language: Language | None = None,
) -> Plan:
    """Always a whole plan. Its `questions` say what was assumed, and `answers` settle them by name.

    Raises ValueError for an answer that is no option, or for too many nodes.
    """
    wishes = read_wishes(text).wishes
    for name, answer in (answers or {}).items():
        if name not in QUESTIONS:
            raise ValueError(f"there is no question '{name}': choose from {', '.join(QUESTIONS)}")
        if answer not in QUESTIONS[name].options:
            raise ValueError(f"{name} is one of {', '.join(QUESTIONS[name].options)}")
        wishes = wishes.with_(QUESTIONS[name].options[answer])
    return plan_for(wishes, knowledge, language or language_of(text))


def language_of(text: str) -> Language:
    return "zh" if re.search("[一-鿿]", text) else "en"


def worded(question: Question, language: Language) -> Assumption:
    options = {value: say(f"plan.{question.name}_{value}", language) for value in question.options}
    asked = say(f"plan.ask_{question.name}", language)
    return Assumption(
        name=question.name, question=asked, options=options, assumed=next(iter(options))
    )


def plan_for(wishes: Wishes, knowledge: Knowledge, language: Language) -> Plan:
    result = Plan(language=language, goal=wishes.goal or "new")
    while question := next_question(wishes):
        result.questions.append(worded(question, language))
        wishes = wishes.with_(question.options[result.questions[-1].assumed])
    if wishes.network in ("china", "open"):
        wishes = wishes.with_(Wishes(in_china=wishes.network == "china"))
    if wishes.goal == "add-node":
        plan_addition(result, wishes)
    elif wishes.goal == "upgrade":
        plan_upgrade(result, wishes)
    elif wishes.goal == "existing":
        plan_existing(result, wishes, knowledge.tables.versions)
    else:
        plan_new(result, wishes, knowledge.tables.versions)
    return result

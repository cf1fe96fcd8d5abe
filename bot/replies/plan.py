"""A plan, or its next question, as a reply."""

from __future__ import annotations

from bot.installs.planning.model import Assumption, Plan
from bot.locales import listing
from bot.replies.reply import Button, Reply
from knowledge.model.schema import Language


def word_plan(plan: Plan, with_files: bool = True) -> Reply:
    reply = Reply(language=plan.language).add("heading", plan.title)
    reply.add(
        "text",
        listing((f"{name} {version}" for name, version in plan.versions.items()), plan.language),
    )
    for question in plan.questions:
        reply.add(
            "note",
            plan.words(
                "assumed", question=question.question, answer=question.options[question.assumed]
            ),
        )
    reply.add("text", "\n".join(f"• {note}" for note in plan.notes))
    for number, step in enumerate(plan.steps, 1):
        reply.add("text", f"{number}. {step.text}").add("code", step.run)
    reply.add("links", "\n".join(plan.sources))
    for name, text in plan.files.items() if with_files else ():
        reply.attach(name, text)
    return reply


def word_question(question: Assumption, language: Language, buttons: str = "") -> Reply:
    """`buttons` is what their data starts with."""
    labels = [f"{n}) {label}" for n, label in enumerate(question.options.values(), 1)]
    reply = (
        Reply(language=language).add("heading", question.question).add("text", "\n".join(labels))
    )
    reply.buttons = [
        [Button(label=label, data=f"{buttons}:{n}")] for n, label in enumerate(labels) if buttons
    ]
    return reply

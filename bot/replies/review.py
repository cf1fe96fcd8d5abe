"""A review in words: each problem with its corrected lines, and what was and was not checked."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from bot.installs.problem import ConfigProblem
from bot.locales import say
from bot.replies.reply import Reply
from knowledge.installers import config_problems


def add_review(
    reply: Reply, problems: Sequence[ConfigProblem], reviewed: Collection[str] = ()
) -> None:
    """`reviewed` is `Config.reviewed`. Leave it out where the file is not what the message is about."""
    language = reply.language
    if problems:
        reply.add("heading", say("review.title", language))
    for kind in dict.fromkeys(problem.kind for problem in problems):
        alike = [problem for problem in problems if problem.kind == kind]
        reply.add("text", config_problems()[kind][language])
        reply.add("quote", "\n".join(problem.detail for problem in alike))
        if fixes := list(dict.fromkeys(problem.fix for problem in alike if problem.fix)):
            reply.add("text", say("review.fix", language)).add("code", "\n\n".join(fixes))
    if reviewed:
        scope = [say(f"review.checked_{name}", language) for name in reviewed]
        reply.add("note", " ".join([*scope, say("review.not_checked", language)]))

"""Wording commands and questions. A command's place, risk and undo always stand beside it."""

from __future__ import annotations

from collections.abc import Iterable

from bot.inquiry.collect import collect_script
from bot.inquiry.questions import Ask
from bot.locales import listing, say, wording
from bot.replies.reply import Reply
from knowledge.model.checks import COLLECT
from knowledge.model.schema import Command, Language

LONGEST_LABEL = 36


def add_commands(reply: Reply, commands: list[Command], in_full: bool = True) -> None:
    """Under the step that it carries out, a single command needs no purpose of its own."""
    language = reply.language
    for command in commands:
        place = _place(command.where, command.risk, reply)
        reply.add(
            "text", f"▸ {command.purpose[language] + ' ' if in_full or commands[1:] else ''}{place}"
        )
        reply.add("code", command.run)
        if in_full and command.expect:
            reply.add("note", command.expect[language])
        if command.weakens_security:
            reply.add("note", say("command.weakens", language)).add("code", command.undo or "")
    _add_blanks(reply, (command.run for command in commands))


def _place(where: str, risk: str, reply: Reply) -> str:
    words = {
        name: say(f"command.{key}", reply.language)
        for name, key in (("where", where), ("risk", risk))
    }
    return say("command.place", reply.language, **words)


def _add_blanks(reply: Reply, runs: Iterable[str]) -> None:
    if any("YOUR_" in run for run in runs):
        reply.add("note", say("command.blanks", reply.language))


def add_withheld(reply: Reply, commands: list[Command], key: str = "consent") -> None:
    """Names what would be lost. In chat, the button under it is the only way to consent."""
    language = reply.language
    losses = (
        say("command.loss", language, purpose=c.purpose[language], loses=loses[language])
        for c in commands
        for loses in [c.loses or wording("command.any_loss")]
    )
    if commands:
        reply.add("text", say(f"command.{key}", language, losses=listing(losses, language)))


def fits_buttons(ask: Ask, language: Language) -> bool:
    """Otherwise the options are listed, and their buttons only numbered."""
    return all(len(option[language]) <= LONGEST_LABEL for option in ask.options)


def add_question(reply: Reply, ask: Ask, in_chat: bool = True) -> None:
    """In chat the options are buttons, and the collector is a file."""
    language = reply.language
    is_listed = not fits_buttons(ask, language) if in_chat else not (ask.is_yes_no or ask.where)
    options = "".join(f"\n{n}) {o[language]}" for n, o in enumerate(ask.options, 1)) * is_listed
    place = f" {_place(ask.where, 'read-only', reply)}" if ask.where else ""
    reply.add("text", f"❓ {ask.text[language]}{place}{options}")
    if ask.key == COLLECT and not in_chat:
        reply.add("code", "ksdiag collect > collect.sh")
    reply.add("code", ask.run or "")
    _add_blanks(reply, [ask.run or ""])
    if ask.key == COLLECT and in_chat:
        reply.attach("collect.sh", collect_script())

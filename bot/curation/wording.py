"""The queue, previews and saves as replies, for chat and the terminal alike."""

from __future__ import annotations

from collections.abc import Sequence

from bot.curation.editing import Preview, Saved
from bot.curation.faults import in_language
from bot.curation.generalise import mask
from bot.curation.queue import Group, Report
from bot.locales import listing, say
from bot.replies.reply import Reply
from knowledge.loader import Problem
from knowledge.model.schema import Language

MOST_LISTED = 10


def _some(lines: Sequence[str]) -> str:
    shown = [" ".join(line.split())[:200] for line in lines[:MOST_LISTED]]
    return "\n".join(shown + ["…"] * (len(lines) > MOST_LISTED))


def word_queue(groups: Sequence[Group], most: int, language: Language = "en") -> Reply:
    reply = Reply(language=language)
    reply.add(
        "heading", say("kb.queue" if groups else "kb.queue_empty", language, groups=len(groups))
    )
    for group in groups[:most]:
        counts = (say(f"kb.{why}", language, count=n) for why, n in group.reasons.most_common())
        reasons = listing(counts, language)
        reply.add(
            "text", say("kb.group", language, id=group.id, people=group.people, reasons=reasons)
        )
        reply.add("quote", group.template)
        if group.guesses:
            reply.add("note", say("kb.guesses", language, ids=", ".join(group.guesses)))
    return reply


def word_preview(preview: Preview, language: Language = "en") -> Reply:
    def case(report: Report) -> str:
        return say("kb.case", language, case=report.case, line=mask(report.line))

    reply = Reply(language=language)
    effects = {
        "answers": [case(report) for report in preview.answers],
        "taken": [f"{example.entry}: {example.text}" for example in preview.taken],
        "moved": [f"{r.entry} → {winner or '?'}, {case(r)}" for r, winner in preview.moved],
    }
    for name, lines in effects.items() if preview.changes else ():
        reply.add("text", say(f"kb.{name}", language, count=len(lines))).add("quote", _some(lines))
    for key, ids in (("enables", preview.enables), ("stays_disabled", preview.stays_disabled)):
        for entry_id in ids:
            reply.add("text", say(f"kb.{key}", language, entry=entry_id))
    if not (preview.changes or preview.problems):
        reply.add("text", say("kb.unchanged", language))
    return _add_problems(reply, preview.problems)


def word_saved(saved: Saved, language: Language = "en") -> Reply:
    reply = _add_problems(Reply(language=language), saved.problems)
    lines = [
        say(f"kb.{key}", language, entry=revision.entry, revision=revision.id, note=revision.note)
        for key, revisions in (("live", saved.live), ("conflict", saved.conflicts))
        for revision in revisions
    ]
    lines += [say("kb.overtaken", language, entry=entry_id) for entry_id in saved.overtaken]
    return (
        reply
        if saved.problems
        else reply.add("text", "\n".join(lines) or say("kb.unchanged", language))
    )


def _add_problems(reply: Reply, problems: Sequence[Problem]) -> Reply:
    if problems:
        reply.add("text", say("kb.rejected", reply.language, count=len(problems)))
    return reply.add("code", word_problems(problems, reply.language))


def word_problems(problems: Sequence[Problem], language: Language) -> str:
    return "\n".join(map(str, in_language(problems, language)))

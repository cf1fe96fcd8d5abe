"""Chat commands that take seconds. They wait in a table, so that the database's thread does not."""

from __future__ import annotations

import logging
from typing import Literal

from pydantic import BaseModel
from sqlite_utils import Database

from bot.curation import browse, drafting, editing, impact, merging, queue, revisions
from bot.curation.faults import worded
from bot.curation.revisions import CurationError, Revision
from bot.curation.wording import word_preview, word_saved
from bot.library import Library
from bot.locales import say
from bot.messages import Incoming, answer
from bot.replies.reply import Button, Reply, notice
from bot.store import outbox
from bot.store.database import transaction
from knowledge.model.schema import Language

log = logging.getLogger(__name__)


class Errand(BaseModel):
    action: Literal["preview", "save", "answer"]
    # A draft's number; for "answer", an entry's id or the number of one of its revisions.
    subject: int | str
    message: Incoming
    language: Language


def button(action: str, number: int, language: Language) -> Button:
    return Button(
        label=say(f"kb.button_{action}", language, id=number), data=f"k:{action}-{number}"
    )


def refusal(error: CurationError, language: Language) -> Reply:
    return notice(say("kb.cannot", language), language).add("quote", worded(error, language))


def add(db: Database, errand: Errand) -> None:
    db.execute("INSERT INTO errands (errand) VALUES (?)", [errand.model_dump_json()])


def any_waiting(db: Database) -> bool:
    return db.execute("SELECT 1 FROM errands LIMIT 1").fetchone() is not None


def run_waiting(library: Library) -> None:
    """An errand is removed as its reply is written. A crash repeats it, which is safe."""
    db = library.db
    for number, stored in db.execute("SELECT id, errand FROM errands ORDER BY id").fetchall():
        errand = Errand.model_validate_json(stored)
        quoted = _quoted(db, errand)
        try:
            reply = run(library, errand)
        except Exception:
            log.exception("could not run a maintainer's command")
            reply = notice(say("chat.apology", errand.language), errand.language)
        with transaction(db):
            if db.execute("DELETE FROM errands WHERE id = ?", [number]).rowcount:
                outbox.add(db, [answer(errand.message, reply)], quoted)


def _quoted(db: Database, errand: Errand) -> list[str]:
    return [] if errand.action == "answer" else queue.senders(db) + _drafted_from(db, errand)


def _drafted_from(db: Database, errand: Errand) -> list[str]:
    query = "SELECT value FROM drafts, json_each(people) WHERE drafts.id = ?"
    return [person for (person,) in db.execute(query, [errand.subject])]


def run(library: Library, errand: Errand) -> Reply:
    try:
        return {"preview": _preview, "save": _save, "answer": _answer}[errand.action](
            library, errand
        )
    except CurationError as error:
        return refusal(error, errand.language)


def _preview(library: Library, errand: Errand) -> Reply:
    number, language = int(errand.subject), errand.language
    draft = drafting.kept(library.db, number)
    preview = editing.preview(library, [drafting.as_lesson(library, draft)])
    old = browse.text_of(library, draft.entry, draft.base)
    reply = Reply(language=language).add(
        "code", browse.diff(old, draft.text, draft.entry, draft.entry)
    )
    reply.blocks += word_preview(preview, language).blocks
    if preview.changes and not preview.problems:
        reply.buttons = [[button("save", number, language)]]
    return reply


def _save(library: Library, errand: Errand) -> Reply:
    draft, language = drafting.kept(library.db, int(errand.subject)), errand.language
    saved = editing.save(library, [drafting.as_lesson(library, draft)], errand.message.person)
    reply = word_saved(saved, language)
    for lost in saved.conflicts:
        _offer_merge(library, errand, lost, reply)
    if saved.live and (waiting := impact.waiting_for(library, draft.entry)):
        reply.add("text", say("kb.waiting", language, entry=draft.entry, count=len(waiting)))
        reply.buttons = [[button("answer", saved.live[0].id, language)]]
    return reply


def _offer_merge(library: Library, errand: Errand, lost: Revision, reply: Reply) -> None:
    merged, language = merging.reopen(library, lost), errand.language
    if merged.clashes:
        where = {"entry": lost.entry, "revision": lost.id}
        reply.add("text", say("kb.clashes", language, count=merged.clashes, **where))
        return
    number = drafting.keep(library.db, merged.draft, _drafted_from(library.db, errand))
    again = _preview(library, errand.model_copy(update={"subject": number}))
    reply.add("text", say("kb.merged", language))
    reply.blocks += again.blocks
    reply.buttons = again.buttons


def _answer(library: Library, errand: Errand) -> Reply:
    # A button names a revision, since an id may not fit in its data.
    named = (r.entry for r in revisions.history(library.db) if r.id == errand.subject)
    count = impact.answer_waiting(library, next(named, str(errand.subject)))
    return notice(say("kb.answered", errand.language, count=count), errand.language)

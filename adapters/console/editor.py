"""The pages that change entries and checks."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from functools import partial

from aiohttp import web

from adapters.console.language import language_of, words
from adapters.console.page import PERSON, WORKER, field, go_to, look_up, number, render
from bot.curation import (
    browse,
    changes,
    drafting,
    editing,
    impact,
    merging,
    playground,
    queue,
    revisions,
)
from bot.curation.changes import Change, Draft
from bot.curation.editing import Preview, Saved
from bot.curation.entry_set import CHECK, ParsedCheck, Source
from bot.curation.faults import in_language
from bot.curation.merging import Merged
from bot.curation.parsing import is_check, parse
from bot.curation.playground import Readout
from bot.curation.revisions import Revision
from bot.curation.wording import word_problems
from bot.curation.yaml_text import tidy
from bot.library import Library
from bot.limits import LONGEST_MESSAGE, Refused
from bot.paste.redaction import redact
from knowledge.loader import InvalidEntry
from knowledge.safe_yaml import line_of

routes = web.RouteTableDef()


def _digest(draft: Draft) -> str:
    return hashlib.sha256(draft.text.encode(errors="replace")).hexdigest()


async def _editor(
    request: web.Request,
    draft: Draft,
    preview: Preview | None = None,
    status: int = 200,
    merged: Merged | None = None,
    kept_as: int | None = None,
    readout: Readout | None = None,
) -> web.Response:
    """`kept_as` is the revision that holds the text, if saving it has just met a conflict."""
    old = await look_up(request, lambda library: browse.text_of(library, draft.entry, draft.base))
    language, file, step = language_of(request), draft.file, await number(request, "step")
    problems = in_language(preview.problems if preview else (), language)
    output = readout.output if readout else await _redacted_output(request)
    return render(
        request,
        "editor",
        status,
        draft=draft,
        preview=preview,
        here=[problem for problem in problems if problem.file == file],
        elsewhere=[problem for problem in problems if problem.file != file],
        diff=browse.diff(old, draft.text, "before", "after") if draft.entry else "",
        previewed=_digest(draft) if preview and preview.changes and not problems else "",
        is_check=draft.entry.startswith(CHECK) if draft.entry else is_check(draft.text),
        output=output,
        readout=readout,
        step=step,
        step_line=line_of(draft.text, ("steps", step - 1)) if step and draft.entry else None,
        merged=merged,
        kept_as=kept_as,
        is_save_refused=bool(preview and not merged and await field(request, "save")),
        is_unsaved=request.method == "POST" and old != draft.text,
    )


async def _redacted_output(request: web.Request) -> str:
    output = (await field(request, "output"))[:LONGEST_MESSAGE]
    return await request.app[WORKER].run(_redacted, output) if output else ""


def _redacted(_: Library, text: str) -> str:
    return redact(text).text


async def _try_output(request: web.Request, draft: Draft) -> web.Response:
    """At once, and on a check that is not finished: no example is run."""
    if len(output := await field(request, "output")) > LONGEST_MESSAGE:
        raise web.HTTPBadRequest(text=Refused("too_long").words(language_of(request)))
    try:
        item = parse(Source(draft.file, draft.text))
    except InvalidEntry as error:
        return await _editor(request, draft, Preview(problems=error.problems), 422)
    if not isinstance(item, ParsedCheck):
        return await _editor(request, draft)
    readout = await request.app[WORKER].run(playground.try_output, item.check, output)
    return await _editor(request, draft, readout=readout)


async def _merge(request: web.Request, revision: Revision, is_new: bool = False) -> web.Response:
    worker = request.app[WORKER]
    merged = await worker.run(merging.reopen, revision)
    preview = await worker.run(editing.preview, [merged.draft.as_change()])
    status, kept_as = (409, revision.id) if is_new else (200, None)
    return await _editor(request, merged.draft, preview, status, merged, kept_as)


def _drafted(library: Library, group: int | None, entry_id: str) -> Draft:
    reports = None if group is None else queue.group_of(library.db, group)
    if reports and entry_id:
        return drafting.teach(library, entry_id, reports)
    return drafting.new_entry(library, reports)


@routes.get("/new")
async def new_entry(request: web.Request) -> web.Response:
    """Blank, from a chat's draft, from a group, or with `entry` the group taught to that entry."""
    if await field(request, "check"):
        draft = drafting.new_check()
    elif (kept := await number(request, "draft")) is not None:
        draft = await look_up(request, lambda library: drafting.kept(library.db, kept))
    else:
        group, entry_id = await number(request, "group"), (await field(request, "entry")).strip()
        draft = await request.app[WORKER].run(_drafted, group, entry_id)
    return await _editor(request, draft)


@routes.get("/entries/{id}/edit")
async def edit_entry(request: web.Request) -> web.Response:
    entry_id, start = request.match_info["id"], await number(request, "revision")
    if start:
        revision = await look_up(
            request, lambda library: revisions.find(library.db, entry_id, start)
        )
        return await _merge(request, revision)
    return await _editor(
        request, await look_up(request, lambda library: changes.open_entry(library, entry_id))
    )


@routes.post("/edit")
async def preview_or_save(request: web.Request) -> web.Response:
    """Text is saved only once its preview has been shown."""
    worker, entry_id = request.app[WORKER], await field(request, "entry")
    draft = Draft(tidy(await field(request, "text")), entry_id, await number(request, "base") or 0)
    if await field(request, "try"):
        return await _try_output(request, draft)
    if "language" in request.query:
        return await _editor(request, draft)
    if await field(request, "save") == _digest(draft):
        saved = await worker.run(editing.save, [draft.as_change()], request[PERSON])
        for lost in saved.conflicts:
            return await _merge(request, lost, is_new=True)
        if not saved.problems:
            return await _outcome(
                request, entry_id or parse(Source(draft.file, draft.text)).key, saved
            )
    preview = await worker.run(editing.preview, [draft.as_change()])
    return await _editor(request, draft, preview, 422 if preview.problems else 200)


async def _outcome(request: web.Request, entry_id: str, saved: Saved) -> web.Response:
    """A second press of a button finds its work done, and is told what the first was."""
    if saved.overtaken:
        return go_to(f"entries/{entry_id}?overtaken=1")
    newest = await look_up(request, lambda library: changes.latest(library, entry_id))
    return go_to(f"entries/{entry_id}?saved={saved.live[0].id if saved.live else newest}")


async def _apply(request: web.Request, plan: Callable[[Library, str], Change]) -> web.Response:
    """Only to the revision that the person's page showed."""
    entry_id, seen = request.match_info["id"], await number(request, "seen") or 0
    change = await look_up(request, lambda library: plan(library, entry_id))
    saved = await request.app[WORKER].run(
        editing.save, [change._replace(base=seen)], request[PERSON]
    )
    if saved.problems:
        problems = word_problems(saved.problems, language_of(request))
        raise web.HTTPUnprocessableEntity(text=words(request, "would_fail", problems=problems))
    return await _outcome(request, entry_id, saved)


@routes.post("/entries/{id}/disable")
async def disable(request: web.Request) -> web.Response:
    return await _apply(request, changes.disable)


@routes.post("/entries/{id}/enable")
async def enable(request: web.Request) -> web.Response:
    return await _apply(request, changes.enable)


@routes.post("/entries/{id}/rollback")
async def rollback(request: web.Request) -> web.Response:
    return await _apply(
        request, partial(changes.rollback, number=await number(request, "revision"))
    )


@routes.post("/entries/{id}/answer")
async def answer_waiting(request: web.Request) -> web.Response:
    entry_id = request.match_info["id"]
    sent = await request.app[WORKER].run(impact.answer_waiting, entry_id)
    return go_to(f"entries/{entry_id}?sent={sent}")

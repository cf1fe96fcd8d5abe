"""The pages that change entries."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from functools import partial

from aiohttp import web

from adapters.console.page import PERSON, WORKER, field, go_to, look_up, number, render
from bot.curation import browse, changes, drafting, editing, impact, merging, queue, revisions
from bot.curation.changes import Change, Draft
from bot.curation.editing import Preview, Saved
from bot.curation.merging import Merged
from bot.curation.revisions import Revision
from bot.curation.yaml_text import tidy
from bot.library import Library
from knowledge.loader import parse_entry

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
) -> web.Response:
    """`kept_as` is the revision that holds the text, if saving it has just met a conflict."""
    old = await look_up(request, lambda library: browse.text_of(library, draft.entry, draft.base))
    problems, file = preview.problems if preview else (), draft.file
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
        merged=merged,
        kept_as=kept_as,
        is_save_refused=bool(preview and not merged and await field(request, "save")),
        is_unsaved=request.method == "POST" and old != draft.text,
    )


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
    if (kept := await number(request, "draft")) is not None:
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
    if await field(request, "save") == _digest(draft):
        saved = await worker.run(editing.save, [draft.as_change()], request[PERSON])
        for lost in saved.conflicts:
            return await _merge(request, lost, is_new=True)
        if not saved.problems:
            return await _outcome(
                request, entry_id or parse_entry(draft.text, draft.file).id, saved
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
        problems = "\n".join(map(str, saved.problems))
        raise web.HTTPUnprocessableEntity(
            text=f"Nothing changed, as the entries would fail the check:\n{problems}"
        )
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

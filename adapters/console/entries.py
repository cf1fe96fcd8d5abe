"""Browsing entries, checks and their history, and trying a paste on them."""

from __future__ import annotations

from typing import Any

from aiohttp import web

from adapters.console.language import language_of
from adapters.console.page import WORKER, field, look_up, number, render
from bot.curation import browse, changes, impact, playground, revisions
from bot.curation.entry_set import Parsed
from bot.curation.revisions import Revision
from bot.library import Library
from bot.limits import LONGEST_MESSAGE, Refused
from bot.scoring.doubt import COMMIT
from knowledge.loader import load_bundled

REVISIONS_A_PAGE = 30
routes = web.RouteTableDef()


@routes.get("/")
async def list_entries(request: web.Request) -> web.Response:
    query, show = (await field(request, "q")).strip(), await field(request, "show")
    rows = await (
        request.app[WORKER].run(browse.search, query) if query else look_up(request, browse.listing)
    )
    rows = [
        row for row in rows if show in ("", row.entry.stage) or (show == "changed" and row.marks)
    ]
    flagged = await look_up(request, browse.flagged)
    return render(
        request,
        "entries",
        rows=rows,
        query=query,
        show=show,
        stages=load_bundled().tables.stages,
        flagged=flagged,
    )


@routes.get("/checks")
async def list_checks(request: web.Request) -> web.Response:
    query = (await field(request, "q")).strip()
    rows = await look_up(request, lambda library: browse.checks(library, query))
    return render(request, "checks", rows=rows, query=query)


def _history(
    library: Library, entry_id: str | None, before: int | None
) -> list[tuple[Revision, str]]:
    past = [r for r in revisions.history(library.db, entry_id) if before is None or r.id < before]
    return [(r, browse.change_in(library, r)) for r in reversed(past[-REVISIONS_A_PAGE:])]


def _details(library: Library, entry_id: str) -> dict[str, Any]:
    # First, so that the page's buttons never claim a revision newer than the one it shows.
    latest = changes.latest(library, entry_id)
    edition, history = library.edition(), _history(library, entry_id, None)
    # One that was removed or withheld still has its history.
    parsed = edition.entries.items.get(entry_id) if history else edition.item(entry_id)
    flags, is_entry = browse.flagged(library), isinstance(parsed, Parsed)
    return {
        "parsed": parsed,
        "marks": browse.marks_of(entry_id, edition, flags) if parsed else [],
        "flags": flags.get(entry_id, []),
        "users": edition.entries.users_of(entry_id),
        "withheld": edition.withheld.get(entry_id),
        "upstream": browse.upstream_change(library, entry_id),
        "is_bundled": entry_id in edition.bundle.items,
        "latest": latest,
        "history": history,
        "waiting": impact.waiting_for(library, entry_id) if is_entry and history else [],
    }


@routes.get("/entries/{id}")
async def show_entry(request: web.Request) -> web.Response:
    entry_id = request.match_info["id"]
    details = await request.app[WORKER].run(_details, entry_id)
    news = {name: await number(request, name) for name in ("saved", "sent", "overtaken")}
    return render(request, "entry", entry_id=entry_id, status=200, **details | news)


@routes.get("/history")
async def show_history(request: web.Request) -> web.Response:
    history = await request.app[WORKER].run(_history, None, await number(request, "before"))
    return render(request, "history", history=history, has_more=len(history) == REVISIONS_A_PAGE)


@routes.get("/playground")
@routes.post("/playground")
async def try_paste(request: web.Request) -> web.Response:
    text = (await field(request, "text")).replace("\r\n", "\n")
    language, worker = language_of(request), request.app[WORKER]
    if len(text) > LONGEST_MESSAGE:
        error = Refused("too_long").words(language)
        return render(request, "playground", 413, text=text, trial=None, error=error)
    trial = await worker.run(playground.try_paste, text, language) if text.strip() else None
    redacted = "\n".join(line.text for line in trial.lines) if trial else ""
    return render(request, "playground", text=redacted, trial=trial, error="", threshold=COMMIT)

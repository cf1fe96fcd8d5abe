"""Browsing entries and their history, and trying a paste on them."""

from __future__ import annotations

from typing import Any, get_args

from aiohttp import web

from adapters.console.page import WORKER, field, look_up, number, render
from bot.curation import browse, changes, impact, playground, revisions
from bot.curation.revisions import Revision
from bot.library import Library
from bot.limits import LONGEST_MESSAGE, Refused
from knowledge.model.schema import Stage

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
        stages=get_args(Stage),
        flagged=flagged,
    )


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
    parsed = edition.entries.parsed.get(entry_id) if history else edition.get(entry_id)
    return {
        "parsed": parsed,
        "marks": next(
            (row.marks for row in browse.listing(library) if row.entry.id == entry_id), []
        ),
        "flags": browse.flagged(library).get(entry_id, []),
        "withheld": edition.withheld.get(entry_id),
        "upstream": browse.upstream_change(library, entry_id),
        "is_bundled": entry_id in edition.bundle.parsed,
        "latest": latest,
        "history": history,
        "waiting": impact.waiting_for(library, entry_id) if parsed and history else [],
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
    if len(text) > LONGEST_MESSAGE:
        return render(
            request, "playground", 413, text=text, trial=None, error=Refused("too_long").words()
        )
    trial = await request.app[WORKER].run(playground.try_paste, text) if text.strip() else None
    redacted = "\n".join(line.text for line in trial.lines) if trial else ""
    return render(request, "playground", text=redacted, trial=trial, error="")

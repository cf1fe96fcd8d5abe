"""What people asked: the queue and the charts."""

from __future__ import annotations

import re
from typing import Any

from aiohttp import web

from adapters.console.language import words
from adapters.console.page import STORAGE, WORKER, field, go_to, number, render
from bot.curation import queue, stats
from bot.library import Library

PERIODS = (7, 30, 90)
routes = web.RouteTableDef()


def _groups(library: Library, dismissed: bool) -> list[queue.Group]:
    return queue.groups(library.db, dismissed)


def _group(library: Library, case_id: int) -> dict[str, Any]:
    group = queue.group_of(library.db, case_id)
    return {
        "group": group,
        "stories": queue.stories(library.db, group, library.current()),
        "ids": list(library.current().entries),
    }


def _stats(library: Library, days: int) -> stats.Stats:
    return stats.measure(library.db, days)


@routes.get("/queue")
async def show_queue(request: web.Request) -> web.Response:
    worker, undo = request.app[WORKER], await number(request, "dismissed")
    groups, dismissed = await worker.run(_groups, False), await worker.run(_groups, True)
    just_dismissed = next((group for group in dismissed if undo in group.case_ids), None)
    return render(
        request, "queue", groups=groups, dismissed=dismissed, just_dismissed=just_dismissed
    )


@routes.get(r"/queue/{case:\d{1,12}}")
async def show_group(request: web.Request) -> web.Response:
    return render(
        request, "group", **await request.app[WORKER].run(_group, int(request.match_info["case"]))
    )


async def _cases_shown(request: web.Request) -> list[int]:
    return [int(found) for found in re.findall(r"\d{1,12}", await field(request, "cases"))]


@routes.post(r"/queue/{case:\d{1,12}}/dismiss")
async def dismiss(request: web.Request) -> web.Response:
    """Only the cases that the page showed, and as it showed them."""
    cases = await _cases_shown(request)
    try:
        seen_at = float(await field(request, "seen"))
    except ValueError:
        raise web.HTTPBadRequest(text=words(request, "stale_form")) from None
    await request.app[STORAGE].write(lambda db: queue.dismiss(db, cases, seen_at))
    return go_to(f"queue?dismissed={request.match_info['case']}")


@routes.post(r"/queue/{case:\d{1,12}}/restore")
async def restore(request: web.Request) -> web.Response:
    cases = await _cases_shown(request)
    await request.app[STORAGE].write(lambda db: queue.restore(db, cases))
    return go_to("queue")


@routes.get("/stats")
async def show_stats(request: web.Request) -> web.Response:
    days = min(await number(request, "days") or 30, max(PERIODS))
    return render(
        request,
        "stats",
        stats=await request.app[WORKER].run(_stats, days),
        days=days,
        periods=PERIODS,
    )

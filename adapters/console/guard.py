"""Signing in and out, and keeping everyone else away."""

from __future__ import annotations

import hmac
import sqlite3
from concurrent.futures import BrokenExecutor
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from adapters.console.language import language_of, words
from adapters.console.page import (
    COOKIE,
    PERSON,
    SETTINGS,
    STORAGE,
    csrf_token,
    field,
    go_to,
    render,
)
from bot.curation import access
from bot.curation.access import HOME
from bot.curation.faults import worded
from bot.curation.revisions import CurationError

OPEN_TO_ALL = (f"{HOME}sign-in", f"{HOME}static/console.css", f"{HOME}static/console.js")
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; script-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}

routes = web.RouteTableDef()
routes.static("/static", Path(__file__).parent / "static")


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)


@web.middleware
async def admit(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await _refusal(request) or await handler(request)
    except CurationError as error:
        return await _failure(request, 404, worded(error, language_of(request)))
    except web.HTTPRequestEntityTooLarge as error:
        return render(request, "message", error.status, message=words(request, "too_large"))
    except web.HTTPNotFound:
        return await _failure(request, 404, words(request, "no_page"))
    except web.HTTPClientError as error:
        return await _failure(request, error.status, error.text or "")
    except (sqlite3.OperationalError, BrokenExecutor) as error:
        return await _failure(request, 503, words(request, "unfinished", error=error))


async def _failure(request: web.Request, status: int, message: str = "") -> web.Response:
    """The editor gets its text back, and nothing else: the person may not be signed in."""
    if request.method == "POST" and request.path == f"{HOME}edit" and not _is_foreign(request):
        form = {name: await field(request, name) for name in ("entry", "base", "text")}
        return render(request, "resend", status, message=message, **form)
    if status == 401:
        return render(request, "sign_in", 401, token="", is_spent=False)
    return render(request, "message", status, message=message)


def _is_foreign(request: web.Request) -> bool:
    return request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")


async def _refusal(request: web.Request) -> web.Response | None:
    changes_things = request.method not in ("GET", "HEAD")
    if changes_things and _is_foreign(request):
        raise web.HTTPForbidden(text=words(request, "foreign_form"))
    if request.path in OPEN_TO_ALL:
        return None
    if not (holder := await _holder(request, "session", request.cookies.get(COOKIE, ""))):
        return await _failure(request, 401)
    request[PERSON] = holder.person
    if changes_things:
        given = (await field(request, "csrf")).encode(errors="replace")
        if not hmac.compare_digest(given, csrf_token(request).encode()):
            raise web.HTTPForbidden(text=words(request, "stale_form"))
    return None


async def _holder(request: web.Request, kind: access.Kind, token: str) -> access.Holder | None:
    maintainers = request.app[SETTINGS].maintainers
    return await request.app[STORAGE].read(
        lambda db: access.holder_of(db, kind, token, maintainers)
    )


@routes.get("")
async def without_slash(_: web.Request) -> web.Response:
    return go_to("")


@routes.get("/sign-in")
async def offer_sign_in(request: web.Request) -> web.Response:
    """Changes nothing, since chat apps fetch a link to preview it."""
    token = await field(request, "token")
    if await _holder(request, "link", token):
        return render(request, "sign_in", token=token, is_spent=False)
    return render(request, "sign_in", 401, token="", is_spent=bool(token))


@routes.post("/sign-in")
async def sign_in(request: web.Request) -> web.Response:
    token, settings = await field(request, "token"), request.app[SETTINGS]
    # Read first, so that a stranger's guesses never take the write lock.
    session = None
    if await _holder(request, "link", token):
        storage = request.app[STORAGE]
        session = await storage.write(lambda db: access.redeem(db, token, settings.maintainers))
    if not session:
        return render(request, "sign_in", 401, token="", is_spent=True)
    response = go_to(session[1].removeprefix(HOME))
    response.set_cookie(
        COOKIE,
        session[0],
        max_age=access.SESSION_SECONDS,
        path=HOME.rstrip("/"),
        secure=settings.console_url.startswith("https:"),
        httponly=True,
        samesite="Lax",
    )
    return response


@routes.post("/sign-out")
async def sign_out(request: web.Request) -> web.Response:
    token = request.cookies[COOKIE]
    await request.app[STORAGE].write(lambda db: access.revoke(db, token))
    response = go_to("")
    response.del_cookie(COOKIE, path=HOME.rstrip("/"))
    return response

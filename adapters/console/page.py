"""What every page needs: the application's parts, form fields and templates."""

from __future__ import annotations

import hmac
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from aiohttp import web
from jinja2 import Environment, PackageLoader, StrictUndefined
from yarl import URL

from adapters.console.language import language_of, remember_switch, with_code, word_note, words
from adapters.console.worker import Worker
from adapters.delivery.storage import Storage
from adapters.settings import Settings
from bot.curation.access import HOME
from bot.curation.browse import FLAGS
from bot.curation.entry_set import CHECK
from bot.curation.revisions import when
from bot.curation.stats import percent
from bot.library import Library

Result = TypeVar("Result")
STORAGE = web.AppKey("storage", Storage)
SETTINGS = web.AppKey("settings", Settings)
WORKER = web.AppKey("worker", Worker)
PERSON = web.RequestKey("person", str)
COOKIE = "ksdiag_session"

_templates = Environment(
    loader=PackageLoader("adapters.console"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters |= {"when": when, "percent": percent, "code": with_code}
_templates.globals |= {"home": HOME, "warnings": FLAGS, "check_prefix": CHECK}


def csrf_token(request: web.Request) -> str:
    """Only a page that was served to this session can know it."""
    session = request.cookies.get(COOKIE, "").encode(errors="replace")
    return hmac.new(session, b"csrf", "sha256").hexdigest()


def render(
    request: web.Request, template: str, status: int = 200, **values: object
) -> web.Response:
    html = _templates.get_template(f"{template}.html").render(
        person=request.get(PERSON),
        csrf=csrf_token(request),
        path=request.path,
        # Where the language switch leads.
        address=URL().with_query(request.query) if request.method == "GET" else URL(HOME),
        language=language_of(request),
        colon="：" if language_of(request) == "zh" else ": ",
        t=partial(words, request),
        word_note=partial(word_note, request),
        status=status,
        **values,
    )
    response = web.Response(
        body=html.encode(errors="replace"), status=status, content_type="text/html", charset="utf-8"
    )
    remember_switch(request, response)
    return response


def go_to(page: str) -> web.Response:
    return web.Response(status=303, headers={"Location": HOME + page})


async def field(request: web.Request, name: str) -> str:
    """From the form of a POST, or the query of a GET."""
    value = (await request.post() if request.method == "POST" else request.query).get(name)
    return value if isinstance(value, str) else ""


async def number(request: web.Request, name: str) -> int | None:
    value = await field(request, name)
    if value and not (value.isdecimal() and len(value) <= 12):
        raise web.HTTPBadRequest(text=words(request, "whole_number", name=name))
    return int(value) if value else None


async def look_up(request: web.Request, work: Callable[[Library], Result]) -> Result:
    """For quick reads, on the database's thread. Anything slow goes to the worker."""
    storage = request.app[STORAGE]
    return await storage.read(lambda _: work(storage.library))

"""Which language a page is in, and its wording."""

from __future__ import annotations

import re

from aiohttp import web
from markupsafe import Markup, escape

from bot.curation.access import HOME
from bot.locales import has_wording, say
from knowledge.model.schema import Language

COOKIE, YEAR = "ksdiag_language", 365 * 86400
_NAMED: dict[str | None, Language] = {"en": "en", "zh": "zh"}
_CODE = re.compile(r"`((?:&#34;.*?&#34;|[^`])++)`")
_ACCEPTED = re.compile(r"(?:^|,)\s*(en|zh)\b[\w-]*(?:\s*;\s*q=([01](?:\.\d+)?))?")


def language_of(request: web.Request) -> Language:
    """The switch, then its last use, then the browser's preference."""
    accepted = _ACCEPTED.findall(request.headers.get("Accept-Language", "").lower())
    preferred, _ = max(accepted, key=lambda pair: float(pair[1] or 1), default=("en", ""))
    names = (request.query.get("language"), request.cookies.get(COOKIE), preferred)
    return next(_NAMED[name] for name in names if name in _NAMED)


def remember_switch(request: web.Request, response: web.Response) -> None:
    if chosen := _NAMED.get(request.query.get("language")):
        path = HOME.rstrip("/")
        response.set_cookie(COOKIE, chosen, max_age=YEAR, path=path, httponly=True, samesite="Lax")


def words(request: web.Request, key: str, /, **values: object) -> str:
    """A key with no topic is one of locales/console.yaml."""
    return say(key if "." in key else f"console.{key}", language_of(request), **values)


def word_note(request: web.Request, note: str) -> str:
    """A revision's note is stored in English."""
    name = note.rstrip("0123456789 ")
    key = f"console.note_{name.replace(' ', '_')}"
    return words(request, key, number=note[len(name) :].strip()) if has_wording(key) else note


def with_code(text: str) -> Markup:
    """Escaped, with what is between backticks as code. Quoted text may hold backticks."""
    return Markup(_CODE.sub(r"<code>\1</code>", str(escape(text))))

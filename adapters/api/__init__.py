"""`POST /api/v1/diagnose`: the command line's JSON over HTTP. It stores nothing."""

from __future__ import annotations

import asyncio
import hmac
import signal
import time
from collections import deque
from collections.abc import AsyncIterator
from concurrent.futures import BrokenExecutor
from typing import Any

from aiohttp import web

from adapters.api.document import DIAGNOSE, DOCUMENT, openapi
from adapters.api.request import Asked, BadRequest, read_request
from adapters.delivery.pool import Pool
from adapters.delivery.reader import LONGEST_READ_SECONDS
from adapters.settings import Settings
from bot.conversation.transcript import diagnose_all
from bot.library import Library
from bot.limits import Refused

# Bounds the memory that requests take while they wait for a process.
MOST_AT_ONCE = 4


def mount(app: web.Application, settings: Settings) -> None:
    """Without a token there is no route."""
    if settings.api_token:
        api = _Api(settings)
        app.cleanup_ctx.append(api.lifetime)
        app.add_routes([web.post(DIAGNOSE, api.diagnose), web.get(DOCUMENT, api.document)])


def _diagnose_in_process(library: Library, asked: Asked) -> dict[str, Any]:
    signal.alarm(LONGEST_READ_SECONDS)
    try:
        return diagnose_all(
            asked.messages, asked.files, library.current(), asked.language
        ).as_json()
    finally:
        signal.alarm(0)


def _error(status: int, reason: str, words: str, **headers: str) -> web.Response:
    return web.json_response({"error": reason, "message": words}, status=status, headers=headers)


class _Api:
    def __init__(self, settings: Settings) -> None:
        self._expected = f"bearer {settings.api_token}".encode()
        self._recent: deque[float] = deque(maxlen=settings.messages_a_minute)
        self._turns = asyncio.Semaphore(MOST_AT_ONCE)
        # A large file or a screenshot does not hold up texts.
        self._texts, self._files = (Pool(settings.data_dir, 1, niceness=n) for n in (5, 10))

    async def lifetime(self, _: web.Application) -> AsyncIterator[None]:
        yield
        for pool in (self._texts, self._files):
            pool.close(wait=False)

    async def document(self, _: web.Request) -> web.Response:
        return web.json_response(openapi())

    async def diagnose(self, request: web.Request) -> web.Response:
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        given = f"{scheme.lower()} {token.strip()}".encode(errors="replace")
        if not hmac.compare_digest(given, self._expected):
            words = "Send the header Authorization: Bearer, with KSDIAG_API_TOKEN."
            return _error(401, "unauthorized", words, **{"WWW-Authenticate": "Bearer"})
        now = time.monotonic()
        if len(self._recent) == self._recent.maxlen and (wait := self._recent[0] + 60 - now) > 0:
            return _error(
                429, "too_fast", Refused("too_fast").words(), **{"Retry-After": f"{wait + 1:.0f}"}
            )
        self._recent.append(now)
        try:
            async with self._turns:
                asked = await read_request(request)
                pool = self._files if asked.files else self._texts
                return web.json_response(await pool.run(_diagnose_in_process, asked))
        except BadRequest as bad:
            return _error(bad.status, "bad_request", str(bad))
        except Refused as refused:
            return _error(
                413 if refused.reason.endswith(("too_long", "too_large")) else 422,
                refused.reason,
                refused.words(),
            )
        except BrokenExecutor:
            return _error(503, "unfinished", "That could not be read in time. Send a smaller part.")

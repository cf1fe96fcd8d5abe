"""What the stand-ins share: a loopback server, faults on demand, and waiting on a condition."""

import asyncio
import inspect
import itertools
import time
from collections import defaultdict, deque
from dataclasses import dataclass, field

import aiohttp
from aiohttp import web

PATIENCE_SECONDS = 90
numbers = itertools.count(1000)


class Rejected(Exception):
    """The real service would refuse this, in these words."""


@dataclass
class Sent:
    """A message from the bot, as its reader sees it."""

    chat: str
    thread: str | None
    text: str
    code: list[str]
    buttons: dict[str, dict]
    raw: dict
    only_for: str | None = None
    id: str = ""
    at: float = field(default_factory=time.monotonic)


@dataclass
class Upload:
    """A file from the bot."""

    chat: str
    thread: str | None
    name: str
    text: str


async def until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        result = condition()
        if result := await result if inspect.isawaitable(result) else result:
            return result
        await asyncio.sleep(0.03)
    raise TimeoutError(f"still not true: {inspect.getsource(condition).strip()}")


def split(text, limit):
    """As the apps do: at a line's end in the second half, else at a space, else anywhere."""
    parts = []
    while len(text) > limit:
        ends = (text.rfind(separator, limit // 2, limit) for separator in "\n ")
        end = next((at for at in ends if at > 0), limit)
        parts.append(text[:end])
        text = text[end + (end < limit) :]
    return [*parts, text]


class Server:
    def __init__(self):
        self.app = web.Application()
        # By method: 429, 500 or "drop", for its next calls.
        self.faults = defaultdict(deque)
        self.is_down = False
        self.calls = []
        self.rejections = []
        self.sent = []
        self.uploads = []
        self.files = {}

    async def __aenter__(self):
        self._runner = web.AppRunner(self.app, shutdown_timeout=0.1, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self.client = aiohttp.ClientSession(connector=aiohttp.TCPConnector(force_close=True))
        return self

    async def __aexit__(self, *_):
        await self.client.close()
        await self._runner.cleanup()

    def fault(self, request, method, rate_limited):
        """Raises or returns the next fault for this method, if there is one."""
        self.calls.append(method)
        fault = self.faults[method].popleft() if self.faults[method] else None
        if fault == "drop":
            request.transport.abort()
        if fault in (500, "drop") or self.is_down:
            raise web.HTTPBadGateway(text="<html>Bad Gateway</html>", content_type="text/html")
        if fault == 429:
            return web.json_response(rate_limited, status=429, headers={"Retry-After": "1"})
        return None

    def sent_to(self, chat):
        return [message for message in self.sent if message.chat == str(chat)]

    def uploaded_to(self, chat):
        return [upload for upload in self.uploads if upload.chat == str(chat)]

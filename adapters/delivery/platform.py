"""What delivery needs of a chat platform."""

from __future__ import annotations

import random
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

from bot.messages import FileRef, Incoming, Route
from bot.replies.reply import Reply

if TYPE_CHECKING:
    from aiohttp import web

FIRST_WAIT, LONGEST_WAIT = 0.5, 30.0

# Stores a message. An adapter acknowledges only after it returns.
Accept = Callable[[Incoming], Awaitable[object]]


class PlatformError(Exception):
    """Its text is logged, so it holds no token and no user's words."""


class TryLater(PlatformError):
    """A rate limit, a server error or a dropped connection."""

    def __init__(self, reason: str, seconds: float | None = None) -> None:
        super().__init__(reason)
        self.seconds = seconds

    def wait(self, failures: int) -> float:
        """What Retry-After asked for. Without it, the wait doubles each time."""
        if self.seconds is not None:
            return self.seconds + random.uniform(0, 0.3)
        return min(LONGEST_WAIT, FIRST_WAIT * 2.0 ** min(failures, 10)) * random.uniform(0.75, 1)


class WrongSetting(TryLater):
    """Names the setting that the platform refused. Replies are kept until it is fixed."""


class Undeliverable(PlatformError):
    """The platform will never accept this."""


def retry_after(header: str | None) -> float | None:
    return float(header) if header and header.isdecimal() else None


class Check(NamedTuple):
    """One line of `ksdiag doctor`. Unless it is ok, the text names the fix."""

    result: Literal["ok", "warn", "fail"]
    text: str


class Platform(Protocol):
    name: str
    # How often the reading sign must be shown again, if it fades.
    sign_seconds: float | None

    def routes(self) -> list[web.RouteDef]:
        """Where the platform calls the bot, if it does."""

    def receive(self) -> AsyncIterator[None]:
        """Takes messages for ever, yielding whenever the connection has proved to work."""

    def examine(self) -> AsyncIterator[Check]:
        """Changes nothing, so it is safe beside a running bot."""

    def render(self, reply: Reply, route: Route) -> list[Any]:
        """The reply as one or more messages within the platform's limits."""

    async def send(self, route: Route, part: Any) -> None:
        """Raises TryLater or Undeliverable."""

    async def download(self, file: FileRef) -> bytes:
        """Raises Refused, before reading past the limit, or a PlatformError."""

    async def show_reading(self, message: Incoming) -> None:
        """A sign that files are being read. A failure here is ignored."""

    async def close(self) -> None: ...

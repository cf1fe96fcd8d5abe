"""Sending the outbox, with waits on rate limits and errors."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Mapping
from functools import partial
from typing import Any

from adapters import metrics
from adapters.delivery.platform import Platform, TryLater, Undeliverable
from adapters.delivery.storage import Storage
from bot.locales import say
from bot.replies.reply import notice
from bot.store import outbox
from bot.store.outbox import Unsent

GIVE_UP_AFTER_SECONDS = 24 * 3600
log = logging.getLogger(__name__)


class Sender:
    def __init__(self, storage: Storage, platforms: Mapping[str, Platform]) -> None:
        self._storage = storage
        self._platforms = platforms

    async def send_next(self, name: str, conversation: str) -> bool:
        unsent = await self._storage.read(lambda db: outbox.oldest(db, name, conversation))
        if not unsent:
            return False
        platform, outgoing = self._platforms[name], unsent.outgoing
        try:
            parts = platform.render(outgoing.reply, outgoing.route)
            for number in range(unsent.parts_sent, len(parts)):
                if not await self._send(platform, unsent, parts[number]):
                    return True
                if number + 1 < len(parts):
                    await self._storage.insist(
                        partial(outbox.mark_parts_sent, unsent=unsent, count=number + 1)
                    )
            metrics.REPLIES.labels(name, "sent").inc()
        except Exception as error:
            await self._give_up(platform, unsent, error)
        await self._storage.insist(lambda db: outbox.remove(db, unsent))
        return True

    async def _send(self, platform: Platform, unsent: Unsent, part: Any) -> bool:
        """False if the reply was forgotten or expired while it waited."""
        failures = 0
        while True:
            try:
                await platform.send(unsent.outgoing.route, part)
                return True
            except TryLater as later:
                if time.time() - unsent.created > GIVE_UP_AFTER_SECONDS:
                    raise Undeliverable(f"still failing after a day: {later}") from None
                metrics.REPLIES.labels(platform.name, "retried").inc()
                wait = later.wait(failures)
                about = {"platform": platform.name, "error": str(later), "seconds": round(wait, 1)}
                log.warning("send failed; will retry", extra=about)
                await asyncio.sleep(wait)
                if not await self._storage.read(lambda db: outbox.holds(db, unsent)):
                    return False
                failures += 1

    async def _give_up(self, platform: Platform, unsent: Unsent, error: Exception) -> None:
        metrics.REPLIES.labels(platform.name, "abandoned").inc()
        if isinstance(error, Undeliverable):
            log.error("reply abandoned", extra={"platform": platform.name, "error": str(error)})
        else:
            log.exception("reply abandoned", extra={"platform": platform.name})
        route, language = unsent.outgoing.route, unsent.outgoing.reply.language
        try:
            # If it was the content that the platform refused, one plain line still arrives.
            await platform.send(
                route,
                platform.render(notice(say("chat.undeliverable", language), language), route)[0],
            )
        except Exception:
            log.info("the chat takes no message at all", extra={"platform": platform.name})

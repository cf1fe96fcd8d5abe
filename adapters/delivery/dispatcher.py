"""From the inbox to the outbox."""

from __future__ import annotations

import asyncio
import contextlib
import logging
import random
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor

from sqlite_utils import Database

from adapters import metrics
from adapters.delivery.lanes import Lanes
from adapters.delivery.overheard import Overheard
from adapters.delivery.platform import Platform
from adapters.delivery.reader import WARM_UP, Reader
from adapters.delivery.sender import Sender
from adapters.delivery.storage import Storage
from adapters.settings import Settings
from bot.assistant import Assistant
from bot.attachments import read_message
from bot.locales import say
from bot.messages import Incoming, Outgoing, answer
from bot.replies.reply import notice
from bot.store import inbox, outbox, retention
from bot.store.inbox import Admission, Batch, Receipt

MOST_ATTEMPTS = 3
SWEEP_SECONDS, EXPIRE_SECONDS = 2.0, 3600.0
log = logging.getLogger(__name__)


class Dispatcher:
    def __init__(self, storage: Storage, settings: Settings) -> None:
        self._storage = storage
        self._settings = settings
        self._admission = Admission(settings.messages_a_minute, settings.allowed_chats)
        self._assistant = Assistant(
            storage.db, storage.library, settings.maintainers, settings.console_url
        )
        self._reader = Reader(storage.folder)
        self._overheard = Overheard()
        self.platforms: dict[str, Platform] = {}
        self._answering = Lanes(self._answer_next)
        self._sending = Lanes(Sender(storage, self.platforms).send_next)

    async def warm_up(self) -> None:
        """Builds the indexes now, so that the first person does not wait for them."""
        library = self._storage.library
        await asyncio.gather(
            self._reader.warm_up(),
            self._storage.read(lambda _: read_message(WARM_UP, [], library.current())),
        )

    async def accept(self, message: Incoming) -> Receipt:
        """Acknowledge only after this returns. If it raises, the message was not stored."""
        now, earlier = time.time(), self._overheard.parts_before(message)
        receipt = await self._storage.write(
            lambda db: inbox.admit(db, message, self._admission, now, earlier), is_urgent=True
        )
        metrics.MESSAGES.labels(message.platform, receipt).inc()
        if receipt in ("stored", "refused"):
            lanes = self._answering if receipt == "stored" else self._sending
            lanes.wake((message.platform, message.conversation))
        return receipt

    async def sweep_for_ever(self) -> None:
        """Finds work left by a crash or added by another process, and expires old pastes."""
        expired_at, days = 0.0, self._settings.retention_days
        while True:
            try:
                await self._wake_waiting()
                if time.time() - expired_at > EXPIRE_SECONDS:
                    await self._storage.write(lambda db: retention.expire(db, days))
                    await self._storage.read(retention.erase_traces)
                    expired_at = time.time()
            except sqlite3.Error as error:
                log.warning("database unavailable", extra={"error": str(error)})
            await asyncio.sleep(SWEEP_SECONDS)

    async def _wake_waiting(self) -> None:
        queues = (
            ("inbox", inbox.waiting, self._answering),
            ("outbox", outbox.waiting, self._sending),
        )
        for name, find, lanes in queues:
            waiting = await self._storage.read(find)
            metrics.WAITING.labels(name).set(len(waiting))
            for lane in waiting:
                if lane[0] in self.platforms and lane not in lanes.tasks:
                    lanes.wake(lane)

    async def finish(self, seconds: float) -> None:
        """Completes what is in hand. What does not fit the time stays stored for the next start."""
        deadline = time.monotonic() + seconds
        with contextlib.suppress(sqlite3.Error):
            await self._wake_waiting()
        while tasks := [*self._answering.tasks.values(), *self._sending.tasks.values()]:
            if time.monotonic() >= deadline:
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks)
                break
            await asyncio.wait(tasks, timeout=deadline - time.monotonic())
        self._reader.close()

    async def _answer_next(self, platform: str, conversation: str) -> bool:
        # Taken first: every part that arrived before now is stored before the batch is read.
        now = time.time()
        batch = await self._storage.read(lambda db: inbox.next_batch(db, platform, conversation))
        if not batch:
            return False
        if batch.complete_at > now:
            await asyncio.sleep(min(batch.complete_at - time.time(), inbox.WAIT_AFTER_LONG))
        elif batch.attempts >= MOST_ATTEMPTS:
            log.error("a message killed its process every time", extra={"platform": platform})
            await self._apologise(batch)
        else:
            await self._attempt(batch)
        return True

    async def _attempt(self, batch: Batch) -> None:
        message = batch.message
        # Counted first, so that a message that kills the process is not tried for ever.
        await self._storage.insist(lambda db: inbox.count_attempt(db, batch))
        try:
            with metrics.ANSWER_SECONDS.time():
                reading = await self._reader.read(message, self.platforms[message.platform])
                await self._commit(batch, lambda: self._assistant.respond(message, reading))
        except BrokenExecutor:
            log.warning("a reading process died", extra={"platform": message.platform})
            # Apart, so that the messages that died together do not do so again.
            await asyncio.sleep(random.uniform(0, 2) * (batch.attempts + 1))
        except Exception:
            log.exception("could not answer a message", extra={"platform": message.platform})
            await self._apologise(batch)
        if message.command == "forget":
            await self._storage.read(retention.erase_traces)

    async def _apologise(self, batch: Batch) -> None:
        message, language = batch.message, batch.message.language or "en"
        metrics.MESSAGES.labels(message.platform, "failed").inc()
        apology = answer(message, notice(say("chat.apology", language), language))
        await self._commit(batch, lambda: [] if message.reach == "overheard" else [apology])

    async def _commit(self, batch: Batch, replies: Callable[[], list[Outgoing]]) -> None:
        """The case, the replies and the end of the message are one transaction."""

        def work(db: Database) -> list[Outgoing]:
            written = replies()
            outbox.add(db, written, [batch.message.person])
            inbox.finish(db, batch)
            return written

        for reply in await self._storage.insist(work):
            if reply.platform in self.platforms:
                self._sending.wake((reply.platform, reply.conversation))

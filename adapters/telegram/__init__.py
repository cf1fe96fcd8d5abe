"""Telegram, by polling or by webhook."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator

import httpx
from aiohttp import web
from telegram import Bot, LinkPreviewOptions, ReplyParameters, WebhookInfo
from telegram.constants import ChatAction, ParseMode
from telegram.error import BadRequest, ChatMigrated
from telegram.request import HTTPXRequest

from adapters.delivery.download import download
from adapters.delivery.platform import Accept, Check
from adapters.settings import Settings
from adapters.telegram import render
from adapters.telegram.failures import failures
from adapters.telegram.receiver import PATH, Receiver
from adapters.telegram.render import Part
from bot.limits import Refused
from bot.messages import FileRef, Incoming, Route
from bot.replies.reply import Attachment, Reply

# Telegram takes about 30 messages a second, and httpx slows down with many requests waiting.
SENDS_AT_ONCE = 8
log = logging.getLogger(__name__)


class Telegram:
    name = "telegram"
    # A chat action is shown for five seconds.
    sign_seconds: float | None = 4.0

    def __init__(self, settings: Settings, accept: Accept) -> None:
        self._requests = HTTPXRequest(read_timeout=30), HTTPXRequest(1)
        self._bot = Bot(
            settings.telegram_token,
            f"{settings.telegram_api_url}/bot",
            f"{settings.telegram_api_url}/file/bot",
            *self._requests,
        )
        self._files = httpx.AsyncClient(timeout=30)
        self._receiver = Receiver(self._bot, settings, accept)
        self._send_turns = asyncio.Semaphore(SENDS_AT_ONCE)

    def routes(self) -> list[web.RouteDef]:
        return [web.post(PATH, self._receiver.on_webhook)] if self._receiver.webhook_url else []

    def receive(self) -> AsyncIterator[None]:
        return self._receiver.receive()

    async def examine(self) -> AsyncIterator[Check]:
        with failures():
            me, webhook = await self._bot.get_me(), await self._bot.get_webhook_info()
        yield Check("ok", f"TELEGRAM_BOT_TOKEN is @{me.username}")
        if me.can_read_all_group_messages:
            yield Check("ok", "privacy mode is off")
        else:
            yield Check(
                "warn",
                "privacy mode is on, so in groups the bot misses mentions and the rest of a long "
                "paste. Send /setprivacy to @BotFather, choose Disable, and add the bot again.",
            )
        yield _examine_webhook(webhook, self._receiver.webhook_url)

    def render(self, reply: Reply, route: Route) -> list[Part | Attachment]:
        return [*render.render(reply), *reply.files]

    async def send(self, route: Route, part: Part | Attachment) -> None:
        async with self._send_turns:
            with failures():
                try:
                    await self._send(route, part)
                except ChatMigrated as moved:
                    await self._send({"chat": str(moved.new_chat_id)}, part)

    async def _send(self, route: Route, part: Part | Attachment) -> None:
        if not isinstance(part, Attachment):
            return await self._send_text(route, part)
        try:
            await self._bot.send_document(
                _chat(route),
                part.text.encode(),
                filename=part.name,
                message_thread_id=_topic(route),
                reply_parameters=_reply_to(route),
            )
        except BadRequest as refused:
            # A group can allow text and forbid files.
            log.warning("sent a file as text", extra={"platform": self.name, "error": str(refused)})
            for page in render.render(Reply(files=[part]).inlined()):
                await self._send_text(route, page)
        return None

    async def _send_text(self, route: Route, part: Part) -> None:
        await self._bot.send_message(
            _chat(route),
            part.html,
            ParseMode.HTML,
            reply_markup=part.keyboard,
            message_thread_id=_topic(route),
            link_preview_options=LinkPreviewOptions(is_disabled=True),
            reply_parameters=_reply_to(route),
        )

    async def download(self, file: FileRef) -> bytes:
        with failures():
            try:
                found = await self._bot.get_file(file.handle)
            except BadRequest as refused:
                if "too big" in refused.message:
                    raise Refused("file_too_large") from None
                raise
        own = f"{self._bot.base_file_url}/"
        return await download(
            self._files, found.file_path or "", lambda url: url.startswith(own), is_page=True
        )

    async def show_reading(self, message: Incoming) -> None:
        await self._bot.send_chat_action(
            int(message.chat), ChatAction.TYPING, _topic(message.route)
        )

    async def close(self) -> None:
        for request in self._requests:
            await request.shutdown()
        await self._files.aclose()


def _chat(route: Route) -> int:
    return int(route.get("chat") or route["user"])


def _reply_to(route: Route) -> ReplyParameters | None:
    asked = route.get("reply_to")
    return ReplyParameters(int(asked), allow_sending_without_reply=True) if asked else None


def _topic(route: Route) -> int | None:
    return int(route["topic"]) if "topic" in route else None


def _examine_webhook(webhook: WebhookInfo, wanted: str) -> Check:
    if wanted.startswith("http://"):
        return Check("fail", "Telegram calls only https:// addresses. Fix KSDIAG_PUBLIC_URL.")
    if webhook.url != wanted:
        return Check(
            "warn",
            f"the webhook is {webhook.url or 'not set'}. `ksdiag serve` will "
            + (f"set it to {wanted}." if wanted else "delete it and poll.")
            + " If that is wrong, fix KSDIAG_PUBLIC_URL.",
        )
    if wanted and webhook.last_error_message and webhook.pending_update_count:
        return Check(
            "fail",
            f"Telegram cannot call the webhook ({webhook.last_error_message}). "
            "See that KSDIAG_PUBLIC_URL reaches this bot's PORT.",
        )
    return Check("ok", f"the webhook is {wanted}" if wanted else "no webhook is set: the bot polls")

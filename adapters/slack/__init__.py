"""Slack, over Socket Mode or signed HTTP."""

from __future__ import annotations

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator
from pathlib import Path

import yaml
from aiohttp import web
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_sdk.signature import SignatureVerifier

from adapters import metrics
from adapters.delivery.platform import Accept, Check, Undeliverable
from adapters.settings import Settings
from adapters.slack import render, socket_mode
from adapters.slack.api import SlackApi, failures
from adapters.slack.listeners import build_app
from adapters.slack.markup import Payload
from bot.locales import say
from bot.messages import FileRef, Incoming, Route
from bot.replies.reply import Attachment, Reply

MANIFEST = Path(__file__).with_name("manifest.yaml")
PATH = "/slack/events"
CHECK_SECONDS = 60
log = logging.getLogger(__name__)


class Slack:
    name = "slack"
    sign_seconds: float | None = None

    def __init__(self, settings: Settings, accept: Accept) -> None:
        self._settings = settings
        self._api = SlackApi(settings)
        self._app = build_app(self._api, accept)

    def routes(self) -> list[web.RouteDef]:
        return [web.post(PATH, self._on_request)] if self._settings.slack_signing_secret else []

    async def _on_request(self, request: web.Request) -> web.Response:
        verifier = SignatureVerifier(self._settings.slack_signing_secret)
        if not verifier.is_valid_request(await request.read(), request.headers):
            metrics.MESSAGES.labels(self.name, "unauthorized").inc()
            if "X-Slack-Signature" in request.headers:
                log.warning("refused a signature: check SLACK_SIGNING_SECRET and the clock")
            raise web.HTTPUnauthorized(text="The signature is missing, stale or wrong.")
        response = await self._app.async_dispatch(await to_bolt_request(request))
        return await to_aiohttp_response(response)

    async def receive(self) -> AsyncIterator[None]:
        await self._api.identify()
        if self._settings.slack_app_token:
            async for _ in socket_mode.receive(self._api, self._app):
                yield
        while True:
            yield
            await asyncio.sleep(CHECK_SECONDS)
            await self._api.identify()

    async def examine(self) -> AsyncIterator[Check]:
        identity = await self._api.identify()
        yield Check("ok", f"SLACK_BOT_TOKEN is @{identity['user']} in {identity['team']}")
        needed = yaml.safe_load(MANIFEST.read_bytes())["oauth_config"]["scopes"]["bot"]
        granted = identity.headers.get("x-oauth-scopes", "").replace(",", " ").split()
        if missing := ", ".join(scope for scope in needed if scope not in granted):
            fix = "Add them under OAuth & Permissions, then reinstall the app."
            yield Check("fail", f"scopes are missing: {missing}. {fix}")
        else:
            yield Check("ok", "every scope is granted")
        if self._settings.slack_app_token:
            await self._api.socket_url()
            yield Check("ok", "SLACK_APP_TOKEN opens Socket Mode")
        else:
            url = (self._settings.public_url or "https://YOUR_HOST") + PATH
            yield Check(
                "warn",
                f"only Slack can test SLACK_SIGNING_SECRET: see that {url} shows as verified "
                "under Event Subscriptions",
            )

    def render(self, reply: Reply, route: Route) -> list[Payload | Attachment]:
        return render.render(reply, route)

    async def send(self, route: Route, part: Payload | Attachment) -> None:
        if not isinstance(part, Attachment):
            return await self._post(route, part)
        try:
            await self._api.upload(route["channel"], route.get("thread"), part)
        except Undeliverable as error:
            # The scope is missing, the bot is no member, or the workspace forbids uploads.
            log.warning("sent a file as text", extra={"platform": self.name, "error": str(error)})
            for message in render.messages(Reply(files=[part]).inlined(), route):
                await self._post(route, message)
        return None

    async def _post(self, route: Route, part: Payload) -> None:
        channel, thread, user = route.get("channel"), route.get("thread"), route.get("user")
        if channel and not user:
            return await self._api.post(channel, thread, part)
        # The bot may be no member of the channel, and a response URL lasts 30 minutes or 5 uses.
        if channel:
            with contextlib.suppress(Undeliverable):
                return await self._api.post(channel, thread, part)
        if url := route.get("response_url"):
            placed = {"response_type": "ephemeral", "replace_original": False}
            if channel:
                placed |= {"response_type": "in_channel"} | (
                    {"thread_ts": thread} if thread else {}
                )
            with contextlib.suppress(Undeliverable):
                return await self._api.respond(url, part | placed)
        return await self._api.post(route["user"], None, part)

    async def download(self, file: FileRef) -> bytes:
        return await self._api.download(file)

    async def show_reading(self, message: Incoming) -> None:
        text, route = say("chat.reading", message.language or "en"), message.route
        if "response_url" in route:
            return await self._api.respond(route["response_url"], {"text": text})
        with failures():
            await self._api.client.chat_postEphemeral(
                channel=message.chat, user=message.user, thread_ts=route.get("thread"), text=text
            )
        return None

    async def close(self) -> None:
        await self._api.close()

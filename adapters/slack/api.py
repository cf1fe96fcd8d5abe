"""Calls to Slack, with its failures sorted into those worth retrying and the rest."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from adapters.delivery.download import download
from adapters.delivery.platform import TryLater, Undeliverable, WrongSetting, retry_after
from adapters.settings import Settings
from bot.messages import FileRef
from bot.replies.reply import Attachment

_SLACK_URL = re.compile(r"https://(files|files-origin|hooks)\.slack(-gov)?\.com/")
_WRONG_TOKEN = {
    "invalid_auth", "not_authed", "account_inactive", "token_revoked", "token_expired",
    "not_allowed_token_type",
}  # fmt: skip
_PASSING = {
    "ratelimited", "rate_limited", "internal_error", "fatal_error", "service_unavailable",
    "request_timeout",
}  # fmt: skip
_WHERE_TO_FIND = {
    "SLACK_BOT_TOKEN": "Copy the Bot User OAuth Token from the app's OAuth & Permissions page",
    "SLACK_APP_TOKEN": "Make an app-level token with connections:write under Basic Information",
}


def proxy_for(url: str) -> str | None:
    """The SDK reads HTTPS_PROXY by itself, but not NO_PROXY."""
    parts = urlsplit(url)
    return None if proxy_bypass(parts.netloc) else getproxies().get(parts.scheme)


@contextmanager
def failures(token: str = "SLACK_BOT_TOKEN") -> Iterator[None]:
    """`token` names the setting that the calls within use."""
    try:
        yield
    except SlackApiError as failure:
        response = failure.response
        if not isinstance(response, AsyncSlackResponse):
            raise TryLater("Slack's answer was unreadable") from None
        error = response.data.get("error") if isinstance(response.data, dict) else None
        if error in _WRONG_TOKEN or (error == "missing_scope" and token == "SLACK_APP_TOKEN"):
            raise WrongSetting(
                f"Slack refused {token} ({error}). {_WHERE_TO_FIND[token]}."
            ) from None
        if not error or error in _PASSING or response.status_code >= 500:
            wait = retry_after(response.headers.get("Retry-After"))
            raise TryLater(error or f"HTTP {response.status_code}", wait) from None
        raise Undeliverable(error) from None
    except (aiohttp.ClientError, TimeoutError) as error:
        raise TryLater(f"cannot reach Slack ({type(error).__name__})") from None


def _require_success(response: aiohttp.ClientResponse, name: str) -> None:
    status = response.status
    if status == 429 or status >= 500:
        raise TryLater(f"HTTP {status}", retry_after(response.headers.get("Retry-After")))
    if status != 200:
        raise Undeliverable(f"{name} gave HTTP {status}")


class SlackApi:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._session = aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=30))
        self.client = AsyncWebClient(
            settings.slack_bot_token,
            settings.slack_api_url,
            session=self._session,
            retry_handlers=[],
        )
        self.client.proxy = proxy_for(settings.slack_api_url)
        self._files = httpx.AsyncClient(
            headers={"Authorization": f"Bearer {settings.slack_bot_token}"}, timeout=30
        )
        self._bot_user = ""

    def is_own(self, url: str) -> bool:
        api = urlsplit(self._settings.slack_api_url)
        return bool(_SLACK_URL.match(url)) or url.startswith(f"{api.scheme}://{api.netloc}/")

    async def identify(self) -> AsyncSlackResponse:
        with failures():
            identity = await self.client.auth_test()
        self._bot_user = identity["user_id"]
        return identity

    async def bot_user(self) -> str:
        if not self._bot_user:
            await self.identify()
        return self._bot_user

    async def socket_url(self) -> str:
        with failures("SLACK_APP_TOKEN"):
            opened = await self.client.apps_connections_open(
                app_token=self._settings.slack_app_token
            )
        return str(opened["url"])

    async def post(self, channel: str, thread: str | None, message: dict[str, Any]) -> None:
        with failures():
            await self.client.chat_postMessage(channel=channel, thread_ts=thread, **message)

    async def upload(self, channel: str, thread: str | None, file: Attachment) -> None:
        """In three steps of its own: the SDK's helper does not tell a passing failure apart."""
        data = file.text.encode()
        with failures():
            slot = await self.client.files_getUploadURLExternal(
                filename=file.name, length=len(data)
            )
            if not self.is_own(url := slot["upload_url"]):
                raise Undeliverable("the upload URL is not on Slack's own host")
            async with self._session.post(
                url, data=data, proxy=proxy_for(url), allow_redirects=False
            ) as response:
                _require_success(response, "the upload URL")
            await self.client.files_completeUploadExternal(
                files=[{"id": slot["file_id"], "title": file.name}],
                channel_id=channel,
                thread_ts=thread,
            )

    async def respond(self, url: str, message: dict[str, Any]) -> None:
        if not self.is_own(url):
            raise Undeliverable("the response URL is not on Slack's own host")
        with failures():
            async with self._session.post(
                url, json=message, proxy=proxy_for(url), allow_redirects=False
            ) as response:
                status, body = response.status, await response.read()
        if re.search(rb'(expired|used)_url|"ok": ?false', body) and status != 429:
            raise Undeliverable("the response URL is used up")
        _require_success(response, "the response URL")

    async def download(self, file: FileRef) -> bytes:
        url = file.handle
        if "/" not in url:
            # Events from channels shared with another workspace give only the file's id.
            with failures():
                found = (await self.client.files_info(file=url))["file"]
            url = found.get("url_private_download") or found.get("url_private", "")
        return await download(self._files, url, self.is_own, file.name.endswith((".html", ".htm")))

    async def close(self) -> None:
        await self._session.close()
        await self._files.aclose()

"""Settings, all from the environment."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import click


class SettingError(click.ClickException):
    """Names the setting to fix, and never shows its value."""

    exit_code = 2


def data_folder(environ: Mapping[str, str] = os.environ) -> Path:
    shared = Path(environ.get("XDG_DATA_HOME") or "~/.local/share")
    return Path(environ.get("KSDIAG_DATA_DIR") or shared / "ksdiag").expanduser()


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    host: str = "127.0.0.1"
    port: int = 8080
    public_url: str = ""
    # Both as platform:id.
    maintainers: frozenset[str] = frozenset()
    allowed_chats: frozenset[str] = frozenset()
    messages_a_minute: int = 40
    retention_days: int = 30
    api_token: str = field(default="", repr=False)
    slack_bot_token: str = field(default="", repr=False)
    slack_app_token: str = field(default="", repr=False)
    slack_signing_secret: str = field(default="", repr=False)
    slack_api_url: str = "https://slack.com/api/"
    telegram_token: str = field(default="", repr=False)
    telegram_api_url: str = "https://api.telegram.org"

    @property
    def tokens(self) -> list[str]:
        slack = self.slack_bot_token, self.slack_app_token, self.slack_signing_secret
        return list(filter(None, [*slack, self.telegram_token, self.api_token]))

    @property
    def console_url(self) -> str:
        return self.public_url or f"http://localhost:{self.port}"


def read_settings(environ: Mapping[str, str] = os.environ) -> Settings:
    def text(name: str, pattern: str, hint: str, default: str = "") -> str:
        value = environ.get(name, "").strip().strip("\"'")
        if value and not re.fullmatch(pattern, value):
            raise SettingError(f"{name} {hint}")
        return value or default

    def number(name: str, default: int) -> int:
        return int(text(name, r"[1-9]\d{0,6}", "must be a whole number above 0", str(default)))

    def url(name: str, default: str = "") -> str:
        return text(name, r"https?://\S+", "must start with https:// or http://", default).rstrip(
            "/"
        )

    def ids(name: str, example: str) -> frozenset[str]:
        listed = text(
            name, r"(?:(?:slack|telegram):-?\w+[\s,]*)+", f"must be a list such as {example}"
        )
        return frozenset(listed.replace(",", " ").split())

    public_url = url("KSDIAG_PUBLIC_URL")
    signing_secret = text("SLACK_SIGNING_SECRET", r"\S+", "must be the app's Signing Secret")
    app_token = text(
        "SLACK_APP_TOKEN", r"xapp-\S+", "must be an app-level token, which starts with xapp-"
    )
    is_called = public_url or (signing_secret and not app_token)
    host = "0.0.0.0" if is_called else Settings.host
    settings = Settings(
        data_dir=data_folder(environ),
        host=text("KSDIAG_HOST", r"[\w.:-]+", "must be an address to listen on", host),
        port=int(text("PORT", r"\d{1,5}", "must be a port number", str(Settings.port))),
        public_url=public_url,
        maintainers=ids("KSDIAG_MAINTAINERS", "slack:U012ABC,telegram:12345"),
        allowed_chats=ids("KSDIAG_ALLOWED_CHATS", "slack:C012ABC,telegram:-10012345"),
        messages_a_minute=number("KSDIAG_MESSAGES_A_MINUTE", Settings.messages_a_minute),
        retention_days=number("KSDIAG_RETENTION_DAYS", Settings.retention_days),
        api_token=text("KSDIAG_API_TOKEN", r"[!-~]+", "must have no spaces, and only ASCII"),
        slack_bot_token=text(
            "SLACK_BOT_TOKEN",
            r"xoxb-\S+",
            "must be the Bot User OAuth Token, which starts with xoxb-",
        ),
        slack_app_token=app_token,
        slack_signing_secret=signing_secret,
        slack_api_url=url("KSDIAG_SLACK_API_URL", Settings.slack_api_url) + "/",
        telegram_token=text(
            "TELEGRAM_BOT_TOKEN",
            r"\d+:[\w-]+",
            "must be the token from @BotFather, such as 123456:ABC...",
        ),
        telegram_api_url=url("KSDIAG_TELEGRAM_API_URL", Settings.telegram_api_url),
    )
    has_transport = settings.slack_app_token or settings.slack_signing_secret
    if settings.slack_bot_token and not has_transport:
        raise SettingError(
            "SLACK_BOT_TOKEN also needs SLACK_APP_TOKEN (Socket Mode) "
            "or SLACK_SIGNING_SECRET (HTTP)"
        )
    if has_transport and not settings.slack_bot_token:
        raise SettingError(
            "SLACK_BOT_TOKEN is not set, though SLACK_APP_TOKEN or SLACK_SIGNING_SECRET is"
        )
    return settings

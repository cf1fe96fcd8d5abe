"""A Slack message as its sender typed it."""

from __future__ import annotations

import re
from typing import Any
from xml.sax.saxutils import unescape

from adapters.slack.blocks import text_in
from bot.messages import FileRef

Payload = dict[str, Any]

_LINK = re.compile(r"<([@#!]|[a-z][a-z0-9+.-]*:)([^<>|\s]*)(?:\|([^<>]*))?>")
_ONLY_EMOJI = re.compile(r"(?:\s*:[a-z+-][\w+-]*:)+\s*")


def typed(text: str) -> str:
    """Undoes auto-links, code fences and escaping."""
    if _ONLY_EMOJI.fullmatch(text):
        # Slack sends their names, such as :+1:, which would be read as a program's output.
        return "🙂"
    return unescape(re.sub(r"\n?```\n?", "\n", _LINK.sub(_link_text, text)))


def _link_text(link: re.Match[str]) -> str:
    kind, target, label = link.groups()
    if kind in "@#!":
        return ("#" if kind == "#" else "@") + (label or target).lstrip("@")
    # Slack shortens the label of a long address.
    return label if label and "…" not in label else kind + target


def text_of(message: Payload) -> str:
    """With the messages that it forwards, but not the previews of its links."""
    return "\n".join(filter(None, map(_shown, (message, *_forwarded(message)))))


def _shown(part: Payload) -> str:
    """Where there are blocks, `text` may be only the line for notifications."""
    shared = [held.get("message", {}).get("blocks") for held in part.get("message_blocks") or []]
    if in_blocks := text_in([part.get("blocks"), *shared], typed):
        return in_blocks
    fields = [field.get("value") for field in part.get("fields") or []]
    return typed("\n".join(filter(None, [part.get("text"), *fields])))


def files_of(message: Payload) -> list[FileRef]:
    return [
        FileRef(
            handle=file.get("url_private_download") or file.get("url_private") or file["id"],
            name=file.get("name") or "",
            size=file.get("size"),
        )
        for part in (message, *_forwarded(message))
        for file in part.get("files") or []
    ]


def _forwarded(message: Payload) -> list[Payload]:
    return [
        attached
        for attached in message.get("attachments") or []
        if attached.get("is_share") or attached.get("is_msg_unfurl") or "from_url" not in attached
    ]

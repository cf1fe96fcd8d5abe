"""Slack's events and interactions as the bot's messages.

A route holds the ways to answer, tried in this order: `channel`, `response_url`, `user`. It may
name a `thread`. Without a channel, only the person sees the answer.
"""

from __future__ import annotations

import json
import re
from typing import Any, Literal

from adapters.slack import render
from adapters.slack.markup import Payload, files_of, text_of, typed
from bot.messages import Incoming, Route
from bot.store.inbox import LONG_PART, WAIT_AFTER_LONG

_FROM_PEOPLE = (None, "file_share", "thread_broadcast", "me_message")
# Stand for a thread's timestamp: answers only the asker sees, and answers posted to the channel.
_PRIVATE, _POSTED = "private", "posted"


def _is_direct(channel: str) -> bool:
    return channel.startswith("D")


def _incoming(channel: str, user: str, thread: str, route: Route, **fields: Any) -> Incoming:
    return Incoming(
        platform="slack",
        chat=channel,
        user=user,
        in_group=not (_is_direct(channel) or fields.get("private")),
        conversation=f"direct:{user}" if _is_direct(channel) else f"{channel}:{thread}:{user}",
        route={name: value for name, value in route.items() if value},
        **fields,
    )


class Events:
    """Remembers long messages for a moment: the rest of a split one is not in its thread."""

    def __init__(self) -> None:
        self._long: dict[tuple[str, str], tuple[float, str]] = {}

    def read(self, event: Payload, bot: str) -> Incoming | None:
        channel, message = event.get("channel", ""), event
        is_change = event.get("subtype") == "message_changed"
        if is_change:
            message = event["message"]
            # Link previews and reply counts change a message too.
            if message.get("text") == event.get("previous_message", {}).get("text"):
                return None
        user, ts = message.get("user"), message.get("ts", "")
        if message.get("bot_id") or user in (None, bot, "USLACKBOT"):
            return None
        if message.get("subtype") not in _FROM_PEOPLE:
            return None
        edited_at = message.get("edited", {}).get("ts")
        # A slash command cannot run in a thread, so people send it there as text.
        address = rf"<@{bot}(?:\|[^>]*)?>[:,]? ?|^\s*/ksdiag(?:\s+|$)"
        text, mentions = re.subn(address, "", message.get("text") or "")
        # What a person typed is in the blocks too, with the mention.
        others = [block for block in message.get("blocks") or [] if block["type"] != "rich_text"]
        own = {"type": "section", "text": {"type": "mrkdwn", "text": text}}
        text = text_of(message | {"text": text, "blocks": [own, *others]})
        thread = message.get("thread_ts", "")
        reach: Literal["addressed", "thread", "overheard"] = "thread" if thread else "overheard"
        if mentions or _is_direct(channel) or event["type"] == "app_mention":
            reach = "addressed"
        if not (thread or _is_direct(channel)):
            thread = ts if edited_at else self._first_part((channel, str(user)), ts, text)
        return _incoming(
            channel,
            str(user),
            _POSTED if message.get("parent_user_id") == bot else thread,
            {"channel": channel, "thread": thread},
            # A mention comes twice, as two events with one timestamp.
            key=f"{channel}:{ts}:{edited_at or ''}",
            reach=reach,
            private=_is_direct(channel),
            text=text,
            files=files_of(message),
            message_id=ts,
            edited=bool(edited_at),
            sent_at=float(ts),
        )

    def _first_part(self, sender: tuple[str, str], ts: str, text: str) -> str:
        at = float(ts)
        self._long = {who: last for who, last in self._long.items() if at - last[0] < 60}
        last_at, first = self._long.get(sender, (0.0, ts))
        first = first if abs(at - last_at) <= WAIT_AFTER_LONG else ts
        if len(text) >= LONG_PART:
            self._long[sender] = at, first
        return first


def _private(channel: str, user: str, url: str, thread: str = "", **fields: Any) -> Incoming:
    route = {"response_url": url, "user": user, "thread": thread}
    return _incoming(channel, user, _PRIVATE, route, private=True, **fields)


def from_command(command: Payload) -> Incoming:
    channel, user, url = command["channel_id"], command["user_id"], command["response_url"]
    return _private(channel, user, url, key=command["trigger_id"], text=typed(command["text"]))


def from_dialog(body: Payload) -> Incoming:
    view = body["view"]
    (channel, url), values = json.loads(view["private_metadata"]), view["state"]["values"]
    return _private(
        channel,
        body["user"]["id"],
        url,
        key=view["id"],
        text=values.get("text", {}).get("text", {}).get("value") or "",
        files=files_of(values.get("files", {}).get("files", {})),
    )


def from_shortcut(body: Payload) -> Incoming:
    message = body["message"]
    return _private(
        body["channel"]["id"],
        body["user"]["id"],
        body["response_url"],
        message.get("thread_ts") or message["ts"],
        key=body["trigger_id"],
        quoted=text_of(message),
        files=files_of(message),
    )


def from_button(body: Payload, bot: str) -> Incoming:
    action, channel, user = body["actions"][0], body["channel"]["id"], body["user"]["id"]
    fields = {"key": body["trigger_id"], "button": action["value"]}
    url, message = body.get("response_url", ""), body.get("message", {})
    route = {"channel": channel, "response_url": url, "user": user}
    source = render.source_thread(action)
    if action["action_id"] == render.GO_ON_DIRECTLY:
        moved = _private(channel, user, url, **fields)
        return moved.model_copy(update={"conversation": f"direct:{user}", "route": {"user": user}})
    if action["action_id"] == render.POST:
        return _incoming(channel, user, source or _POSTED, route | {"thread": source}, **fields)
    if body.get("container", {}).get("is_ephemeral"):
        return _private(channel, user, url, source, **fields)
    thread = message.get("thread_ts", "")
    if _is_direct(channel):
        # No response URL: this may be an answer posted in two people's chat, which is not private.
        route = {"channel": channel, "thread": thread, "user": user}
        return _incoming(channel, user, "", route, private=True, **fields)
    is_posted = thread in ("", message.get("ts")) or message.get("parent_user_id") == bot
    route["thread"] = thread or message.get("ts", "")
    return _incoming(channel, user, _POSTED if is_posted else thread, route, **fields)

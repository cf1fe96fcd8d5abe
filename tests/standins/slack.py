"""People in a Slack workspace. Each action returns once the bot has acknowledged it."""

import asyncio
import json
import re
import time
from urllib.parse import urlencode
from xml.sax.saxutils import escape

from slack_sdk.signature import SignatureVerifier

from tests.standins.base import PATIENCE_SECONDS, numbers, split, until
from tests.standins.slack_api import (
    APP,
    APP_TOKEN,
    BOT,
    BOT_TOKEN,
    SIGNING_SECRET,
    SlackApi,
    timestamp,
)

SUBSCRIBED = APP["settings"]["event_subscriptions"]["bot_events"]
KINDS = {"C": ("channel", "channels"), "G": ("group", "groups"), "D": ("im", "im")}


def marked_up(text):
    """Escaped and auto-linked, as Slack sends what was typed."""
    linked = re.sub(r"https?://[^\s\"'\\&|`]+", r"<\g<0>>", escape(text))
    return linked.replace("@ksdiag", f"<@{BOT}>")


class SlackStandin(SlackApi):
    # Set for signed HTTP. Without it, everything goes over Socket Mode.
    request_url = None

    def __init__(self):
        super().__init__()
        self.ack_seconds = []

    def settings(self, http=False):
        secret = (
            {"SLACK_SIGNING_SECRET": SIGNING_SECRET} if http else {"SLACK_APP_TOKEN": APP_TOKEN}
        )
        return {"SLACK_BOT_TOKEN": BOT_TOKEN, "KSDIAG_SLACK_API_URL": f"{self.url}/api/", **secret}

    async def deliver(self, kind, payload):
        """The acknowledgement's payload."""
        started = time.monotonic()
        if self.request_url:
            status, text = await self.post(kind, payload)
            assert status == 200, (status, text)
            ack = json.loads(text) if text.startswith("{") else {"text": text} if text else {}
        else:
            socket, _ = (await until(lambda: self.sockets))[-1]
            self.acks[id_ := str(next(numbers))] = waiting = asyncio.Future()
            await socket.send_json({"type": kind, "envelope_id": id_, "payload": payload})
            ack = await asyncio.wait_for(waiting, PATIENCE_SECONDS)
        self.ack_seconds.append(time.monotonic() - started)
        return ack

    async def post(self, kind, payload, secret=SIGNING_SECRET, age=0):
        form = {"payload": json.dumps(payload)} if kind == "interactive" else payload
        is_event, at = kind == "events_api", str(int(time.time()) - age)
        body = json.dumps(payload) if is_event else urlencode(form)
        headers = {
            "Content-Type": "application/" + ("json" if is_event else "x-www-form-urlencoded")
        }
        if secret:
            signature = SignatureVerifier(secret).generate_signature(timestamp=at, body=body)
            headers |= {"X-Slack-Request-Timestamp": at, "X-Slack-Signature": signature}
        async with self.client.post(self.request_url, data=body, headers=headers) as response:
            return response.status, await response.text()

    def file(self, name, content, **fields):
        self.files[id_ := f"F{next(numbers)}"] = content
        size = len(content) if isinstance(content, bytes) else None
        url = f"{self.url}/files/{id_}"
        return {"id": id_, "name": name, "size": size, "url_private_download": url} | fields

    def message(self, user, channel, text, thread=None, **fields):
        event = {"type": "message", "channel": channel, "channel_type": KINDS[channel[0]][0]}
        event |= {"user": user, "ts": timestamp(), "text": marked_up(text)}
        if thread:
            event |= {"thread_ts": thread, "parent_user_id": self.history[thread]["user"]}
        if "files" in fields:
            event["subtype"] = "file_share"
        self.history[event["ts"]] = event | fields
        return event | fields

    def envelope(self, event):
        id_ = f"Ev{next(numbers)}"
        return {"type": "event_callback", "team_id": "T1", "event_id": id_, "event": event}

    async def event(self, event):
        is_group_dm = event.get("channel_type") == "mpim"
        kind = "mpim" if is_group_dm else KINDS[event["channel"][0]][1]
        assert f"message.{kind}" in SUBSCRIBED and f"{kind}:history" in self.scopes
        await self.deliver("events_api", self.envelope(event))
        if f"<@{BOT}>" in event.get("text", "") and kind not in ("im", "mpim"):
            assert "app_mention" in SUBSCRIBED and "app_mentions:read" in self.scopes
            await self.deliver("events_api", self.envelope(event | {"type": "app_mention"}))

    async def say(self, user, channel, text, thread=None, **fields):
        """Returns the first of the messages that Slack splits the text into."""
        parts = [self.message(user, channel, part, thread, **fields) for part in split(text, 4000)]
        for part in parts:
            await self.event(part)
        return parts[0]

    async def edit(self, message, text):
        edited = message | {"text": marked_up(text), "edited": {"ts": timestamp()}}
        change = {"subtype": "message_changed", "message": edited, "previous_message": message}
        await self.event({"type": "message", "channel": message["channel"], **change})

    def _trigger(self, user, channel, uses=5, age=0):
        self.triggers[id_ := f"{next(numbers)}.1"] = time.monotonic() - age
        return {"trigger_id": id_, "response_url": self.response_url(channel, user, uses)}

    async def command(self, user, channel, text, uses=5, age=0, **fields):
        (command,) = APP["features"]["slash_commands"]
        payload = {"command": command["command"], "text": marked_up(text), "team_id": "T1"}
        payload |= {"user_id": user, "channel_id": channel}
        payload |= self._trigger(user, channel, uses, age) | fields
        ack = await self.deliver("slash_commands", payload)
        return ack or self.views.get(payload["trigger_id"])

    async def _interact(self, kind, user, channel, **fields):
        who = {"team": {"id": "T1"}, "user": {"id": user}, "channel": {"id": channel}}
        payload = {"type": kind, **who, **self._trigger(user, channel), **fields}
        return await self.deliver("interactive", payload)

    async def submit(self, user, view, text=None, files=()):
        given = {"plain_text_input": {"value": text}, "file_input": {"files": list(files)}}
        values = {
            block["block_id"]: {block["element"]["action_id"]: given[block["element"]["type"]]}
            for block in view["blocks"]
        }
        view = view | {"state": {"values": values}}
        payload = {"type": "view_submission", "team": {"id": "T1"}, "user": {"id": user}}
        return await self.deliver("interactive", payload | {"view": view})

    async def shortcut(self, user, message):
        (shortcut,) = APP["features"]["shortcuts"]
        fields = {"callback_id": shortcut["callback_id"], "message": message}
        await self._interact("message_action", user, message["channel"], **fields)

    async def press(self, user, sent, label):
        fields = {
            "actions": [sent.buttons[label]],
            "container": {"is_ephemeral": bool(sent.only_for)},
        }
        if not sent.only_for:
            fields["message"] = dict(self.history[sent.id])
        if sent.thread:
            parent = self.history[sent.thread]["user"]
            fields["message"] |= {"thread_ts": sent.thread, "parent_user_id": parent}
        await self._interact("block_actions", user, sent.chat, **fields)

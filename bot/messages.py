"""What adapters hand to the bot, and what they get back."""

from __future__ import annotations

from typing import Literal

from pydantic import BaseModel

from bot.replies.reply import Reply
from knowledge.model.schema import Language

# Where a reply goes. Only the adapter reads it, except that {"user": id} means a direct message.
Route = dict[str, str]

COMMANDS = {
    "help": "help", "start": "help", "帮助": "help", "new": "new", "新问题": "new", "forget": "forget",
    "collect": "collect", "report": "report", "more": "more", "更多": "more", "watch": "watch", "unwatch": "unwatch",
}  # fmt: skip


def person_of(platform: str, user: str) -> str:
    return f"{platform}:{user}"


class FileRef(BaseModel):
    """A file still on the platform. `handle` is whatever its adapter needs to download it."""

    handle: str
    name: str = ""
    size: int | None = None


class Incoming(BaseModel):
    platform: str
    # The same for every delivery of one event, so that a retry is answered once.
    key: str
    chat: str
    user: str
    # One person's thread, topic or direct chat. Its messages are handled in order.
    conversation: str
    route: Route = {}
    # "thread": a reply in a thread that may be the bot's own. "overheard": any other group talk.
    reach: Literal["addressed", "thread", "overheard"] = "addressed"
    # Only this person sees the reply.
    private: bool = False
    # Others read the conversation too, so replies are shorter.
    in_group: bool = False
    # Without the command or mention that addressed the bot.
    text: str = ""
    # Another message that this one points at: a reply to a paste, or the message shortcut.
    quoted: str = ""
    files: list[FileRef] = []
    button: str | None = None
    # An edit has the `message_id` of the message it changes.
    message_id: str = ""
    edited: bool = False
    # When the message was first sent, in Unix time.
    sent_at: float = 0.0
    # The message says nothing but that the chat had this id before.
    moved_from: str = ""
    # The app's language, used only when the person's words do not show theirs.
    language: Language | None = None
    # Set by the inbox: the kinds of secret that were redacted.
    secrets: list[str] = []

    @property
    def command(self) -> str | None:
        """The command that the whole text is, if any."""
        return COMMANDS.get(self.text.strip().lower().lstrip("/"))

    @property
    def stands_alone(self) -> bool:
        """It is never a part of a longer paste."""
        return bool(self.button or self.command)

    @property
    def person(self) -> str:
        return person_of(self.platform, self.user)


class Outgoing(BaseModel):
    platform: str
    route: Route
    reply: Reply
    # Replies with the same conversation are sent in order.
    conversation: str
    user: str


def utf16_length(text: str) -> int:
    """How Telegram measures a text, and a safe measure for Slack."""
    return len(text.encode("utf-16-le", "replace")) // 2


def answer(message: Incoming, reply: Reply) -> Outgoing:
    return Outgoing(
        platform=message.platform,
        route=message.route,
        reply=reply,
        conversation=message.conversation,
        user=message.user,
    )


def direct(person: str, reply: Reply) -> Outgoing:
    """A direct message to someone named as platform:user."""
    platform, _, user = person.partition(":")
    return Outgoing(
        platform=platform,
        route={"user": user},
        reply=reply,
        conversation=f"direct:{user}",
        user=user,
    )

"""Telegram's updates as the bot's messages."""

from __future__ import annotations

import re
from typing import Any, Literal

from telegram import CallbackQuery, Chat, MaybeInaccessibleMessage, Message, User

from bot.messages import COMMANDS, FileRef, Incoming

_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(?:\s+|$)")


def from_message(message: Message, bot: User) -> Incoming | None:
    if message.migrate_to_chat_id or message.migrate_from_chat_id:
        return _move(message)
    # An anonymous admin or a channel writes as a chat, under a bot account that all of them share.
    sender = message.sender_chat or message.from_user
    if not sender or (isinstance(sender, User) and sender.is_bot):
        return None
    is_private, files = message.chat.type == Chat.PRIVATE, _files(message)
    if not (_text(message) or files or (is_private and message.effective_attachment)):
        return None
    text, is_called = _without_address(_text(message), bot.username or "")
    if text is None:
        return None
    replied = message.reply_to_message
    if replied and replied.forum_topic_created:
        replied = None
    author = replied and (replied.sender_chat or replied.from_user)
    author_id, quoted = author.id if author else None, ""
    if is_called and replied and author_id != bot.id:
        quoted, files = _text(replied), files + _files(replied)
    elif is_called and message.quote and not replied:
        quoted = message.quote.text
    reach: Literal["addressed", "thread", "overheard"] = "overheard"
    if is_called or is_private or author_id == bot.id:
        reach = "addressed"
    elif author_id == sender.id:
        reach = "thread"
    edit = f"{message.edit_date.timestamp():.0f}:{len(text)}" if message.edit_date else ""
    return _incoming(
        message,
        sender.id,
        message.from_user,
        message.message_id,
        key=f"{message.chat.id}:{message.message_id}:{edit}",
        reach=reach,
        text=text,
        quoted=quoted,
        files=files,
        message_id=str(message.message_id),
        edited=bool(edit),
        sent_at=message.date.timestamp(),
    )


def _move(message: Message) -> Incoming:
    """A group that becomes a supergroup gets a new id, and both chats get a message about it."""
    old = str(message.migrate_from_chat_id or message.chat.id)
    new = str(message.migrate_to_chat_id or message.chat.id)
    return Incoming(platform="telegram", key="", chat=new, user="", conversation="", moved_from=old)


def from_button(query: CallbackQuery, presser: int) -> Incoming | None:
    if not (query.message and query.data):
        return None
    asked = question_of(query)
    reply_to = (asked or query.message).message_id
    return _incoming(
        query.message, presser, query.from_user, reply_to, key=query.id, button=query.data
    )


def question_of(query: CallbackQuery) -> Message | None:
    """The message that the one with the buttons answered."""
    return query.message.reply_to_message if isinstance(query.message, Message) else None


def _incoming(
    place: MaybeInaccessibleMessage, sender: int, user: User | None, reply_to: int, **fields: Any
) -> Incoming:
    chat, is_private = str(place.chat.id), place.chat.type == Chat.PRIVATE
    route = {"chat": chat} if is_private else {"chat": chat, "reply_to": str(reply_to)}
    # Outside a forum, the thread id only marks a chain of replies.
    if isinstance(place, Message) and place.is_topic_message:
        route["topic"] = str(place.message_thread_id)
    return Incoming(
        platform="telegram",
        chat=chat,
        user=str(sender),
        conversation=f"{chat}:{route.get('topic', '')}:{sender}",
        route=route,
        private=is_private,
        in_group=not is_private,
        language="zh" if user and (user.language_code or "").startswith("zh") else None,
        **fields,
    )


def _without_address(text: str, username: str) -> tuple[str | None, bool]:
    """The text, or None if it is another bot's command, and whether it calls on this bot."""
    if command := _COMMAND.match(text):
        name, target, rest = command[1].lower(), command[2], text[command.end() :]
        if target and target.lower() != username.lower():
            return None, False
        if name == "ksdiag":
            return rest, True
        if target or name in COMMANDS:
            # What follows /start is a link's parameter.
            return f"/{name} {'' if name == 'start' else rest}".strip(), True
    rest, mentions = re.subn(rf"(?ai)(?<![\w@])@{re.escape(username)}\b[:,]? ?", "", text)
    return rest, mentions > 0


def _text(message: Message) -> str:
    return message.text or message.caption or ""


def _files(message: Message) -> list[FileRef]:
    if file := message.document:
        return [FileRef(handle=file.file_id, name=file.file_name or "", size=file.file_size)]
    if message.photo:
        photo = max(message.photo, key=lambda size: size.width * size.height)
        return [FileRef(handle=photo.file_id, name="photo.jpg", size=photo.file_size)]
    return []

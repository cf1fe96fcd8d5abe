"""Replies as Telegram HTML."""

from __future__ import annotations

from html import escape
from typing import NamedTuple

from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.constants import MessageLimit

from adapters.delivery import links
from adapters.delivery.pages import paginate, spans
from bot.messages import utf16_length
from bot.replies.reply import Block, Reply

LONGEST = int(MessageLimit.MAX_TEXT_LENGTH)
# Telegram drops the formatting past its limit on entities, so each takes a share of a page.
ENTITY_SIZE = LONGEST // MessageLimit.MESSAGE_ENTITIES + 1
GAP = "\n\n"

_WRAPPERS = {
    "heading": "<b>{}</b>",
    "note": "<i>{}</i>",
    "code": "<pre>{}</pre>",
    # As code, so that a pasted @name or /command does not become a link.
    "quote": "<blockquote><code>{}</code></blockquote>",
}


class Part(NamedTuple):
    html: str
    keyboard: InlineKeyboardMarkup | None


def render(reply: Reply) -> list[Part]:
    pages = paginate(reply, LONGEST, LONGEST + len(GAP), _size)
    rows = [
        [InlineKeyboardButton(button.label, callback_data=button.data) for button in row]
        for row in reply.buttons
    ]
    keyboard = InlineKeyboardMarkup(rows) if rows else None
    return [Part(_page(page), keyboard if page is pages[-1] else None) for page in pages]


def _size(block: Block) -> int:
    html = _html(block)
    # Telegram makes a link of each bare address too.
    entities = html.count("</") + html.count("://") - html.count("<a href")
    return max(utf16_length(block.text) + len(GAP), entities * ENTITY_SIZE)


def _page(blocks: list[Block]) -> str:
    # Code, quotes and notes belong to the line above them.
    return "".join(
        (GAP if block.kind in ("heading", "text", "links") else "\n") * (number > 0) + _html(block)
        for number, block in enumerate(blocks)
    )


def _link(url: str) -> str:
    name = links.name_of(url)
    shown = escape(name, quote=False)
    return shown if name == url else f'<a href="{escape(url)}">{shown}</a>'


def _html(block: Block) -> str:
    if block.kind == "links":
        return links.BETWEEN.join(map(_link, block.text.split()))
    wrapper = _WRAPPERS.get(block.kind, "{}")
    return "".join(
        ("<code>{}</code>" if is_code else wrapper).format(escape(text, quote=False))
        for text, is_code in spans(block)
    )

"""Replies as rich text blocks, in which Slack parses no markup, and the paste dialog."""

from __future__ import annotations

import json
from xml.sax.saxutils import escape

from adapters.delivery import links
from adapters.delivery.pages import paginate, spans
from adapters.slack.markup import Payload
from bot.limits import MOST_FILES
from bot.locales import say
from bot.messages import Route, utf16_length
from bot.replies.reply import Attachment, Block, Reply

POST, GO_ON_DIRECTLY, DIALOG = "post", "go-on-directly", "paste"
LONGEST_BLOCK, LONGEST_LABEL, LONGEST_NOTIFICATION = 3000, 75, 300
# Slack takes 50 blocks and about 13,000 characters. These leave room for the buttons.
PAGE_SIZE, MOST_TEXT_BLOCKS, MOST_ROWS, MOST_IN_A_ROW = 9000, 36, 12, 25

_CONTAINERS = {"code": "rich_text_preformatted", "quote": "rich_text_quote"}
_STYLES = {"heading": {"bold": True}, "note": {"italic": True}}


def render(reply: Reply, route: Route) -> list[Payload | Attachment]:
    """A file goes only to a channel: it cannot be shown to one person there."""
    if "channel" not in route:
        return [*messages(reply.inlined(), route)]
    return [*messages(reply, route), *reply.files]


def messages(reply: Reply, route: Route) -> list[Payload]:
    pages = paginate(
        reply,
        LONGEST_BLOCK,
        PAGE_SIZE,
        lambda block: max(utf16_length(block.text), PAGE_SIZE // MOST_TEXT_BLOCKS),
    )
    return [
        {
            # Shown in notifications. Unlike the blocks, Slack does parse it.
            "text": escape(page[0].text.strip()[:LONGEST_NOTIFICATION]),
            "blocks": [*map(_block, page), *(_actions(reply, route) if page is pages[-1] else [])],
            "mrkdwn": False,
            "unfurl_links": False,
            "unfurl_media": False,
        }
        for page in pages
    ]


def _block(block: Block) -> Payload:
    elements = _links(block) if block.kind == "links" else _texts(block)
    container = {"type": _CONTAINERS.get(block.kind, "rich_text_section"), "elements": elements}
    return {"type": "rich_text", "elements": [container]}


def _texts(block: Block) -> list[Payload]:
    styled = ((t, {"code": True} if code else _STYLES.get(block.kind)) for t, code in spans(block))
    return [{"type": "text", "text": t} | ({"style": s} if s else {}) for t, s in styled]


def _links(block: Block) -> list[Payload]:
    elements: list[Payload] = []
    for url in block.text.split():
        kind = {"type": "link", "url": url} if links.is_web(url) else {"type": "text"}
        elements += [kind | {"text": links.name_of(url)}, {"type": "text", "text": links.BETWEEN}]
    return elements[:-1]


def _actions(reply: Reply, route: Route) -> list[Payload]:
    rows = [
        [_button(f"press:{row}:{column}", b.label, b.data) for column, b in enumerate(buttons)]
        for row, buttons in enumerate(reply.buttons)
    ]
    if len(rows) > MOST_ROWS:
        rows = [[button for row in rows for button in row]]
    if reply.case and "response_url" in route and "channel" not in route:
        labels = {POST: "platform.post", GO_ON_DIRECTLY: "platform.go_on_directly"}
        show = f"{reply.case}:show"
        rows.append([_button(id_, say(key, reply.language), show) for id_, key in labels.items()])
    rows = [
        row[at : at + MOST_IN_A_ROW] for row in rows for at in range(0, len(row), MOST_IN_A_ROW)
    ]
    return [
        {"type": "actions", "block_id": f"{number}@{route.get('thread', '')}", "elements": row}
        for number, row in enumerate(rows)
    ]


def source_thread(action: Payload) -> str:
    """A private answer's buttons remember the thread it is about, since Slack does not."""
    return str(action.get("block_id", "")).partition("@")[2]


def _button(action_id: str, label: str, value: str) -> Payload:
    text = _plain(label[:LONGEST_LABEL])
    return {"type": "button", "action_id": action_id, "text": text, "value": value}


def _plain(text: str) -> Payload:
    return {"type": "plain_text", "text": text, "emoji": False}


def dialog(channel: str, response_url: str) -> Payload:
    fields: dict[str, Payload] = {
        "text": {"type": "plain_text_input", "multiline": True, "max_length": LONGEST_BLOCK},
        "files": {"type": "file_input", "max_files": MOST_FILES},
    }
    return {
        "type": "modal",
        "callback_id": DIALOG,
        "private_metadata": json.dumps([channel, response_url]),
        "title": _plain(say("platform.dialog_title", "en")),
        "submit": _plain(say("platform.dialog_submit", "en")),
        "blocks": [
            {
                "type": "input",
                "block_id": name,
                "optional": True,
                # A command does not tell the app its sender's language.
                "label": _plain(
                    " / ".join(say(f"platform.dialog_{name}", x) for x in ("en", "zh"))
                ),
                "element": element | {"action_id": name},
            }
            for name, element in fields.items()
        ],
    }

"""What Telegram accepts in a message."""

import html
import re

from tests.standins.base import Rejected

TAGS = {"a", "b", "i", "u", "s", "code", "pre", "blockquote"}


def require(condition, description):
    if not condition:
        raise Rejected(description)


def read_message(message):
    """The text, code blocks and buttons of a message that Telegram would send."""
    require(message.get("parse_mode") == "HTML", "the stand-in reads only HTML")
    # Telegram would not refuse this: it would fetch the link, which may be a sign-in link.
    require(message.get("link_preview_options") == {"is_disabled": True}, "previews are on")
    text, code = _parse(message["text"])
    require(text.strip(), "message text is empty")
    require(len(text.encode("utf-16-le")) // 2 <= 4096, "message is too long")
    rows = message.get("reply_markup", {}).get("inline_keyboard", [])
    buttons = [button for row in rows for button in row]
    require(len(buttons) <= 100, "reply markup is too long")
    for button in buttons:
        require(
            button["text"] and 0 < len(button["callback_data"].encode()) <= 64,
            "BUTTON_DATA_INVALID",
        )
    return text, code, {button["text"]: button for button in buttons}


def _parse(source):
    text, code, opened, entities = "", [], [], 0
    for number, token in enumerate(re.split(r"(<[^<>]*>)", source)):
        if number % 2 == 0:
            require(not re.search(r"[<>]|&(?!(lt|gt|amp|quot);)", token), "can't parse entities")
            text += html.unescape(token)
        elif token.startswith("</"):
            require(
                opened and opened[-1][0] == token[2:-1], "can't parse entities: unmatched end tag"
            )
            name, start = opened.pop()
            code += [text[start:]] * (name == "pre")
        else:
            tag = "a" if re.fullmatch(r'<a href="https?://[^"]+">', token) else token[1:-1]
            require(tag in TAGS, "can't parse entities: unsupported start tag")
            require(not any(name in ("code", "pre") for name, _ in opened), "entity inside code")
            opened.append((tag, len(text)))
            entities += 1
    require(not opened, "can't parse entities: can't find end tag")
    require(entities <= 100, "ENTITIES_TOO_LONG")
    return text, code

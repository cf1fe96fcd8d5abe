"""What Slack accepts in a message or a view."""

import re

from tests.standins.base import Rejected

CONTAINERS = ("rich_text_section", "rich_text_quote", "rich_text_preformatted")


def require(condition, error="invalid_blocks"):
    if not condition:
        raise Rejected(error)


def read_message(message):
    """The text, code blocks and buttons of a message that Slack would post."""
    fallback, blocks = message.get("text", ""), message.get("blocks", [])
    require(fallback or blocks, "no_text")
    require(len(fallback) <= 4000, "msg_too_long")
    # Slack would not refuse these: it would notify everyone, or show previews.
    require(not re.search(r"<[!@#]", fallback), "fallback_mentions_someone")
    if blocks:
        require(message.get("unfurl_links") is message.get("unfurl_media") is False, "unfurls")
    require(len(blocks) <= 50)
    ids = [block["block_id"] for block in blocks if "block_id" in block]
    require(len(set(ids)) == len(ids) and all(len(id_) <= 255 for id_ in ids))
    texts, code, buttons = [], [], {}
    for block in blocks:
        require(block["type"] in ("rich_text", "actions") and block["elements"])
        if block["type"] == "actions":
            buttons |= _buttons(block)
            continue
        for container in block["elements"]:
            texts.append(_rich_text(container))
            code += texts[-1:] * (container["type"] == "rich_text_preformatted")
    require(sum(map(len, texts)) <= 12_000, "msg_blocks_too_long")
    return "\n".join(texts) or fallback, code, buttons


def _rich_text(container):
    require(container["type"] in CONTAINERS and container["elements"])
    text = ""
    for element in container["elements"]:
        require(element["type"] in ("text", "link"))
        require(set(element.get("style", ())) <= {"bold", "italic", "strike", "code"})
        require(element["type"] == "text" or element["url"])
        run = element.get("text", element.get("url"))
        require(run)
        text += run
    require(len(text) <= 3000)
    return text


def _buttons(block):
    elements = block["elements"]
    require(len({element["action_id"] for element in elements}) == len(elements) <= 25)
    for element in elements:
        require(element["type"] == "button" and element["text"]["type"] == "plain_text")
        require(0 < len(element["text"]["text"]) <= 75 and 0 < len(element["value"]) <= 2000)
    return {e["text"]["text"]: e | {"block_id": block.get("block_id", "auto")} for e in elements}


def check_view(view, scopes):
    error = "invalid_arguments"
    require(len(view["title"]["text"]) <= 24 and len(view["submit"]["text"]) <= 24, error)
    require(len(view.get("private_metadata", "")) <= 3000, error)
    for block in view["blocks"]:
        element = block["element"]
        require(element.get("max_length", 1) <= 3000 and element.get("max_files", 1) <= 10, error)
        require(element["type"] != "file_input" or "files:read" in scopes, "missing_scope")

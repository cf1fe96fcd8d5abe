"""The text that a message's blocks show."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

# Where a block keeps its parts, in the order that they are shown.
_PARTS = ("text", "fields", "elements")
_IN_ONE_LINE = ("rich_text_section", "rich_text_preformatted", "rich_text_quote")


def text_in(node: Any, unmarked: Callable[[str], str]) -> str:
    """`unmarked` undoes Slack's markup, which rich text does not have."""
    if isinstance(node, list):
        return "\n".join(filter(None, (text_in(child, unmarked) for child in node)))
    if not isinstance(node, dict):
        return ""
    match node.get("type"):
        case "actions" | "input" | "image":
            return ""
        case "text" | "raw_text" | "markdown":
            return str(node.get("text", ""))
        case "mrkdwn" | "plain_text":
            return unmarked(node.get("text", ""))
        case "link":
            label = node.get("text", "")
            return str(label if label and "…" not in label else node.get("url", ""))
        case "emoji":
            # Output such as 10:100:1 has a name of an emoji in it.
            return f":{node.get('name', '')}:"
        case "table":
            rows = node.get("rows", [])
            return "\n".join("   ".join(text_in(cell, unmarked) for cell in row) for row in rows)
        case kind if kind in _IN_ONE_LINE:
            return "".join(text_in(child, unmarked) for child in node.get("elements", []))
    return text_in([node.get(part) for part in _PARTS], unmarked)

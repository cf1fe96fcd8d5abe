"""A reply as terminal text."""

from __future__ import annotations

import textwrap

import click

from bot.replies.reply import Block, Reply


def render(reply: Reply) -> str:
    parts = []
    for block in reply.blocks:
        # Code, quotes and notes belong to the line above them.
        parts.append(("\n" if block.kind in ("heading", "text", "links") else "") + _block(block))
    return "\n".join(parts).lstrip("\n")


def _block(block: Block) -> str:
    # Control characters in a paste must not reach the terminal.
    text = "".join(c for c in block.text if c.isprintable() or c in "\n\t")
    if block.kind == "heading":
        return click.style(text, bold=True)
    if block.kind == "code":
        return click.style(textwrap.indent(text, "    "), fg="cyan")
    if block.kind == "quote":
        return textwrap.indent(text, "  | ")
    return text if block.kind == "text" else click.style(text, dim=True)

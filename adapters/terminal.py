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
    for file in reply.files:
        # Not indented, so that it can be copied into a file as it is.
        name = click.style(f"--- {_printable(file.name)} ---", bold=True)
        parts += [f"\n{name}", click.style(_printable(file.text).rstrip("\n"), fg="cyan")]
    return "\n".join(parts).lstrip("\n")


def _printable(text: str) -> str:
    """Control characters in a paste must not reach the terminal."""
    return "".join(c for c in text if c.isprintable() or c in "\n\t")


def _block(block: Block) -> str:
    text = _printable(block.text)
    if block.kind == "heading":
        return click.style(text, bold=True)
    if block.kind == "code":
        return click.style(textwrap.indent(text, "    "), fg="cyan")
    if block.kind == "quote":
        return textwrap.indent(text, "  | ")
    return text if block.kind == "text" else click.style(text, dim=True)

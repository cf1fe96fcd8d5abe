"""A reply as every platform gets it."""

from __future__ import annotations

from typing import Literal

from pydantic import BaseModel

from knowledge.model.schema import Language


class Block(BaseModel):
    """Every kind is plain text that a renderer must escape.

    In `text` and `note` alone, a pair of backticks marks inline code. Users' words go in `quote`,
    and what must copy out exactly goes in `code`. `links` holds one URL a line.
    """

    kind: Literal["heading", "text", "note", "quote", "code", "links"]
    text: str


class Button(BaseModel):
    label: str
    # At most 64 bytes. It comes back as `Incoming.button`.
    data: str


class Reply(BaseModel):
    language: Language = "en"
    blocks: list[Block] = []
    # Of a reply in a case: its buttons' data is this, a colon and an action.
    case: str | None = None
    # Rows of buttons.
    buttons: list[list[Button]] = []

    def add(
        self, kind: Literal["heading", "text", "note", "quote", "code", "links"], text: str
    ) -> Reply:
        if text:
            self.blocks.append(Block(kind=kind, text=text))
        return self

    @property
    def plain(self) -> str:
        return "\n".join(block.text for block in self.blocks)


def notice(text: str, language: Language = "en") -> Reply:
    return Reply(language=language).add("text", text)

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


class Attachment(BaseModel):
    """A text file for the reader to save. Its name has no folder."""

    name: str
    text: str


class Reply(BaseModel):
    language: Language = "en"
    blocks: list[Block] = []
    # Of a reply in a case: its buttons' data is this, a colon and an action.
    case: str | None = None
    # Rows of buttons.
    buttons: list[list[Button]] = []
    # Sent after the blocks.
    files: list[Attachment] = []

    def add(
        self, kind: Literal["heading", "text", "note", "quote", "code", "links"], text: str
    ) -> Reply:
        if text:
            self.blocks.append(Block(kind=kind, text=text))
        return self

    def attach(self, name: str, text: str) -> Reply:
        if text:
            self.files.append(Attachment(name=name, text=text))
        return self

    def inlined(self) -> Reply:
        """With each file as its name and a block of code, for where no file can be sent."""
        reply = self.model_copy(update={"blocks": list(self.blocks), "files": []})
        for file in self.files:
            reply.add("heading", file.name).add("code", file.text.rstrip("\n"))
        return reply

    @property
    def plain(self) -> str:
        return "\n".join(block.text for block in self.inlined().blocks)


def notice(text: str, language: Language = "en") -> Reply:
    return Reply(language=language).add("text", text)

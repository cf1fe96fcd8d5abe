"""What both renderers need: a reply in message-sized pages, and its inline code."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from bot.messages import utf16_length
from bot.replies.reply import Block, Reply

# In one block. Telegram formats only 100 runs of a message.
MOST_INLINE_CODE = 45
_INLINE_CODE = re.compile(r"`([^`\n]+)`")


def paginate(
    reply: Reply, longest_block: int, page_size: int, size_of: Callable[[Block], int]
) -> list[list[Block]]:
    """A block is cut only if it is too long by itself, and then between lines if it has any."""
    pages: list[list[Block]] = []
    room = 0
    for block in reply.blocks:
        for text in filter(str.strip, _pieces(block.text, longest_block)):
            piece = Block(kind=block.kind, text=text)
            if size_of(piece) > room:
                pages.append([])
                room = page_size
            pages[-1].append(piece)
            room -= size_of(piece)
    return pages


def _pieces(text: str, longest: int) -> Iterator[str]:
    while utf16_length(text) > longest:
        fits = text[:longest].encode("utf-16-le")[: 2 * longest].decode("utf-16-le", "ignore")
        breaks = (text.rfind(separator, 0, len(fits) + 1) for separator in "\n ")
        end = next((at for at in breaks if at > 0), None)
        yield text[:end] if end else fits
        text = text[end + 1 :] if end else text[len(fits) :]
    yield text


def spans(block: Block) -> list[tuple[str, bool]]:
    """Each run of the text, and whether it is inline code."""
    is_prose = block.kind in ("text", "note")
    runs = _INLINE_CODE.split(block.text, MOST_INLINE_CODE) if is_prose else [block.text]
    return [(run, number % 2 == 1) for number, run in enumerate(runs) if run]

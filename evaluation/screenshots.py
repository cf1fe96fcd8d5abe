"""Whether a screenshot of a log gets the same first finding as its text.

Needs Debian's fonts-dejavu-core, and fonts-noto-cjk for Chinese.
"""

from __future__ import annotations

import io
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from PIL import Image, ImageDraw, ImageFont

from bot.attachments import File, read_message
from bot.diagnosis import conclude, diagnose
from bot.paste.segments import cut
from evaluation.labelled import load
from knowledge.loader import load_bundled

THEMES = {"dark": ("#1e1e1e", "#d4d4d4"), "light": ("#ffffff", "#202020")}
COLUMNS, FONT_SIZE = 140, 18
# Telegram scales a photo's longer side to this, and saves it as JPEG.
TELEGRAM_SIDE, TELEGRAM_QUALITY = 1280, 80


def _cells(character: str) -> int:
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def _rows(text: str) -> Iterator[str]:
    """Wrapped as a terminal wraps: at the last column, even inside a word."""
    for line in text.expandtabs().split("\n"):
        row, width = "", 0
        for character in line:
            if width + _cells(character) > COLUMNS:
                yield row
                row, width = "", 0
            row, width = row + character, width + _cells(character)
        yield row


def screenshot(text: str, theme: str) -> bytes:
    rows, (background, ink) = list(_rows(text)), THEMES[theme]
    narrow = ImageFont.truetype("DejaVuSansMono.ttf", FONT_SIZE)
    wide = narrow if text.isascii() else ImageFont.truetype("NotoSansCJK-Regular.ttc", FONT_SIZE)
    cell, pitch = narrow.getlength("m"), FONT_SIZE + 5
    image = Image.new("RGB", (int(cell * COLUMNS) + 16, pitch * max(len(rows), 6) + 16), background)
    draw = ImageDraw.Draw(image)
    for number, row in enumerate(rows):
        left = 8.0
        for cells, characters in groupby(row, _cells):
            run = "".join(characters)
            draw.text(
                (left, 8 + number * pitch + FONT_SIZE),
                run,
                ink,
                wide if cells == 2 else narrow,
                anchor="ls",
            )
            left += cell * cells * len(run)
    image.thumbnail((TELEGRAM_SIDE, TELEGRAM_SIDE), Image.Resampling.LANCZOS)
    saved = io.BytesIO()
    image.save(saved, "JPEG", quality=TELEGRAM_QUALITY)
    return saved.getvalue()


def measure(texts: list[str]) -> Iterator[tuple[str, bool]]:
    knowledge = load_bundled()
    for text in texts:
        # A screenshot shows the terminal, and not the person's words about it.
        first, _, rest = text.partition("\n")
        output = rest if rest and cut(first, "", knowledge).prose else text
        if expected := diagnose(output, knowledge).first:
            for theme in THEMES:
                seen, _ = read_message("", [File("shot.jpg", screenshot(output, theme))], knowledge)
                yield theme, conclude(seen, knowledge).first == expected


if __name__ == "__main__":
    counts = Counter(measure([case.text for case in load("held-out") if case.kind == "log"]))
    for name in THEMES:
        total = counts[name, True] + counts[name, False]
        print(
            f"{name} screenshots: {total}; same first finding as the text: {counts[name, True] / total:.1%}"
        )

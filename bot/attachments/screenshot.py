"""The lines of a terminal, from a picture of it."""

from __future__ import annotations

import io
import re
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from math import ceil, sqrt
from statistics import median
from typing import Any, NamedTuple

from bot.limits import MOST_PIXELS, Refused
from knowledge.matching.words import HAN

LONGEST_SIDE, PIXELS_READ = 4000, 2_500_000
GRID, MARGIN = 32, 8

# Rows of asterisks are read as runs of these characters.
_ASTERISKS = re.compile(rf"(?<=[\]P])\s*[*{HAN}\s]*[*{HAN}]$|[*米水木本术冰来不大太★☆※]{{4,}}")
# In a monospaced font, the O of CrashLoopBackOff passes for a zero.
_ZERO_FOR_O = re.compile(
    r"(?<=[A-Z][a-z]{3})0(?=[a-z]{2})|\b0(?=0?M[Kk])|(?<=\b0)0(?=M[Kk])|(?<=ERR)0(?=R)"
)


class Box(NamedTuple):
    left: float
    right: float
    # The height of its middle at the image's left edge, so that a tilted photo's rows line up.
    middle: float
    height: float
    text: str


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    return RapidOCR(
        params={
            "Global.log_level": "critical",
            # Terminal text is never upside down, and the direction classifier flips some long lines.
            "Global.use_cls": False,
            # The engine's own sizing enlarges the short side, at a cost without bound.
            "Global.use_preprocess_img": False,
            "Global.use_vertical_padding": False,
            "Det.limit_type": "max",
            "Det.limit_side_len": LONGEST_SIDE + 2 * GRID,
            # A batch pads every line to its longest, and more threads mostly spin.
            "Rec.rec_batch_num": 1,
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
        }
    )


def read_screenshot(data: bytes) -> str:
    try:
        result = _engine()(_prepared(data))
    except ImportError:
        raise Refused("no_ocr") from None
    if not getattr(result, "txts", None):
        raise Refused("no_text_in_image")
    return rebuild_lines(_boxes(result.boxes, result.txts))


def _prepared(data: bytes) -> Any:
    """Upright, opaque, no larger than is read, and with a margin."""
    from PIL import Image, ImageOps, ImageStat

    try:
        image: Image.Image = Image.open(io.BytesIO(data))
        if image.width * image.height > MOST_PIXELS:
            raise Refused("image_too_large")
        ImageOps.exif_transpose(image, in_place=True)
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    except Image.DecompressionBombError:
        raise Refused("image_too_large") from None
    except (OSError, ValueError, SyntaxError):
        raise Refused("damaged") from None
    scale = min(LONGEST_SIDE / max(image.size), sqrt(PIXELS_READ / (image.width * image.height)))
    if scale < 1:
        size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
        image = image.resize(size, Image.Resampling.LANCZOS)
    opacity = image.getchannel("A") if image.mode == "RGBA" else None
    if opacity and opacity.histogram()[0] > image.width * image.height / 2:
        # Only the letters are opaque, so they need the opposite of their own shade behind them.
        is_dark = (
            opacity.getbbox() is None or ImageStat.Stat(image.convert("L"), opacity).mean[0] < 128
        )
        background = (255, 255, 255) if is_dark else (0, 0, 0)
    else:
        red, green, blue = map(int, ImageStat.Stat(image).median[:3])
        background = (red, green, blue)
    # The detector stretches a side that is no multiple of its grid, and misses text at an edge.
    width, height = (ceil((side + 2 * MARGIN) / GRID) * GRID for side in image.size)
    page = Image.new("RGB", (width, height), background)
    page.paste(image, (MARGIN, MARGIN), opacity)
    return page


def _boxes(corners: Any, texts: Iterable[str]) -> list[Box]:
    widest = sorted(corners, key=lambda c: c[0][0] - c[1][0])[:5]
    tilt = median((c[1][1] - c[0][1]) / max(c[1][0] - c[0][0], 1) for c in widest)
    return [
        Box(c[0][0], c[1][0], (c[0][1] + c[3][1]) / 2 - tilt * c[0][0], c[3][1] - c[0][1], text)
        for c, text in zip(corners, texts, strict=True)
    ]


def rebuild_lines(boxes: list[Box]) -> str:
    """Joins the boxes of each row, left to right."""
    height = median(box.height for box in boxes)
    rows: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: box.middle):
        if rows and box.middle - rows[-1][0].middle < height / 2:
            rows[-1].append(box)
        else:
            rows.append([box])
    lines = (_ASTERISKS.sub(" ***", _row(sorted(row), height)) for row in rows)
    return _ZERO_FOR_O.sub("O", "\n".join(lines))


def _row(boxes: list[Box], height: float) -> str:
    line = boxes[0].text
    for before, box in pairwise(boxes):
        text = box.text.strip()
        if box.left < before.right:
            # Overlapping boxes read the characters they share twice.
            line = line.rstrip()
            shared = next((n for n in (3, 2, 1) if line.endswith(text[:n])), 0)
            text = text[shared:] if shared else f" {text}"
        else:
            text = ("  " if box.left - before.right > height else " ") + text
        line += text
    return line

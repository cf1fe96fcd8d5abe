"""Text out of a file: a log, a screenshot, or an archive of them. Nothing is written to disk."""

from __future__ import annotations

import bz2
import gzip
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import IO

import chardet

from bot.attachments.screenshot import read_screenshot
from bot.limits import LARGEST_FILE, LARGEST_UNPACKED, MOST_ARCHIVE_MEMBERS, MOST_FILES, Refused

DEEPEST_ARCHIVE = 3
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030"]

_IMAGE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0", re.DOTALL)
_RUN_OF_NULS = re.compile(rb"\0{8}(?:\0\0)*")
_NOT_TEXT = re.compile("[\x00-\x06\x0e-\x1a\x1c-\x1f\u0800-\u1fff\ua000-\uabff\ue000-\uf8ff\ufffd]")
_COMPRESSED: tuple[tuple[re.Pattern[bytes], Callable[[IO[bytes]], io.BufferedIOBase]], ...] = (
    (re.compile(rb"\x1f\x8b"), gzip.open),
    (re.compile(rb"\xfd7zXZ\0"), lzma.open),
    (re.compile(rb"BZh[1-9]1AY&SY"), bz2.open),
)
_DAMAGED = (
    OSError,
    EOFError,
    zlib.error,
    lzma.LZMAError,
    zipfile.BadZipFile,
    tarfile.TarError,
    RuntimeError,
    NotImplementedError,
)


@dataclass
class Contents:
    """What one message's files hold, and how much of the limits they have used."""

    texts: list[str] = field(default_factory=list)
    from_images: list[str] = field(default_factory=list)
    unpacked: int = 0
    members: int = 0


def decode(data: bytes) -> str:
    # A crash leaves runs of NULs in a log.
    data = _RUN_OF_NULS.sub(b"", data) or data
    encoding = chardet.detect(
        data, include_encodings=ENCODINGS, no_match_encoding="utf-8", max_bytes=LARGEST_UNPACKED
    )["encoding"]
    text = data.decode(encoding or "utf-8", "replace")
    text = text.replace("\0", "")
    if data and (not text or len(_NOT_TEXT.findall(text[:8000])) > len(text[:8000]) / 30):
        raise Refused("binary")
    if not text.strip(" \t\r\n\ufeff"):
        raise Refused("empty")
    # `head -c` and `tail -c` cut inside a character.
    return text.strip("\ufffd")


def unpack(data: bytes, contents: Contents) -> None:
    """Adds the whole file to `contents`, or none of it."""
    if len(data) > LARGEST_FILE:
        raise Refused("file_too_large")
    try:
        leaves = list(_leaves(data, contents, 0))
    except _DAMAGED:
        raise Refused("damaged") from None
    refusals = []
    for leaf in leaves:
        try:
            if not _IMAGE.match(leaf):
                contents.texts.append(decode(leaf))
            elif len(contents.from_images) < MOST_FILES:
                contents.from_images.append(read_screenshot(leaf))
        except Refused as refused:
            # A bundle often holds binaries and empty logs beside the useful ones.
            refusals.append(refused)
    if len(refusals) == len(leaves):
        raise refusals[0] if refusals else Refused("empty")


def _leaves(data: bytes, contents: Contents, depth: int) -> Iterator[bytes]:
    if depth >= DEEPEST_ARCHIVE:
        yield data
    elif opener := next((opener for mark, opener in _COMPRESSED if mark.match(data)), None):
        yield from _leaves(_take(opener(io.BytesIO(data)), contents), contents, depth + 1)
    elif data.startswith(b"PK\x03\x04"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            if (
                len(members) > MOST_ARCHIVE_MEMBERS
                or sum(m.file_size for m in members) > LARGEST_UNPACKED
            ):
                raise Refused("unpacked_too_large")
            for member in members:
                yield from _leaves(_take(archive.open(member), contents), contents, depth + 1)
    elif data[257:262] == b"ustar":
        # Its members take its place in the count.
        contents.unpacked = max(0, contents.unpacked - len(data))
        with tarfile.open(fileobj=io.BytesIO(data), mode="r:") as bundle:
            for entry in bundle:
                stream = bundle.extractfile(entry) if entry.isfile() else None
                yield from _leaves(_take(stream or io.BytesIO(), contents), contents, depth + 1)
    else:
        yield data


def _take(stream: IO[bytes] | io.BufferedIOBase, contents: Contents) -> bytes:
    data = stream.read(max(0, LARGEST_UNPACKED - contents.unpacked) + 1)
    contents.unpacked += len(data)
    contents.members += 1
    if contents.unpacked > LARGEST_UNPACKED or contents.members > MOST_ARCHIVE_MEMBERS:
        raise Refused("unpacked_too_large")
    return data

"""The stated limits on input, and the refusal that names one."""

from __future__ import annotations

from bot.locales import say
from knowledge.model.schema import Language

MEGABYTE = 1024 * 1024
LONGEST_MESSAGE = 200_000
LARGEST_FILE = 20 * MEGABYTE
LARGEST_UNPACKED = 100 * MEGABYTE
MOST_FILES = 10
MOST_MESSAGES = 20
MOST_ARCHIVE_MEMBERS = 2000
MOST_PIXELS = 40_000_000

_STATED = {
    "characters": f"{LONGEST_MESSAGE:,}",
    "file_mb": LARGEST_FILE // MEGABYTE,
    "unpacked_mb": LARGEST_UNPACKED // MEGABYTE,
    "messages": MOST_MESSAGES,
    "files": MOST_FILES,
    "members": f"{MOST_ARCHIVE_MEMBERS:,}",
    "megapixels": MOST_PIXELS // 1_000_000,
}


class Refused(Exception):
    """Input that is not read. `reason` is a message in locales/refusal.yaml."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason

    def words(self, language: Language = "en") -> str:
        return say(f"refusal.{self.reason}", language, **_STATED)

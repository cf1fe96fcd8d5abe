"""Logs as JSON lines, in which no token and nothing pasted can appear."""

from __future__ import annotations

import json
import logging
import re
import sys
import traceback
from collections.abc import Collection
from datetime import UTC, datetime

from bot.paste.redaction import MARK, redact

OURS = ("adapters", "bot", "knowledge")
_STANDARD_FIELDS = {*vars(logging.makeLogRecord({})), "message"}


class JsonFormatter(logging.Formatter):
    """Libraries and exceptions quote requests, and a quote cut short can defeat redaction.

    So a library's message is kept only up to its first value, and an exception is logged as its
    type and stack, without its text.
    """

    def __init__(self, tokens: Collection[str]) -> None:
        super().__init__()
        self._tokens = tokens

    def format(self, record: logging.LogRecord) -> str:
        fields: dict[str, object]
        if record.name.partition(".")[0] in OURS:
            extras = {k: v for k, v in vars(record).items() if k not in _STANDARD_FIELDS}
            fields = {"message": record.getMessage(), **extras}
        else:
            fields = {"message": re.split(r"[^A-Za-z ,.']", str(record.msg))[0].strip()}
        line: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            **{name: self._scrubbed(value) for name, value in fields.items()},
        }
        if record.exc_info and (error := record.exc_info[1]):
            line["exception"], line["stack"] = type(error).__name__, _stack(error)
        return json.dumps(line, ensure_ascii=False)

    def _scrubbed(self, value: object) -> object:
        if isinstance(value, int | float):
            return value
        text = str(value)
        for token in self._tokens:
            text = text.replace(token, MARK)
        return redact(text).text


def _stack(error: BaseException) -> list[str]:
    frames = traceback.extract_tb(error.__traceback__)
    stack = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
    # A reading process sends its stack as text.
    remote = re.findall(
        r'(?m)^  File "([\w./-]+\.py)", line (\d+), in (\w+)$', str(error.__cause__)
    )
    return stack + [f"{file}:{line} {name}" for file, line, name in remote]


def configure(tokens: Collection[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter(tokens))
    logging.basicConfig(level=logging.ERROR, handlers=[handler], force=True)
    logging.captureWarnings(True)
    for name in OURS:
        logging.getLogger(name).setLevel(logging.INFO)
    sys.excepthook = lambda *crash: logging.getLogger(__name__).critical("crashed", exc_info=crash)

"""The bot's own wording, in English and Chinese. Entries carry theirs."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import yaml

from knowledge.model.schema import Language, Text


@cache
def _messages(topic: str) -> dict[str, Text]:
    source = (Path(__file__).parent / f"{topic}.yaml").read_bytes()
    return {key: Text(**text) for key, text in yaml.load(source, yaml.CSafeLoader).items()}


def wording(key: str) -> Text:
    """`key` is the file's name and the message's, such as reply.sources."""
    topic, _, name = key.partition(".")
    return _messages(topic)[name]


def has_wording(key: str) -> bool:
    topic, _, name = key.partition(".")
    return name in _messages(topic)


def say(key: str, language: Language, /, **values: object) -> str:
    return wording(key)[language].format(**values)


def listing(items: Iterable[str], language: Language) -> str:
    return ("；" if language == "zh" else "; ").join(items)

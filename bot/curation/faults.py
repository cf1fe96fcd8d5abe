"""What is wrong with a maintainer's text or request, in both languages."""

from __future__ import annotations

from collections.abc import Iterable

from bot.curation.entry_set import Source
from bot.locales import say
from knowledge.loader import Problem
from knowledge.model.schema import Language
from knowledge.safe_yaml import line_of

Path = tuple[str | int, ...]
Fault = tuple[Path, str]


class Bilingual(str):
    """English, with its Chinese: a fault is found before it is known who will read it."""

    zh: str


def fault(key: str, /, **values: object) -> str:
    """`key` is a message in locales/fault.yaml. A value may be another such message."""
    message = Bilingual(say(f"fault.{key}", "en", **values))
    message.zh = say(f"fault.{key}", "zh", **{k: worded(v, "zh") for k, v in values.items()})
    return message


def worded(message: object, language: Language) -> str:
    if isinstance(message, Exception) and message.args:
        message = message.args[0]
    return message.zh if isinstance(message, Bilingual) and language == "zh" else str(message)


def in_language(problems: Iterable[Problem], language: Language) -> list[Problem]:
    return [problem._replace(message=worded(problem.message, language)) for problem in problems]


def locate(source: Source, faults: Iterable[Fault]) -> list[Problem]:
    return [Problem(source.file, line_of(source.text, path), message) for path, message in faults]

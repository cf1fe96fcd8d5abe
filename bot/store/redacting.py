"""Redacting what is already stored, without changing anything else in it."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

from bot.paste.redaction import MARK, redact
from bot.paste.redaction.looks import looks_secret
from bot.paste.redaction.views import secrets_in


def redact_in_place(text: str) -> str:
    """Unlike `redact`, it keeps the text's punctuation and wraps, unless they hide a secret."""
    parts, done = [], 0
    for secret in sorted(secrets_in(text)):
        parts += [text[done : secret.start], MARK] * (secret.start >= done)
        done = max(done, secret.end)
    text = "".join(parts) + text[done:]
    cleaned = redact(text)
    return cleaned.text if cleaned.kinds else text


def redact_json(document: str) -> str:
    """A secret found in one string also goes from the others, which may quote it without its key."""
    known: set[str] = set()

    def note(text: str) -> str:
        known.update(filter(looks_secret, (text[s.start : s.end] for s in secrets_in(text))))
        return text

    def mask(text: str) -> str:
        text = redact_in_place(text)
        for value in sorted(known, key=len, reverse=True):
            text = text.replace(value, MARK)
        return text

    before = _with_strings(json.loads(document), note)
    after = _with_strings(before, mask)
    return document if after == before else json.dumps(after, ensure_ascii=False)


def _with_strings(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {key: _with_strings(inner, change) for key, inner in value.items()}
    if isinstance(value, list):
        return [_with_strings(inner, change) for inner in value]
    return change(value) if isinstance(value, str) else value

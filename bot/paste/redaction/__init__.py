"""Removing secrets from text before it is stored, logged or echoed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.paste.redaction.finding import Secret
from bot.paste.redaction.looks import looks_secret
from bot.paste.redaction.views import secrets_in
from bot.paste.wrapping import unframe, unwrap
from knowledge.matching.folding import clean

MARK = "[redacted]"
# A review must still see that YAML would not have read the password as text.
MARK_OF_NUMBER, MARK_OF_BAD_YAML = "[redacted-number]", "[redacted-misquoted]"
# A part this long may be the start of a split paste. Apps cut at a line's end where they can, so a
# part may be far shorter than their limit.
LIKELY_CUT = 1500
MOST_SOUGHT_AGAIN = 20

_PASSWORD_KEY = re.compile(r"""(?:(?P<flow>[{,]) *|\n +)(?:p|adminP)assword: +(?P<quote>["']?)$""")
_BREAKS_YAML = {
    '"': re.compile(r'(?:[^"\\]|\\[0abtnvfre "/\\N_LPxuU])*+["\\]'),
    "'": re.compile(r"(?:[^']|'')*+'"),
    "": re.compile(r"[@%`*!&#|>\[\]{]"),
}


class Redacted(NamedTuple):
    text: str
    kinds: tuple[str, ...]
    # No secret itself: what the next part of a split paste is read after.
    carry: str


def redact(text: str, carry: str = "") -> Redacted:
    """Cleans the text, since colours, wraps and curly quotes hide a secret, and redacts it."""
    whole = carry + unwrap(unframe(clean(text)))
    secrets = secrets_in(whole)
    parts: list[str] = []
    kinds: set[str] = set()
    done, last = len(carry), None
    for secret in sorted([*secrets, *_repeats(secrets, whole)], key=lambda s: (s.start, -s.end)):
        if secret.end > done:
            is_new = secret.start >= done or not parts
            parts += [whole[done : secret.start], _mark(secret, whole)] * is_new
            done, last = secret.end, secret
            kinds.update([secret.kind] * is_new)
    redacted = "".join(parts) + whole[done:]
    is_cut = len(whole) >= LIKELY_CUT
    if last and not whole[done:].strip() and (is_cut or last.kind == "private_key"):
        # The filler stands for the part of the secret that has been seen.
        carry = whole[last.keyword_at : last.start] + "0" * 24
    else:
        carry = redacted[-60:] if is_cut else ""
    return Redacted(redacted, tuple(sorted(kinds)), carry)


def _repeats(secrets: list[Secret], text: str) -> Iterator[Secret]:
    """The same secrets where nothing announces them."""
    kinds = {text[secret.start : secret.end]: secret.kind for secret in secrets}
    for value in [value for value in kinds if looks_secret(value)][:MOST_SOUGHT_AGAIN]:
        start = text.find(value)
        while start >= 0:
            yield Secret(start, start + len(value), start, kinds[value])
            start = text.find(value, start + len(value))


def _mark(secret: Secret, text: str) -> str:
    key = _PASSWORD_KEY.search(text, max(0, secret.start - 40), secret.start)
    value = text[secret.start : secret.end]
    if not key or not value.isascii() or "\n" in value:
        return MARK
    if not key["quote"] and value.isdigit():
        return MARK_OF_NUMBER
    splits_the_host = key["flow"] and not key["quote"] and re.search(r"[\[\]{}]", value)
    return MARK_OF_BAD_YAML if splits_the_host or _BREAKS_YAML[key["quote"]].match(value) else MARK

"""The secrets in a text whose lines are whole."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick

from bot.paste.redaction import looks
from bot.paste.redaction.rules import (
    CREDENTIAL_WORDS,
    DATA_SOURCE,
    PASSWORD_WORDS,
    RULES,
    SHAPES,
    USER_NAMES,
    Rule,
)
from knowledge.matching.folding import lower_in_place

# How far from talk of credentials a word may stand, in characters.
REACH_BEFORE, REACH_AFTER = 40, 80

_QUOTED_GROUPS = ("escaped", "ticked", "double", "single", "unkeyed")
_TOKEN = re.compile(r"""(?:[!#-&*+\--<>-Z^_a-z~]|=(?![\w"'\\/]))+""")
_LABEL = re.compile(r"(?:[a-z]{1,20}[:/](?!/))?(.*?)[.:;?]*")
_AFTER_A_USER = re.compile(
    r"(?<![a-z0-9_/.~-])[a-z]+(?:[ \t]*[/|,:][ \t]*|[ \t]+)(?=([!-+\--{]{6,100}))"
)
_USED_AS = re.compile(r" (?:as|at|for) (?:(?:the|my|our|its|root|ssh|sudo|admin) ){1,2}pass")
# A sign inside a word, from which a strong password is found with nothing to announce it.
_SIGN = re.compile(r"[!@#$%^&*](?<=[A-Za-z0-9].)[!#-&(-+\--~]*")
_APART = re.compile(r"""[^!-~]|['",]""")
_STRONG = re.compile(r"(?=.*[a-z])(?=.*[A-Z])(?=.*\d)[A-Za-z0-9!@#$%^&*_+-]{8,40}")
_SENTENCE_GOES_ON = re.compile(r",? [a-z]+\b(?![:=])")

# Most texts need few of the rules, and compiling them all would slow every start.
_compiled = cache(re.compile)


class Secret(NamedTuple):
    start: int
    end: int
    keyword_at: int
    kind: str
    # Whether a quote or its own shape shows where it ends.
    is_delimited: bool = False
    # Whether only its looks make it one.
    is_guess: bool = False


@cache
def _finder() -> tuple[AhoCorasick, list[tuple[str, Rule | None]]]:
    uses: list[tuple[str, Rule | None]] = [(word, rule) for rule in RULES for word in rule.keywords]
    uses += [(word, None) for word in (*PASSWORD_WORDS, *CREDENTIAL_WORDS, *USER_NAMES, "@tcp(")]
    return AhoCorasick([word for word, _ in uses]), uses


def find_secrets(text: str) -> list[Secret]:
    lower = lower_in_place(text)
    keywords, uses = _finder()
    found: list[Secret] = []
    guessed: list[Secret] = []
    covered = range(0)
    for index, start, end in keywords.find_matches_as_indexes(lower, overlapping=True):
        word, rule = uses[index]
        # Every rule that starts before a value is tried, so the longest reading of it is removed.
        if start in covered:
            continue
        if not rule:
            guessed += _near(word, start, end, text, lower)
        elif (match := _compiled(rule.pattern).match(lower, start)) and _holds_one(match, text):
            group = str(match.lastgroup)
            low, high = match.span(group)
            is_delimited = group in (*_QUOTED_GROUPS, "key", "piped") or match.end() > high
            found.append(Secret(low, high, start, rule.kind, is_delimited))
            covered = range(low, high) if high > covered.stop else covered
    for pattern, before in SHAPES:
        for shape in pattern.finditer(lower):
            start = shape.start() - before
            found.append(Secret(start, shape.end(), start, "token", True))
    guessed += _strong(text)
    # A rule knows where its secret starts and ends, and a guess does not.
    known = {at for secret in found for at in (secret.start, secret.end)}
    return found + [
        s._replace(is_guess=True) for s in guessed if s.start not in known and s.end not in known
    ]


def _strong(text: str) -> Iterator[Secret]:
    """A word of its own with capitals, small letters, digits and a sign."""
    for sign in _SIGN.finditer(text):
        before = _APART.split(text[max(0, sign.start() - 41) : sign.start()])[-1]
        word = before + sign[0].rstrip(".")
        if _STRONG.fullmatch(word) and looks.looks_secret(word):
            start = sign.start() - len(before)
            yield Secret(start, start + len(word), start, "password")


def _holds_one(match: re.Match[str], text: str) -> bool:
    group = str(match.lastgroup)
    start, end = match.span(group)
    value = text[start:end]
    if looks.is_harmless(value):
        return False
    if group == "doubtful":
        return looks.could_be_secret(value) or (
            len(value) >= 20 and value.isalnum() and value.isupper()
        )
    if group == "spoken":
        is_address = looks.is_name(value.rstrip(".")) and not value.isalnum()
        if looks.is_plain_word(value) and text[start - 1] == " " and text[start - 2] > "~":
            return not (looks.is_said_of_it(value) or _SENTENCE_GOES_ON.match(match.string, end))
        return not (looks.is_said_of_it(value) or (is_address and not looks.is_plain_word(value)))
    if (
        group == "bare"
        and looks.is_plain_word(value)
        and _SENTENCE_GOES_ON.match(match.string, end)
    ):
        # "failed to reset password: connection refused" gives a reason, not a value.
        lead = text[max(0, match.start() - 40) : match.start()].rpartition("\n")[2]
        is_a_label = ":" in text[match.start() : start] and text[start - 1] == " "
        return not (is_a_label and (looks.is_said_of_it(value) or len(lead.split()) > 2))
    return True


def _near(word: str, start: int, end: int, text: str, lower: str) -> Iterator[Secret]:
    if word == "@tcp(":
        if (
            source := DATA_SOURCE.search(lower, max(0, start - 110), end)
        ) and not looks.is_harmless(source[1]):
            yield Secret(*source.span(1), source.start(), "password", True)
    elif word in USER_NAMES:
        if pair := _AFTER_A_USER.match(lower, start):
            value = text[pair.start(1) : pair.end(1)].rstrip(".:;)\"'")
            is_a_path = pair[0] == "root/" and (lower[start - 1 : start].strip() or len(value) < 10)
            is_paired = pair[0].replace(" ", "") in ("admin/", "root/") and "." not in value
            is_paired = is_paired and not is_a_path
            if _TOKEN.fullmatch(value) and (
                looks.could_be_secret if is_paired else looks.looks_secret
            )(value):
                yield Secret(pair.start(1), pair.start(1) + len(value), start, "password")
    else:
        yield from _lookalikes(word in PASSWORD_WORDS, start, end, text)


def _lookalikes(is_password: bool, start: int, end: int, text: str) -> Iterator[Secret]:
    left = max(0, start - REACH_BEFORE)
    left = text.rfind("\n", left, start) + 1 or left
    stop = text.find("\n", end, end + REACH_AFTER)
    if 0 <= stop <= end + 4:
        # The line ends with the word, so what it announces is on the next.
        stop = text.find("\n", stop + 1, end + REACH_AFTER)
    reach, after = stop if stop >= 0 else end + REACH_AFTER, 0
    for token in _TOKEN.finditer(text, left, reach + 200):
        if token.start() >= reach:
            break
        after += token.start() >= end
        is_partial = token.start() == left and left and not text[left - 1].isspace()
        if len(token[0]) < 6 or is_partial or looks.is_name(token[0].rstrip(".:;?")):
            continue
        value = _LABEL.fullmatch(token[0])
        is_close = is_password and (0 < after <= 3 or _USED_AS.match(text, token.end()))
        if value and (looks.could_be_secret if is_close else looks.looks_secret)(value[1]):
            at = token.start()
            yield Secret(at + value.start(1), at + value.end(1), min(start, at), "password")

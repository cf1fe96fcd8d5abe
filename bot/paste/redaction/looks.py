"""Whether a word looks like a secret, for places where nothing says that it is one."""

from __future__ import annotations

import re

from knowledge.lexicon import regex

# Published defaults, stand-ins and plain words are not secrets, and entries match on some of them.
_HARMLESS = re.compile(
    r"(?:\w+[:/])?\[redacted[\w-]*\]?\W*|(?:admin/)?(?:p@88w0rd|harbor12345)\W*"
    r"|(?:admin|yes|no|null|nil|none|true|false|\*+|x{3,}|<[\w -]+>|~?(?:/[a-z_.-]+)+/?)\W*"
    r"|\$\(.*|\$\{\w+\}?|(?-i:\$[A-Z_]+)|\$(?:pass|token|secret|pwd)[a-z_]*|\{\{.*|\W*",
    re.I,
)
_SAID_OF_IT = regex(r"<said_of_a_password>\W*", re.I)
_WORD = r"(?:[A-Z]?[a-z]{2,}|[A-Z]{2,5}s?)"
# Names in a cluster and in code, versions, times, paths and addresses.
_NAME = re.compile(
    rf"""[a-z0-9]+(?:[-_.:/]+[a-z0-9]+)+|[A-Z0-9]+(?:[-_.:/][A-Z0-9]+)+|[EWIF]\d{{4}}
    |(?:{_WORD}|[Vv][12](?:alpha\d|beta\d)?(?=[A-Z.]|$)|[-_./:*]|(?<=[a-z])\d(?=[A-Z][a-z]{{3}}))++
    |(?i:[a-z_.-]*(?:k8s|x509|ipv[46]|base64|sha256|oauth2|ed25519|utf-?8)[a-z_.-]*|ctrl\+\w+|0x[\da-f]+)
    |Init:\d/\d|.*(?:%[23][0-9A-F].*%[23][0-9A-F]|</).*|[a-z]Error
    |[vV]?\d[\d.:TZ+_/-]*(?:[a-zA-Z]{{1,3}}\d{{0,2}}){{0,2}}|[~.]*/[\w./*@:-]*|\w+://.*|--?[a-z].*
    |[\w.-]+@(?:[a-z][\w-]*(?:\.[\w-]+)*|[\d.]{{7,}})(?::\S*)?(?<![A-Z])
    |[\w./-]+\.(?:go|ya?ml|py|sh|json|conf|pem|crt|key|io|com|local|java)\b.*|[\w.-]+\[\d+\]
    |(?i:ubuntu|centos|rocky|debian|kylin|rhel|kubesphere|node|master|worker)-?v?\d\d?(?:\.\d+)*""",
    re.X,
)
_PLAIN = re.compile(r"[A-Z]?[a-z]+|[A-Z]+")
# Small letters mixed with digits, unlike a host's name or a hexadecimal id.
_JUMBLE = re.compile(r"(?=.{8,24}$)(?=.*[g-z])[a-z]+(?:\d{4,}[a-z]*|(?:\d+[a-z]+)+\d+[a-z]*)")
_SIGN = re.compile(r"[!@#$%^&*+?~]")
_DIGIT = re.compile(r"\d")


def is_harmless(value: str) -> bool:
    return bool(_HARMLESS.fullmatch(value))


def is_said_of_it(word: str) -> bool:
    return bool(_SAID_OF_IT.fullmatch(word))


def is_plain_word(word: str) -> bool:
    return bool(_PLAIN.fullmatch(word.rstrip(".,:;!?")))


def is_name(word: str) -> bool:
    return bool(_NAME.fullmatch(word[:200]))


def could_be_secret(word: str) -> bool:
    """Enough straight after the word "password": abc123, 12345678, qWeRtYui."""
    if len(word) < 6 or is_harmless(word) or is_plain_word(word) or is_said_of_it(word):
        return False
    is_a_word = is_plain_word(word.lstrip("$!?+|")) or word.startswith("$HOME/")
    return word.isdigit() or not (is_a_word or is_name(word))


def looks_secret(word: str) -> bool:
    """Enough anywhere near talk of credentials: a jumble, or three of the four kinds of character."""
    classes = (word != word.lower(), word != word.upper(), _DIGIT.search(word), _SIGN.search(word))
    return (sum(map(bool, classes)) >= 3 or bool(_JUMBLE.fullmatch(word))) and could_be_secret(word)

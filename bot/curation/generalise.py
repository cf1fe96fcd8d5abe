"""From error lines to the words that they share."""

from __future__ import annotations

import re

from knowledge.matching.folding import squash
from knowledge.matching.words import HAN

ANYTHING = "<value>"
MOST_WORDS = 24

_FILLER = re.compile(
    r"the|and|but|for|with|from|that|this|are|was|has|have|had|can|could|what|how|why|when|please"
    r"|help|hello|thanks|just|any|some|get|got|says|still|also|very|err|error|failed"
)
_STAMPS = (
    r"[IWEF]\d{4} [\d:.]+ +\d+ \S+\]",
    r"\d{4}[-/]\d\d[-/]\d\d\S*",
    r"(?:[A-Z][a-z]{2}|\d+月) +\d+ \d\d:\d\d:\d\d(?: \S+ [\w.-]+(?:\[\d+\])?:)?",
    r"\d\d:\d\d:\d\d\S*(?: (?!ERRO|WARN|INFO)[A-Z]{3,4}\b)?",
    r'time="[^"]*"',
    r"(?:ERRO|FATA)\[[^\]]*\]",
)
_PREFIX = re.compile(rf"^(?:\W*(?:{'|'.join(_STAMPS)}))+[\s\]:|-]*")
# Error codes and well-known ports tell causes apart, so they stay.
_KEPT = (
    r"(?i:\b(?:code|status|errno|error|port|http|signal)[ :=]{1,3}\d{1,5}\b(?!\.\d)"
    r"|\b(?:x509|ipv[46]|sha256|k8s|k3s|amd64|arm64|x86_64|http2|base64)\b"
    r"|(?<=<ip>):(?:3[0-2]|[12]?\d)?\d{1,3}\b)"
)
_VARYING = (
    (re.compile(r"\bhttps?://[^\s\"']+"), "<...>"),
    (re.compile(r"\[redacted[a-z-]*\]"), ANYTHING),
    (re.compile(r"\b\d{1,3}(?:\.\d{1,3}){3}\b"), "<ip>"),
)
_WORD = re.compile(rf"({_KEPT})|[A-Za-z0-9][A-Za-z0-9_.-]*")
_GAP = r"<(?:\.\.\.|[a-z]+)>"
_GAPS = re.compile(rf"{_GAP}(?:[^\w<]*{_GAP})+")
_LOOSE_ENDS = re.compile(rf"^[^\w<]*{_GAP}[^\w<]*|[^\w>]*{_GAP}[^\w>]*$")


def mask(line: str) -> str:
    """The line without its timestamp, and with placeholders for addresses, names and numbers."""
    line = _PREFIX.sub("", line) or line
    for pattern, placeholder in _VARYING:
        line = pattern.sub(placeholder, line)

    def word(match: re.Match[str]) -> str:
        if match[1] or not re.search(r"\d", match[0]):
            return match[0]
        return "<number>" if re.fullmatch(r"[\d.]+[a-zA-Z]{0,3}", match[0]) else "<name>"

    return _WORD.sub(word, line)


def signature(template: str) -> str:
    """A template as a signature. The reason for an error is at its end, so that part is kept."""
    _, was_cut, tail = template.rpartition(" … ")
    text = " ".join(tail.split()[bool(was_cut) :][-MOST_WORDS:])
    text = _LOOSE_ENDS.sub("", _GAPS.sub(lambda m: "<...>" if "<...>" in m[0] else ANYTHING, text))
    return text if squash(re.sub(_GAP, "", text)) else template


def plain_words(template: str) -> list[str]:
    """The words and Chinese clauses that carry meaning, in order."""
    found = re.findall(rf"[a-z]{{3,}}|[{HAN}]{{2,}}", re.sub(_GAP, " ", template).lower())
    return [word for word in dict.fromkeys(found) if not _FILLER.fullmatch(word)]

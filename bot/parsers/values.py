"""The user's names and addresses, for commands. No pattern admits what a shell would act on."""

from __future__ import annotations

import re

_NAME = r"[a-z0-9][a-z0-9.-]{0,62}"
_HOST = rf"{_NAME}(?::\d{{2,5}})?"
_IP = r"\d{1,3}(?:\.\d{1,3}){3}"
_IMAGE = r"[a-z0-9][\w.:-]{0,80}(?:/[\w.-]{1,80}){1,4}(?::[\w.-]{1,80})?"
_FILE = r"[\w./][\w./-]{0,80}\.ya?ml"
# The first that matches wins. Each starts with plain text, which the engine finds quickly.
_PATTERNS = (
    ("NODE", rf"failed: \[(?!localhost\])({_NAME})\]"),
    ("NODE", rf"retry: \[(?!localhost\])({_NAME})\]"),
    ("NODE_IP", rf"connect(?:ion)? to ({_IP})\b"),
    ("NODE_IP", rf"tcp ({_IP}):(?:22|2379|2380|10250)\b"),
    ("SERVICE_IP", r"tcp (\d{1,3}\.\d{1,3}\.\d{1,3}\.1):443\b"),
    ("IMAGE", rf'pull (?:image|access denied for) \\?"?({_IMAGE})(?=[\s",\\]|: |$)'),
    ("REGISTRY", rf"://({_HOST})/v2/"),
    ("CONFIG", rf"kk (?:create cluster|add nodes|upgrade|init)[^\n]{{0,120}}? -f ({_FILE})(?!\S)"),
)
_COMPILED = [(name, re.compile(pattern, re.ASCII)) for name, pattern in _PATTERNS]


def read_values(text: str, lower: str) -> dict[str, str]:
    values = {}
    for name, pattern in _COMPILED:
        if name not in values and (match := pattern.search(lower)):
            values[name] = text[match.start(1) : match.end(1)]
    return values

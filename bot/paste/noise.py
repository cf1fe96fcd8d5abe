"""Errors that did not matter: ignored by Ansible, made good by a later line, or only searched for."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.paste.shell import searched_for
from knowledge.matching.folding import lower_in_place
from knowledge.tables import Superseded

MOST_LISTED = 50
LONGEST_FAILURE = 50_000

_IGNORING = re.compile(r"\.\.\. ?ignoring(?![ \t]*[a-z])")
_RETRY_SUCCEEDED = re.compile(
    r"retry: (\[[\w.-]+\])\n(?:[^\n]{0,30}success: \[[\w.-]+\]\n){0,8}?[^\n]{0,30}success: \1"
)


class Denoised(NamedTuple):
    text: str
    ignored: list[str]


def remove_noise(text: str, superseded: list[Superseded]) -> Denoised:
    lower = lower_in_place(text)
    spans = [*_ignored_by_ansible(lower), *_retried_by_kubekey(lower)]
    spans += [span for rule in superseded for span in _superseded(lower, rule)]
    searches = set(searched_for(lower))
    kept: list[str] = []
    ignored: list[str] = []
    done = 0
    for start, end in sorted([*spans, *searches]):
        if start >= done:
            kept.append(text[done:start])
            if len(ignored) < MOST_LISTED and (start, end) not in searches:
                ignored.append(" ".join(text[start : min(end, start + 400)].split())[:240])
        done = max(done, end)
    return Denoised("".join(kept) + text[done:], ignored)


def _ignored_by_ansible(lower: str) -> Iterator[tuple[int, int]]:
    floor = 0
    for match in _IGNORING.finditer(lower):
        floor = max(floor, match.start() - LONGEST_FAILURE)
        floor = max(floor, lower.rfind("task [", floor, match.start()))
        start = lower.rfind("fatal: [", floor, match.start())
        if start < 0:
            start = lower.find("failed: [", floor, match.start())
        if start >= 0:
            yield start, match.end()
        floor = match.end()


def _retried_by_kubekey(lower: str) -> Iterator[tuple[int, int]]:
    floor = 0
    for match in _RETRY_SUCCEEDED.finditer(lower):
        floor = max(floor, match.start() - LONGEST_FAILURE)
        floor = max(floor, lower.rfind("module] ", floor, match.start()))
        if (start := lower.find(f"message: {match[1]}", floor, match.start())) >= 0:
            yield start, match.end(1)
        floor = match.end()


def _superseded(lower: str, rule: Superseded) -> Iterator[tuple[int, int]]:
    """Read from the end, so that a run of retries goes with the last of them."""
    needle, cures = rule.line.lower(), [cure.lower() for cure in rule.by]
    end = cured_from = len(lower)
    if not any(cure in lower for cure in cures):
        return
    while (at := lower.rfind(needle, 0, end)) >= 0:
        start = lower.rfind("\n", 0, at) + 1
        line_end = lower.find("\n", at)
        end = start
        if line_end < 0:
            continue
        following = [line for line in lower[line_end : line_end + 2500].split("\n") if line.strip()]
        cured = any(cure in line for line in following[: rule.within] for cure in cures)
        if cured or line_end + 1 == cured_from < len(lower):
            cured_from = start
            yield start, line_end

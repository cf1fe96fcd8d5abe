"""Putting two people's edits of one entry together."""

from __future__ import annotations

import re
from typing import NamedTuple

from merge3 import Merge3

from bot.curation import browse
from bot.curation.changes import Draft, latest
from bot.curation.revisions import Revision
from bot.curation.yaml_text import CLASH_MARKS
from bot.library import Library

# Cuts between values and never between words: two rewordings of one sentence are a clash.
_BETWEEN_VALUES = re.compile(r"(\n|(?:^ *(?:- )?|\{ ?|, )\w+: |\}(?=\n))", re.M)


class Merged(NamedTuple):
    # It starts from the newest revision, and holds each clash between marks.
    draft: Draft
    clashes: int
    # What changed meanwhile, as a diff.
    theirs: str


def merge_texts(base: str, mine: str, theirs: str) -> tuple[str, int]:
    """The text with both sets of changes, and how many places both changed differently."""
    text, clashes = "", 0
    for group in Merge3(_lines(base), _lines(mine), _lines(theirs)).merge_groups():
        if group[0] != "conflict":
            text += "".join(group[1])
            continue
        old, ours, others = ("".join(lines) for lines in group[1:])
        if (merged := _merge_values(old, ours, others)) is None:
            start, middle, end = CLASH_MARKS
            merged = f"{start} yours\n{ours}{middle}\n{others}{end} theirs\n"
            clashes += 1
        text += merged
    return text, clashes


def _lines(text: str) -> list[str]:
    return [f"{line}\n" for line in text.removesuffix("\n").split("\n")] if text else []


def _merge_values(base: str, mine: str, theirs: str) -> str | None:
    """By lines, changes that merely touch are a clash, and `en` always touches `zh`."""
    old, ours, others = ([*filter(None, _BETWEEN_VALUES.split(t))] for t in (base, mine, theirs))
    groups = list(Merge3(old, ours, others).merge_groups())
    if any(group[0] == "conflict" for group in groups):
        return None
    return "".join("".join(group[1]) for group in groups)


def onto_newest(library: Library, draft: Draft) -> Merged:
    """A draft, with what others have saved since it was opened."""
    newest = latest(library, draft.entry)
    base, theirs = (browse.text_of(library, draft.entry, n) for n in (draft.base, newest))
    # Against an entry that was removed there is nothing to merge.
    text, clashes = merge_texts(base or "", draft.text, theirs) if theirs else (draft.text, 0)
    change = browse.compare(library, draft.entry, draft.base, newest)
    return Merged(Draft(text, draft.entry, newest), clashes, change)


def reopen(library: Library, revision: Revision) -> Merged:
    """A revision that lost a conflict is merged. Any other is opened as it was."""
    text = browse.text_of(library, revision.entry, revision.id) or ""
    base = revision.base if revision.conflict else latest(library, revision.entry)
    return onto_newest(library, Draft(text, revision.entry, base))

"""A person's words that say nothing of their problem: greetings, thanks, their machines, their story."""

from __future__ import annotations

from bot.paste.failure import error_lines
from knowledge.base import Knowledge
from knowledge.matching.clauses import clauses, sentences
from knowledge.matching.sieve import grains
from knowledge.matching.words import term

LONGEST_LISTED, END_LINES = 120, 4


def is_aside(text: str, knowledge: Knowledge) -> bool:
    sieve, unmet = knowledge.tables.asides, knowledge.prose.unmet_words
    if any(g and (sieve.passes(g) or g & unmet) for g in map(grains, clauses(text))):
        return False
    # "An ARM server" reads like any other machine, and is often the cause.
    words = knowledge.tables.intents
    return not knowledge.vocabulary.says(f"{words.circumstance}|{words.telling_scene}", text)


def without_asides(prose: str, knowledge: Knowledge) -> str:
    kept = ("\n" * s.endswith("\n") if is_aside(s, knowledge) else s for s in sentences(prose))
    return "".join(kept).strip()


def is_listed(line: str, knowledge: Knowledge) -> bool:
    return len(line) <= LONGEST_LISTED and is_aside(line, knowledge) and not error_lines([line])


def says_only(cue: str, prose: str, knowledge: Knowledge, also_idle: str = "") -> bool:
    """Nothing is said but a cue's words, versions, filler and scenery."""
    tables = knowledge.tables
    idle = tables.features.filler | set(term(f"{tables.subjects.scenery} {also_idle}").split())
    rest = knowledge.vocabulary.without(cue, prose).split()
    return all(word in idle or "." in word for word in rest)


def is_only_a_caption(prose: str, lines: list[str], knowledge: Knowledge) -> bool:
    """As "does this look right?" is. Any other word may tell of a problem that the output hides."""
    # A sentence in the midst of output is as often a program's.
    ends, words = "\n".join(lines[:END_LINES] + lines[-END_LINES:]), knowledge.tables.intents
    around = "\n".join(line for line in prose.split("\n") if line in ends)
    return says_only(words.no_complaint, around, knowledge, words.caption)

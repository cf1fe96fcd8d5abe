"""A person's words that say nothing of their problem: greetings, thanks, their machines, their story."""

from __future__ import annotations

from bot.paste.failure import error_lines
from knowledge.base import Knowledge
from knowledge.matching.clauses import clauses, sentences
from knowledge.matching.sieve import grains
from knowledge.matching.words import term

MOST_LISTED, LONGEST_LISTED = 12, 120
END_LINES = 4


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


def without_lists(printed: list[str], knowledge: Knowledge) -> list[str]:
    """A list such as "OS: Rocky 9" does not read as prose, and is no output either."""
    if len(printed) > MOST_LISTED:
        return printed
    return [
        p
        for p in printed
        if len(p) > LONGEST_LISTED or not is_aside(p, knowledge) or error_lines([p])
    ]


def words_beyond(cue: str, prose: str, knowledge: Knowledge, also_idle: str = "") -> list[str]:
    """What is said apart from a cue's words, filler and scenery."""
    tables = knowledge.tables
    idle = tables.features.filler | set(term(f"{tables.subjects.scenery} {also_idle}").split())
    return [word for word in knowledge.vocabulary.without(cue, prose).split() if word not in idle]


def is_vague(prose: str, knowledge: Knowledge) -> bool:
    """As "the install failed" is."""
    rest = words_beyond(knowledge.tables.subjects.any_failure, prose, knowledge)
    return all("." in word for word in rest)


def is_only_a_caption(prose: str, lines: list[str], knowledge: Knowledge) -> bool:
    """As "does this look right?" is. Any other word may tell of a problem that the output hides."""
    # A sentence in the midst of output is as often a program's.
    ends, words = "\n".join(lines[:END_LINES] + lines[-END_LINES:]), knowledge.tables.intents
    around = "\n".join(line for line in prose.split("\n") if line in ends)
    rest = words_beyond(words.no_complaint, around, knowledge, words.caption)
    return all("." in word for word in rest)

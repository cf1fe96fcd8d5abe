"""Setting aside errors that the person's words put behind them: solved, or only talked of."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.paste.failure import error_lines, gives_reason
from knowledge.base import Knowledge
from knowledge.lexicon import regex
from knowledge.matching.clauses import clauses, sentences, span_at
from knowledge.matching.folding import lower_in_place
from knowledge.model.schema import TELLING, Entry
from knowledge.tables import Intents

# A weight that no mere wrapper line has.
NEW = 0.55
LONGEST_PART_READ, MOST_MENTIONS = 8000, 5

_NOT_YET = regex(r"<not_yet>(?: \w+|有|能)? ?$")


class Present(NamedTuple):
    text: str
    prose: str
    past: str


def present_part(text: str, prose: str, knowledge: Knowledge) -> Present:
    """A known error is never set aside unless another problem is left."""
    words, lower, past = knowledge.tables.intents, lower_in_place(prose), ""
    spans = [(m.start(), _clause_end(lower, m.end())) for m in _find(words.before_mention, lower)]
    for match in _find(words.after_mention, lower):
        spans.append((span_at(sentences(lower), match.start())[0], match.end()))
    for mention in [prose[start:end] for start, end in spans[:MOST_MENTIONS]]:
        if _quotes_an_error(mention, knowledge) and " why" not in mention.lower():
            rest, said = text.replace(mention, ""), prose.replace(mention, "")
            if _quotes_an_error(rest, knowledge) or _problem_named(said, knowledge):
                text, prose, past = rest, said, f"{past}{mention}\n"
    told = _since_solved(text, prose, knowledge)
    return told._replace(past=past + told.past)


def _since_solved(text: str, prose: str, knowledge: Knowledge) -> Present:
    words, own_words = knowledge.tables.intents, set(prose.split("\n"))

    def printed(part: str) -> list[str]:
        return [line for line in part.split("\n") if line.strip() not in own_words]

    for turn, is_plain in _turning_points(lower_in_place(prose), words):
        line_start = prose.rfind("\n", 0, turn) + 1
        if (at := text.find(prose[line_start:].split("\n")[0])) < 0:
            continue
        cut = at + turn - line_start
        before, rest, told = text[:cut], text[cut:], prose[turn:]
        if not ((has_old_error := _quotes_an_error(before, knowledge)) or is_plain):
            continue
        below = error_lines(printed(rest[-LONGEST_PART_READ:].partition("\n")[2]))
        if _quotes_an_error(rest, knowledge, NEW) or (is_plain and any(map(gives_reason, below))):
            return Present(rest, told, before)
        # "I got X, then Y" may be a cause and its symptom.
        is_over = is_plain or _find(f"{words.solved}|{words.mended}", prose[:turn].lower())
        new = _problem_named(told, knowledge) if has_old_error else None
        if not has_old_error or (new and (is_over or new.kind != "triage")):
            # With no error below the words, one above them may be the new one.
            return Present("\n".join([*printed(text[:at]), rest]), told, text[at:cut])
    return Present(text, prose, "")


def _turning_points(prose: str, words: Intents) -> Iterator[tuple[int, bool]]:
    """Where the person may turn from one problem to the next, and whether they say so plainly."""

    def last(markers: str) -> list[int]:
        found = _find(markers, prose)
        return [m.end() for m in found if not _NOT_YET.search(prose[: m.start()][-20:])][-1:]

    def next_after(places: list[int]) -> list[int]:
        return [m.start() for at in places for m in _find(words.next_problem, prose, at)[:1]]

    solved = last(words.solved)
    plain = next_after(solved) + [m.start() for m in _find(words.other_problem, prose)]
    hinted = [_clause_end(prose, place) for place in solved + last(words.mended)]
    for turn in plain + next_after(last(words.past)) + hinted:
        if not _find(words.recurs, prose, turn):
            yield turn, turn in plain


def _clause_end(prose: str, start: int) -> int:
    return max(start, span_at(clauses(prose), start)[1] - 1)


def _find(words: str, text: str, start: int = 0) -> list[re.Match[str]]:
    """Compiles only the words that the text holds: mostly none."""
    held = [re.escape(word) for word in map(str.strip, words.split("|")) if word in text]
    either = "|".join(rf"(?<![a-z]){w}(?![a-z])" if w.isascii() else w for w in held)
    return list(re.compile(either).finditer(text, start)) if held else []


def _quotes_an_error(text: str, knowledge: Knowledge, least: float = TELLING) -> bool:
    return bool(knowledge.signatures.entries_in(text[-LONGEST_PART_READ:], least))


def _problem_named(prose: str, knowledge: Knowledge) -> Entry | None:
    matches = knowledge.prose.rank(prose)
    cued = sorted((i for i in matches if matches[i].cue >= TELLING), key=lambda i: -matches[i].cue)
    return next((e for e in map(knowledge.entries.__getitem__, cued) if e.kind != "howto"), None)

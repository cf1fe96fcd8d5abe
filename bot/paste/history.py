"""Setting aside errors that are not the present one: solved, got past by a rerun, or only talked of."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.paste.failure import error_lines, gives_reason
from bot.paste.reruns import TELLING, rerun_start
from knowledge.base import Knowledge
from knowledge.matching.clauses import clauses, sentences, span_at
from knowledge.matching.folding import lower_in_place

# A weight that no mere wrapper line has.
NEW = 0.55
LONGEST_PART_READ, MOST_MENTIONS = 8000, 5

_NOT_YET = re.compile(
    r"(?:\bnot|n't|\bnever|\bbe|\bif|\bhow to|\btried|\bget|\ba|[没未不否么何能求]|帮忙|有没有.{0,4})(?: \w+|有|能)? ?$"
)


class Present(NamedTuple):
    text: str
    prose: str
    past: str


def present_part(text: str, prose: str, knowledge: Knowledge) -> Present:
    """A known error is never set aside unless another problem is left."""
    talked_of = []
    for mention in _mentions(prose, knowledge)[:MOST_MENTIONS]:
        if _quotes_an_error(mention, knowledge):
            rest, said = text.replace(mention, ""), prose.replace(mention, "")
            if _quotes_an_error(rest, knowledge) or _names_a_problem(
                _cues(said, knowledge), knowledge
            ):
                text, prose = rest, said
                talked_of.append(mention)
    told = _since_solved(text, prose, knowledge)
    is_stalled = knowledge.vocabulary.says(knowledge.tables.intents.stalled, told.prose)
    start = rerun_start(lower_in_place(told.text), is_stalled, knowledge)
    past = "\n".join([*talked_of, told.past, told.text[:start]])
    return Present(told.text[start:], told.prose, past)


def _mentions(prose: str, knowledge: Knowledge) -> list[str]:
    words, lower = knowledge.tables.intents, lower_in_place(prose)
    spans = [
        (match.start(), _clause_end(lower, match.end()))
        for match in _find(words.before_mention, lower)
        if not lower.startswith(" why", match.end())
    ]
    for match in _find(words.after_mention, lower):
        spans.append((span_at(sentences(lower), match.start())[0], match.end()))
    return [prose[start:end] for start, end in spans]


def _since_solved(text: str, prose: str, knowledge: Knowledge) -> Present:
    own_words = set(prose.split("\n"))

    def printed(part: str) -> str:
        return "\n".join(line for line in part.split("\n") if line.strip() not in own_words)

    for turn, is_plain in _turning_points(lower_in_place(prose), knowledge):
        line_start = prose.rfind("\n", 0, turn) + 1
        if (at := text.find(prose[line_start:].split("\n")[0])) < 0:
            continue
        cut = at + turn - line_start
        before, rest, told = text[:cut], text[cut:], prose[turn:]
        below = printed(rest[-LONGEST_PART_READ:].partition("\n")[2]).split("\n")
        has_new_error = _quotes_an_error(rest, knowledge, NEW) or (
            is_plain and any(map(gives_reason, error_lines(below)))
        )
        has_old_error = _quotes_an_error(before, knowledge)
        if not (is_plain or has_old_error):
            continue
        if has_new_error:
            return Present(rest, told, before)
        if not has_old_error or _tells_a_new_problem(before, told, is_plain, knowledge):
            # With no error below the words, one above them may be the new one.
            return Present(f"{printed(text[:at])}\n{rest}", told, text[at:cut])
    return Present(text, prose, "")


def _turning_points(prose: str, knowledge: Knowledge) -> Iterator[tuple[int, bool]]:
    """Where the person may turn from one problem to the next, and whether they say so plainly."""
    words = knowledge.tables.intents

    def ends(markers: str) -> list[int]:
        return [
            match.end()
            for match in _find(markers, prose)
            if not _NOT_YET.search(prose, max(0, match.start() - 20), match.start())
        ]

    def next_after(places: list[int]) -> list[int]:
        return [m.start() for at in places for m in _find(words.next_problem, prose, at)[:1]]

    solved = ends(words.solved)[-1:]
    plain = next_after(solved) + [m.start() for m in _find(words.other_problem, prose)]
    hinted = next_after(ends(words.past)[-1:])
    hinted += [_clause_end(prose, place) for place in solved + ends(words.mended)[-1:]]
    for turn in plain + hinted:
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
    return bool(knowledge.signatures.entries_in(text[-LONGEST_PART_READ:].split("\n"), least))


def _cues(prose: str, knowledge: Knowledge) -> dict[str, float]:
    matches = knowledge.prose.rank(prose, closely=False).matches
    return {id_: match.cue for id_, match in matches.items()}


def _names_a_problem(cues: dict[str, float], knowledge: Knowledge) -> bool:
    return any(
        cue >= TELLING and knowledge.entries[id_].kind != "howto" for id_, cue in cues.items()
    )


def _tells_a_new_problem(before: str, told: str, is_plain: bool, knowledge: Knowledge) -> bool:
    words, cues = knowledge.tables.intents, _cues(told, knowledge)
    if not _names_a_problem(cues, knowledge):
        return False
    if is_plain or _find(f"{words.solved}|{words.mended}", before[-LONGEST_PART_READ:].lower()):
        return True
    # "I got X, then Y" may be a cause and its symptom.
    return knowledge.entries[max(cues, key=cues.__getitem__)].kind != "triage"

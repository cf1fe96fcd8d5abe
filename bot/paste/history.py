"""Where the present begins. Above it is a run that was made again, or a problem that was solved."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from bot.paste.course import is_only_hoped_for, mends
from bot.paste.failure import error_lines, gives_reason, is_fatal, read_failure
from bot.paste.intents import Said
from bot.paste.shell import INSTALL, line_up_to
from knowledge.base import Knowledge
from knowledge.lexicon import regex
from knowledge.matching.clauses import clauses, span_at
from knowledge.matching.folding import lower_in_place
from knowledge.model.schema import TELLING

LONGEST_PART, LINES_OF_AN_ENDING, MOST_TURNS = 50_000, 6, 5

# KubeKey echoes its own commands, but in quotes and never after a prompt.
_is_run = re.compile(r"""(?:[^"']{0,80}(?:[#$%>~➜❯]|&&) ?|[ `]*)(?:sudo )?[\w./\\~-]*""").fullmatch
_NOT_YET = regex(r"<not_yet>(?: \w+|有|能)? ?$")


class Turn(NamedTuple):
    at: int
    # "I got X, and now …" only hints that X is over.
    by: Literal["run", "words", "hint"]
    # Where the run above it began.
    since: int = 0


def without_mentions(text: str, prose: str, knowledge: Knowledge) -> tuple[str, list[str]]:
    """The text less the clauses that quote an error only to disown it, and those clauses."""
    words, cut = knowledge.tables.intents, list[str]()
    for mark in _find(f"{words.mention}|{words.solved}", prose)[:MOST_TURNS]:
        clause = prose[slice(*span_at(clauses(prose), mark.start()))].strip()
        is_an_error = clause in text and knowledge.signatures.entries_in(clause, TELLING)
        if is_an_error and _problems(text.replace(clause, "")[-LONGEST_PART:], prose, knowledge):
            text, cut = text.replace(clause, ""), [*cut, clause]
    return text, cut


def present_from(text: str, prose: str, knowledge: Knowledge) -> Turn:
    """The last turn after which there is another problem, or what failed ends well."""
    said, output = Said(prose, knowledge), knowledge.tables.output
    is_doubted = said.has(said.words.of_another_run) or is_only_hoped_for(prose, knowledge)
    endings = [] if is_doubted or said.complains else output.complete
    for turn in sorted([*_runs(text, endings), *_told(text, said)], reverse=True)[:MOST_TURNS]:
        before, after = text[turn.since : turn.at][-LONGEST_PART:], text[turn.at :][-LONGEST_PART:]
        was, now = _problems(before, prose, knowledge), _problems(after, prose, knowledge, turn.by)
        # Different causes share their symptoms.
        shared = map(knowledge.entries.get, was & now)
        is_apart = was and now - was and all(entry and entry.kind == "triage" for entry in shared)
        if is_apart and now - was - _told_symptoms(before, after, prose, knowledge):
            return turn
        is_mended = mends(before, after, output) and not (is_doubted or is_fatal(after))
        if is_mended and knowledge.signatures.scan(after.split("\n")).has(output.success):
            return turn
    return Turn(0, "run")


def _told_symptoms(before: str, after: str, prose: str, knowledge: Knowledge) -> set[str]:
    """Words that only describe what the output above them causes are no other problem."""
    printed = "\n".join(line for line in before.split("\n") if line.strip() not in prose)
    causes, shown = (knowledge.signatures.entries_in(part, TELLING) for part in (printed, after))
    return set[str]().union(*map(knowledge.consequences, causes)) - shown


def _runs(text: str, endings: list[str]) -> Iterator[Turn]:
    """Where an install starts again or ends well."""
    lower = lower_in_place(text).replace("helm upgrade", "helm install")
    runs = [run for run in INSTALL.finditer(lower) if _is_run(line_up_to(lower, run.start()))]
    starts = [(b.start(), a.start()) for a, b in pairwise(runs[-2:]) if a[0] == b[0]]
    # KubeKey can end well while ks-installer's Ansible fails.
    starts += [(text.rfind(ending), 0) for ending in endings if "fatal: [" not in lower]
    # With no typed command, the step that failed first starts again.
    is_repeated = lower.count("] exec failed:") + lower.count("fatal: [") > 1
    task = first.task if is_repeated and (first := read_failure(text, [])) else ""
    again = text.rfind(f" [{task.partition(' / ')[0]}] ") if task else -1
    if again > 0 and is_fatal(text[:again]) and is_fatal(text[again:]):
        starts.append((again, 0))
    return (Turn(text.rfind("\n", 0, at) + 1, "run", since) for at, since in starts if at > 0)


def _told(text: str, said: Said) -> Iterator[Turn]:
    """Where the person turns from one problem to the next."""
    words, prose = said.words, said.prose

    def next_after(over: str) -> set[int]:
        found = (_find(words.next_problem, prose, mark.end()) for mark in _find(over, prose))
        return {marks[0].start() for marks in found if marks}

    plain = next_after(f"{words.solved}|{words.mended}")
    plain |= {mark.start() for mark in _find(words.other_problem, prose)}
    for turn in plain | next_after(words.past):
        start = prose.rfind("\n", 0, turn) + 1
        at = text.find(prose[start:].partition("\n")[0])
        if at >= 0 and not _find(words.recurs, prose, turn):
            yield Turn(at + turn - start, "words" if turn in plain else "hint")


def _find(words: str, prose: str, start: int = 0) -> list[re.Match[str]]:
    """Compiles only the words that the prose holds: mostly none."""
    lower = lower_in_place(prose)
    held = [re.escape(word) for word in map(str.strip, words.split("|")) if word in lower]
    either = "|".join(rf"(?<![a-z]){w}(?![a-z])" if w.isascii() else w for w in held)
    found = re.compile(either).finditer(lower, start) if held else ()
    return [mark for mark in found if not _NOT_YET.search(lower[: mark.start()][-20:])]


def _problems(part: str, prose: str, knowledge: Knowledge, by: str = "words") -> set[str]:
    """The entries that its lines and words name, and the error that it ends with."""
    lines, found = part.strip().split("\n"), knowledge.signatures.entries_in(part, TELLING)
    said = Said("\n".join(line for line in lines if line.strip() in prose), knowledge)
    matches = knowledge.prose.rank(said.prose) if by != "hint" else {}
    cued = (id_ for id_, match in matches.items() if match.cue >= TELLING)
    found.update(id_ for id_ in cued if knowledge.entries[id_].kind != "howto")
    # A run that goes well prints errors too, but does not end with one.
    ending = [line for line in lines[-LINES_OF_AN_ENDING:] if line not in said.prose]
    if (failure := read_failure(part, error_lines(ending))) and gives_reason(failure.line):
        found.add(re.sub(r"\W|\d", "", failure.line)[-40:])
    return found | {"stalled"} if by == "run" and said.has(said.words.stalled) else found

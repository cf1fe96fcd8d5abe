"""`kb check`: what must hold of an entry beyond its schema."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple, get_args

from bot.curation.entry_set import EntrySet, Parsed, Source
from bot.curation.yaml_text import clash_lines, cut_short, repeated_keys, unfilled_lines
from bot.diagnosis import diagnose
from bot.paste.redaction import redact
from knowledge.base import Knowledge
from knowledge.loader import InvalidEntry, Problem, parse_entry
from knowledge.matching.patterns import SHORTEST_INDEXED, compile_pattern, longest
from knowledge.matching.words import HAN, Vocabulary
from knowledge.model.checks import BUILT_IN, EMPTY
from knowledge.model.risk import least_risk, syntax_error, weakens_security
from knowledge.model.schema import Entry, Risk, Text
from knowledge.safe_yaml import line_of
from knowledge.tables import Tables

LONGEST_SOURCE = 100_000
Path = tuple[str | int, ...]
Fault = tuple[Path, str]


class BrokenExample(NamedTuple):
    entry: str
    text: str
    problem: Problem


def check(entries: EntrySet) -> list[Problem]:
    """Every problem in a set of entries that `read_sources` could read."""
    problems = [problem for id_ in entries.parsed for problem in own_problems(id_, entries)]
    problems += [problem for _, source in entries.parsed.values() for problem in lost_words(source)]
    return problems + [broken.problem for broken in broken_examples(entries)]


def read_sources(
    sources: Iterable[Source], tables: Tables
) -> tuple[dict[str, Parsed], list[Problem]]:
    """The entries that can be indexed, and why the others cannot."""
    problems: list[Problem] = []
    parsed: dict[str, Parsed] = {}
    vocabulary = Vocabulary(tables.concepts)
    for source in sources:
        if len(source.text) > LONGEST_SOURCE:
            problems.append(
                Problem(source.file, 1, f"an entry may hold {LONGEST_SOURCE:,} characters")
            )
            continue
        if clashes := clash_lines(source.text):
            advice = "two edits clash here: keep what is right, and delete the three marks"
            problems += [Problem(source.file, line, advice) for line in clashes]
            continue
        try:
            entry = parse_entry(source.text, source.file)
        except InvalidEntry as error:
            problems += error.problems
            continue
        if twin := parsed.get(entry.id):
            problems += locate(
                source, [(("id",), f"{entry.id} is also the id of {twin.source.file}")]
            )
        elif unusable := list(cue_faults(entry, vocabulary)):
            problems += locate(source, unusable)
        else:
            parsed[entry.id] = Parsed(entry, source)
    return parsed, problems


def own_problems(entry_id: str, entries: EntrySet, even_disabled: bool = False) -> list[Problem]:
    """Everything but the examples, which are slow and depend on the other entries."""
    if entry_id in entries.disabled and not even_disabled:
        return []
    entry, source = entries.parsed[entry_id]
    unfilled = unfilled_lines(source.text)
    found = locate(source, entry_faults(entry, entries.with_disabled))
    problems = [problem for problem in found if problem.line not in unfilled]
    problems += [Problem(source.file, line, "replace the TODO") for line in unfilled]
    problems += [
        Problem(source.file, line, f"{key} is given twice")
        for line, key in repeated_keys(source.text)
    ]
    return sorted(problems)


def lost_words(source: Source) -> list[Problem]:
    """Not among `own_problems`: it is no reason to withhold what an earlier release saved."""
    advice = "put the whole text in quotes, or two spaces before a comment"
    return [
        Problem(
            source.file, line, f'the # starts a comment, so this ends at "{kept[-40:]}": {advice}'
        )
        for line, kept in cut_short(source.text)
    ]


def broken_examples(entries: EntrySet, before: EntrySet | None = None) -> Iterator[BrokenExample]:
    """Excuses one that failed `before` too, or that only a disabled entry's absence breaks."""
    for id_ in entries.knowledge.entries:
        entry, source = entries.parsed[id_]
        for path, message in example_faults(entry, entries.knowledge):
            if entries.disabled and path not in dict(example_faults(entry, entries.with_disabled)):
                continue
            was_live = (
                before and id_ not in before.disabled and before.parsed.get(id_) == (entry, source)
            )
            if before and was_live and (path, message) in example_faults(entry, before.knowledge):
                continue
            text = getattr(entry.examples, str(path[1]))[path[2]]
            yield BrokenExample(id_, text, *locate(source, [(path, message)]))


def locate(source: Source, faults: Iterable[Fault]) -> list[Problem]:
    return [Problem(source.file, line_of(source.text, path), message) for path, message in faults]


def cue_faults(entry: Entry, vocabulary: Vocabulary) -> Iterator[Fault]:
    """Cues that cannot be read. An entry with one cannot be indexed."""
    cues: list[tuple[Path, str | None]] = [
        (("cues", n), cue.words) for n, cue in enumerate(entry.cues)
    ]
    cues += [(("not_about",), entry.not_about)]
    cues += [(("steps", n), step.tried) for n, step in enumerate(entry.steps)]
    cues += [(("commands", n), command.tried) for n, command in enumerate(entry.commands)]
    cues += [
        (("questions", n), a.words)
        for n, question in enumerate(entry.questions)
        for a in question.answers
    ]
    for path, words in cues:
        try:
            if words and all(group.absent for group in vocabulary.cue(words)):
                yield path, "a cue needs a group that must be present"
        except ValueError as error:
            yield path, str(error)


def entry_faults(entry: Entry, knowledge: Knowledge) -> Iterator[Fault]:
    yield from _translations(entry)
    yield from _relations(entry, knowledge)
    yield from _links(entry, knowledge)
    yield from _commands(entry)
    for number, signature in enumerate(entry.signatures):
        pattern = compile_pattern(signature.text or "")
        if signature.text and (not pattern or len(longest(pattern).squashed) < SHORTEST_INDEXED):
            yield (
                ("signatures", number),
                f"a signature needs {SHORTEST_INDEXED} letters or digits in a row",
            )
    for key, examples in entry.examples:
        for number, example in enumerate(examples):
            if redact(example).kinds:
                yield ("examples", key, number), "this example holds a secret: write [redacted]"
    if entry.kind != "howto" and not (entry.checks or entry.questions):
        yield ("kind",), "an incident or triage needs a check or a question"
    for number, command in enumerate(entry.commands):
        if command.step and command.step > len(entry.steps):
            yield ("commands", number, "step"), f"the entry has no step {command.step}"


def example_faults(entry: Entry, knowledge: Knowledge) -> Iterator[Fault]:
    for number, example in enumerate(entry.examples.match):
        if (first := diagnose(example, knowledge).first) != entry.id:
            yield ("examples", "match", number), f"this example is won by {first or 'no entry'}"
    for number, example in enumerate(entry.examples.no_match):
        if diagnose(example, knowledge).first == entry.id:
            yield (
                ("examples", "no_match", number),
                "this example must not match, but the entry wins it",
            )


def _translations(entry: Entry) -> Iterator[Fault]:
    texts: list[tuple[Path, Text | None]] = [
        (("title",), entry.title),
        (("explanation",), entry.explanation),
    ]
    texts += [(("steps", n), step) for n, step in enumerate(entry.steps)]
    texts += [(("questions", n, "ask"), question.ask) for n, question in enumerate(entry.questions)]
    texts += [
        (("commands", n, key), getattr(c, key))
        for n, c in enumerate(entry.commands)
        for key in ("purpose", "expect", "loses")
    ]
    for path, text in texts:
        if text and not re.search(f"[{HAN}]", text.zh):
            yield (*path, "zh"), "missing translation: zh holds no Chinese"
        if text and len(re.findall(f"[{HAN}]", text.en)) > len(text.en) / 3:
            yield (*path, "en"), "missing translation: en is in Chinese"


def _relations(entry: Entry, knowledge: Knowledge) -> Iterator[Fault]:
    named: list[tuple[Path, list[str]]] = [
        (("causes",), entry.causes),
        (("see_also",), entry.see_also),
    ]
    for number, question in enumerate(entry.questions):
        named += [
            (("questions", number, "answers", n), a.points_to + a.against)
            for n, a in enumerate(question.answers)
        ]
    for path, ids in named:
        yield from (
            (path, f"no entry has the id {id_}") for id_ in ids if id_ not in knowledge.entries
        )
    if entry.id in knowledge.consequences(entry.id):
        yield ("causes",), "the entry is among its own consequences"


def _links(entry: Entry, knowledge: Knowledge) -> Iterator[Fault]:
    for number, link in enumerate(entry.checks):
        named = [(link.use, name) for name in (*link.proves, *link.suggests, *link.refutes)]
        named += [(given.partition(":")[0], given.partition(":")[2]) for given in link.given]
        for id_, name in named or [(link.use, EMPTY)]:
            if id_ not in knowledge.checks:
                yield ("checks", number), f"no check has the id {id_}"
            elif name not in (*knowledge.checks[id_].readings, *BUILT_IN):
                known = ", ".join(knowledge.checks[id_].readings)
                yield ("checks", number), f"{id_} has no reading {name}: it has {known}"


def _commands(entry: Entry) -> Iterator[Fault]:
    lines: list[tuple[Path, str | None, Risk, bool]] = []
    for number, command in enumerate(entry.commands):
        lines.append(
            (("commands", number, "run"), command.run, command.risk, command.weakens_security)
        )
        lines.append((("commands", number, "undo"), command.undo, "changes", True))
    lines += [
        (("questions", n, "run"), q.run, "read-only", False) for n, q in enumerate(entry.questions)
    ]
    order = get_args(Risk)
    for path, line, stated, admits_weakening in lines:
        if line and (error := syntax_error(line)):
            yield path, f"the command does not parse: {error}"
        elif line and order.index(risk := least_risk(line)) > order.index(stated):
            yield path, f"the risk is understated: this command is {risk}, not {stated}"
        elif line and weakens_security(line) and not admits_weakening:
            yield path, "the risk is understated: this command weakens security"
    for number, text in enumerate(entry.steps):
        spelled_out = re.findall(r"`([^`]+)`", f"{text.en} {text.zh}")
        if any(least_risk(code) == "destructive" for code in spelled_out):
            yield (
                ("steps", number),
                "a destructive command belongs in commands, where it is withheld",
            )

"""`kb check`: what must hold of an entry or a check beyond its schema."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple, get_args

from bot.curation.check_samples import check_faults, place_faults
from bot.curation.entry_set import EntrySet, Item, Parsed, Source
from bot.curation.faults import Fault, Path, fault, locate
from bot.curation.parsing import parse
from bot.curation.yaml_text import clash_lines, cut_short, repeated_keys, unfilled_lines
from bot.diagnosis import diagnose
from bot.paste.redaction import redact
from knowledge.base import Knowledge
from knowledge.loader import InvalidEntry, Problem
from knowledge.matching.patterns import SHORTEST_INDEXED, compile_pattern
from knowledge.matching.words import HAN, Vocabulary
from knowledge.model.checks import BUILT_IN
from knowledge.model.risk import least_risk, syntax_error, weakens_security
from knowledge.model.schema import Entry, Risk, Text
from knowledge.tables import Tables

LONGEST_SOURCE = 100_000


class BrokenExample(NamedTuple):
    entry: str
    text: str
    problem: Problem


def check(entries: EntrySet) -> list[Problem]:
    """Every problem in a set of entries that `read_sources` could read."""
    problems = [problem for key in entries.items for problem in own_problems(key, entries)]
    problems += [problem for _, source in entries.items.values() for problem in lost_words(source)]
    return problems + [broken.problem for broken in broken_examples(entries)]


def read_sources(
    sources: Iterable[Source], tables: Tables
) -> tuple[dict[str, Item], list[Problem]]:
    """The entries and checks that can be indexed, by key, and why the others cannot."""
    problems: list[Problem] = []
    items: dict[str, Item] = {}
    vocabulary = Vocabulary(tables.concepts)
    for source in sources:
        if len(source.text) > LONGEST_SOURCE:
            problems.append(Problem(source.file, 1, fault("too_long", most=f"{LONGEST_SOURCE:,}")))
            continue
        if clashes := clash_lines(source.text):
            problems += [Problem(source.file, line, fault("clash")) for line in clashes]
            continue
        try:
            item = parse(source)
        except InvalidEntry as error:
            problems += error.problems
            continue
        if twin := items.get(item.key):
            problems += locate(
                source, [(("id",), fault("twin", id=item.key, file=twin.source.file))]
            )
        elif isinstance(item, Parsed) and (unusable := list(cue_faults(item.entry, vocabulary))):
            problems += locate(source, unusable)
        else:
            items[item.key] = item
    return items, problems


def own_problems(key: str, entries: EntrySet, even_disabled: bool = False) -> list[Problem]:
    """Everything but the examples, which are slow and depend on the other entries."""
    if key in entries.disabled and not even_disabled:
        return []
    item, knowledge = entries.items[key], entries.with_disabled
    source, unfilled = item.source, unfilled_lines(item.source.text)
    if isinstance(item, Parsed):
        faults = list(entry_faults(item.entry, knowledge))
    else:
        faults = [*check_faults(item.check, knowledge), *place_faults(item.check, entries)]
    problems = [problem for problem in locate(source, faults) if problem.line not in unfilled]
    problems += [Problem(source.file, line, fault("unfilled")) for line in unfilled]
    problems += [
        Problem(source.file, line, fault("repeated", key=name))
        for line, name in repeated_keys(source.text)
    ]
    return sorted(problems)


def lost_words(source: Source) -> list[Problem]:
    """Not among `own_problems`: it is no reason to withhold what an earlier release saved."""
    return [
        Problem(source.file, line, fault("cut_short", kept=kept[-40:]))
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


def bundling_faults(entry: Entry) -> Iterator[Fault]:
    """Asked of bundled entries only: maintainers' own may keep the first release's format."""
    for number, question in enumerate(entry.questions):
        if question.run:
            yield ("questions", number, "run"), fault("question_runs")
    for number, command in enumerate(entry.commands):
        if command.risk == "destructive" and not command.loses:
            yield ("commands", number), fault("no_loss")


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
                yield path, fault("cue_absent")
        except ValueError as error:
            yield path, str(error)


def entry_faults(entry: Entry, knowledge: Knowledge) -> Iterator[Fault]:
    yield from _translations(entry)
    yield from _relations(entry, knowledge)
    yield from _links(entry, knowledge)
    yield from _commands(entry)
    for number, signature in enumerate(entry.signatures):
        if signature.text and not compile_pattern(signature.text).keys:
            yield ("signatures", number), fault("short_signature", least=SHORTEST_INDEXED)
    for key, examples in entry.examples:
        for number, example in enumerate(examples):
            if redact(example).kinds:
                yield ("examples", key, number), fault("secret")
    if entry.kind != "howto" and not (entry.checks or entry.questions):
        yield ("kind",), fault("nothing_to_ask")
    for number, command in enumerate(entry.commands):
        if command.step and command.step > len(entry.steps):
            yield ("commands", number, "step"), fault("no_step", step=command.step)


def example_faults(entry: Entry, knowledge: Knowledge) -> Iterator[Fault]:
    for number, example in enumerate(entry.examples.match):
        if (first := diagnose(example, knowledge).first) != entry.id:
            key = "example_lost" if first else "example_unmatched"
            yield ("examples", "match", number), fault(key, first=first)
    for number, example in enumerate(entry.examples.no_match):
        if diagnose(example, knowledge).first == entry.id:
            yield ("examples", "no_match", number), fault("example_won")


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
            yield (*path, "zh"), fault("no_chinese")
        if text and len(re.findall(f"[{HAN}]", text.en)) > len(text.en) / 3:
            yield (*path, "en"), fault("no_english")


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
            (path, fault("unknown_entry", id=id_)) for id_ in ids if id_ not in knowledge.entries
        )
    if entry.id in knowledge.consequences(entry.id):
        yield ("causes",), fault("cycle")


def _links(entry: Entry, knowledge: Knowledge) -> Iterator[Fault]:
    for number, link in enumerate(entry.checks):
        for id_, name in link.named():
            if id_ not in knowledge.checks:
                yield ("checks", number), fault("unknown_check", id=id_)
            elif name not in ("", *knowledge.checks[id_].readings, *BUILT_IN):
                known = ", ".join(knowledge.checks[id_].readings)
                yield ("checks", number), fault("unknown_reading", id=id_, name=name, known=known)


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
            yield path, fault("shell", error=error)
        elif line and order.index(risk := least_risk(line)) > order.index(stated):
            yield path, fault("risk", risk=risk, stated=stated)
        elif line and weakens_security(line) and not admits_weakening:
            yield path, fault("weakens")
    for number, text in enumerate(entry.steps):
        spelled_out = re.findall(r"`([^`]+)`", f"{text.en} {text.zh}")
        if any(least_risk(code) == "destructive" for code in spelled_out):
            yield ("steps", number), fault("destructive_step")

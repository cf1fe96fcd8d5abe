"""Taking a message as the answer to a question."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from bot.conversation.feedback import statements
from bot.inquiry.questions import Ask, own_questions
from bot.locales import say
from bot.observation.model import Observation, Result
from bot.paste.shell import is_typed
from knowledge.base import Knowledge
from knowledge.matching.denials import read_account
from knowledge.matching.folding import clean
from knowledge.matching.patterns import PatternIndex, compile_pattern
from knowledge.matching.words import term
from knowledge.model.conditions import holds, parse_condition
from knowledge.model.schema import Answer, Entry, Language

LONGEST_ANSWER, LONGEST_YES_OR_NO, LONGEST_FOR_CODES = 120, 3, 4000
_PARTICLES = "啊呀呢哦吧嗯"
_ORDINALS = (
    "first|一",
    "second|二",
    "third|三",
    "fourth|四",
    "fifth|五",
    "sixth|六",
    "seventh|七",
    "eighth|八",
)
_PICKS = [
    re.compile(
        r"\W*(?:the |option |number |probably |maybe |i think |i guess |应该是|大概是|选|第)*"
        rf" ?(?:{number}|{words})(?: one|[个项种])?"
        r"(?: ?(?:i guess|i think|i believe|probably|maybe|吧|应该是?|可能))*\W*",
        re.I,
    )
    for number, words in enumerate(_ORDINALS, 1)
]


def chosen(ask: Ask, index: int, language: Language) -> Result:
    option = ask.options[index]
    return Result(
        key=ask.key,
        readings=[option.reading] if option.reading else [],
        question=ask.text[language],
        answer=option[language],
        points_to=option.points_to,
        against=option.against,
        passed_over=[
            i for other in ask.options for i in other.points_to if i not in option.points_to
        ],
    )


def skipped(ask: Ask, language: Language) -> Result:
    return Result(key=ask.key, question=ask.text[language])


def by_output(ask: Ask, new: Observation) -> int | None:
    if not (new.has_output and any(option.output for option in ask.options)):
        return None
    # The command's own words must not answer the question.
    lines = [line for line in new.opening.split("\n") if not is_typed(line)]
    scan = PatternIndex(text for option in ask.options for text in option.output).scan(lines)
    # A code such as 403 is somewhere in any long log, and answers nothing there.
    is_short = len(scan.text.squashed) <= LONGEST_FOR_CODES
    for number, option in enumerate(ask.options):
        if scan.has(text for text in option.output if is_short or compile_pattern(text).keys):
            return number
    return None


def by_facts(
    entries: Iterable[Entry], new: Observation, merged: Observation, language: Language
) -> Iterator[Result]:
    """The questions of these entries, asked or not, that a fact in this message settles."""
    fresh = set(new.facts)
    if fresh & {"kubernetes", "kubesphere"}:
        fresh.add("version_support")
    for ask in (ask for entry in entries for ask in own_questions(entry)):
        for index, option in enumerate(ask.options):
            when = option.when
            if (
                when
                and holds(when, merged.facts)
                and fresh & {c.fact for c in parse_condition(when)}
            ):
                yield chosen(ask, index, language)
                break


def by_number(ask: Ask, text: str) -> int | None:
    opening = next(iter(statements(text[:LONGEST_ANSWER])), "")
    return next(
        (n for n, pick in enumerate(_PICKS[: len(ask.options)]) if pick.fullmatch(opening)), None
    )


def by_words(ask: Ask, text: str, knowledge: Knowledge, is_pending: bool = True) -> int | None:
    intents, vocabulary = knowledge.tables.intents, knowledge.vocabulary
    if not ask.options or not term(text):
        return None
    opening = statements(text[:LONGEST_ANSWER])[:1] or [""]
    is_none = is_pending and vocabulary.is_one_of(intents.none_alone, opening[0])
    if is_none and not ask.is_yes_no:
        return next(
            (n for n, o in enumerate(ask.options) if o.en == say("question.none", "en")), None
        )
    if len(text) > LONGEST_ANSWER:
        return None
    for index, option in enumerate(ask.options):
        if term(text) in (term(option.en), term(option.zh)):
            return index
    # "Right, let me check" agrees to nothing yet.
    is_put_off = vocabulary.says(intents.later, text) and not vocabulary.starts_with(
        f"{intents.plain_yes}|no|不是", text
    )
    if (
        is_pending
        and not is_put_off
        and (is_no := _yes_or_no(ask, opening[0], knowledge)) is not None
    ):
        return ask.opening_with("no" if is_no else "yes")
    if ask.is_yes_no:
        cued = [n for n, o in enumerate(ask.options) if o.words and vocabulary.says(o.words, text)]
        return cued[0] if len(cued) == 1 and not is_put_off else None
    if vocabulary.is_one_of(intents.empty_output, text):
        empty = (
            n
            for n, o in enumerate(ask.options)
            if vocabulary.starts_with(intents.empty_output, o.en)
        )
        return next(empty, None)
    meant = _by_meaning(ask, text, knowledge)
    account = read_account(clean(text), vocabulary, intents)
    if meant is not None and _is_ruled_out(ask.options[meant].en, account.in_order, knowledge):
        return _by_meaning(ask, account.reported, knowledge)
    return meant


def _is_ruled_out(label: str, in_order: list[str], knowledge: Knowledge) -> bool:
    """As "Swap is on" is by "swap is off on all nodes", and "Docker" by "docker is fine"."""
    intents, vocabulary = knowledge.tables.intents, knowledge.vocabulary
    if not in_order or vocabulary.says(intents.good_option, label):
        return False
    ends = tuple(vocabulary.cue(intents.in_order)[0].terms)
    names_a_fault = vocabulary.says(f"{intents.fault}|{intents.circumstance}", label)
    return names_a_fault or term(in_order[-1]).endswith(ends)


def _by_meaning(ask: Ask, text: str, knowledge: Knowledge) -> int | None:
    vocabulary = knowledge.vocabulary
    is_negated = vocabulary.says(knowledge.tables.intents.negation, text)
    cued = [n for n, o in enumerate(ask.options) if o.words and vocabulary.says(o.words, text)]
    if len(cued) == 1 and not is_negated:
        return cued[0]
    return _nearest_label(ask, text, is_negated, knowledge)


def _yes_or_no(ask: Ask, opening: str, knowledge: Knowledge) -> int | None:
    """ "No, it is fine" is an answer; "no route to host", "no idea" and "not yet" are not."""
    intents, vocabulary = knowledge.tables.intents, knowledge.vocabulary
    if vocabulary.is_one_of(intents.empty_output, opening):
        return 0 if vocabulary.says(intents.empty_output, ask.text.en) else None
    for index, words in enumerate((intents.yes, intents.no)):
        if vocabulary.is_one_of(words, opening.strip(_PARTICLES) or opening):
            return index
    if len(term(opening).split()) > LONGEST_YES_OR_NO:
        return None
    if vocabulary.starts_with(intents.plain_yes, opening):
        return 0
    # Chinese answers with the question's own verb: 存在 or 不存在.
    verb = opening.removeprefix("没有").lstrip("不没")
    is_an_echo = verb and f"是否{verb}" in ask.text.zh and not opening.isascii()
    return int(verb != opening) if is_an_echo else None


def _nearest_label(ask: Ask, text: str, is_negated: bool, knowledge: Knowledge) -> int | None:
    """The one option that shares telling words with the text, and does not say the opposite."""
    intents, says = knowledge.tables.intents, knowledge.vocabulary.says
    features = knowledge.prose.features
    # What the person did is not what they saw.
    seen = (
        part
        for c in statements(text)
        for part in c.split(" and ")
        if not says(f"{intents.tried_it}|{intents.checked}", part)
    )
    said = features(", ".join(seen)) - features(intents.in_any_answer)
    is_well = says(intents.no_complaint, text) or (
        says(f"{intents.in_order}|{intents.all_there}", text)
        and not (is_negated or says(intents.fault, text))
    )

    def agrees(option: Answer) -> bool:
        if is_well:
            return says(intents.good_option, option.en)
        return not is_negated or says(intents.negation, f"{option.en} {option.zh}")

    shared = [len(said & features(f"{o.en} {o.zh}")) * agrees(o) for o in ask.options]
    best, second = sorted([*shared, 0], reverse=True)[:2]
    is_clear = best > second and (best >= len(said) / 2 or best >= second + 2)
    return shared.index(best) if is_clear else None

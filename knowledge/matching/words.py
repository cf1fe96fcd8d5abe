"""Prose as words: stems for English, single characters for Chinese, and concepts for both."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick, Implementation

from knowledge.lazy import Built
from knowledge.matching.folding import clean

HAN = "\u3400-\u9fff"

_TOKEN = re.compile(rf"v?\d+(?:\.\d+)+|[a-z0-9]+|[{HAN}]")
_CONTRACTION = re.compile(
    r"\b(can|won|do|does|did|is|are|was|could|would|has|have)(?:n?'t|nt|not)\b|\b(can|won)t\b"
)
# 能不能 asks "can or cannot", and does not say 不能. 是不是 guesses; 时不时 and 动不动 mean "often".
_YES_OR_NO = re.compile(rf"(?![是时动])([{HAN}])[不没]\1")
_SUFFIX = re.compile(r"(?<=[a-z]{3})(?:ations?|y?ing|[iy]ed|ies|ed|es|(?<![su])y?s|e|y)$")


@lru_cache(maxsize=65536)
def _stem(word: str) -> str:
    if "." in word:
        return word.lstrip("v")
    stem = _SUFFIX.sub("", word)
    return stem[:-1] if len(stem) > 3 and stem[-1] == stem[-2] and stem[-1].isalpha() else stem


@cache
def _simplifier() -> Callable[[str], str]:
    # Imported late: it takes 30 ms, which an English message need not wait for.
    from opencc import OpenCC

    convert: Callable[[str], str] = OpenCC("t2s").convert
    return convert


def tokens(text: str) -> list[str]:
    text = text if text.isascii() else _YES_OR_NO.sub(r"是否\1", _simplifier()(clean(text)))
    expanded = _CONTRACTION.sub(lambda m: f"{m[1] or m[2]} not", text.lower())
    return [_stem(word) for word in _TOKEN.findall(expanded)]


@lru_cache(maxsize=65536)
def term(text: str) -> str:
    return " ".join(tokens(text))


@lru_cache(maxsize=8)
def as_line(text: str) -> str:
    """The tokens, each with a space on both sides."""
    return f" {' '.join(tokens(text))} "


@lru_cache(maxsize=4096)
def _padded(terms: frozenset[str]) -> tuple[str, ...]:
    return tuple(f" {term} " for term in sorted(terms))


class Group(NamedTuple):
    terms: frozenset[str]
    absent: bool


class Vocabulary:
    """The concepts, and cues written with them."""

    def __init__(self, concepts: Mapping[str, str]) -> None:
        self.concepts = {
            name: frozenset(filter(None, map(term, words.split("|"))))
            for name, words in concepts.items()
        }
        self._cues: dict[str, tuple[Group, ...]] = {}
        self._groups: dict[Group, Group] = {}

    def cue(self, words: str) -> tuple[Group, ...]:
        if words not in self._cues:
            groups = (self._group(group.strip()) for group in words.split("+"))
            # Many cues share a group, and the snapshot loads faster with one copy of it.
            self._cues[words] = tuple(self._groups.setdefault(group, group) for group in groups)
        return self._cues[words]

    def _group(self, group: str) -> Group:
        terms: set[str] = set()
        for word in map(str.strip, group.removeprefix("!").split("|")):
            if not word.startswith("$"):
                terms.add(term(word))
            elif word[1:] in self.concepts:
                terms |= self.concepts[word[1:]]
            else:
                raise ValueError(f"unknown concept {word}")
        if not terms - {""}:
            raise ValueError("a cue has an empty group")
        return Group(frozenset(terms - {""}), group.startswith("!"))

    def says(self, words: str, text: str) -> bool:
        """Whether a text matches one cue."""
        return self.is_in(words, as_line(text))

    def is_in(self, words: str, line: str) -> bool:
        groups = self.cue(words)
        return all(any(map(line.__contains__, _padded(g.terms))) != g.absent for g in groups)

    def without(self, words: str, text: str) -> str:
        """For `is_in`: the text less any of a cue's alternatives."""
        line = as_line(text)
        for unwanted in _padded(self.cue(words)[0].terms):
            line = line.replace(unwanted, " ")
        return line

    def is_one_of(self, words: str, text: str) -> bool:
        return as_line(text).strip() in self.cue(words)[0].terms

    def starts_with(self, words: str, text: str) -> bool:
        return as_line(text).startswith(_padded(self.cue(words)[0].terms))


def _automaton_of(spellings: list[str]) -> AhoCorasick:
    return AhoCorasick(spellings, implementation=Implementation.ContiguousNFA)


class TermFinder:
    """Finds many terms in a run of tokens at once."""

    def __init__(self, terms: Iterable[str]) -> None:
        spellings = {f" {term} ": term for term in terms}
        # "3.4" is also said by "3.4.1".
        spellings |= {f" {t}.": t for t in spellings.values() if re.search(r"\d\.\d+$", t)}
        self._terms = list(spellings.values())
        self._automaton = Built(_automaton_of, list(spellings))

    def count(self, words: list[str]) -> Counter[str]:
        found = self._automaton.value.find_matches_as_indexes(f" {' '.join(words)} ", True)
        return Counter(self._terms[index] for index, _, _ in found)

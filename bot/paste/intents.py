"""What a person says they want, or says has happened. The words are in knowledge/data/intents.yaml."""

from __future__ import annotations

import re
from functools import cached_property

from knowledge.base import Knowledge
from knowledge.matching.clauses import clauses, sentences
from knowledge.matching.folding import clean
from knowledge.matching.words import term
from knowledge.model.schema import Language

_ASKS = re.compile(r"\s*(?:is|are|was|does|do|did|can|how)\b|.*\?$", re.I)


def statements(text: str) -> list[str]:
    """The clauses that hold a word, without their punctuation."""
    return [part.strip(" ,;.!?-~\n") for part in clauses(clean(text)) if term(part)]


class Said:
    def __init__(self, prose: str, knowledge: Knowledge) -> None:
        self._prose = prose
        self._words = knowledge.tables.intents
        self._vocabulary = knowledge.vocabulary

    def has(self, cue: str) -> bool:
        return self._vocabulary.says(cue, self._prose)

    def _assertions(self) -> list[str]:
        return [part for part in sentences(self._prose) if not _ASKS.match(part)]

    def _states(self, cue: str, part: str) -> bool:
        return self._vocabulary.says(cue, part) and not self._vocabulary.says(
            self._words.hedge, part
        )

    def _is_only(self, cue: str) -> bool:
        parts = statements(self._prose)
        return bool(parts) and all(self._vocabulary.is_one_of(cue, clause) for clause in parts)

    @property
    def _asks_why(self) -> bool:
        return self.has(self._words.why)

    @cached_property
    def _meant(self) -> str:
        return self._vocabulary.without(self._words.no_complaint, self._prose)

    def _means(self, cue: str) -> bool:
        return self._vocabulary.is_in(cue, self._meant)

    @cached_property
    def complains(self) -> bool:
        return self._means(self._words.complaint) or self._means(self._words.why)

    @property
    def asks_how(self) -> bool:
        is_question = "?" in self._prose and not self.complains
        return not self._asks_why and (is_question or self._means(self._words.how_to))

    @property
    def fixed(self) -> bool:
        words = self._words
        return not (self.still_broken or self.has(words.partly)) and any(
            self._states(words.fixed, clause)
            # 好了 before "I will try" is only "all right".
            or (self._vocabulary.is_one_of(words.fixed_alone, clause) and not self.has(words.later))
            for sentence in self._assertions()
            for clause in statements(sentence)
        )

    @property
    def still_broken(self) -> bool:
        words = self._words
        is_in_vain = any(
            self._vocabulary.is_one_of(words.in_vain, c) for c in statements(self._prose)[-1:]
        )
        return is_in_vain or self.has(words.still_broken) or self._is_only(words.still_broken_alone)

    @property
    def disputes(self) -> bool:
        return any(self._vocabulary.says(self._words.rejection, s) for s in self._assertions())

    @property
    def unsure(self) -> bool:
        return self.has(self._words.unsure)

    @property
    def thanks(self) -> bool:
        return self._is_only(self._words.thanks_alone)

    @property
    def greets(self) -> bool:
        return self._is_only(self._words.greeting_alone)

    @property
    def wanted_language(self) -> Language | None:
        if self.has(self._words.in_chinese):
            return "zh"
        return "en" if self.has(self._words.in_english) else None

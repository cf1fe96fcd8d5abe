"""What a person says has happened since the last reply. The words are in knowledge/data/intents.yaml."""

from __future__ import annotations

import re

from bot.paste.intents import Said
from knowledge.matching.clauses import clauses, sentences
from knowledge.matching.folding import clean
from knowledge.matching.words import term
from knowledge.model.schema import Language

_ASKS = re.compile(r"\s*(?:is|are|was|does|do|did|can|how)\b|.*\?$", re.I)


def statements(text: str) -> list[str]:
    """The clauses that hold a word, without their punctuation."""
    return [part.strip(" ,;.!?-~\n") for part in clauses(clean(text)) if term(part)]


class Feedback(Said):
    def _assertions(self) -> list[str]:
        return [part for part in sentences(self.prose) if not _ASKS.match(part)]

    def _states(self, cue: str, part: str) -> bool:
        return self.vocabulary.says(cue, part) and not self.vocabulary.says(self.words.hedge, part)

    def _is_only(self, cue: str) -> bool:
        parts = statements(self.prose)
        return bool(parts) and all(self.vocabulary.is_one_of(cue, clause) for clause in parts)

    @property
    def fixed(self) -> bool:
        words = self.words
        return not (self.still_broken or self.has(words.partly)) and any(
            self._states(words.fixed, clause)
            # 好了 before "I will try" is only "all right".
            or (self.vocabulary.is_one_of(words.fixed_alone, clause) and not self.has(words.later))
            for sentence in self._assertions()
            for clause in statements(sentence)
        )

    @property
    def still_broken(self) -> bool:
        words = self.words
        is_in_vain = any(
            self.vocabulary.is_one_of(words.in_vain, c) for c in statements(self.prose)[-1:]
        )
        return is_in_vain or self.has(words.still_broken) or self._is_only(words.still_broken_alone)

    @property
    def disputes(self) -> bool:
        return any(self.vocabulary.says(self.words.rejection, s) for s in self._assertions())

    @property
    def unsure(self) -> bool:
        return self.has(self.words.unsure)

    @property
    def thanks(self) -> bool:
        return self._is_only(self.words.thanks_alone)

    @property
    def greets(self) -> bool:
        return self._is_only(self.words.greeting_alone)

    @property
    def wanted_language(self) -> Language | None:
        if self.has(self.words.in_chinese):
            return "zh"
        return "en" if self.has(self.words.in_english) else None

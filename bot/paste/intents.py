"""Whether a person complains or asks. The words are in knowledge/data/intents.yaml."""

from __future__ import annotations

from knowledge.base import Knowledge


class Said:
    def __init__(self, prose: str, knowledge: Knowledge) -> None:
        self.prose, self.words = prose, knowledge.tables.intents
        self.vocabulary = vocabulary = knowledge.vocabulary
        meant = vocabulary.without(self.words.no_complaint, prose)
        complains, asks_why, asks_how = (
            vocabulary.is_in(cue, meant)
            for cue in (self.words.complaint, self.words.why, self.words.how_to)
        )
        self.complains = complains or asks_why
        self.asks_how = not asks_why and (asks_how or ("?" in prose and not complains))

    def has(self, cue: str) -> bool:
        return self.vocabulary.says(cue, self.prose)

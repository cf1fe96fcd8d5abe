"""When words that fit an entry well are still no reason to commit to it."""

from __future__ import annotations

from typing import NamedTuple

from bot.paste.intents import clauses
from bot.scoring.evidence import OFFERED, Evidence, held_to
from bot.scoring.guessing import CUED, Signals
from knowledge.base import Knowledge
from knowledge.model.schema import Entry

# Behind a plain symptom.
GUESSED = 0.48
ALL_SAID = 0.9


class Doubts(NamedTuple):
    prose: str
    is_a_guess: bool
    # There is output, and neither it nor the person tells of trouble.
    shows_no_trouble: bool

    def applied(self, evidence: Evidence, signals: Signals, knowledge: Knowledge) -> Evidence:
        if evidence.weight <= GUESSED:
            return evidence
        most = self._most(knowledge.entries[evidence.entry], signals, knowledge)
        return evidence._replace(weight=round(held_to(most, evidence.weight), 3))

    def _most(self, entry: Entry, signals: Signals, knowledge: Knowledge) -> float:
        says, about = knowledge.vocabulary.says, self.prose
        if entry.kind == "incident":
            if self.is_a_guess:
                return GUESSED
            # Healthy output names the same files and secrets as the failures that concern them.
            if self.shows_no_trouble and signals["cue"] < CUED and signals["covered"] < ALL_SAID:
                return OFFERED
        elif entry.kind == "howto" and entry.not_about:
            asking = (c for c in clauses(about) if says(knowledge.tables.intents.how_to, c))
            about = "\n".join(asking) or about
        return OFFERED if entry.not_about and says(entry.not_about, about) else 1.0

"""How the person's words, and the words of their errors, match each entry."""

from __future__ import annotations

from bot.observation.model import Evidence, Observation
from bot.paste.failure import without_wrapping
from bot.paste.intents import Said
from knowledge.base import Knowledge

LONGEST_ERRORS = 900


def read_words(seen: Observation, told: str, errors: list[str], knowledge: Knowledge) -> None:
    """Adds the fields of search.Match as evidence, and `error_likeness`."""
    words, says, index = knowledge.tables.intents, knowledge.vocabulary.says, knowledge.prose
    account = index.denials.read(told)
    over = (
        f"{words.solved}|{words.past}|{words.mended}|{words.before_mention}|{words.after_mention}"
    )
    seen.is_a_guess = says(words.unsure_of_cause, told)
    seen.looks_back = account.reported != told or says(over, told)
    matches = index.rank_account(account, seen.asks_how)
    if account.reported != told and not (errors or seen.evidence):
        rest = Said(account.reported, knowledge)
        if not (rest.complains or rest.asks_how or any(m.cue for m in matches.values())):
            # With no problem left, it may stand in the very words that seemed to rule one out.
            matches, seen.is_a_guess = index.rank(told), True
    logged = without_wrapping("\n".join(dict.fromkeys(errors))[:LONGEST_ERRORS])
    rows = [(id_, *row) for id_, match in matches.items() for row in match._asdict().items()]
    rows += [(id_, "error_likeness", likeness) for id_, likeness in index.alike(logged)]
    seen.evidence += [
        Evidence(id_, name, round(float(value), 3)) for id_, name, value in rows if value
    ]

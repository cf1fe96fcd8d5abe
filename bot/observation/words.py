"""How the person's words, and the words of their errors, match each entry."""

from __future__ import annotations

from bot.observation.model import Evidence, Observation
from bot.paste.failure import without_wrapping
from bot.paste.intents import Said
from knowledge.base import Knowledge
from knowledge.matching.denials import Account

LONGEST_ERRORS = 900


def read_words(seen: Observation, told: str, errors: list[str], knowledge: Knowledge) -> None:
    """Adds the fields of search.Match as evidence, and `error_cue` and `error_likeness`."""
    words, says = knowledge.tables.intents, knowledge.vocabulary.says
    account = knowledge.prose.denials.read(told)
    rest = Said(account.reported, knowledge)
    seen.is_a_guess = says(words.unsure_of_cause, told)
    seen.looks_back = account.reported != told or says(
        f"{words.solved}|{words.past}|{words.mended}|{words.before_mention}|{words.after_mention}",
        told,
    )
    said = knowledge.prose.rank_account(account, seen.asks_how)
    is_left = errors or seen.evidence or rest.complains or rest.asks_how
    if account.reported != told and not (is_left or any(m.cue for m in said.matches.values())):
        # With no problem left, it may stand in the very words that seemed to rule one out.
        said, seen.is_a_guess = knowledge.prose.rank_account(Account(told, []), False), True
    seen.strangeness = round(said.strangeness, 3)
    logged = without_wrapping("\n".join(dict.fromkeys(errors))[:LONGEST_ERRORS])
    for entry, match in said.matches.items():
        seen.evidence += _rows(entry, match._asdict())
    for entry, match in knowledge.prose.rank(logged, closely=False).matches.items():
        seen.evidence += _rows(entry, {"error_cue": match.cue, "error_likeness": match.likeness})


def _rows(entry: str, values: dict[str, float]) -> list[Evidence]:
    return [Evidence(entry, name, round(float(v), 3)) for name, v in values.items() if v]

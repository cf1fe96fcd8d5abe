"""What the person's words do, and how they and the words of their errors match each entry."""

from __future__ import annotations

from bot.observation.model import Evidence, Observation
from bot.observation.results import is_collected
from bot.parsers.subject import asked_about
from bot.paste.asides import is_only_a_caption, says_only
from bot.paste.failure import is_warning, without_wrapping
from bot.paste.intents import Said
from bot.paste.prose import language_of
from bot.paste.segments import Paste
from knowledge.base import Knowledge
from knowledge.matching.denials import read_account
from knowledge.matching.search import Match

LONGEST_ERRORS = 900


def read_words(seen: Observation, pastes: list[Paste], knowledge: Knowledge) -> None:
    words = knowledge.tables.intents
    seen.prose = "\n".join(paste.prose for paste in pastes if paste.prose)
    seen.language = language_of(pastes[0].prose) or language_of(seen.prose)
    said = Said("\n".join(paste.present for paste in pastes), knowledge)
    told = Said("\n".join(paste.told for paste in pastes).strip(), knowledge)
    # A question is no complaint for being headed "Install problem".
    seen.asks_how = told.asks_how or said.asks_how
    seen.complains = told.complains or (said.complains and not told.asks_how)
    seen.only_config &= not seen.complains
    seen.says_more = not all(is_only_a_caption(p.told, p.lines, knowledge) for p in pastes)
    # What is left of a sentence may still name the error that it disowned.
    has_disowned = any(s.kind == "prose" for paste in pastes for s in paste.of("past"))
    seen.is_a_guess = has_disowned or told.has(words.unsure_of_cause)
    # "That one is solved" names nothing, and so passes for an aside.
    is_over = said.has(f"{words.solved}|{words.mended}")
    seen.looks_back = is_over or told.has(f"{words.past}|{words.mention}")
    asked = None if seen.has_output else asked_about(seen.prose, seen.facts, knowledge)
    seen.learn({"stalled": said.has(words.stalled) or None, "asks_about": asked}, knowledge.tables)
    matches = _matches(seen, told.prose, knowledge)
    logged = without_wrapping("\n".join(dict.fromkeys(_errors(seen, pastes)))[:LONGEST_ERRORS])
    rows = [(id_, *row) for id_, match in matches.items() for row in match._asdict().items()]
    rows += [(id_, "error_likeness", value) for id_, value in knowledge.prose.alike(logged).items()]
    seen.evidence += [Evidence(id_, name, round(float(v), 3)) for id_, name, v in rows if v]


def _matches(seen: Observation, told: str, knowledge: Knowledge) -> dict[str, Match]:
    """Of the words that report something. Notes in `seen` that others rule something out."""
    is_vague = says_only(knowledge.tables.subjects.any_failure, told, knowledge)
    if is_vague and "kubernetes" not in seen.facts:
        return {}
    index = knowledge.prose
    account = read_account(told, knowledge.vocabulary, knowledge.tables.intents)
    matches = index.rank(account.reported)
    if account.in_order:
        # What is in order speaks only for a question, and for a problem that is told by it.
        things = index.features(" 0 ".join(account.in_order))
        for id_, match in index.rank(" ".join([*account.in_order, account.reported])).items():
            is_howto = knowledge.entries[id_].kind == "howto"
            if seen.asks_how if is_howto else things.intersection(index.told_by.get(id_, ())):
                matches[id_] = match
    seen.looks_back |= account.reported != told
    if account.reported != told and not (seen.failure or seen.evidence):
        rest = Said(account.reported, knowledge)
        if not (rest.complains or rest.asks_how or any(m.cue for m in matches.values())):
            # With no problem left, it may stand in the very words that seemed to rule one out.
            matches, seen.is_a_guess = index.rank(told), True
    return matches


def _errors(seen: Observation, pastes: list[Paste]) -> list[str]:
    """The lines whose words are searched for. Of a fragment with no error in it, all."""
    if is_collected(seen.results) and not seen.is_fatal:
        # Its checks have readings of their own.
        return []
    if seen.failure:
        return [seen.failure.line, seen.failure.task, *(e for p in pastes for e in p.errors)]
    printed = [line for paste in pastes for line in paste.printed]
    return [line for line in printed if not is_warning(line)] if len(printed) <= 2 else []

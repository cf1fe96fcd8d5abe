"""Working out what a further message is: feedback, an answer, a correction, or something else."""

from __future__ import annotations

import re

from bot.conversation import answers, turns
from bot.conversation.case import ENVIRONMENT, Case, merge
from bot.conversation.changes import fact_changes
from bot.conversation.relation import Relation, relation, stage_reached
from bot.conversation.remarks import idle_remark, remark
from bot.conversation.turns import Turn
from bot.diagnosis import Diagnosis, conclude
from bot.inquiry.advice import unsettled_product
from bot.locales import say
from bot.observation import Observation, with_support
from bot.paste.intents import Said
from bot.scoring.weighing import CANDIDATE, SHOWN, Answered
from knowledge.base import Knowledge
from knowledge.model.facts import OLDER_LINE

LONGEST_REMARK, LONGEST_CORRECTION = 160, 60
# Faint candidates are left out, or a stray fact would confirm one that nothing else points to.
FAINTEST_SETTLED_BY_FACTS = 0.08

_BARE_RELEASE = re.compile(r"(?:it'?s |it is |用?的?是 ?)?v?([1-4](?:\.\d+){0,2})(?:\.x)?\W*", re.I)


def follow_up(case: Case, new: Observation, text: str, knowledge: Knowledge) -> Turn:
    said = Said(new.prose if len(new.prose) <= LONGEST_REMARK else "", knowledge)
    if turn := remark(case, new, said, knowledge):
        return turn
    new = _with_release(case, new, text, knowledge)
    still_broken = _is_still_broken(case, new, said, knowledge)
    is_correction = _is_correction(new, case)
    typed = (
        None
        if still_broken or said.unsure
        else _typed_answer(case, new, text, is_correction, knowledge)
    )
    if not (typed or still_broken) and (turn := idle_remark(case, new, said, knowledge)):
        return turn
    if typed or is_correction:
        # The words were an answer or a fact, and not evidence besides.
        new = new.model_copy(update={"evidence": [], "prose": "", "complains": False})
    new = _as_a_check(case, new, knowledge)
    merged = merge(case.seen, new, knowledge, is_question=case.outcome == "answer")
    given = [typed] if typed else _shown_answers(case, new, merged, knowledge)
    has_findings = False
    if not given or new.is_fatal:
        alone = conclude(new, knowledge, case.language)
        has_findings = bool(alone.findings)
        if not is_correction and (matter := relation(case, alone, said.fixed, knowledge)) != "same":
            return _leave(case, matter, alone, knowledge)

    ask, learnt = case.pending, _learnt(case, merged)
    # Output that settles nothing, "not sure", or the fact that was asked for closes the question.
    is_a_banner = new.succeeded and not {"failing_pods", "nodes_not_ready"} & new.facts.keys()
    is_its_output = new.has_output and not (learnt or is_a_banner) and bool(ask and ask.run)
    is_what_was_asked = bool(ask and not ask.options and (learnt or new.has_output))
    gives_up = said.unsure or (still_broken and case.outcome != "diagnosis")
    if ask and not given and (is_its_output or is_what_was_asked or gives_up):
        given = [answers.skipped(ask, case.language)]
    if not (given or learnt or has_findings or new.failure or still_broken or new.has_config):
        return Turn(case, "nothing-new")
    turn = Turn(case, changes=list(fact_changes(case, merged)) * (case.outcome != "answer"))
    case.seen = merged
    if still_broken and case.outcome == "diagnosis":
        return turns.still_broken(case, knowledge)
    return turns.settle(turn, knowledge, given)


def _with_release(case: Case, new: Observation, text: str, knowledge: Knowledge) -> Observation:
    """A bare "4" or "3.1.7" is the release of the product that was asked about."""
    entry, match = knowledge.entries.get(case.entry or ""), _BARE_RELEASE.fullmatch(text.strip())
    product = match and entry and unsettled_product(entry, case.seen.facts)
    is_a_pick = case.pending and answers.by_number(case.pending, text) is not None
    if not (match and product) or is_a_pick or case.outcome not in ("diagnosis", "answer"):
        return new
    return Observation(excerpt=new.excerpt, facts={product: match[1]})


def _is_still_broken(case: Case, new: Observation, said: Said, knowledge: Knowledge) -> bool:
    """Said outright, or shown by the same error after the person did as they were told."""
    recurs = any(e.entry == case.entry and e.source == "output" for e in new.evidence)
    return said.still_broken or (recurs and said.has(knowledge.tables.intents.tried_it))


def _as_a_check(case: Case, new: Observation, knowledge: Knowledge) -> Observation:
    """A log that was asked for holds many errors. A middling one must explain the symptom to count fully."""
    symptom = knowledge.entries.get(case.entry or "")
    was_asked_for = case.pending and case.pending.run and not new.is_fatal
    if not (symptom and symptom.kind == "triage" and was_asked_for):
        return new
    evidence = [
        e._replace(weight=CANDIDATE)
        if CANDIDATE < e.weight < SHOWN
        and e.entry in knowledge.entries
        and knowledge.entries[e.entry].kind == "incident"
        and symptom.id not in knowledge.consequences(e.entry)
        else e
        for e in new.evidence
    ]
    return new.model_copy(update={"evidence": evidence})


def _is_correction(new: Observation, case: Case) -> bool:
    """A few words that only give a fact: "4G", "sorry, 1.20.6", "不是 CentOS，是 Ubuntu"."""
    is_brief = len(new.excerpt) <= LONGEST_CORRECTION and not (new.has_output or new.complains)
    has_strong_words = any(e.weight >= 0.8 and e.entry != case.entry for e in new.evidence)
    return (
        is_brief
        and not (new.asks_how and has_strong_words)
        and not set(new.facts).isdisjoint(ENVIRONMENT)
    )


def _learnt(case: Case, merged: Observation) -> bool:
    return any(
        case.seen.facts.get(fact) != value
        for fact, value in merged.facts.items()
        if fact not in ("stalled", OLDER_LINE)
    )


def _typed_answer(
    case: Case, new: Observation, text: str, is_correction: bool, knowledge: Knowledge
) -> Answered | None:
    if case.pending and (index := answers.by_number(case.pending, text)) is not None:
        return answers.chosen(case.pending, index, case.language)
    if new.has_output or is_correction:
        return None
    # Words that fit no option of the pending question may correct the answer to the one before.
    earlier = case.previous if case.previous and not case.previous.is_yes_no else None
    for ask in filter(None, (case.pending, earlier)):
        if (index := answers.by_words(ask, text, knowledge)) is not None:
            return answers.chosen(ask, index, case.language)
    return None


def _shown_answers(
    case: Case, new: Observation, merged: Observation, knowledge: Knowledge
) -> list[Answered]:
    scores = turns.current(case, knowledge).scores.values() if new.facts else ()
    entries = [
        score.entry
        for score in scores
        if score.entry.id == case.entry
        or (case.outcome == "clarify" and score.value >= FAINTEST_SETTLED_BY_FACTS)
    ]
    settled = list(answers.by_facts(entries, new, merged, case.language))
    # A table that was read says more than a word that stands in it.
    is_open = case.pending and all(answer.key != case.pending.key for answer in settled)
    if case.pending and is_open and (index := answers.by_output(case.pending, new)) is not None:
        return [answers.chosen(case.pending, index, case.language)]
    return settled


def _leave(case: Case, matter: Relation, alone: Diagnosis, knowledge: Knowledge) -> Turn:
    language, was_diagnosed = case.language, case.outcome == "diagnosis"
    fresh = Case(seen=alone.seen, language=language)
    if matter == "success" and was_diagnosed and not alone.seen.has_config:
        return turns.fixed(case)
    is_only_told = matter == "unrelated" and was_diagnosed and not alone.seen.has_output
    if matter in ("side-question", "progress") or is_only_told:
        fresh.seen.facts = with_support(case.environment | fresh.seen.facts, knowledge.tables)
        fresh.progress.disposable = case.progress.disposable
    turn = turns.start(fresh, knowledge)
    # A withheld command needs a case of its own, to take the user's word on it.
    if matter == "side-question" and turn.diagnosis and not turn.diagnosis.withheld:
        return Turn(case, "aside", turn.diagnosis)
    if matter in ("success", "progress") and was_diagnosed:
        turn.credited = turns.fixed(case).case
    if matter == "progress":
        stage = knowledge.tables.stages[stage_reached(alone, knowledge) or "general"]
        turn.changes.append(say("chat.progress", language, stage=stage.name[language]))
    elif matter == "unrelated" and case.outcome not in ("answer", "healthy"):
        turn.changes.append(say("chat.new_case", language))
    return turn

"""Working out what a further message is: feedback, an answer, a correction, or something else."""

from __future__ import annotations

import re

from bot.conversation import answers, outputs, turns
from bot.conversation.case import Case
from bot.conversation.changes import fact_changes
from bot.conversation.feedback import Feedback
from bot.conversation.merge import merge
from bot.conversation.relation import Relation, relation, stage_reached
from bot.conversation.remarks import idle_remark, remark
from bot.conversation.turns import Turn
from bot.diagnosis import Diagnosis, conclude
from bot.inquiry.advice import unsettled
from bot.locales import say
from bot.observation.model import PRINTED, Observation, Result, as_facts
from bot.observation.results import is_collected
from knowledge.base import Knowledge
from knowledge.model.facts import LASTING, OLDER_LINE

LONGEST_REMARK, LONGEST_CORRECTION = 160, 60

_BARE_RELEASE = re.compile(r"(?:it'?s |it is |用?的?是 ?)?v?([1-4](?:\.\d+){0,2})(?:\.x)?\W*", re.I)


def goes_on(case: Case, new: Observation) -> bool:
    """Whether the case holds anything that a message could add to."""
    is_another_run = is_collected(case.seen.results) and is_collected(new.results)
    return bool(case.candidates or case.queued or case.seen.has_config or is_another_run)


def follow_up(case: Case, new: Observation, text: str, knowledge: Knowledge) -> Turn:
    said = Feedback(new.prose if len(new.prose) <= LONGEST_REMARK else "", knowledge)
    if turn := remark(case, new, said, knowledge):
        return turn
    new = _with_release(case, new, text, knowledge)
    still_broken = _is_still_broken(case, new, said, knowledge)
    is_correction = _is_correction(new, case)
    may_answer = not (still_broken or (said.unsure and not text[:1].isdigit()))
    typed = _typed_answer(case, new, text, is_correction, knowledge) if may_answer else None
    if not typed:
        new = outputs.as_asked_for(case, new, knowledge)
        if turn := outputs.to_run_again(case, new, knowledge):
            return turn
        if not (still_broken or new.results) and (turn := idle_remark(case, new, said, knowledge)):
            return turn
    if is_correction or (typed and (typed.readings or typed.points_to or typed.against)):
        # The words were an answer or a fact, and not evidence besides.
        lines = [e for e in new.evidence if e.feature in PRINTED and not is_correction]
        new = new.model_copy(update={"evidence": lines, "prose": "", "complains": False})
    merged = merge(case.seen, new, knowledge, is_question=case.outcome == "answer")
    given = [typed] if typed else outputs.shown_answers(case, new, merged, knowledge)
    ask, has_findings = case.pending, False
    is_read = bool(ask and any(result.key == ask.key for result in new.results))
    if not (given or is_read) or new.is_fatal or new.has_config:
        alone = conclude(new, knowledge, case.language)
        has_findings = bool(alone.findings)
        if not is_correction and (matter := relation(case, alone, said.fixed, knowledge)) != "same":
            return _leave(case, matter, alone, knowledge)

    # Other output, "not sure", or the fact that was asked for closes the question too.
    learnt = _learnt(case, merged)
    is_its_output = (
        new.has_output and not (learnt or new.success or new.results) and bool(ask and ask.run)
    )
    is_what_was_asked = bool(ask and not ask.options and (learnt or new.has_output))
    words = knowledge.tables.intents
    is_no = any(knowledge.vocabulary.is_one_of(cue, text) for cue in (words.no, words.none_alone))
    gives_up = said.unsure or is_no or (still_broken and case.outcome != "diagnosis")
    if ask and not (given or is_read) and (is_its_output or is_what_was_asked or gives_up):
        given = [answers.skipped(ask, case.language)]
    turn = Turn(
        case,
        changes=list(fact_changes(case, merged))
        * (case.outcome != "answer" and not new.has_output),
    )
    before, case.seen = (case.entry, case.outcome, case.pending), merged
    if still_broken and case.outcome == "diagnosis":
        return turns.still_broken(case, knowledge)
    turns.settle(turn, knowledge, given, new.results)
    is_news = given or learnt or has_findings or new.failure or new.results or new.has_config
    if not (is_news or still_broken) and before == (case.entry, case.outcome, case.pending):
        turn.shape = "nothing-new"
    return turn


def _with_release(case: Case, new: Observation, text: str, knowledge: Knowledge) -> Observation:
    """A bare "4" or "3.1.7" is the release of the product that was asked about."""
    entry, match = knowledge.entries.get(case.entry or ""), _BARE_RELEASE.fullmatch(text.strip())
    fact = match and entry and unsettled(entry.steps, case.seen.facts)
    product = {"install_method": "kubekey"}.get(fact or "", fact)
    is_a_pick = case.pending and answers.by_number(case.pending, text) is not None
    is_advised = case.outcome in ("diagnosis", "answer")
    if (
        not (match and product and is_advised)
        or product not in ("kubekey", "kubesphere")
        or is_a_pick
    ):
        return new
    facts = {product: match[1]}
    if product == "kubekey":
        facts["install_method"] = "kubekey-4" if match[1] >= "4" else "kubekey-3"
    return Observation(excerpts=new.excerpts, opening=new.opening, found=as_facts(facts))


def _is_still_broken(case: Case, new: Observation, said: Feedback, knowledge: Knowledge) -> bool:
    """Said outright, or shown by the same error after the person did as they were told."""
    recurs = any(evidence.entry == case.entry for evidence in new.lines())
    return said.still_broken or (recurs and said.has(knowledge.tables.intents.tried_it))


def _is_correction(new: Observation, case: Case) -> bool:
    """A few words that only give a fact: "4G", "sorry, 1.20.6", "不是 CentOS，是 Ubuntu"."""
    is_brief = len(new.opening) <= LONGEST_CORRECTION and not (new.has_output or new.complains)
    names_more = any(
        e.feature == "cue" and e.value >= 0.7 and e.entry != case.entry for e in new.evidence
    )
    facts = new.facts
    # Naming kk in a sentence corrects nothing.
    stated = {f for f in facts if f in LASTING and (f, facts[f]) != ("install_method", "kubekey")}
    return is_brief and not (new.asks_how and names_more) and bool(stated)


def _learnt(case: Case, merged: Observation) -> bool:
    known = case.seen.facts
    return any(
        known.get(fact) != value
        for fact, value in merged.facts.items()
        if fact not in ("stalled", OLDER_LINE)
    )


def _typed_answer(
    case: Case, new: Observation, text: str, is_correction: bool, knowledge: Knowledge
) -> Result | None:
    pending = case.pending
    index = answers.by_number(pending, text) if pending and not new.has_output else None
    if pending and index is not None and not outputs.prints_a_number(pending, text, knowledge):
        return turns.choose(case, pending, index, knowledge)
    if new.has_output or (is_correction and not (pending and pending.key.startswith("fact#"))):
        return None
    if pending and outputs.read_by_its_rules(pending, new, knowledge):
        return None
    # Words that fit no option of the pending question may correct the answer to the one before.
    earlier = case.previous if case.previous and not case.previous.is_yes_no else None
    for ask in filter(None, (pending, earlier)):
        if (index := answers.by_words(ask, text, knowledge, ask is pending)) is not None:
            return turns.choose(case, ask, index, knowledge)
    return None


def _leave(case: Case, matter: Relation, alone: Diagnosis, knowledge: Knowledge) -> Turn:
    language, was_diagnosed = case.language, case.outcome == "diagnosis"
    fresh = Case(seen=alone.seen, language=language)
    if matter == "success" and was_diagnosed and not alone.seen.has_config:
        return turns.fixed(case)
    is_only_told = matter == "unrelated" and was_diagnosed and not alone.seen.has_output
    if matter in ("side-question", "progress") or is_only_told:
        fresh.seen.assume(case.environment, knowledge.tables)
    turn = turns.start(fresh, knowledge)
    # A withheld command needs a case of its own, whose button can release it.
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

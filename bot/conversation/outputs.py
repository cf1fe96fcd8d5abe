"""Taking a message as the output of the command that was asked for."""

from __future__ import annotations

import re

from bot.conversation import answers, turns
from bot.conversation.case import Case
from bot.conversation.turns import Turn
from bot.inquiry.questions import Ask
from bot.locales import has_wording, say
from bot.observation.model import Observation, Result
from bot.observation.results import result_of
from bot.parsers.outputs import read_outputs
from bot.paste.shell import is_typed
from bot.scoring.standing import standings
from bot.scoring.verdict import CANDIDATE
from knowledge.base import Knowledge
from knowledge.matching.folding import lower_in_place
from knowledge.model.checks import BUILT_IN, compiled

# In a log that was asked for, a lesser line counts in full only if it can explain the symptom.
PLAIN_LINE = 0.85

_NOT_FOUND = re.compile(r"([\w.-]+): ?(?:command not found|未找到命令)")


def _read(ask: Ask, new: Observation, knowledge: Knowledge, is_its_own: bool) -> Result | None:
    if not (check := knowledge.checks.get(ask.key)):
        return None
    lines = [line for line in new.opening.split("\n") if not is_typed(line) or ": " in line]
    text = "\n".join(line for line in lines if not line.startswith("```"))
    facts = new.facts | read_outputs(lower_in_place(f"{check.run}\n{text}"))
    return result_of(check, text, facts, knowledge, is_its_own)


def read_by_its_rules(ask: Ask, new: Observation, knowledge: Knowledge) -> bool:
    """A word such as `inactive` is the command's output, and no sentence."""
    return _read(ask, new, knowledge, False) is not None


def prints_a_number(ask: Ask, text: str, knowledge: Knowledge) -> bool:
    """After `nproc`, "2" is its output and not the second option."""
    bare = Observation(opening=text.strip())
    return text.strip().isdigit() and read_by_its_rules(ask, bare, knowledge)


def as_asked_for(case: Case, new: Observation, knowledge: Knowledge) -> Observation:
    """With the pending check's result, if the message holds its output without the command."""
    ask = case.pending
    if not (ask and ask.run) or new.is_fatal:
        return new
    results, check = new.results, knowledge.checks.get(ask.key)
    if check and not any(result.key == ask.key for result in results):
        said_empty = knowledge.vocabulary.is_one_of(
            knowledge.tables.intents.empty_output, new.opening
        )
        text = new.model_copy(update={"opening": ""}) if said_empty else new
        looks = check.looks_like and compiled(check.looks_like).search(new.opening.encode())
        # Other output must not pass for this check's, and so for a sound one.
        may_be = new.has_output and not (results or new.success or check.looks_like)
        is_its_own = bool(said_empty or looks or (may_be and (check.log or not new.failure)))
        result = _read(ask, text, knowledge, is_its_own)
        if not result and (mishap := _read(ask, text, knowledge, True)):
            result = mishap if set(mishap.readings) <= set(BUILT_IN) and new.opening else None
        results = [*results, result] if result else results
    own = next((result for result in results if result.key == ask.key), None)
    if own and set(own.readings) <= set(BUILT_IN):
        # The check's own error is not the install's.
        return Observation(excerpts=new.excerpts, results=results, secrets=new.secrets)
    symptom = knowledge.entries.get(case.entry or "")
    evidence = [
        e._replace(feature="side")
        if symptom
        and symptom.kind == "triage"
        and e in new.lines()
        and e.value < PLAIN_LINE
        and symptom.id not in (e.entry, *knowledge.consequences(e.entry))
        and knowledge.entries[e.entry].kind == "incident"
        else e
        for e in new.evidence
    ]
    return new.model_copy(update={"results": results, "evidence": evidence})


def to_run_again(case: Case, new: Observation, knowledge: Knowledge) -> Turn | None:
    """For a command that could not run as it was typed. One that cannot run at all is given up."""
    ask, language = case.pending, case.language
    own = [result for result in new.results if ask and result.key == ask.key]
    told = standings(own, knowledge).values()
    for name in (name for result in own for name in result.readings):
        if has_wording(f"reading.again_{name}") and not any(s.proofs or s.hints for s in told):
            case.idle_turns += 1
            if case.idle_turns < 2:
                return Turn(case, "again", changes=[say(f"reading.again_{name}", language)])
    if own or new.opening.count("\n") >= 3 or new.is_fatal:
        return None
    if "YOUR_" in new.opening:
        return Turn(case, "again", changes=[say("reading.again_unfilled", language)])
    # The same words are often the very error that the person came with.
    missing, now = _NOT_FOUND.search(new.opening), turns.current(case, knowledge)
    runs = [command.run for command in now.commands] + [a.run or "" for a in now.questions]
    runs += [command.run for finding in now.findings for command in finding.entry.commands]
    runs += [
        c.run for f in now.findings for k in f.entry.checks if (c := knowledge.checks.get(k.use))
    ]
    is_the_lead = any(evidence.entry == case.entry for evidence in new.lines())
    is_led = now.findings and now.findings[0].confidence >= CANDIDATE
    if missing and is_led and not is_the_lead and any(missing[1] in run for run in runs):
        return Turn(case, "again", changes=[say("reading.again_missing", language)])
    return None


def shown_answers(
    case: Case, new: Observation, merged: Observation, knowledge: Knowledge
) -> list[Result]:
    """The entries' own questions that facts or lines in the message answer."""
    scores = turns.current(case, knowledge).scores.values() if new.found else ()
    entries = [
        score.entry
        for score in scores
        if score.id == case.entry
        or (case.outcome == "clarify" and score.has("explains"))
        or score.chance >= CANDIDATE
    ]
    settled = list(answers.by_facts(entries, new, merged, case.language))
    # A table that was read says more than a word that stands in it.
    is_open = case.pending and all(answer.key != case.pending.key for answer in settled)
    if case.pending and is_open and (index := answers.by_output(case.pending, new)) is not None:
        return [answers.chosen(case.pending, index, case.language)]
    return settled

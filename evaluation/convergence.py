"""A simulated user who has one known incident, opens with only its symptom, and answers truly.

The user picks the option that leads to their incident. When none does, one kind of user says "no"
or "none of these"; the other, if the question came with a command, pastes the incident's output.
"""

from __future__ import annotations

from collections.abc import Iterator

from bot.conversation import turns
from bot.conversation.case import Case
from bot.conversation.follow_up import follow_up
from bot.diagnosis import diagnose
from bot.inquiry.questions import Ask
from bot.observation import observe
from knowledge.base import Knowledge
from knowledge.loader import load_bundled
from knowledge.model.schema import Entry

MOST_QUESTIONS = 3


def openings(knowledge: Knowledge) -> Iterator[tuple[str, str]]:
    """Each example of a triage entry, with each incident that can be behind it."""
    for triage in (entry for entry in knowledge.entries.values() if entry.kind == "triage"):
        offered = [id_ for q in triage.questions for a in q.answers for id_ in a.points_to]
        causes = dict.fromkeys([*offered, *knowledge.caused_by.get(triage.id, ())])
        for example in triage.examples.match:
            if diagnose(example, knowledge).outcome == "clarify":
                yield from (
                    (example, id_) for id_ in causes if knowledge.entries[id_].kind == "incident"
                )


def true_answer(ask: Ask, incident: Entry) -> int | None:
    for wanted in ({incident.id}, set(incident.causes)):
        for index, option in enumerate(ask.options):
            if wanted & set(option.points_to):
                return index
    harmless = (
        n for n, o in enumerate(ask.options) if not o.points_to and incident.id not in o.against
    )
    return max(harmless, default=None)


def questions_needed(
    opening: str, incident: Entry, pastes: bool, knowledge: Knowledge
) -> int | None:
    """None if the bot has not committed to the incident after three questions."""
    case = turns.start(Case(seen=observe(opening, knowledge)), knowledge).case
    outputs = [
        text for text in incident.examples.match if pastes and observe(text, knowledge).has_output
    ]
    for asked in range(1, MOST_QUESTIONS + 1):
        if not (ask := case.pending):
            break
        index = true_answer(ask, incident)
        nothing_fits = index is None or not ask.options[index].points_to
        if outputs and nothing_fits and ask.run and not ask.is_yes_no:
            case = _say(case, outputs.pop(0), knowledge)
        elif index is None:
            case = _say(case, "not sure", knowledge)
        else:
            case = turns.choose(case, index, knowledge).case
        if (case.outcome, case.entry) == ("diagnosis", incident.id):
            return asked
    return None


def _say(case: Case, text: str, knowledge: Knowledge) -> Case:
    return follow_up(case, observe(text, knowledge), text, knowledge).case


if __name__ == "__main__":
    bundled = load_bundled()
    pairs = [(opening, bundled.entries[id_]) for opening, id_ in openings(bundled)]
    for name, does_paste in (("buttons only", False), ("buttons, or output when none fits", True)):
        results = [questions_needed(*pair, does_paste, bundled) for pair in pairs]
        within = [sum(0 < (n or 0) <= limit for n in results) / len(pairs) for limit in (1, 2, 3)]
        print(
            f"{name}: {len(pairs)} openings; right within 1, 2, 3 questions:",
            *(f"{s:.1%}" for s in within),
        )

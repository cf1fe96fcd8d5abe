"""What some entries do to the stored cases, and answering the people who were waiting."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import NamedTuple

from sqlite_utils import Database

from bot.conversation import turns
from bot.conversation.case import Case
from bot.conversation.wording import word_turn
from bot.curation import queue
from bot.curation.queue import Report
from bot.library import Library
from bot.locales import say
from bot.messages import Outgoing
from bot.observation import observe
from bot.replies.reply import notice
from bot.store import outbox
from bot.store.cases import Cases
from bot.store.database import transaction
from knowledge.base import Knowledge
from knowledge.matching.signatures import SignatureIndex

# A case this short is diagnosed again without first asking whether it could matter.
SHORT = 2000


class Moved(NamedTuple):
    """A case whose fix was confirmed, and the entry that would now come first."""

    report: Report
    winner: str | None


def _again(case: Case, knowledge: Knowledge) -> turns.Turn:
    seen = observe(case.seen.excerpt, knowledge)
    # The conversation may have corrected a fact, and an excerpt may have lost one.
    seen.learn(case.seen.facts, knowledge.tables)
    seen.results, seen.review = case.seen.results, case.seen.review
    progress = case.progress.model_copy(deep=True)
    return turns.start(Case(seen=seen, language=case.language, progress=progress), knowledge)


def _concerned(
    cases: list[tuple[Report, Case]], knowledge: Knowledge, ids: Collection[str]
) -> Iterator[tuple[Report, Case]]:
    """Leaves out long pastes that hold nothing of these entries, at a tenth of the cost."""
    entries = [knowledge.entries[id_] for id_ in ids if id_ in knowledge.entries]
    index = SignatureIndex({entry.id: entry for entry in entries})
    cues = [cue.words for entry in entries for cue in entry.cues]
    reads_facts = any(e.conditions or any(s.text is None for s in e.signatures) for e in entries)
    for report, case in cases:
        text = case.seen.excerpt
        if (
            reads_facts
            or len(text) <= SHORT
            or any(id_ in case.candidates for id_ in ids)
            or any(knowledge.vocabulary.says(cue, case.seen.prose) for cue in cues)
            or any(index.hits(index.scan(text.split("\n"))))
        ):
            yield report, case


def answered(
    db: Database, knowledge: Knowledge, ids: Collection[str]
) -> list[tuple[Report, turns.Turn]]:
    """Queued cases that one of these entries answers, unless it has already failed them."""
    found = []
    for report, case in _concerned(queue.cases(db, "queued IS NOT NULL"), knowledge, ids):
        turn = _again(case, knowledge)
        is_repeat = case.outcome == "diagnosis" and case.entry == turn.case.entry
        if (
            turn.case.outcome in ("diagnosis", "answer")
            and turn.case.entry in ids
            and not is_repeat
        ):
            found.append((report, turn))
    return found


def moved(db: Database, before: Knowledge, after: Knowledge, ids: Collection[str]) -> list[Moved]:
    found = []
    for report, case in _concerned(queue.cases(db, "fixed_by IS NOT NULL"), after, ids):
        winner = _again(case, after).case.entry
        if winner != case.entry and winner != _again(case, before).case.entry:
            found.append(Moved(report, winner))
    return found


def waiting_for(library: Library, entry_id: str) -> list[Report]:
    library.edition().get(entry_id)
    return [report for report, _ in answered(library.db, library.current(), [entry_id])]


def answer_waiting(library: Library, entry_id: str) -> int:
    """Takes the cases off the queue, and returns how many replies are on their way."""
    library.edition().get(entry_id)
    db, knowledge, cases = library.db, library.current(), Cases(library.db)
    ready = answered(db, knowledge, [entry_id])
    replies: dict[tuple[str, str], Outgoing] = {}
    with transaction(db):
        for report, turn in ready:
            query = "SELECT conversation FROM cases WHERE id = ? AND updated = ?"
            place, stored = (
                db.execute(query, [report.case, report.at]).fetchone(),
                cases.get(report.case),
            )
            if not (place and stored):
                # Meanwhile it was answered, forgotten or taken further.
                continue
            turn.case.turn = stored.case.turn + 1
            cases.save(stored.id, turn.case)
            cases.record(stored.id, "answered", entry_id)
            reply, language = word_turn(turn, stored.id, knowledge), turn.case.language
            reply.blocks[:0] = notice(say("kb.now_known", language)).blocks
            platform, _, user = stored.person.partition(":")
            # Nothing delivers to a terminal once its chat has ended.
            if platform != "terminal":
                replies[platform, place[0]] = Outgoing(
                    platform=platform,
                    route=stored.route,
                    reply=reply,
                    conversation=place[0],
                    user=user,
                )
        outbox.add(db, replies.values())
    return len(replies)

"""The cases that the bot failed, grouped by their error."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlite_utils import Database

from bot.conversation.case import Case
from bot.curation.faults import fault
from bot.curation.generalise import ANYTHING, mask
from bot.curation.revisions import CurationError
from bot.store.database import transaction
from knowledge.base import Knowledge

# The share of words that two lines must have in common. Lower merges different causes.
SIMILARITY = 0.7


class Report(NamedTuple):
    """A stored case, without its bulk."""

    case: int
    person: str
    at: float
    line: str
    # The line is program output, and not the person's own words.
    is_output: bool
    stage: str | None
    reason: str | None
    entry: str | None


class Group(NamedTuple):
    template: str
    reports: Sequence[Report]

    @property
    def id(self) -> int:
        """Its oldest case. The number of any of its cases finds it."""
        return self.reports[0].case

    @property
    def case_ids(self) -> list[int]:
        return [report.case for report in self.reports]

    @property
    def people(self) -> int:
        return len({report.person for report in self.reports})

    @property
    def last_seen(self) -> float:
        return max(report.at for report in self.reports)

    @property
    def reasons(self) -> Counter[str]:
        return Counter(report.reason for report in self.reports if report.reason)

    @property
    def guesses(self) -> list[str]:
        """The entries that the bot suspected, or whose fix failed."""
        counts = Counter(report.entry for report in self.reports if report.entry)
        return [entry for entry, _ in counts.most_common(3)]


class Tried(NamedTuple):
    """A step that did not help. It has no entry or number once its wording has changed."""

    text: str
    entry: str | None = None
    number: int | None = None


class Story(NamedTuple):
    report: Report
    # What was kept of each message, as it was redacted on arrival.
    excerpts: list[str]
    tried: list[Tried]


def report_of(case: Case, number: int = 0, person: str = "", at: float = 0.0) -> Report:
    seen = case.seen
    line = case.error_line or " ".join(seen.excerpt.rpartition("\n")[2].split())[:300]
    is_output = bool(seen.failure) or not seen.prose
    return Report(
        number, person, at, line, is_output, seen.facts.get("stage"), case.queued, case.entry
    )


def cases(db: Database, where: str, *values: object) -> list[tuple[Report, Case]]:
    query = (
        f"SELECT id, platform || ':' || user, updated, state FROM cases WHERE {where} ORDER BY id"
    )
    return [
        (report_of(case := Case.model_validate_json(state), number, person, at), case)
        for number, person, at, state in db.execute(query, values)
    ]


def _grouped(reports: Sequence[Report]) -> list[Group]:
    """Most people first."""
    # Imported here, as it is slow to load and most commands never group anything.
    from drain3.drain import Drain

    # At this depth a line's first word may vary like any other.
    drain = Drain(depth=3, sim_th=SIMILARITY, param_str=ANYTHING)
    members: defaultdict[int, list[Report]] = defaultdict(list)
    for report in reports:
        cluster, _ = drain.add_log_message(mask(report.line))
        members[cluster.cluster_id].append(report)
    found = [Group(c.get_template(), members[c.cluster_id]) for c in drain.clusters]
    return sorted(found, key=lambda group: (-group.people, -len(group.reports), -group.last_seen))


def _queued(db: Database) -> list[Report]:
    return [report for report, _ in cases(db, "queued IS NOT NULL")]


def groups(db: Database, dismissed: bool = False) -> list[Group]:
    if dismissed:
        why = dict(db.execute("SELECT id, dismissed FROM cases WHERE dismissed NOTNULL").fetchall())
        found = cases(db, "dismissed NOTNULL")
        return _grouped([report._replace(reason=why.get(report.case)) for report, _ in found])
    return _grouped(_queued(db))


def senders(db: Database) -> list[str]:
    """Everyone whose report a listing or a preview may quote."""
    query = "SELECT DISTINCT platform || ':' || user FROM cases WHERE coalesce(queued, fixed_by) NOTNULL"
    return [person for (person,) in db.execute(query)]


def group_around(db: Database, report: Report) -> Group:
    """One report with the queued ones like it, which show the parts that vary."""
    return next(group for group in _grouped([report, *_queued(db)]) if group.reports[0] is report)


def group_of(db: Database, case_id: int, dismissed: bool = False) -> Group:
    for group in groups(db, dismissed):
        if any(report.case == case_id for report in group.reports):
            return group
    if dismissed:
        raise CurationError(fault("no_dismissed_group", number=case_id))
    raise CurationError(fault("no_group", number=case_id))


def stories(db: Database, group: Group, knowledge: Knowledge, most: int = 5) -> list[Story]:
    """Of the latest people in a group."""
    return [
        Story(report, list(filter(None, case.seen.excerpts)), _tried(case, knowledge))
        for report in reversed(group.reports[-most:])
        for _, case in cases(db, "id = ?", report.case)
    ]


def _tried(case: Case, knowledge: Knowledge) -> list[Tried]:
    ids = [*case.progress.exhausted, *case.candidates, case.entry or ""]
    places = {
        words: Tried(words, entry.id, number)
        for entry in filter(None, map(knowledge.entries.get, ids))
        for number, step in enumerate(entry.steps, 1)
        for words in (step.en, step.zh)
    }
    return [places.get(words, Tried(words)) for words in case.tried]


def dismiss(db: Database, case_ids: Iterable[int], seen_at: float) -> int:
    """Leaves any case that went on after `seen_at`. Returns how many were dismissed."""
    with transaction(db):
        return db.conn.executemany(
            "UPDATE cases SET dismissed = queued, queued = NULL, "
            "state = json_set(state, '$.queued', NULL) "
            "WHERE id = ? AND updated <= ? AND queued NOTNULL",
            [(case_id, seen_at) for case_id in case_ids],
        ).rowcount


def restore(db: Database, case_ids: Iterable[int]) -> int:
    with transaction(db):
        return db.conn.executemany(
            "UPDATE cases SET queued = dismissed, dismissed = NULL, "
            "state = json_set(state, '$.queued', dismissed) WHERE id = ? AND dismissed NOTNULL",
            [(case_id,) for case_id in case_ids],
        ).rowcount

"""How many questions came, how many were answered, and how many answers worked."""

from __future__ import annotations

import time
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta

from sqlite_utils import Database


@dataclass
class Tally:
    """Each set holds case numbers."""

    questions: set[int] = field(default_factory=set)
    answered: set[int] = field(default_factory=set)
    fixed: set[int] = field(default_factory=set)
    still_broken: set[int] = field(default_factory=set)

    def count(self, case: int, kind: str) -> None:
        self.questions.add(case)
        for cases in {
            "answered": [self.answered],
            "fixed": [self.answered, self.fixed],
            "still-broken": [self.answered, self.still_broken],
        }.get(kind, []):
            cases.add(case)

    @property
    def answer_rate(self) -> float | None:
        return len(self.answered) / len(self.questions) if self.questions else None

    @property
    def heard(self) -> set[int]:
        """Those who said whether it worked. One whose second step did counts as fixed."""
        return self.fixed | self.still_broken

    @property
    def fix_rate(self) -> float | None:
        return len(self.fixed) / len(self.heard) if self.heard else None

    def as_json(self) -> dict[str, float | None]:
        counts = {name: len(cases) for name, cases in vars(self).items()}
        return {**counts, "answer_rate": self.answer_rate, "fix_rate": self.fix_rate}


@dataclass
class Stats:
    total: Tally
    days: dict[date, Tally]
    # Most questions first. An entry's questions are the cases in which it came first.
    entries: dict[str, Tally]


def percent(rate: float | None) -> str:
    return "-" if rate is None else f"{rate:.0%}"


def measure(db: Database, days: int) -> Stats:
    """Over the cases that began in the last `days` days, by UTC."""

    def day_of(at: float) -> date:
        return datetime.fromtimestamp(at, UTC).date()

    today, total = day_of(time.time()), Tally()
    by_day = {today - timedelta(back): Tally() for back in reversed(range(days))}
    by_entry: defaultdict[str, Tally] = defaultdict(Tally)
    rows = db.execute(
        "SELECT case_id, began, kind, coalesce(events.entry, cases.entry) FROM events "
        "JOIN (SELECT case_id, min(at) AS began FROM events GROUP BY case_id) USING (case_id) "
        "LEFT JOIN cases ON cases.id = case_id WHERE began > ?",
        [time.time() - days * 86400],
    )
    for case, began, kind, entry in rows:
        if day := by_day.get(day_of(began)):
            for tally in (total, day, *([by_entry[entry]] if entry else [])):
                tally.count(case, kind)
    ranked = sorted(by_entry.items(), key=lambda item: (-len(item[1].questions), item[0]))
    return Stats(total, by_day, dict(ranked))

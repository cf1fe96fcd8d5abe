"""Entries and checks, with the YAML that they were read from."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from bot.release import release_name
from knowledge.base import Knowledge
from knowledge.loader import CHECKS, ENTRIES, entry_files, load_bundled
from knowledge.model.checks import Check
from knowledge.model.schema import Entry
from knowledge.tables import Tables

# Entries and checks share one history. There an entry's key is its id, and a check's starts so.
CHECK = "check:"


class Source(NamedTuple):
    """YAML, and the name that errors give it."""

    file: str
    text: str


class Parsed(NamedTuple):
    entry: Entry
    source: Source

    @property
    def key(self) -> str:
        return self.entry.id


class ParsedCheck(NamedTuple):
    check: Check
    source: Source

    @property
    def key(self) -> str:
        return CHECK + self.check.id


Item = Parsed | ParsedCheck


@dataclass(frozen=True, eq=False)
class EntrySet:
    items: Mapping[str, Item]
    tables: Tables
    disabled: Collection[str] = ()

    @cached_property
    def parsed(self) -> dict[str, Parsed]:
        return {key: item for key, item in self.items.items() if isinstance(item, Parsed)}

    @cached_property
    def checks(self) -> list[Check]:
        return [item.check for item in self.items.values() if isinstance(item, ParsedCheck)]

    def users_of(self, key: str) -> list[str]:
        """The entries that name a check."""
        return [
            id_
            for id_, (entry, _) in self.parsed.items()
            if any(key == CHECK + check for link in entry.checks for check, _ in link.named())
        ]

    @cached_property
    def with_disabled(self) -> Knowledge:
        return Knowledge((entry for entry, _ in self.parsed.values()), self.tables, self.checks)

    @cached_property
    def knowledge(self) -> Knowledge:
        """What the bot answers from. Relations to a disabled entry sleep with it."""
        if not self.disabled:
            return self.with_disabled
        live = (entry for entry, _ in self.parsed.values() if entry.id not in self.disabled)
        return Knowledge(map(self._without_disabled, live), self.tables, self.checks)

    def _without_disabled(self, entry: Entry) -> Entry:
        def live(ids: list[str]) -> list[str]:
            return [id_ for id_ in ids if id_ not in self.disabled]

        questions = []
        for question in entry.questions:
            answers = [
                a.model_copy(update={"points_to": live(a.points_to), "against": live(a.against)})
                for a in question.answers
            ]
            questions.append(question.model_copy(update={"answers": answers}))
        relations = {"causes": live(entry.causes), "see_also": live(entry.see_also)}
        return entry.model_copy(update={**relations, "questions": questions})


@dataclass(frozen=True, eq=False)
class Bundle:
    """The entries and checks of one release."""

    folder: Path
    knowledge: Knowledge

    @cached_property
    def items(self) -> dict[str, Item]:
        def sources(folder: Path) -> dict[str, Source]:
            return {p.stem: Source(str(p), p.read_text("utf-8")) for p in entry_files(folder)}

        entries, checks = sources(self.folder), sources(CHECKS)
        items: list[Item] = [Parsed(e, entries[e.id]) for e in self.knowledge.entries.values()]
        items += [ParsedCheck(c, checks[c.id]) for c in self.knowledge.checks.values()]
        return {item.key: item for item in items}

    def text(self, key: str) -> str | None:
        return self.items[key].source.text if key in self.items else None

    @cached_property
    def release(self) -> str:
        return release_name([] if self.folder == ENTRIES else entry_files(self.folder))


@cache
def shipped() -> Bundle:
    return Bundle(ENTRIES, load_bundled())

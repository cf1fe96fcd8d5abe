"""A set of entries with the indexes over it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from knowledge.lazy import LazyMap
from knowledge.matching.readings import CheckIndex
from knowledge.matching.search import ProseIndex
from knowledge.matching.signatures import SignatureIndex
from knowledge.matching.words import Vocabulary
from knowledge.model.checks import Check
from knowledge.model.schema import Entry, Link
from knowledge.tables import Tables


class Knowledge:
    """Never changed once made: a change of entries makes a new one."""

    def __init__(
        self, entries: Iterable[Entry], tables: Tables, checks: Iterable[Check] = ()
    ) -> None:
        self.checks = LazyMap({check.id: check for check in sorted(checks, key=lambda c: c.id)})
        self.entries = LazyMap({entry.id: entry for entry in sorted(entries, key=lambda e: e.id)})
        self.tables = tables
        self.vocabulary = Vocabulary(tables.concepts)

    def indexed(self) -> Knowledge:
        """Builds now the indexes that are otherwise built on first use."""
        _ = self.signatures, self.prose, self.caused_by, self.raised_by_facts
        _ = self.outputs, self.links, self._causes, self.behind
        # Reading a cue's Chinese loads the converter, which an English message need not wait for.
        cues = [words for _, words in (*self.tables.intents, *self.tables.subjects)]
        for entry in self.entries.values():
            cues += [entry.not_about, *(step.tried for step in entry.steps)]
            cues += [command.tried for command in entry.commands]
        for words in filter(None, cues):
            self.vocabulary.cue(words)
        return self

    @cached_property
    def signatures(self) -> SignatureIndex:
        output = self.tables.output
        markers = [*output.success, *output.unfinished, *output.unwell]
        markers += [marker for stage in self.tables.stages.values() for marker in stage.markers]
        return SignatureIndex(self.entries, markers)

    @cached_property
    def prose(self) -> ProseIndex:
        return ProseIndex(self.entries.values(), self.vocabulary, self.tables)

    @cached_property
    def outputs(self) -> CheckIndex:
        return CheckIndex(self.checks.values())

    @cached_property
    def links(self) -> LazyMap[list[tuple[str, Link]]]:
        """For each check, the entries that use it."""
        links: dict[str, list[tuple[str, Link]]] = {id_: [] for id_ in self.checks}
        for entry in self.entries.values():
            for link in entry.checks:
                links.get(link.use, []).append((entry.id, link))
        return LazyMap(links)

    @cached_property
    def caused_by(self) -> dict[str, list[str]]:
        causes: defaultdict[str, list[str]] = defaultdict(list)
        for entry in self.entries.values():
            for symptom in entry.causes:
                causes[symptom].append(entry.id)
        return dict(causes)

    @cached_property
    def behind(self) -> dict[str, list[str]]:
        """For each entry, those that cause it or that its questions lead to."""
        found = {}
        for entry in self.entries.values():
            pointed = (i for q in entry.questions for a in q.answers for i in a.points_to)
            ids = {*self.caused_by.get(entry.id, ()), *pointed} - {entry.id}
            found[entry.id] = sorted(ids & self.entries.keys())
        return found

    @cached_property
    def raised_by_facts(self) -> list[tuple[str, str]]:
        """The entries that facts alone can bring up, and the conditions that do."""
        conditions = ((e.id, c) for e in self.entries.values() for c in e.conditions)
        return [(id_, c.when) for id_, c in conditions if c.effect in ("suggests", "shows")]

    @cached_property
    def _causes(self) -> dict[str, list[str]]:
        return {entry.id: entry.causes for entry in self.entries.values()}

    def consequences(self, entry_id: str) -> set[str]:
        """Every entry that this one can bring about, directly or not."""
        found: set[str] = set()
        pending = [entry_id]
        while pending:
            symptoms = self._causes.get(pending.pop(), [])
            pending += [symptom for symptom in symptoms if symptom not in found]
            found.update(symptoms)
        return found

"""Previewing and saving changes: the one way that an entry or a check goes live."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from bot.curation import edition as editions
from bot.curation import impact, merging, playground, revisions
from bot.curation.changes import Change, Draft, latest
from bot.curation.check import (
    BrokenExample,
    broken_examples,
    lost_words,
    own_problems,
    read_sources,
)
from bot.curation.check_samples import own_check_faults
from bot.curation.edition import Edition
from bot.curation.entry_set import CHECK, EntrySet, Item, ParsedCheck
from bot.curation.faults import fault, locate
from bot.curation.impact import Moved
from bot.curation.queue import Report
from bot.curation.revisions import Revision
from bot.library import Library
from bot.replies.reply import Reply
from bot.store.database import transaction
from knowledge.loader import Problem


@dataclass(frozen=True)
class Preview:
    # Those that change something, each with its entry's id.
    changes: Sequence[Change] = ()
    problems: Sequence[Problem] = ()
    # Other entries' examples that it breaks. They are among the problems too.
    taken: Sequence[BrokenExample] = ()
    # Queued cases, each with the entry that would answer it.
    answers: Sequence[Report] = ()
    moved: Sequence[Moved] = ()
    # Disabled entries that it brings back.
    enables: Sequence[str] = ()
    # Of one written entry: what users would get, in each language.
    replies: Sequence[Reply] = ()

    @property
    def stays_disabled(self) -> list[str]:
        return [change.entry for change in self.changes if change.is_written and change.disabled]


@dataclass(frozen=True)
class Saved:
    """With problems nothing was stored, and with conflicts nothing went live."""

    problems: Sequence[Problem] = ()
    live: list[Revision] = field(default_factory=list)
    conflicts: list[Revision] = field(default_factory=list)
    # Entries that changed after they were disabled, enabled or rolled back from an older view.
    overtaken: list[str] = field(default_factory=list)


class _Verdict(NamedTuple):
    preview: Preview
    after: EntrySet | None = None


def preview(library: Library, changes: Sequence[Change]) -> Preview:
    """Takes seconds, since it runs every entry's examples."""
    before = library.edition()
    result, after = _judge(before, tuple(changes))
    if not after:
        return result
    keys = [change.entry for change in result.changes]
    ids = [*keys, *(id_ for key in keys if key.startswith(CHECK) for id_ in after.users_of(key))]
    answered = impact.answered(library.db, after.knowledge, ids)
    is_written = len(keys) == 1 and result.changes[0].is_written
    return replace(
        result,
        enables=[
            c.entry for c in result.changes if c.entry in before.entries.disabled and not c.disabled
        ],
        replies=playground.replies_of(after, keys[0]) if is_written else (),
        answers=[report._replace(entry=turn.case.entry) for report, turn in answered],
        moved=impact.moved(library.db, before.entries.knowledge, after.knowledge, ids),
    )


def save(library: Library, changes: Sequence[Change], author: str) -> Saved:
    """All of the changes or none. The check runs before the write lock is taken."""
    db = library.db
    while True:
        before = library.edition()
        verdict = _judge(before, tuple(changes)).preview
        if verdict.problems or not verdict.changes:
            return Saved(verdict.problems)
        with transaction(db):
            if revisions.head(db) != before.head:
                continue
            if stale := [
                c for c in verdict.changes if c.base not in (None, latest(library, c.entry))
            ]:
                return _set_aside(library, stale, before, author)
            added = [
                revisions.add(db, _revision(c, before, author, False)) for c in verdict.changes
            ]
            new = {revision.entry: revision for revision in added}
            withheld = {id_: why for id_, why in before.withheld.items() if id_ not in new}
            editions.store(
                db, Edition(before.bundle, added[-1].id, {**before.in_force, **new}, withheld)
            )
            return Saved(live=added)


def _set_aside(library: Library, stale: Sequence[Change], before: Edition, author: str) -> Saved:
    """Written text is kept for merging: once, and only if it adds something."""
    saved = Saved(overtaken=[change.entry for change in stale if not change.is_written])
    for change in stale:
        if not (change.is_written and change.source):
            continue
        merged = merging.onto_newest(
            library, Draft(change.source.text, change.entry, change.base or 0)
        )
        now = before.entries.items.get(change.entry)
        if now and merged.draft.text == now.source.text:
            continue
        lost, newest = (
            _revision(change, before, author, True),
            revisions.history(library.db, change.entry)[-1],
        )
        is_repeat = newest == lost._replace(id=newest.id, at=newest.at)
        saved.conflicts.append(newest if is_repeat else revisions.add(library.db, lost))
    return saved


def _revision(change: Change, before: Edition, author: str, conflict: bool) -> Revision:
    bundled, origin = before.bundle.text(change.entry), change.origin
    # Text that equals the bundled entry is no override, and goes on following upgrades.
    text = change.source.text if change.source and change.source.text != bundled else None
    written_over = origin.bundled if origin and origin.source is not None else bundled
    return Revision(
        0,
        change.entry,
        author,
        time.time(),
        text,
        written_over,
        change.note,
        change.disabled,
        conflict,
        change.base or 0,
    )


# Remembered, so that saving what was just previewed is immediate.
@lru_cache(maxsize=4)
def _judge(before: Edition, changes: tuple[Change, ...]) -> _Verdict:
    old = before.entries
    read, problems = read_sources((c.source for c in changes if c.source), old.tables)
    by_source = {parsed.source: parsed for parsed in read.values()}
    parsed, disabled, effective = dict(old.items), set(old.disabled), []
    for change in changes if not problems else ():
        new = by_source[change.source] if change.source else before.bundle.items.get(change.entry)
        if new:
            problems += _id_problems(change, new, old)
            if isinstance(new, ParsedCheck):
                problems += _own_check_problems(new, before)
                change = change._replace(disabled=False)
            # A new entry may take the id of one that was removed.
            is_new = not change.entry and new.key not in before.withheld
            change = change._replace(entry=new.key, base=None if is_new else change.base)
        if change.is_written:
            change = change._replace(disabled=change.entry in old.disabled)
        if _alters(change, new, before):
            effective.append(change)
            parsed.pop(change.entry, None)
            parsed |= {change.entry: new} if new else {}
            (disabled.add if change.disabled else disabled.discard)(change.entry)
    if problems or not effective:
        return _Verdict(Preview(problems=problems))

    after, ids = EntrySet(parsed, old.tables, disabled), {change.entry for change in effective}
    written = {change.entry for change in effective if change.is_written}
    for change in effective:
        if change.source and (change.is_written or change.is_import):
            problems += lost_words(change.source)
    # Other local entries may name one that is being removed.
    for id_ in (id_ for id_ in parsed if id_ in ids or before.is_local(id_)):
        problems += own_problems(id_, after, even_disabled=id_ in written)
    broken = list(broken_examples(after, before=old))
    problems += [example.problem for example in broken]
    return _Verdict(Preview(effective, problems, [b for b in broken if b.entry not in ids]), after)


def _id_problems(change: Change, new: Item, old: EntrySet) -> list[Problem]:
    # The same text again is a second press of Save.
    is_taken = old.items.get(new.key, new).source.text != new.source.text
    if change.entry and new.key != change.entry:
        message = fault("id_stays", id=change.entry.removeprefix(CHECK))
    elif not change.entry and change.base is not None and is_taken:
        message = fault("id_taken", id=new.key)
    else:
        return []
    return locate(new.source, [(("id",), message)])


def _own_check_problems(new: ParsedCheck, before: Edition) -> list[Problem]:
    bundled = before.bundle.items.get(new.key)
    original = bundled.check if isinstance(bundled, ParsedCheck) else None
    return locate(new.source, own_check_faults(new.check, original))


def _alters(change: Change, new: Item | None, before: Edition) -> bool:
    old = before.entries.items.get(change.entry)
    # Saving a flagged entry as it stands, or dropping its revision, clears the flag.
    is_flagged = change.entry in before.withheld or before.is_outdated(change.entry)
    return (
        (old and old.source.text) != (new and new.source.text)
        or change.disabled != (change.entry in before.entries.disabled)
        or (is_flagged and not change.is_import)
        or (change.source is None and before.is_local(change.entry))
    )

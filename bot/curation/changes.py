"""What a maintainer can ask for: write, disable, enable or roll back an entry or a check."""

from __future__ import annotations

from typing import NamedTuple

from bot.curation import revisions
from bot.curation.entry_set import CHECK, Source
from bot.curation.faults import fault
from bot.curation.revisions import CurationError, Revision
from bot.library import Library

IMPORTED = "imported"


class Change(NamedTuple):
    # None: the bundled entry.
    source: Source | None
    # Empty: whichever id the source holds.
    entry: str = ""
    # The entry's revision that the author started from. None replaces whatever is there.
    base: int | None = None
    note: str = ""
    disabled: bool = False
    # The revision that the text came from unreviewed, so that an outdated override stays flagged.
    origin: Revision | None = None
    # Someone wrote this text. It is kept if it meets a conflict, and never enables an entry.
    is_written: bool = False

    @property
    def is_import(self) -> bool:
        return self.note == IMPORTED


class Draft(NamedTuple):
    """YAML that is being written. A new entry has no `entry`."""

    text: str
    entry: str = ""
    base: int = 0

    @property
    def file(self) -> str:
        return f"{self.entry.removeprefix(CHECK) or 'draft'}.yaml"

    def as_change(self, file: str = "") -> Change:
        source = Source(file or self.file, self.text)
        note = "edited" if self.entry else "created"
        return Change(source, self.entry, self.base, note, is_written=True)


def applied(library: Library, entry_id: str) -> list[Revision]:
    return [r for r in revisions.history(library.db, entry_id) if not r.conflict]


def latest(library: Library, entry_id: str) -> int:
    return max((revision.id for revision in applied(library, entry_id)), default=0)


def open_entry(library: Library, entry_id: str) -> Draft:
    """The newest text, even if it is withheld: that is the one to mend."""
    past, edition = applied(library, entry_id), library.edition()
    if past and past[-1].source is not None:
        return Draft(past[-1].source, entry_id, past[-1].id)
    return Draft(edition.item(entry_id).source.text, entry_id, past[-1].id if past else 0)


def disable(library: Library, entry_id: str) -> Change:
    if entry_id.startswith(CHECK):
        raise CurationError(fault("check_not_disabled"))
    base, edition = latest(library, entry_id), library.edition()
    source = edition.get(entry_id).source
    origin = edition.in_force.get(entry_id)
    return Change(source, entry_id, base, "disabled", disabled=True, origin=origin)


def enable(library: Library, entry_id: str) -> Change:
    """With the text that it has now, which may have been edited since it was disabled."""
    return disable(library, entry_id)._replace(note="enabled", disabled=False)


def rollback(library: Library, entry_id: str, number: int | None = None) -> Change:
    """To a revision, by default the one before the newest. 0 is the bundled entry, or none."""
    if not (past := applied(library, entry_id)):
        library.edition().item(entry_id)
        raise CurationError(fault("no_rollback", id=entry_id))
    base = past[-1].id
    if number is None:
        number = past[-2].id if len(past) > 1 else 0
    if not number:
        is_bundled = entry_id in library.edition().bundle.items
        return Change(
            None, entry_id, base, "back to the bundled entry" if is_bundled else "removed"
        )
    target = revisions.find(library.db, entry_id, number)
    if target.conflict:
        raise CurationError(fault("never_live", id=entry_id, number=number))
    source = None if target.source is None else Source(f"{entry_id}@{number}", target.source)
    note = f"back to revision {number}"
    return Change(source, entry_id, base, note, disabled=bool(target.disabled), origin=target)

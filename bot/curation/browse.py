"""Listing, searching and comparing entries."""

from __future__ import annotations

import difflib
from typing import NamedTuple, get_args

from bot.curation import revisions
from bot.curation.changes import applied
from bot.curation.edition import Edition
from bot.curation.entry_set import CHECK
from bot.curation.revisions import Revision
from bot.diagnosis import diagnose
from bot.library import Library
from knowledge.base import Knowledge
from knowledge.model.checks import Check
from knowledge.model.schema import Entry, Stage

# locales/kb.yaml says what each means.
FLAGS = ("outdated", "withheld", "conflict")


class Listed(NamedTuple):
    entry: Entry
    # Any of local, override and disabled, then any of FLAGS.
    marks: list[str]


def flagged(library: Library) -> dict[str, list[str]]:
    """The entries that need a maintainer, with their FLAGS."""
    edition, found = library.edition(), {}
    for id_, newest in {r.entry: r for r in revisions.history(library.db)}.items():
        holds = (edition.is_outdated(id_), id_ in edition.withheld, newest.conflict)
        if flags := [flag for flag, is_set in zip(FLAGS, holds, strict=True) if is_set]:
            found[id_] = flags
    return found


def marks_of(key: str, edition: Edition, flags: dict[str, list[str]]) -> list[str]:
    marks = ["override" if key in edition.bundle.items else "local"] * edition.is_local(key)
    return marks + ["disabled"] * (key in edition.entries.disabled) + flags.get(key, [])


def listing(library: Library) -> list[Listed]:
    """In the order of the stages."""
    edition, flags = library.edition(), flagged(library)
    rows = [Listed(e, marks_of(e.id, edition, flags)) for e, _ in edition.entries.parsed.values()]
    return sorted(rows, key=lambda row: (get_args(Stage).index(row.entry.stage), row.entry.id))


def checks(library: Library, query: str = "") -> list[tuple[Check, list[str]]]:
    """Those whose YAML holds every word, with their marks. Maintainers' own come first."""
    edition, flags, words = library.edition(), flagged(library), query.lower().split()
    rows = [
        (check, marks_of(CHECK + check.id, edition, flags))
        for check in edition.entries.checks
        if all(word in edition.item(CHECK + check.id).source.text.lower() for word in words)
    ]
    return sorted(rows, key=lambda row: (not row[1], row[0].id))


def search(library: Library, query: str) -> list[Listed]:
    """Entries named by the words, then those that the bot would weigh, then any that hold them."""
    words = query.lower().split()
    scores = diagnose(query, library.edition().entries.with_disabled).scores

    def relevance(entry: Entry) -> float:
        name = f"{entry.id} {entry.title.en} {entry.title.zh}".lower()
        whole = library.edition().entries.parsed[entry.id].source.text.lower()
        score = scores[entry.id].chance if entry.id in scores else 0.0
        return (
            2 * (words == [entry.id])
            + all(word in name for word in words)
            + 0.1 * all(word in whole for word in words)
            + score * (score >= 0.15)
        )

    ranked = [(relevance(row.entry), row) for row in listing(library)]
    return [row for score, row in sorted(ranked, key=lambda pair: -pair[0]) if score]


def diff(old: str | None, new: str | None, old_name: str, new_name: str) -> str:
    lines = difflib.unified_diff(
        (old or "").splitlines(), (new or "").splitlines(), old_name, new_name, lineterm="", n=2
    )
    return "\n".join(lines)


def text_of(library: Library, entry_id: str, number: int) -> str | None:
    """An entry as a revision left it. 0 is the bundled entry."""
    source = revisions.find(library.db, entry_id, number).source if number else None
    return library.edition().bundle.text(entry_id) if source is None else source


def compare(library: Library, entry_id: str, old: int, new: int) -> str:
    names = (f"revision {number}" if number else "bundled" for number in (old, new))
    return diff(text_of(library, entry_id, old), text_of(library, entry_id, new), *names)


def change_in(library: Library, revision: Revision) -> str:
    """A revision against the one before it."""
    earlier = [r for r in applied(library, revision.entry) if r.id < revision.id]
    if earlier and earlier[-1].source is not None:
        return compare(library, revision.entry, earlier[-1].id, revision.id)
    new = revision.bundled if revision.source is None else revision.source
    return diff(revision.bundled, new, "bundled", f"revision {revision.id}")


def upstream_change(library: Library, entry_id: str) -> str:
    """What happened to the bundled entry since it was overridden."""
    edition = library.edition()
    if not edition.is_outdated(entry_id):
        return ""
    then, now = edition.in_force[entry_id].bundled, edition.bundle.text(entry_id)
    return diff(then, now, "bundled, when it was overridden", "bundled, now")


def markdown_index(knowledge: Knowledge) -> str:
    """A page for docs/, with links to the entries' files."""
    lines = [
        "# The entries",
        "",
        f"{len(knowledge.entries)} entries. `ksdiag kb index` prints this page.",
    ]
    for stage in get_args(Stage):
        if entries := [entry for entry in knowledge.entries.values() if entry.stage == stage]:
            lines += ["", f"## {knowledge.tables.stages[stage].name.en}", ""]
            lines += ["| Entry | Kind | Title |", "|---|---|---|"]
        for entry in entries:
            link = f"[{entry.id}](../knowledge/entries/{stage}/{entry.id}.yaml)"
            title = entry.title.en.replace("|", r"\|").replace("<", "&lt;")
            lines.append(f"| {link} | {entry.kind} | {title} |")
    return "\n".join(lines)

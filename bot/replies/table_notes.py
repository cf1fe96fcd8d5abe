"""What the tables of versions and requirements say of the person's own figures."""

from __future__ import annotations

from bot.locales import say
from knowledge.model.conditions import releases_of
from knowledge.model.facts import Facts
from knowledge.model.schema import Entry, Language
from knowledge.tables import Requirements, Tables, Versions


def table_notes(entry: Entry, facts: Facts, tables: Tables, language: Language) -> list[str]:
    if entry.table == "versions":
        notes = (
            note
            for kubesphere in releases_of("kubesphere", facts) or [""]
            for kubernetes in releases_of("kubernetes", facts) or [""]
            for note in _versions(tables.versions, kubesphere, kubernetes, language)
        )
        return sorted(dict.fromkeys(notes), key=lambda note: note.startswith("•"))
    return _requirements(tables.requirements, facts, language) if entry.table else []


def _versions(table: Versions, kubesphere: str, kubernetes: str, language: Language) -> list[str]:
    if not kubesphere:
        if not kubernetes:
            return []
        fitting = [r.kubesphere for r in table.releases if r.fits(kubernetes)]
        key = "table.releases_for" if fitting else "table.no_release_for"
        return [
            say(
                key,
                language,
                kubernetes=kubernetes,
                releases=", ".join(fitting),
                last=table.releases[-1].kubesphere,
            )
        ]
    support, releases = table.verdict(kubesphere, kubernetes or None)
    if not releases:
        return [say("table.no_row", language, kubesphere=kubesphere)]
    ranges: dict[tuple[str, str, str], list[str]] = {}
    for release in releases:
        basis = (
            "range"
            if release.accepted
            else "range_second_hand"
            if release.is_second_hand
            else "range_documented"
        )
        spans = "–".join(release.listed), "–".join(release.accepted or ())
        ranges.setdefault((basis, *spans), []).append(release.kubesphere)
    is_untested = support == "outside-list" and not releases[0].accepted
    is_vague = support == "depends-on-patch" and "." not in kubesphere
    key = (
        "table.depends-on-release"
        if is_vague
        else f"table.{'untested' if is_untested else support}"
    )
    notes = [say(key, language, kubesphere=kubesphere, kubernetes=kubernetes)] if support else []
    return notes + [
        say(f"table.{basis}", language, releases=", ".join(names), listed=listed, accepted=accepted)
        for (basis, listed, accepted), names in ranges.items()
    ]


def _requirements(table: Requirements, facts: Facts, language: Language) -> list[str]:
    notes = []
    if memory := facts.get("memory_gb"):
        # A 4 GB machine reports about 3.7 GB.
        least, ample = table.node.memory_gb, table.all_components.memory_gb
        key = (
            "below"
            if memory < least * 0.88
            else "borderline"
            if memory <= least
            else "enough"
            if memory < ample * 0.88
            else "ample"
        )
        notes.append(say(f"table.memory_{key}", language, memory=memory, least=least, ample=ample))
    if (
        free := facts.get("memory_available_gb")
    ) is not None and free <= table.installer_available_memory_gb:
        notes.append(
            say(
                "table.available_low",
                language,
                memory=free,
                least=table.installer_available_memory_gb,
            )
        )
    if (cores := facts.get("cores")) and cores < table.node.cores:
        notes.append(say("table.cores_below", language, cores=cores, least=table.node.cores))
    elif (
        cores
        and cores < table.all_components.cores
        and (memory or 0) >= table.all_components.memory_gb
    ):
        notes.append(
            say("table.cores_few", language, cores=cores, ample=table.all_components.cores)
        )
    return notes

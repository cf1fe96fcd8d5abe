"""After an upgrade: the newest revisions that still pass the new release's checks."""

from __future__ import annotations

from collections import defaultdict

from bot.curation.check import broken_examples, own_problems
from bot.curation.edition import Edition
from bot.curation.entry_set import CHECK, Bundle
from bot.curation.revisions import Revision
from bot.diagnosis import diagnose
from knowledge.loader import Problem


def last_good(bundle: Bundle, history: list[Revision]) -> Edition:
    """An entry whose revision fails goes back to its previous one, and at last to the bundle."""
    applied = [revision for revision in history if not revision.conflict]
    stacks: defaultdict[str, list[Revision]] = defaultdict(list)
    for revision in applied:
        stacks[revision.entry].append(revision)
    withheld: dict[str, str] = {}
    while True:
        in_force = {id_: stack[-1] for id_, stack in stacks.items() if stack}
        edition = Edition(bundle, applied[-1].id, in_force, withheld)
        if not (failing := edition.unreadable or _faulty(edition) or _breaking_examples(edition)):
            return edition
        for id_, problems in failing.items():
            stacks[id_].pop()
            withheld.setdefault(id_, "\n".join(map(str, problems)))


def _faulty(edition: Edition) -> dict[str, list[Problem]]:
    local = filter(edition.is_local, edition.entries.items)
    return {id_: found for id_ in local if (found := own_problems(id_, edition.entries))}


def _breaking_examples(edition: Edition) -> dict[str, list[Problem]]:
    """Local entries, or else their checks, that lose an example of their own, or cost a bundled entry one."""
    live = edition.entries.knowledge
    blamed: defaultdict[str, list[Problem]] = defaultdict(list)
    for broken in broken_examples(edition.entries, before=Edition(edition.bundle).entries):
        results = [diagnose(broken.text, known) for known in (live, edition.bundle.knowledge)]
        involved = [broken.entry, *(finding.id for r in results for finding in r.findings)]
        involved = [id_ for id_ in involved if id_ in live.entries]
        involved += [CHECK + link.use for id_ in involved for link in live.entries[id_].checks]
        if culprit := next(filter(edition.is_local, involved), None):
            blamed[culprit].append(broken.problem)
    return blamed

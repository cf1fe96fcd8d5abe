"""Which of an entry's steps, commands, questions and sources are for this person's releases."""

from __future__ import annotations

import re

from knowledge.model.conditions import holds, parse_condition
from knowledge.model.facts import BOTH_LINES, OLDER_LINE, Facts
from knowledge.model.schema import Command, Entry, Question, Step

PRODUCTS = ("kubekey", "kubesphere")
_AT_A_RELEASE = re.compile(r"/kubesphere/(kubekey|kubesphere|ks-installer)/(?:blob|tree)/v(\d)")


def is_skipped(advice: Step | Command | Question, facts: Facts) -> bool:
    return advice.skip_when is not None and _surely_holds(advice.skip_when, facts)


def _surely_holds(condition: str, facts: Facts) -> bool:
    older = facts.get(OLDER_LINE, ())
    return all(holds(condition, {**dict.fromkeys(older, line), **facts}) for line in "123")


def unsettled_product(entry: Entry, facts: Facts) -> str | None:
    """A product whose release is unknown, while the entry has other steps for each of its lines."""
    known = {*facts, *facts.get(OLDER_LINE, ()), *facts.get(BOTH_LINES, ())}
    asked = [
        comparison.fact
        for step in entry.steps
        if step.skip_when and not is_skipped(step, facts)
        for comparison in parse_condition(step.skip_when)
    ]
    return next((p for p in PRODUCTS if p not in known and asked.count(p) > 1), None)


def sources_for(entry: Entry, facts: Facts) -> list[str]:
    """Links into the source of another release line go last."""

    def is_for_another(url: str) -> bool:
        if not (match := _AT_A_RELEASE.search(url)):
            return False
        product = "kubekey" if match[1] == "kubekey" else "kubesphere"
        return _surely_holds(f"{product} {'<' if match[2] >= '4' else '>='} 4", facts)

    return sorted(entry.sources, key=is_for_another)

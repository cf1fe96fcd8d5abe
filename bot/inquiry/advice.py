"""Which of an entry's steps, commands, checks and sources are for this person's install."""

from __future__ import annotations

import re
from collections.abc import Iterable

from knowledge.model.conditions import holds, parse_condition
from knowledge.model.facts import BOTH_LINES, OLDER_LINE, Facts, possible_methods
from knowledge.model.schema import Advice, Entry

# Facts that the bot asks for when the advice differs by them.
ASKED_FOR = ("kubekey", "kubesphere", "runtime", "offline")
_AT_A_RELEASE = re.compile(r"/kubesphere/(kubekey|kubesphere|ks-installer)/(?:blob|tree)/v(\d)")
_IMPLIED: dict[str, Facts] = {
    "kubekey-3": {OLDER_LINE: ["kubekey"]},
    "kubekey-4": {"kubekey": "4"},
    "helm": {"kubesphere": "4"},
    "kubectl": {OLDER_LINE: ["kubesphere"]},
}


def is_skipped(advice: Advice, facts: Facts) -> bool:
    if advice.methods and possible_methods(facts).isdisjoint(advice.methods):
        return True
    return advice.skip_when is not None and _surely_holds(advice.skip_when, facts)


def _with_implied(facts: Facts) -> Facts:
    implied = _IMPLIED.get(facts.get("install_method", ""), {})
    return {
        **implied,
        **facts,
        OLDER_LINE: [*implied.get(OLDER_LINE, ()), *facts.get(OLDER_LINE, ())],
    }


def _surely_holds(condition: str, facts: Facts) -> bool:
    facts = _with_implied(facts)
    return all(holds(condition, {**dict.fromkeys(facts[OLDER_LINE], n), **facts}) for n in "123")


def unsettled(advice: Iterable[Advice], facts: Facts) -> str | None:
    """An unknown fact on which it depends which of this advice applies."""
    left = [item for item in advice if not is_skipped(item, facts)]
    open_methods = possible_methods(facts)
    if any(item.methods and not open_methods <= set(item.methods) for item in left):
        return "install_method"
    facts = _with_implied(facts)
    known = {*facts, *facts[OLDER_LINE], *facts.get(BOTH_LINES, ())}
    if facts.get("install_method") in ("helm", "kubectl"):
        known.add("kubekey")
    asked = [c.fact for item in left if item.skip_when for c in parse_condition(item.skip_when)]
    return next((fact for fact in ASKED_FOR if fact not in known and asked.count(fact) > 1), None)


def sources_for(entry: Entry, facts: Facts) -> list[str]:
    """Links into the source of another release line go last."""

    def is_for_another(url: str) -> bool:
        if "/docs/v3." in url:
            return _surely_holds("kubesphere >= 4", facts)
        if not (match := _AT_A_RELEASE.search(url)):
            return False
        product = "kubekey" if match[1] == "kubekey" else "kubesphere"
        if product == "kubekey" and facts.get("install_method") in ("helm", "kubectl"):
            return True
        return _surely_holds(f"{product} {'<' if match[2] >= '4' else '>='} 4", facts)

    return sorted(entry.sources, key=is_for_another)

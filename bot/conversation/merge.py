"""What a conversation has shown so far."""

from __future__ import annotations

from typing import Any

from bot.observation import observe
from bot.observation.model import PRINTED, Evidence, Observation, latest
from bot.parsers.facts import outranked
from knowledge.base import Knowledge
from knowledge.model.facts import ALSO_NAMED, BOTH_LINES, LASTING, Facts

MOST_EVIDENCE, MOST_EXCERPTS = 600, 12


def merge(
    old: Observation, new: Observation, knowledge: Knowledge, is_question: bool
) -> Observation:
    """Both messages' evidence. A new fact replaces the old one."""
    # Whoever answers the bot's question is talking about their cluster.
    subject = old.subject if old.subject == "other" else "cluster"
    excerpts = [*old.excerpts, *new.excerpts]
    seen = Observation(
        prose=f"{old.prose}\n{new.prose}".strip()[-4000:],
        excerpts=excerpts[:1] + excerpts[1:][-MOST_EXCERPTS:],
        found=outranked(old.found, new.found),
        values=old.values | new.values,
        results=latest([*old.results, *new.results]),
        ignored=old.ignored or new.ignored,
        failure=new.failure if new.is_fatal or not old.failure else old.failure,
        reviewed=new.reviewed or old.reviewed,
        components=new.components or old.components,
        has_config=old.has_config or new.has_config,
        only_config=(old.only_config or new.only_config)
        and not (new.complains or new.failure or old.failure or old.complains),
        has_output=old.has_output or new.has_output,
        subject="product" if "product" in (old.subject, new.subject) else subject,
        complains=old.complains or new.complains,
        asks_how=old.asks_how and not new.has_output and not new.complains,
        is_a_guess=old.is_a_guess or new.is_a_guess,
        looks_back=old.looks_back and not new.has_output,
    )
    was, now = old.facts, new.facts
    seen.learn(_outdated(was, now, new.has_output, is_question), knowledge.tables)
    seen.review_again((new if new.has_config else old).review, knowledge.tables)
    # Words that carried a fact since corrected, such as "2G memory", no longer count.
    # A question stays the same question when it is asked of other figures.
    facts = seen.facts
    is_corrected = not is_question and any(
        was.get(fact, facts[fact]) != facts[fact] for fact in LASTING if fact in facts
    )
    earlier = [e for e in old.evidence if e.feature in PRINTED or not is_corrected]
    rows = [*earlier, *new.evidence, *_across(old, new, knowledge)]
    seen.evidence = list({e[:3]: e for e in rows}.values())[-MOST_EVIDENCE:]
    return seen


def _outdated(old: Facts, new: Facts, is_output: bool, is_question: bool) -> dict[str, Any]:
    """The facts that the new ones make stale, or add nothing to."""
    changes: dict[str, Any] = {} if is_question else {"asks_about": None}
    lines = new.get(BOTH_LINES, old.get(BOTH_LINES, []))
    for fact in ("kubesphere", "kubekey", "install_method"):
        # "KubeSphere 4" adds nothing to "4.1.2".
        if old.get(fact, "").startswith((f"{new.get(fact)}.", f"{new.get(fact)}-")):
            changes[fact] = old[fact]
        if fact in new and not is_output and BOTH_LINES not in new:
            lines = [other for other in lines if other != fact]
    if ALSO_NAMED not in new and new.keys() & old.get(ALSO_NAMED, {}).keys():
        changes[ALSO_NAMED] = None
    if "kubernetes" in new or "kubernetes" in old:
        changes["mistaken_kubernetes"] = None
    if "memory_gb" in new and "memory_available_gb" not in new:
        changes["memory_available_gb"] = None
    return changes | {BOTH_LINES: lines or None}


def _across(old: Observation, new: Observation, knowledge: Knowledge) -> list[Evidence]:
    """A signature may need words from another message, so the telling lines are read together."""
    lines = [*old.lines(), *new.lines()]
    text = "\n".join([*dict.fromkeys(e.quote for e in lines), old.prose, new.prose])
    known = {evidence.entry for evidence in lines}
    return [e for e in observe(text, knowledge).lines() if e.entry not in known]

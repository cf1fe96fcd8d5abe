"""One person's problem, as far as the conversation has got."""

from __future__ import annotations

from typing import Any, Literal

from pydantic import BaseModel

from bot.diagnosis import Outcome, Progress
from bot.inquiry.questions import Ask
from bot.installs.config_review import review_size
from bot.observation import LONGEST_EXCERPT, Observation, observe, with_support
from knowledge.base import Knowledge
from knowledge.model.conditions import parse_condition
from knowledge.model.facts import ALSO_NAMED, BOTH_LINES
from knowledge.model.schema import Language

MOST_EVIDENCE = 300
ENVIRONMENT = (
    "kubernetes", "kubesphere", "kubekey", "docker", "kernel", "os", "os_version", "arch", "runtime", "cni",
    "cores", "memory_gb", "nodes", "control_planes", "workers", "etcd_members", "load_balancer", "offline",
)  # fmt: skip


class Case(BaseModel):
    seen: Observation = Observation()
    progress: Progress = Progress()
    language: Language = "en"
    # Counts replies, so that an old reply's buttons are known to be stale.
    turn: int = 0
    outcome: Outcome = "unknown"
    entry: str | None = None
    candidates: list[str] = []
    pending: Ask | None = None
    # The question last answered, for when that answer is corrected.
    previous: Ask | None = None
    # How many times the fix for `entry` was reported not to work.
    setbacks: int = 0
    tried: list[str] = []
    fixed: bool = False
    closed: bool = False
    queued: Literal["unknown", "unsure", "still-broken"] | None = None
    called_maintainers: bool = False
    # The case before the latest message, for when that message is edited.
    last_message: str = ""
    before_last: Case | None = None

    @property
    def error_line(self) -> str:
        """What the queue groups by."""
        return (
            self.seen.failure.line if self.seen.failure else " ".join(self.seen.prose.split())[:300]
        )

    @property
    def environment(self) -> dict[str, Any]:
        return {fact: value for fact, value in self.seen.facts.items() if fact in ENVIRONMENT}


def on_the_same_machines(fixed: Case, new: Observation, knowledge: Knowledge) -> Observation:
    """The next problem, with the environment of a fixed one, less what the fix may have changed."""
    if knowledge.vocabulary.says(knowledge.tables.intents.of_another_run, new.prose):
        return new
    entry = knowledge.entries.get(fixed.entry or "")
    conditions = entry.conditions if entry else []
    changed = {c.fact for condition in conditions for c in parse_condition(condition.when)}
    kept = {fact: value for fact, value in fixed.environment.items() if fact not in changed}
    return new.model_copy(update={"facts": with_support(kept | new.facts, knowledge.tables)})


def merge(
    old: Observation, new: Observation, knowledge: Knowledge, is_question: bool
) -> Observation:
    """Both messages' evidence. A new fact replaces the old one."""
    facts = old.facts | new.facts
    if not is_question:
        facts.pop("asks_about", None)
    for product in ("kubesphere", "kubekey"):
        # "KubeSphere 4" adds nothing to "4.1.2".
        if old.facts.get(product, "").startswith(f"{new.facts.get(product)}."):
            facts[product] = old.facts[product]
        if product in new.facts and not new.has_output and BOTH_LINES not in new.facts:
            facts[BOTH_LINES] = [other for other in facts.get(BOTH_LINES, ()) if other != product]
    if not facts.get(BOTH_LINES):
        facts.pop(BOTH_LINES, None)
    if ALSO_NAMED not in new.facts and new.facts.keys() & facts.get(ALSO_NAMED, {}).keys():
        del facts[ALSO_NAMED]
    if "kubernetes" in facts:
        facts.pop("mistaken_kubernetes", None)
    if "memory_gb" in new.facts and "memory_available_gb" not in new.facts:
        facts.pop("memory_available_gb", None)
    facts = with_support(facts, knowledge.tables)
    components = new.components or old.components
    review = [p for p in (new if new.has_config else old).review if p.kind != "heavy-components"]
    review = [
        p
        for p in review
        if p.kind != "version-unsupported" or facts.get("version_support") == "unsupported"
    ]
    review += review_size(components, facts, knowledge.tables)
    facts["config_problems"] = sorted({problem.kind for problem in review})
    if not review:
        del facts["config_problems"]

    # A signature may need words from another message, so the telling lines are read together.
    quotes = [e.quote for e in old.evidence + new.evidence if e.source == "output"]
    together = observe(
        "\n".join([*dict.fromkeys(quotes), old.prose, new.prose]), knowledge
    ).evidence
    known = {e.entry for e in old.evidence + new.evidence if e.source == "output"}
    fresh = [e for e in together if e.source == "output" and e.entry not in known]
    corrected = not is_question and any(
        old.facts.get(fact, value) != value for fact, value in facts.items() if fact in ENVIRONMENT
    )
    # Words that carried a fact since corrected, such as "2G memory", no longer count.
    # A question stays the same question when it is asked of other figures.
    earlier = [e for e in old.evidence if not (corrected and e.source == "words")]
    evidence = {(e.entry, e.source, e.weight): e for e in [*earlier, *new.evidence, *fresh]}
    # Whoever answers the bot's question is talking about their cluster.
    subject = old.subject if old.subject == "other" else "cluster"
    return Observation(
        prose=f"{old.prose}\n{new.prose}".strip()[-4000:],
        excerpt=f"{old.excerpt}\n{new.excerpt}".strip()[:LONGEST_EXCERPT],
        facts=facts,
        values=old.values | new.values,
        evidence=list(evidence.values())[-MOST_EVIDENCE:],
        ignored=old.ignored or new.ignored,
        failure=new.failure
        if new.failure and (new.failure.fatal or not old.failure)
        else old.failure,
        review=review,
        reviewed=new.reviewed or old.reviewed,
        components=components,
        has_config=old.has_config or new.has_config,
        only_config=(old.only_config or new.only_config)
        and not (new.complains or new.failure or old.failure),
        has_output=old.has_output or new.has_output,
        subject="product" if "product" in (old.subject, new.subject) else subject,
        complains=old.complains or new.complains,
        asks_how=old.asks_how and not new.has_output and not new.complains,
    )

"""Everything that one message shows, before any of it is weighed."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, Field

from bot.installs.config import config_facts, enabled_components
from bot.installs.config_review import ConfigProblem, review
from bot.parsers.environment import read_environment
from bot.parsers.figures import asked_about
from bot.parsers.outputs import read_outputs
from bot.parsers.pods import pod_facts, pod_values
from bot.parsers.subject import Subject, read_subject
from bot.parsers.values import read_values
from bot.paste.asides import is_only_a_caption, is_vague
from bot.paste.course import is_only_hoped_for, is_unwell, read_stage, succeeded
from bot.paste.failure import Failure, is_warning, read_failure, without_wrapping
from bot.paste.intents import Said
from bot.paste.parts import LONGEST_LINE_READ as LONGEST_LINE_READ
from bot.paste.parts import READ_CLOSELY as READ_CLOSELY
from bot.paste.parts import Parts, take_apart
from bot.paste.prose import language_of
from bot.paste.redaction import redact
from bot.scoring.doubts import Doubts
from bot.scoring.evidence import Evidence, answers_in, from_output, from_pods, from_words, placed
from bot.scoring.guessing import Setting, Signals, learnt_from, names_a_problem, signals
from knowledge.base import Knowledge
from knowledge.matching.denials import Account
from knowledge.matching.folding import lower_in_place
from knowledge.model.conditions import releases_of
from knowledge.model.schema import Language
from knowledge.tables import Tables

LONGEST_EXCERPT = 24_000


class Observation(BaseModel):
    language: Language | None = None
    prose: str = ""
    # The redacted message, or as much of it as a maintainer needs.
    excerpt: str = ""
    facts: dict[str, Any] = {}
    values: dict[str, str] = {}
    evidence: list[Evidence] = []
    signals: dict[str, Signals] = Field({}, exclude=True)
    # The `output` texts of questions' answers that the message holds.
    outputs: list[str] = []
    ignored: list[str] = []
    failure: Failure | None = None
    review: list[ConfigProblem] = []
    reviewed: list[str] = []
    components: list[str] = []
    has_config: bool = False
    only_config: bool = False
    has_output: bool = False
    subject: Subject = "unsaid"
    succeeded: bool = False
    complains: bool = False
    asks_how: bool = False
    # It says that something failed, and no more.
    is_vague: bool = False
    secrets: list[str] = []

    @property
    def is_about_a_cluster(self) -> bool:
        return self.subject in ("product", "cluster")

    @property
    def is_fatal(self) -> bool:
        return self.failure is not None and self.failure.fatal

    @property
    def has_ended(self) -> bool:
        return self.succeeded or self.failure is not None


def observe(text: str, knowledge: Knowledge, attached: str = "") -> Observation:
    """Reads a message. `attached` is text from images, which is never taken as the user's prose."""
    tables = knowledge.tables
    typed, pictured = redact(text), redact(attached)
    parts = take_apart(typed.text, pictured.text, knowledge)
    config, prose, printed, pods = parts.config, parts.prose, parts.printed, parts.pods
    failure = read_failure(parts.text, parts.errors)
    scan = knowledge.signatures.scan(_without_repeats(parts.text.split("\n")))

    facts = (
        read_environment(parts.lower, prose.lower()) | pod_facts(pods) | read_outputs(parts.lower)
    )
    facts = with_support(facts | config_facts(config), tables)
    problems = review(config, facts, tables)
    derived = {
        "stage": read_stage(failure, scan, knowledge),
        "stalled": parts.said.has(tables.intents.stalled),
        "asks_about": None if printed else asked_about(prose, facts, knowledge),
        "config_problems": sorted({problem.kind for problem in problems}),
    }
    shown, close = list(from_output(scan, knowledge)), "\n".join(parts.lines)
    shown = placed(shown, scan, knowledge) if shown and failure and failure.fatal else shown
    seen = Observation(
        language=language_of(prose),
        prose=prose,
        facts=facts | {fact: value for fact, value in derived.items() if value},
        values=read_values(close, lower_in_place(close)) | pod_values(pods),
        evidence=[*shown, *from_pods(pods, scan, knowledge)],
        outputs=answers_in(scan, knowledge),
        ignored=parts.ignored,
        failure=failure,
        review=problems,
        reviewed=config.reviewed,
        components=enabled_components(config),
        has_config=bool(config.lines),
        has_output=bool(printed),
        subject="product" if config.lines else read_subject(parts.lower, facts, knowledge),
        complains=parts.said.complains,
        asks_how=parts.said.asks_how,
        is_vague=not (printed or "kubernetes" in facts) and is_vague(parts.told, knowledge),
        secrets=sorted({*typed.kinds, *pictured.kinds}),
    )
    seen.succeeded = succeeded(scan, seen.facts, failure, tables.output)
    fragment = [line for line in printed if not is_warning(line)] if len(printed) <= 2 else []
    errors = [failure.line, failure.task, *parts.errors] if failure else fragment
    _read_words(seen, parts.told, "\n".join(dict.fromkeys(errors))[:900], knowledge)
    is_all_config = config.was_read and not (failure or seen.complains) and len(printed) <= 6
    seen.only_config = is_all_config and not is_unwell(scan, tables.output)
    if (seen.succeeded or seen.only_config) and _tells_of_trouble(parts, knowledge):
        seen.succeeded = seen.only_config = False
    seen.excerpt = _excerpt(f"{typed.text}\n{pictured.text}".strip(), seen)
    return seen


def _tells_of_trouble(parts: Parts, knowledge: Knowledge) -> bool:
    """With no word of complaint, beside output that shows none."""
    return (
        is_only_hoped_for(parts.prose, knowledge)
        or not is_only_a_caption(parts.told, parts.lines, knowledge)
        or names_a_problem(parts.told, knowledge)
    )


def _read_words(seen: Observation, told: str, errors: str, knowledge: Knowledge) -> None:
    account = knowledge.prose.denials.read(told)
    rest = Said(account.reported, knowledge)
    is_a_guess = knowledge.vocabulary.says(knowledge.tables.intents.unsure_of_cause, told)
    if account.reported != told and not (
        errors
        or seen.evidence
        or rest.complains
        or rest.asks_how
        or names_a_problem(told, knowledge)
    ):
        # With no problem left, it may stand in the very words that seemed to rule one out.
        account, is_a_guess = Account(told, []), True
    printed = dict(sorted((e.entry, e.strength(seen.has_ended)) for e in seen.evidence))
    # A quote of the person's own line would bring back what they denied in it.
    quoted = (e.quote for e in seen.evidence if e.source != "warning" and e.quote not in told)
    quotes = "\n".join(dict.fromkeys(quoted))[:900]
    gist = f"{account.reported}\n{errors}\n{quotes}"
    near = knowledge.tables.precedents.resemblance(gist)
    # The classifier hears what output is about, and not whether it shows anything wrong.
    learnt = learnt_from(gist, knowledge) if told or seen.failure or seen.evidence else {}
    setting = Setting(
        seen.asks_how,
        seen.complains,
        bool(seen.failure),
        seen.subject,
        printed,
        near,
        learnt,
        seen.facts,
    )
    logged = knowledge.prose.rank(without_wrapping(errors), closely=False)
    seen.signals = signals(
        knowledge.prose.rank_account(account, seen.asks_how), logged, setting, knowledge
    )
    quote = " ".join((seen.failure.line if seen.failure else seen.prose or errors).split())[:240]
    found = from_words(seen.signals, quote, seen.complains, knowledge)
    doubts = Doubts(told, is_a_guess, seen.has_output and not (seen.complains or seen.failure))
    seen.evidence += [doubts.applied(e, seen.signals[e.entry], knowledge) for e in found]


def with_support(facts: dict[str, Any], tables: Tables) -> dict[str, Any]:
    """The facts, with what the version table says of them."""
    facts = {fact: value for fact, value in facts.items() if fact != "version_support"}
    verdicts = {
        tables.versions.verdict(kubesphere, kubernetes).support
        for kubesphere in releases_of("kubesphere", facts)
        for kubernetes in releases_of("kubernetes", facts)
    }
    # When several releases are named and the verdicts differ, it is not known which is theirs.
    is_agreed = len(verdicts) == 1 and None not in verdicts
    return facts | ({"version_support": verdicts.pop()} if is_agreed else {})


def _excerpt(text: str, seen: Observation) -> str:
    if len(text) <= LONGEST_EXCERPT:
        return text
    quotes = dict.fromkeys(evidence.quote for evidence in seen.evidence)
    return "\n".join([seen.prose, *quotes, text[-8000:]]).strip()[:LONGEST_EXCERPT]


def _without_repeats(lines: list[str]) -> Iterator[str]:
    return (line for line, before in zip(lines, ["", *lines], strict=False) if line != before)

"""Choosing what to ask next: the check that tells most about the causes that are still open."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from functools import cache, partial
from math import log2
from typing import NamedTuple

from bot.inquiry import questions
from bot.inquiry.advice import is_skipped, unsettled
from bot.inquiry.questions import Ask
from bot.observation.model import Observation, Result
from bot.observation.results import is_collected
from bot.scoring.model import Score
from bot.scoring.standing import standings
from bot.scoring.verdict import CANDIDATE
from knowledge.base import Knowledge
from knowledge.model.checks import COLLECT, Check
from knowledge.model.conditions import holds
from knowledge.model.facts import Facts, possible_methods
from knowledge.model.schema import Entry, Link

VERSION_MATTERS = ("etcd", "kubeadm", "network", "installer", "upgrade")
ON_THE_NODE = ("failing-node", "every-node")
FAINTEST, LEAST_SHARE, DEEPEST, MOST_ASKED_ABOUT = 0.01, 0.002, 3, 8
MOST_WANTED = questions.MOST_OPTIONS - 1
# What a person's own judgement is worth beside output, and what a cause is after a check missed it.
BY_HAND, MISSED = 0.5, 0.2
# One check is enough when it can settle this share. Otherwise the collector runs them all.
ENOUGH, ENOUGH_LATER = 0.5, 0.8


class Worth(NamedTuple):
    # In bits, and the share of the open causes that it can prove.
    information: float
    settles: float
    key: str
    ask: Callable[[], Ask]

    @property
    def is_a_check(self) -> bool:
        return "#" not in self.key

    def total(self) -> float:
        return self.information + self.settles * (1.0 if self.is_a_check else BY_HAND)


class Inquiry:
    def __init__(
        self,
        seen: Observation,
        results: list[Result],
        dropped: Collection[str],
        knowledge: Knowledge,
    ) -> None:
        self._seen, self._facts, self._knowledge = seen, seen.facts, knowledge
        self._results, self._dropped = results, dropped
        self._read = {(result.key, name) for result in results for name in result.readings}
        self._asked = any(result.question for result in results) or len(seen.excerpts) > 1
        self._closed = {result.key for result in results}
        if is_collected(results):
            # It has run those that fit the node. Only a control plane's may be still to come.
            is_installed = ("node-role", "member") in self._read or "nodes" in self._closed
            self._closed |= {
                c.id
                for c in knowledge.checks.values()
                if c.where == "control-plane" and not is_installed
            }
            self._closed |= {
                c.id for c in knowledge.checks.values() if c.collect and c.where in ON_THE_NODE
            }

    def checks_of(self, ids: Collection[str]) -> list[Check]:
        checks = filter(None, map(self._knowledge.checks.get, ids))
        return [check for check in checks if _fits(check, self._facts)]

    def to_confirm(self, entry: Entry) -> list[Ask]:
        """After a diagnosis: its own checks, those that can prove it first."""
        links = sorted(self._links(entry.id), key=lambda link: (not link.proves, not _names(link)))
        asks = [
            questions.of_check(check, _names(link))
            for link in {link.use: link for link in links}.values()
            for check in self.checks_of([link.use])
        ]
        behind = (link for id_ in self._knowledge.behind[entry.id] for link in self._links(id_))
        if entry.certainty == "unconfirmed" and any(map(self._is_collected, behind)):
            # The pattern has no known cause, so the search for one goes on.
            asks.insert(0, questions.for_collector())
        return list(filter(self._is_open, [*asks, *questions.own_questions(entry, self._facts)]))

    def to_fit(self, entry: Entry) -> list[Ask]:
        """What could change the advice."""
        facts, asks = self._facts, []
        if facts.get("version_support") == "depends-on-patch" and entry.kind == "incident":
            asks.append(questions.for_fact("patch"))
        if fact := unsettled(entry.steps, facts) or unsettled(
            [c for c in entry.commands if c.step], facts
        ):
            methods = possible_methods(facts) if fact == "install_method" else None
            asks.append(questions.for_fact(fact, methods))
        if (
            "kubernetes" not in facts
            and entry.stage in VERSION_MATTERS
            and entry.kind == "incident"
        ):
            mistaken = "mistaken_kubernetes" in facts
            asks.append(questions.for_fact("mistaken_version" if mistaken else "versions"))
        return list(filter(self._is_open, asks))

    def to_split(self, scores: Mapping[str, Score]) -> Ask | None:
        ordered = [score for score in scores.values() if score.chance >= FAINTEST]
        if ordered and ordered[0].entry.kind == "howto" and "meaning" not in self._closed:
            howtos = [score.entry for score in ordered if score.entry.kind == "howto"]
            return questions.which_question(howtos[:3])
        shares = self._open_causes(ordered)
        worths = [*self._checks(ordered, shares), *self._questions(ordered, shares)]
        best = max(worths, key=Worth.total, default=None)
        if COLLECT in self._closed or not self._is_about_nodes(ordered):
            return best.ask() if best else None
        # A maintainer would open with a plain symptom's own first check, or its own first question.
        is_plain = ordered and ordered[0].entry.kind == "triage" and ordered[0].chance >= ENOUGH
        if is_plain and not self._asked:
            by_key = {worth.key: worth for worth in worths}
            first = [by_key[k.use] for k in ordered[0].entry.checks if k.use in by_key][:1]
            question = by_key.get(f"{ordered[0].id}#0")
            if first:
                is_asked = question and question.settles >= ENOUGH > first[0].settles
                return (question if question and is_asked else first[0]).ask()
        collected = {id_ for id_ in shares for link in self._links(id_) if self._is_collected(link)}
        reach = sum(shares[id_] for id_ in collected) + 1 - sum(shares.values())
        if not best:
            return questions.for_collector()
        is_opening = best.settles >= min(ENOUGH, reach)
        is_final = best.is_a_check and best.settles >= min(ENOUGH_LATER, reach)
        return (
            best.ask() if (is_final if self._asked else is_opening) else questions.for_collector()
        )

    def _is_about_nodes(self, ordered: list[Score]) -> bool:
        is_plain = bool(ordered) and ordered[0].chance >= CANDIDATE
        return self._seen.is_about_a_cluster or (is_plain and self._seen.subject != "other")

    def _links(self, entry_id: str) -> list[Link]:
        """Once a reading lacks only its `given` to be a proof, that one proves the entry."""
        links = self._knowledge.entries[entry_id].checks
        if not (read := self._read):
            return links
        halves = (k for k in links if any((k.use, name) in read for name in k.proves))
        wanted = [given.split(":") for link in halves for given in link.given]
        return [*(Link(use=id_, proves=[name]) for id_, name in wanted), *links]

    def _is_collected(self, link: Link) -> bool:
        return any(c.collect and _can_prove(link, c) for c in self.checks_of([link.use]))

    def _is_open(self, ask: Ask) -> bool:
        is_known = any(option.when and holds(option.when, self._facts) for option in ask.options)
        return ask.key not in self._closed and not (is_known and "#" in ask.key)

    def _open_causes(self, ordered: list[Score]) -> dict[str, float]:
        """A symptom hands its chance to its causes. What is left of 1 is for causes not thought of."""
        told, entries = standings(self._results, self._knowledge), self._knowledge.entries

        @cache
        def left(id_: str) -> float:
            standing, conditions = told.get(id_), entries[id_].conditions
            is_out = any(c.effect == "rule-out" and holds(c.when, self._facts) for c in conditions)
            if is_out or id_ in self._dropped or (standing and standing.is_refuted):
                return 0.0
            return MISSED if standing and standing.misses and not standing.hints else 1.0

        shares: defaultdict[str, float] = defaultdict(float)
        level = {score.id: score.chance for score in ordered if score.entry.kind != "howto"}
        for depth in range(DEEPEST + 1):
            below: defaultdict[str, float] = defaultdict(float)
            for id_, share in level.items():
                is_a_cause = entries[id_].kind == "incident"
                behind = [] if is_a_cause and depth else self._knowledge.behind[id_]
                total = sum(map(left, behind))
                if is_a_cause:
                    # It may in turn have been brought about by another.
                    share /= 2 if total else 1
                    shares[id_] += share
                for cause in filter(left, behind):
                    below[cause] += share * left(cause) / total
            level = {id_: share for id_, share in below.items() if share >= LEAST_SHARE}
        return shares

    def _checks(self, ordered: list[Score], shares: Mapping[str, float]) -> Iterator[Worth]:
        symptoms = [s for s in ordered[:MOST_ASKED_ABOUT] if s.entry.kind == "triage"]
        stage = self._knowledge.tables.stages[self._facts.get("stage", "general")]
        # A symptom's own checks, and its stage's, may also show a cause that nobody thought of.
        favoured = dict.fromkeys(stage.checks if self._seen.is_about_a_cluster else (), 0.1)
        for symptom in reversed(symptoms):
            for number, link in enumerate(symptom.entry.checks):
                favoured[link.use] = max(favoured.get(link.use, 0.0), symptom.chance / (1 + number))
        using: defaultdict[str, list[tuple[str, Link]]] = defaultdict(list)
        for id_ in shares:
            for link in {link.use: link for link in reversed(self._links(id_))}.values():
                using[link.use].append((id_, link))
        for check in self.checks_of(sorted({*using, *favoured} - self._closed)):
            links = using[check.id]
            outcomes = {id_: _outcome(id_, link, check) for id_, link in links}
            settles = sum(
                shares[id_] for id_, link in links if _can_prove(link, check) and not link.given
            )
            links.sort(key=lambda pair: -shares[pair[0]])
            wanted = [name for _, link in links for name in _names(link)]
            ask = partial(questions.of_check, check, list(dict.fromkeys(wanted))[:MOST_WANTED])
            information = _information(outcomes, shares) + favoured.get(check.id, 0.0)
            yield Worth(information, settles, check.id, ask)

    def _questions(self, ordered: list[Score], shares: Mapping[str, float]) -> Iterator[Worth]:
        # A question about a symptom makes sense only to someone who has that symptom.
        askable = [
            s
            for s in ordered
            if s.entry.kind == "incident" or s.chance >= CANDIDATE or s is ordered[0]
        ]
        gave_up = any("#" in result.key and not result.answer for result in self._results)
        for score in askable[:MOST_ASKED_ABOUT]:
            for ask in filter(self._is_open, questions.own_questions(score.entry, self._facts)):
                chosen = {
                    i: n for n, o in reversed(list(enumerate(ask.options))) for i in o.points_to
                }
                outcomes = {
                    id_: chosen[led]
                    for id_ in shares
                    for led in (*self._knowledge.entries[id_].causes, id_)
                    if led in chosen
                }
                worth = BY_HAND * (MISSED if gave_up else 1.0)
                own = score.chance * (score.entry.kind == "triage")
                settles = sum(shares[id_] for id_ in outcomes) * (not gave_up)
                yield Worth(
                    worth * (_information(outcomes, shares) + own), settles, ask.key, ask.model_copy
                )


def _fits(check: Check, facts: Facts) -> bool:
    """What only KubeKey leaves behind is not asked of someone who may never have run it."""
    needs_kubekey = check.methods and all(m.startswith("kubekey") for m in check.methods)
    return not (is_skipped(check, facts) or (needs_kubekey and "install_method" not in facts))


def _names(link: Link) -> list[str]:
    return [*link.proves, *link.suggests]


def _can_prove(link: Link, check: Check) -> bool:
    return bool(link.proves) or (check.log and not (link.suggests or link.refutes))


def _outcome(entry_id: str, link: Link, check: Check) -> Hashable:
    """What the check would show if this entry were the cause."""
    return tuple(_names(link)[:1]) or (entry_id if _can_prove(link, check) else tuple(link.refutes))


def _information(outcomes: Mapping[str, Hashable], shares: Mapping[str, float]) -> float:
    groups: defaultdict[Hashable, float] = defaultdict(float)
    for id_, outcome in outcomes.items():
        groups[outcome] += shares[id_]
    masses = [*groups.values(), 1 - sum(groups.values())]
    return -sum(mass * log2(mass) for mass in masses if mass > 0)

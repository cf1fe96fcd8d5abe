"""Choosing the question that best splits the remaining candidates."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator
from math import log2

from pydantic import BaseModel

from bot.inquiry.advice import is_skipped, unsettled_product
from bot.locales import wording
from bot.scoring.weighing import CANDIDATE, Score
from knowledge.model.conditions import holds
from knowledge.model.facts import Facts
from knowledge.model.schema import Answer, Entry, Signature, Text

VERSION_MATTERS = ("etcd", "kubeadm", "network", "installer", "upgrade")
FAINTEST = 0.03
MOST_CANDIDATES, MOST_ASKED_ABOUT, MOST_LINES = 60, 15, 7
# People answer a maintainer's question more readily than they search their logs for a line.
LINES_HANDICAP = 0.9


class Ask(BaseModel):
    """A question as it is put. With no options, it asks for a fact or for output."""

    key: str
    text: Text
    run: str | None = None
    options: list[Answer] = []
    is_yes_no: bool = False


def _option(key: str, **effects: object) -> Answer:
    return Answer.model_validate({**wording(f"question.{key}").model_dump(), **effects})


def own_questions(entry: Entry, facts: Facts | None = None) -> Iterator[Ask]:
    for number, question in enumerate(entry.questions):
        if facts and is_skipped(question, facts):
            continue
        options = list(question.answers) or [
            _option("yes", points_to=[entry.id], when=question.yes_when),
            _option("no", against=[entry.id], when=question.no_when),
        ]
        is_yes_no = len(options) == 2 and [o.en.split(",")[0].lower() for o in options] == [
            "yes",
            "no",
        ]
        options += [_option("none")] * (not is_yes_no)
        yield Ask(
            key=f"{entry.id}#{number}",
            text=question.ask,
            run=question.run,
            options=options,
            is_yes_no=is_yes_no,
        )


def for_fact(name: str) -> Ask:
    return Ask(key=f"fact#{name}", text=wording(f"question.{name}"))


def _is_open(ask: Ask, closed: Collection[str], facts: Facts) -> bool:
    return ask.key not in closed and not any(o.when and holds(o.when, facts) for o in ask.options)


def to_confirm(entry: Entry, closed: Collection[str], facts: Facts) -> list[Ask]:
    """After a diagnosis: its own check, then what could change the advice."""
    missing = []
    if facts.get("version_support") == "depends-on-patch":
        missing.append(for_fact("patch"))
    missing += to_narrow(entry, closed, facts)
    if "kubernetes" not in facts and entry.stage in VERSION_MATTERS:
        missing.append(
            for_fact("mistaken_version" if "mistaken_kubernetes" in facts else "versions")
        )
    own = [ask for ask in own_questions(entry, facts) if _is_open(ask, closed, facts)]
    missing = [ask for ask in missing if ask.key not in closed]
    return [*own[:1], *missing, *own[1:]][:2]


def to_narrow(entry: Entry, closed: Collection[str], facts: Facts) -> list[Ask]:
    """The release line, when the steps for both are shown."""
    asks = [for_fact(product)] if (product := unsettled_product(entry, facts)) else []
    return [ask for ask in asks if ask.key not in closed]


def to_split(scores: Collection[Score], closed: Collection[str], facts: Facts) -> list[Ask]:
    """The open question whose answer is the least predictable."""
    ordered = sorted(scores, key=lambda score: (-score.value, score.entry.id))
    ordered = [score for score in ordered if score.value >= FAINTEST][:MOST_CANDIDATES]
    if ordered[0].entry.kind == "howto" and "meaning" not in closed:
        return [_which_question([s.entry for s in ordered if s.entry.kind == "howto"][:3])]
    incidents = [score for score in ordered if score.entry.kind == "incident"]
    # A question about a symptom makes sense only to someone who has that symptom.
    askable = [
        s for s in ordered if s.entry.kind == "incident" or s.value >= CANDIDATE or s is ordered[0]
    ]
    asks = [
        a
        for s in askable[:MOST_ASKED_ABOUT]
        for a in own_questions(s.entry, facts)
        if _is_open(a, closed, facts)
    ]
    if asks and not closed and ordered[0].entry.kind == "triage":
        return asks[:1]
    gains = [(_information(ask, incidents), ask) for ask in asks]
    if lines := _which_line(incidents, closed):
        triage = [q for s in askable if s.entry.kind == "triage" for q in s.entry.questions]
        lines.run = next((q.run for q in triage if any(a.output for a in q.answers)), None)
        gains.append((_information(lines, incidents) * LINES_HANDICAP, lines))
    return [max(gains, key=lambda gain: gain[0])[1]] if gains else []


def _which_question(howtos: list[Entry]) -> Ask:
    options = [Answer(en=e.title.en, zh=e.title.zh, points_to=[e.id]) for e in howtos]
    return Ask(key="meaning", text=wording("question.meaning"), options=[*options, _option("none")])


def _which_line(incidents: list[Score], closed: Collection[str]) -> Ask | None:
    """A question made from the candidates' own signatures."""
    shown = {id_ for key in closed if key.startswith("lines#") for id_ in key[6:].split(",")}
    lines: dict[str, str] = {}
    for score in incidents:
        telling = list(filter(_can_be_asked_for, score.entry.signatures))
        if telling and score.entry.id not in shown and not score.printed:
            best = max(telling, key=lambda signature: (not signature.near, signature.weight))
            lines.setdefault(best.text or "", score.entry.id)
    options = [Answer(en=line, zh=line, points_to=[id_]) for line, id_ in lines.items()]
    if len(options := options[:MOST_LINES]) < 2:
        return None
    key = "lines#" + ",".join(option.points_to[0] for option in options)
    return Ask(key=key, text=wording("question.which_line"), options=[*options, _option("none")])


def _can_be_asked_for(signature: Signature) -> bool:
    """It reads as a line, and points to its entry whatever else the log holds."""
    text = signature.text or ""
    is_readable = text[:1].isalpha() and len(text) <= 110 and "<" not in text
    is_guarded = signature.needs or signature.unless or signature.not_near
    return is_readable and signature.weight >= 0.6 and not is_guarded


def _information(ask: Ask, incidents: list[Score]) -> float:
    shares: defaultdict[int, float] = defaultdict(float)
    # The cause may be none of the candidates.
    shares[-1] = 0.02
    for score in incidents:
        # Squaring keeps a tail of faint candidates from outweighing two real ones.
        leads_here = {score.entry.id, *score.entry.causes}
        options = (n for n, option in enumerate(ask.options) if leads_here & set(option.points_to))
        shares[next(options, -1)] += score.value**2
    total = sum(shares.values())
    return -sum(share / total * log2(share / total) for share in shares.values() if share)

"""A question as it is put: from a check, from an entry, or for a fact."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Any

from pydantic import BaseModel, Field

from bot.inquiry.advice import is_skipped
from bot.locales import wording
from knowledge.model.checks import COLLECT, Check
from knowledge.model.facts import Facts
from knowledge.model.schema import Answer, Command, Entry, Text, Where

MOST_OPTIONS = 6
# The answers to a question for a fact. Their labels are in locales/question.yaml.
_VALUES: dict[str, dict[str, Any]] = {
    "install_method": {m: m for m in ("kubekey-3", "kubekey-4", "helm", "kubectl")},
    "runtime": {"containerd": "containerd", "docker": "docker"},
    "offline": {"online": False, "air-gapped": True},
}


class Option(Answer):
    reading: str | None = None
    facts: dict[str, Any] = Field({})


class Ask(BaseModel):
    """With no options, it asks for a fact or for output."""

    key: str
    text: Text
    run: str | None = None
    where: Where | None = None
    options: list[Option] = []

    def opening_with(self, word: str) -> int | None:
        """The one option that is "Yes", or "No"."""
        found = [n for n, o in enumerate(self.options) if o.en.split(",")[0].lower() == word]
        return found[0] if len(found) == 1 else None

    @property
    def is_yes_no(self) -> bool:
        return len(self.options) == 2 and None not in map(self.opening_with, ("yes", "no"))


def _option(key: str, **effects: object) -> Option:
    return Option.model_validate({**wording(f"question.{key}").model_dump(), **effects})


def of_check(check: Check, wanted: Collection[str] = ()) -> Ask:
    """Of many readings, those that are `wanted` and the sound ones become buttons."""
    ranked = sorted(check.readings, key=lambda n: not (n in wanted or check.readings[n].sound))
    options = [
        Option(en=reading.en, zh=reading.zh, words=reading.words, when=reading.when, reading=name)
        for name, reading in check.readings.items()
        if name in ranked[:MOST_OPTIONS]
    ]
    return Ask(key=check.id, text=check.ask, run=check.run, where=check.where, options=options)


def as_command(check: Check) -> Command:
    return Command(run=check.run, purpose=check.ask, where=check.where, risk="read-only")


def own_questions(entry: Entry, facts: Facts | None = None) -> Iterator[Ask]:
    for number, question in enumerate(entry.questions):
        if facts and is_skipped(question, facts):
            continue
        options = [Option(**dict(answer)) for answer in question.answers] or [
            _option("yes", points_to=[entry.id], when=question.yes_when),
            _option("no", against=[entry.id], when=question.no_when),
        ]
        ask = Ask(key=f"{entry.id}#{number}", text=question.ask, run=question.run, options=options)
        ask.options += [_option("none")] * (not ask.is_yes_no)
        yield ask


def for_fact(name: str, values: Collection[Any] | None = None) -> Ask:
    options = [
        _option(label, facts={name: value})
        for label, value in _VALUES.get(name, {}).items()
        if values is None or value in values
    ]
    return Ask(key=f"fact#{name}", text=wording(f"question.{name}"), options=options)


def for_collector() -> Ask:
    text = wording("question.collect")
    return Ask(key=COLLECT, text=text, run="sudo sh collect.sh", where="failing-node")


def which_question(howtos: list[Entry]) -> Ask:
    options = [Option(en=e.title.en, zh=e.title.zh, points_to=[e.id]) for e in howtos]
    return Ask(key="meaning", text=wording("question.meaning"), options=[*options, _option("none")])


def is_it_still_so(entry: Entry) -> Ask:
    """For an error that the message may only recall or quote. Neither answer proves a cause."""
    options = [_option("still", reading="present"), _option("over", reading="over")]
    return Ask(key=f"now#{entry.id}", text=wording("question.now"), options=options)

"""The shape of an entry file. docs/entries.md explains each field."""

from __future__ import annotations

from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from knowledge.model.conditions import parse_condition
from knowledge.model.facts import Method

Language = Literal["en", "zh"]
Risk = Literal["read-only", "changes", "destructive"]
Where = Literal["kk-host", "control-plane", "failing-node", "every-node", "etcd-node", "client"]
Stage = Literal[
    "general", "config", "ssh", "precheck", "download", "offline", "runtime", "etcd", "kubeadm",
    "network", "storage", "installer", "components", "console", "multicluster", "nodes",
    "upgrade", "ks4",
]  # fmt: skip
# The stages of one install, in order. The others are separate undertakings.
INSTALL: tuple[Stage, ...] = get_args(Stage)[1 : get_args(Stage).index("console") + 1]
# The weight from which a signature or a cue shows a problem, and from which it names the cause.
TELLING, SURE = 0.45, 0.7


def _valid_condition(condition: str) -> str:
    parse_condition(condition)
    return condition


Filled = Annotated[str, Field(min_length=1)]
EntryId = Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=60)]
When = Annotated[str, AfterValidator(_valid_condition)]


class Model(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, str_strip_whitespace=True, defer_build=True
    )


class Text(Model):
    """The same words in English and Chinese."""

    en: Filled
    zh: Filled

    def __getitem__(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en


class Advice(Model):
    """Something that may be for some installs only."""

    skip_when: When | None = Field(None, description="Facts under which it does not apply.")
    methods: list[Method] = Field([], description="The ways of installing that it is for.")


class Step(Text, Advice):
    """One step of the fix."""

    tried: str | None = Field(None, description="A cue: the user says they have done this.")


class Signature(Model):
    """Program output, or a failing pod, that points to the entry."""

    text: str | None = Field(None, description="Output with <name> and <...> placeholders.")
    pod: str | None = Field(None, description="Start of the name of a pod that is not healthy.")
    status: list[str] = Field([], description="With pod: the statuses that count. Default: any.")
    weight: float = Field(gt=0, lt=1)
    near: list[str] = Field([], description="One of these must be within a few lines.")
    not_near: list[str] = Field([], description="None of these may be within a few lines.")
    needs: list[str] = Field([], description="One of these must be somewhere in the paste.")
    unless: list[str] = Field([], description="None of these may be in the paste.")
    generic: bool = Field(False, description="Software other than Kubernetes prints this too.")

    @model_validator(mode="after")
    def _one_subject(self) -> Self:
        if self.text is None and self.pod is None and not self.status:
            raise ValueError("a signature needs text, pod or status")
        if self.text is not None and (self.pod is not None or self.status):
            raise ValueError("a signature has either text, or pod and status")
        return self


class Cue(Model):
    """Words that point to the entry when all of them are in a message."""

    words: Filled = Field(description="Groups joined by +, alternatives by |, $concepts, !not.")
    weight: float = Field(gt=0, lt=1)


class Phrasings(Model):
    en: list[Filled] = Field(min_length=1)
    zh: list[Filled] = Field(min_length=1)


class Condition(Model):
    when: When
    effect: Literal["raise", "lower", "rule-out", "contributes", "suggests", "shows"]


class Answer(Text):
    points_to: list[EntryId] = []
    against: list[EntryId] = []
    output: list[str] = Field([], description="Pasted output that gives this answer.")
    when: When | None = Field(None, description="Facts that give this answer.")
    words: str | None = Field(None, description="A cue: typed words that give this answer.")


class Question(Advice):
    ask: Text
    run: str | None = Field(None, description="A read-only command whose output answers it.")
    yes_when: When | None = Field(None, description="With no answers: facts that mean yes.")
    no_when: When | None = Field(None, description="With no answers: facts that mean no.")
    answers: list[Answer] = Field(
        [], max_length=6, description="Default: yes points to this entry and no is against it."
    )


class Link(Model):
    """What a check's readings say of the entry. With none, its signatures show in the output."""

    use: EntryId = Field(description="A file in knowledge/checks.")
    proves: list[Filled] = []
    suggests: list[Filled] = []
    refutes: list[Filled] = []
    given: list[Annotated[str, Field(pattern=r"^[a-z0-9-]+:[a-z0-9-]+$")]] = Field(
        [], description="CHECK:READING. Without one of these too, a proof only suggests."
    )

    def named(self) -> list[tuple[str, str]]:
        """Each check that it names, with the reading if it names one."""
        own = [*self.proves, *self.suggests, *self.refutes] or [""]
        given = (name.partition(":")[::2] for name in self.given)
        return [*((self.use, name) for name in own), *given]


class Command(Advice):
    run: Filled
    purpose: Text
    where: Where
    risk: Risk
    expect: Text | None = Field(None, description="What good and bad output look like.")
    step: int | None = Field(None, ge=1, description="The number of the step that it carries out.")
    loses: Text | None = Field(None, description="What a destructive command destroys.")
    weakens_security: bool = False
    undo: str | None = None
    tried: str | None = Field(None, description="A cue: the user says they have done this.")

    @model_validator(mode="after")
    def _weakening_can_be_undone(self) -> Self:
        if self.weakens_security and not self.undo:
            raise ValueError("a command that weakens security needs an undo")
        return self


class Examples(Model):
    match: list[Filled] = Field(min_length=1)
    no_match: list[Filled] = []


class Entry(Model):
    """One incident, triage of a generic symptom, or install question."""

    id: EntryId
    kind: Literal["incident", "triage", "howto"]
    stage: Stage
    certainty: Literal["confirmed", "likely", "unconfirmed"]
    title: Text
    explanation: Text
    table: Literal["versions", "requirements"] | None = Field(
        None, description="Add what this table says of the user's own versions or size."
    )
    steps: list[Step] = []
    signatures: list[Signature] = []
    cues: list[Cue] = []
    not_about: str | None = Field(None, description="A cue: with these words, it is only offered.")
    phrasings: Phrasings
    conditions: list[Condition] = []
    causes: list[EntryId] = Field([], description="Entries that this one can bring about.")
    see_also: list[EntryId] = []
    checks: list[Link] = []
    questions: list[Question] = []
    commands: list[Command] = []
    fix_tried_on: str | None = Field(None, description="What the lab saw the fix work on.")
    sources: list[Annotated[str, Field(pattern=r"^https?://[^\s<>|]+$")]] = Field(min_length=1)
    examples: Examples

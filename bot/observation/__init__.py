"""Everything that one message shows: its segments' facts, matches and readings."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from bot.installs.config import enabled_components
from bot.installs.config_review import review
from bot.observation.excerpt import excerpt
from bot.observation.lines import from_lines, from_pods
from bot.observation.model import Observation, as_facts, latest
from bot.observation.results import is_collected, read_results, summary_results
from bot.observation.words import read_words
from bot.parsers.collected import Summaries, lift_summaries, summary_facts
from bot.parsers.facts import outranked, parse, read_facts
from bot.parsers.figures import asked_about
from bot.parsers.pods import pod_values
from bot.parsers.subject import read_subject
from bot.parsers.values import read_values
from bot.paste.asides import is_only_a_caption, is_vague
from bot.paste.course import is_unsettled, read_stage, success_line
from bot.paste.failure import error_lines, is_warning, read_failure
from bot.paste.intents import Said
from bot.paste.prose import language_of
from bot.paste.redaction import redact
from bot.paste.runs import is_only_hoped_for
from bot.paste.segments import Paste, Segment, cut
from bot.paste.shell import starts_a_step
from knowledge.base import Knowledge
from knowledge.matching.folding import lower_in_place
from knowledge.model.risk import least_risk

__all__ = ["Attached", "Observation", "observe"]

LONGEST_OPENING, MOST_IGNORED, MOST_TURNS = 12_000, 50, 200
_COUNTS_OF_TROUBLE = ("failing_pods", "nodes_not_ready", "pending_pvcs", "etcd_unhealthy")


class Attached(NamedTuple):
    name: str
    text: str
    is_pictured: bool = False


def observe(text: str, knowledge: Knowledge, files: Sequence[Attached] = ()) -> Observation:
    """Each file is an input of its own, so their order changes nothing."""
    inputs = [Attached("", text), *sorted(files, key=lambda file: (file.text, file.name))]
    redacted = [redact(given.text) for given in inputs]
    lifted = [lift_summaries(clear.text) for clear in redacted]
    pastes = [
        cut(rest, redact(given.name).text, knowledge, given.is_pictured, bool(summaries))
        for given, (rest, summaries) in zip(inputs, lifted, strict=True)
    ]
    typed = pastes[0]
    # A signature may need words that were typed beside a file.
    caption = [segment for segment in typed.of("present") if segment.kind == "prose"]
    parts = [_read(paste, caption * (paste is not typed), knowledge) for paste in pastes]
    seen = _together(parts, knowledge)
    for _, summaries in lifted:
        _add_collected(seen, summaries, knowledge)
    prose = "\n".join(filter(None, (paste.prose for paste in pastes)))
    told = "\n".join(filter(None, (paste.told for paste in pastes)))
    said = [paste.said for paste in pastes if paste.told] or [Said("", knowledge)]
    seen.prose, seen.language = prose, language_of(typed.prose) or language_of(prose)
    seen.complains = any(words.complains for words in said)
    seen.asks_how = any(words.asks_how for words in said)
    seen.only_config &= not seen.complains
    is_bare = not (
        seen.has_output or seen.has_config or seen.evidence or "kubernetes" in seen.facts
    )
    seen.is_vague = is_bare and is_vague(told, knowledge)
    derived = {
        "stalled": any(words.has(knowledge.tables.intents.stalled) for words in said),
        "asks_about": not seen.has_output and asked_about(prose, seen.facts, knowledge),
    }
    seen.learn({fact: value for fact, value in derived.items() if value}, knowledge.tables)
    read_words(seen, told, _errors(seen, pastes), knowledge)
    seen.secrets = sorted({kind for clear in redacted for kind in clear.kinds})
    seen.opening = "\n".join(clear.text[:LONGEST_OPENING] for clear in redacted[:2]).strip()
    seen.excerpts = [excerpt(pastes, seen)]
    return seen


def _read(paste: Paste, caption: list[Segment], knowledge: Knowledge) -> Observation:
    """What one input shows, apart from the meaning of the person's words."""
    tables, config, present = knowledge.tables, paste.config, paste.of("present")
    text = "\n".join(segment.text for segment in present)
    lower_now = lower_in_place(close := "\n".join(paste.lines))
    lower = "".join([*(f"{s.text.lower()}\n" for s in paste.of("past")), lower_now])
    scan = knowledge.signatures.scan(chain(*(s.lines for s in (*present, *caption))))
    failure, outputs = read_failure(text, paste.errors), parse(present)
    pods = [pod for output in outputs for pod in output.pods]
    seen = Observation(
        found=read_facts(paste, outputs, lower),
        values=read_values(close, lower_now) | pod_values(pods),
        results=latest(read_results(outputs, knowledge)),
        ignored=_set_aside(paste),
        failure=failure,
        reviewed=config.reviewed,
        components=enabled_components(config),
        has_config=bool(config.lines),
        has_output=bool(paste.printed),
        success=success_line(scan, failure, tables.output),
    )
    seen.evidence = [
        *from_lines(scan, [*present, *caption], seen.is_fatal, knowledge),
        *from_pods(pods, scan, knowledge),
    ]
    seen.interventions = list(_turns(present))[-MOST_TURNS:] if seen.lines()[1:] else []
    seen.learn({"stage": read_stage(failure, scan, knowledge)}, tables)
    facts = seen.facts
    seen.review = review(config, facts, tables)
    seen.found += as_facts({"config_problems": sorted({p.kind for p in seen.review}) or None})
    seen.subject = "product" if config.lines else read_subject(lower, facts, knowledge)
    is_listed = "failing_pods" in facts or "nodes_not_ready" in facts
    is_quiet = (is_listed or config.was_read) and not (failure or is_unsettled(scan, tables.output))
    is_all_well = bool(seen.success) or (is_listed and is_quiet and "stage" not in facts)
    seen.succeeded = is_all_well and not any(map(facts.get, _COUNTS_OF_TROUBLE))
    seen.succeeded = seen.succeeded and not is_only_hoped_for(paste.prose, knowledge)
    seen.only_config = config.was_read and is_quiet and len(paste.printed) <= 6
    seen.says_more = not is_only_a_caption(paste.told, paste.lines, knowledge)
    return seen


def _add_collected(seen: Observation, summaries: Summaries, knowledge: Knowledge) -> None:
    if summaries:
        # What one node's run shows of the cluster is not undone by another's calling it sound.
        seen.results = latest([*summary_results(summaries, knowledge), *seen.results])
        seen.found = outranked(list(summary_facts(summaries)), seen.found)
        seen.subject, seen.has_output, seen.succeeded = "product", True, False


def _turns(segments: list[Segment]) -> Iterator[int]:
    for segment in segments:
        command, first = segment.place.command, segment.place.line
        if command and least_risk(command) != "read-only":
            yield first
        yield from (first + n for n, line in enumerate(segment.lines) if starts_a_step(line))


def _set_aside(paste: Paste) -> list[str]:
    past = [line for s in paste.of("past") if s.kind != "prose" for line in s.lines]
    failure = read_failure("\n".join(past), error_lines(past[-200:])) if past else None
    return [s.text for s in paste.of("ignored")] + ([failure.line] if failure else [])


def _together(parts: list[Observation], knowledge: Knowledge) -> Observation:
    """One input's success says nothing of another. The gravest gives the failure and the stage."""
    typed, *files = parts
    if not files:
        return typed
    files.sort(key=lambda part: (part.is_fatal, bool(part.failure and not part.succeeded)))
    parts = [*files, typed] if typed.failure else [typed, *files]
    shown = [part for part in parts if part.has_output or part.has_config or part.succeeded]
    is_well = all(part.succeeded or part.only_config for part in shown)
    subjects = {part.subject for part in parts}
    of_files = [fact for part in files for fact in part.found]
    seen = Observation(
        found=outranked(*((of_files, typed.found) if typed.failure else (typed.found, of_files))),
        values={name: value for part in parts for name, value in part.values.items()},
        evidence=list({e[:4]: e for part in parts for e in part.evidence}.values()),
        results=[result for part in parts for result in part.results],
        ignored=[line for part in parts for line in part.ignored][:MOST_IGNORED],
        interventions=[line for part in parts for line in part.interventions],
        failure=next((part.failure for part in reversed(parts) if part.failure), None),
        review=list({repr(p): p for part in parts for p in part.review}.values()),
        reviewed=sorted({name for part in parts for name in part.reviewed}),
        components=sorted({name for part in parts for name in part.components}),
        has_config=any(part.has_config for part in parts),
        only_config=is_well and bool(shown) and all(part.only_config for part in shown),
        has_output=any(part.has_output for part in parts),
        subject=next(s for s in ("product", "other", "cluster", "unsaid") if s in subjects),
        succeeded=is_well and any(part.succeeded for part in parts),
        success=max(part.success for part in parts) if is_well else "",
        says_more=any(part.says_more for part in parts),
    )
    seen.learn({}, knowledge.tables)
    if seen.components and "memory_gb" in typed.facts:
        seen.review_again(seen.review, knowledge.tables)
    return seen


def _errors(seen: Observation, pastes: list[Paste]) -> list[str]:
    """The lines whose words are searched for. Of a fragment with no error in it, all."""
    if is_collected(seen.results) and not seen.is_fatal:
        # Its checks have readings of their own.
        return []
    if seen.failure:
        return [seen.failure.line, seen.failure.task, *(e for p in pastes for e in p.errors)]
    printed = [line for paste in pastes for line in paste.printed]
    return [line for line in printed if not is_warning(line)] if len(printed) <= 2 else []

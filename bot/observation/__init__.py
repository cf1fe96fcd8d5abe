"""Everything that one message shows: its segments' facts, matches and readings."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple, get_args

from bot.installs.config import enabled_components
from bot.installs.config_review import review
from bot.observation.excerpt import excerpt
from bot.observation.lines import from_lines, from_pods
from bot.observation.model import Observation, latest
from bot.observation.results import read_results, summary_results
from bot.observation.words import read_words
from bot.parsers.collected import Summaries, lift_summaries, summary_facts
from bot.parsers.facts import outranked, parse, read_facts
from bot.parsers.pods import pod_values
from bot.parsers.subject import Subject, read_subject
from bot.parsers.values import read_values
from bot.paste.course import is_only_hoped_for, is_unsettled, read_stage, success_line
from bot.paste.failure import error_lines, read_failure
from bot.paste.redaction import redact
from bot.paste.segments import Paste, Segment, cut, ends
from knowledge.base import Knowledge
from knowledge.matching.folding import lower_in_place

__all__ = ["Attached", "Observation", "observe"]

MOST_IGNORED = 50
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
    # A signature may need words that were typed beside a file.
    caption = [segment for segment in pastes[0].of("present") if segment.kind == "prose"]
    parts = [_read(paste, caption * bool(n), knowledge) for n, paste in enumerate(pastes)]
    seen = _together(parts, knowledge) if files else parts[0]
    for _, summaries in lifted:
        _add_collected(seen, summaries, knowledge)
    read_words(seen, pastes, knowledge)
    seen.secrets = sorted({kind for clear in redacted for kind in clear.kinds})
    seen.opening = ends("\n".join(ends(clear.text) for clear in redacted)).strip()
    seen.excerpts = [excerpt(pastes, seen)]
    return seen


def _read(paste: Paste, caption: list[Segment], knowledge: Knowledge) -> Observation:
    """What one input shows, apart from the meaning of the person's words."""
    tables, config, present = knowledge.tables, paste.config, paste.of("present")
    lower_now = lower_in_place(close := "\n".join(paste.lines))
    lower = "".join([*(f"{s.text.lower()}\n" for s in paste.of("past")), lower_now])
    scan = knowledge.signatures.scan(chain(*(s.lines for s in (*present, *caption))))
    failure = read_failure("\n".join(segment.text for segment in present), paste.errors)
    outputs = parse(present)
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
    seen.evidence += from_lines(scan, [*present, *caption], seen.is_fatal, knowledge)
    seen.evidence += from_pods(pods, scan, knowledge)
    seen.learn({"stage": read_stage(failure, scan, knowledge)}, tables)
    seen.set_review(review(config, facts := seen.facts, tables))
    seen.subject = "product" if config.lines else read_subject(lower, facts, knowledge)
    is_listed = "failing_pods" in facts or "nodes_not_ready" in facts
    is_quiet = (is_listed or config.was_read) and not (failure or is_unsettled(scan, tables.output))
    is_all_well = bool(seen.success) or (is_listed and is_quiet and "stage" not in facts)
    is_troubled = any(map(facts.get, _COUNTS_OF_TROUBLE))
    seen.succeeded = is_all_well and not (is_troubled or is_only_hoped_for(paste.prose, knowledge))
    seen.only_config = config.was_read and is_quiet and len(paste.printed) <= 6
    return seen


def _add_collected(seen: Observation, summaries: Summaries, knowledge: Knowledge) -> None:
    if summaries:
        # What one node's run shows of the cluster is not undone by another's calling it sound.
        seen.results = latest([*summary_results(summaries, knowledge), *seen.results])
        seen.found = outranked(list(summary_facts(summaries)), seen.found)
        seen.subject, seen.has_output, seen.succeeded = "product", True, False


def _set_aside(paste: Paste) -> list[str]:
    past = [line for s in paste.of("past") if s.kind != "prose" for line in s.lines]
    failure = read_failure("\n".join(past), error_lines(past[-200:])) if past else None
    return [s.text for s in paste.of("ignored")] + ([failure.line] if failure else [])


def _together(parts: list[Observation], knowledge: Knowledge) -> Observation:
    """One input's success says nothing of another. The gravest gives the failure and the stage."""
    typed, *files = parts
    files.sort(key=lambda part: (part.is_fatal, bool(part.failure and not part.succeeded)))
    tiers = [files, [typed]] if typed.failure else [[typed], files]
    parts = list(chain(*tiers))
    shown = [part for part in parts if part.has_output or part.has_config or part.succeeded]
    is_well = all(part.succeeded or part.only_config for part in shown)
    seen = Observation(
        found=outranked(*([fact for part in tier for fact in part.found] for tier in tiers)),
        values={name: value for part in parts for name, value in part.values.items()},
        evidence=list({e[:4]: e for part in parts for e in part.evidence}.values()),
        results=[result for part in parts for result in part.results],
        ignored=[line for part in parts for line in part.ignored][:MOST_IGNORED],
        failure=next((part.failure for part in reversed(parts) if part.failure), None),
        review=list({repr(p): p for part in parts for p in part.review}.values()),
        reviewed=sorted({name for part in parts for name in part.reviewed}),
        components=sorted({name for part in parts for name in part.components}),
        has_config=any(part.has_config for part in parts),
        only_config=bool(shown) and all(part.only_config for part in shown),
        has_output=any(part.has_output for part in parts),
        subject=min((part.subject for part in parts), key=get_args(Subject).index),
        succeeded=is_well and any(part.succeeded for part in parts),
        success=max(part.success for part in parts) if is_well else "",
    )
    if seen.components and "memory_gb" in typed.facts:
        seen.review_again(seen.review, knowledge.tables)
    return seen

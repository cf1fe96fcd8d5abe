"""Which entries' signatures an input's lines and pods match."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from bot.observation.model import Evidence
from bot.parsers.pods import Pod
from bot.paste.failure import is_warning
from bot.paste.segments import Segment
from bot.paste.shell import is_typed
from bot.paste.steps import Steps
from knowledge.base import Knowledge
from knowledge.matching.folding import squash
from knowledge.matching.patterns import Scan, Span

MOST_PODS = 100
# In bytes of letters: the person goes on after the error with at least this much.
A_CLAUSE = 24


def from_lines(
    scan: Scan, segments: list[Segment], has_stopped: bool, knowledge: Knowledge
) -> Iterator[Evidence]:
    """`scan` is of the segments' lines. Two signatures of one entry on the same words count once."""
    text, steps, taken = scan.text, Steps(scan.text.lines), dict[str, list[Span]]()
    ends = list(accumulate(len(segment.lines) for segment in segments))

    hits = list(
        knowledge.signatures.hits(
            scan, lambda span: not steps.names_a_passed_task(text.line_at(span[1] - 1))
        )
    )
    in_the_stop = {hit.entry for hit in hits}
    if hits and has_stopped:
        there = knowledge.signatures.hits(
            scan, lambda span: steps.bears_on_the_stop(text.line_at(span[1] - 1)), in_the_stop
        )
        in_the_stop = {hit.entry for hit in there}
    for entry, signature, (start, end) in sorted(
        hits, key=lambda h: (-h.signature.weight, h.entry, h.span)
    ):
        spans = taken.setdefault(entry, [])
        if any(start < other_end and other_start < end for other_start, other_end in spans):
            continue
        spans.append((start, end))
        number = text.origins[text.line_at(start)]
        index = bisect_right(ends, number)
        segment = segments[index]
        within = number - ends[index] + len(segment.lines)
        place = segment.place._replace(line=segment.place.line + within)
        if is_warning(text.lines[text.line_at(start)]):
            feature = "warning"
        else:
            feature = "generic" if signature.generic else "line"
            feature = feature if entry in in_the_stop else "side"
        yield Evidence(entry, feature, signature.weight, text.quote(start, end), place)
        rest = text.line_end(end) - end if segment.kind == "prose" else 0
        later = (s for s in segments[index + 1 :] if s.kind == "prose")
        if rest + sum(len(squash(s.text)) for s in later) >= A_CLAUSE:
            yield Evidence(entry, "retold" if segment.kind == "prose" else "talked_past", 1.0)


def from_pods(pods: list[Pod], scan: Scan, knowledge: Knowledge) -> Iterator[Evidence]:
    best: dict[str, Evidence] = {}
    for pod in [pod for pod in pods if not pod.healthy][:MOST_PODS]:
        for entry, signature in knowledge.signatures.for_pod(pod.name, pod.status, scan):
            if entry not in best or signature.weight > best[entry].value:
                best[entry] = Evidence(entry, "pod", signature.weight, pod.row)
    yield from best.values()


def answers_in(scan: Scan, knowledge: Knowledge) -> list[str]:
    """A check is pasted with its command, whose own words must not answer the question."""
    text = scan.text
    return knowledge.signatures.outputs(
        scan, lambda span: not is_typed(text.lines[text.line_at(span[0])])
    )

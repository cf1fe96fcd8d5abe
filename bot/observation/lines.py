"""Which entries' signatures an input's lines and pods match."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, chain, filterfalse

from bot.observation.model import Evidence
from bot.parsers.pods import Pod
from bot.paste.failure import is_warning
from bot.paste.segments import Segment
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
    text, steps, taken = scan.text, Steps(scan.text), dict[str, list[Span]]()
    ends = list(accumulate(len(segment.lines) for segment in segments))
    hits, in_the_stop = [], set()
    for entry, signature, places in knowledge.signatures.hits(scan):
        counted = filterfalse(steps.names_a_passed_task, places)
        if first := next(counted, None):
            hits.append((entry, signature, first))
            if not has_stopped or any(map(steps.bears_on_the_stop, chain([first], counted))):
                in_the_stop.add(entry)
    hits.sort(key=lambda hit: (-hit[1].weight, hit[0], hit[2], hit[1].generic))
    for entry, signature, (start, end) in hits:
        spans = taken.setdefault(entry, [])
        if any(start < other_end and other_start < end for other_start, other_end in spans):
            continue
        spans.append((start, end))
        number = text.origins[text.line_at(start)]
        index = bisect_right(ends, number)
        segment = segments[index]
        within = number - ends[index] + len(segment.lines)
        place = segment.place._replace(line=segment.place.line + within)
        feature = "side" if entry not in in_the_stop else "generic" if signature.generic else "line"
        feature = "warning" if is_warning(text.lines[text.line_at(start)]) else feature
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

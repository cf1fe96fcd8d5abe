"""Which entries' signatures an input's lines and pods match."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, chain

from bot.observation.model import Evidence
from bot.parsers.pods import Pod
from bot.paste.failure import is_fatal, is_warning
from bot.paste.segments import Segment
from bot.paste.shell import RESULT
from knowledge.base import Knowledge
from knowledge.lexicon import regex
from knowledge.matching.folding import squash
from knowledge.matching.patterns import Scan, Span

MOST_PODS = 100
# In bytes of letters: the person goes on after the error with at least this much.
A_CLAUSE = 24

_INQUIRY = regex(r"\b<inquiry>\b")
_PASSED_TASK = re.compile(rf"\W*task \[(?:.*\n){{1,20}}?\W*(?:{RESULT})", re.I)


def from_lines(
    scan: Scan, segments: list[Segment], has_stopped: bool, knowledge: Knowledge
) -> Iterator[Evidence]:
    """`scan` is of the segments' lines."""
    text = scan.text
    starts = [0, *accumulate(len(segment.lines) for segment in segments)]
    runs = defaultdict[tuple[str, str, str, int], list[Segment]](list)
    for part in segments if has_stopped else ():
        runs[part.place.run].append(part)
    is_beside = cache(lambda run: has_stopped and not any(map(_bears_on_the_stop, runs[run])))

    def locate(span: Span) -> tuple[Span, Segment, int]:
        index = bisect_right(starts, number := text.origins[text.line_at(span[0])]) - 1
        return span, segments[index], number - starts[index]

    for entry, signature, spans in knowledge.signatures.hits(scan):
        located = map(locate, spans)
        places = ((span, s, n) for span, s, n in located if n or not _is_a_passed_task(s))
        if not (first := next(places, None)):
            continue
        bearing = (place for place in chain([first], places) if not is_beside(place[1].place.run))
        (start, end), segment, number = next(bearing, first)
        feature = "generic" if signature.generic else "line"
        feature = "side" if is_beside(segment.place.run) else feature
        feature = "warning" if is_warning(text.lines[text.line_at(start)]) else feature
        place = segment.place._replace(line=segment.place.line + number)
        yield Evidence(entry, feature, signature.weight, text.quote(start, end), place)
        rest = text.line_end(end) - end if segment.kind == "prose" else 0
        later = (s for s in segments if s.kind == "prose" and s.place.line > segment.place.line)
        if rest + sum(len(squash(s.text)) for s in later) >= A_CLAUSE:
            yield Evidence(entry, "retold" if segment.kind == "prose" else "talked_past", 1.0)


def _bears_on_the_stop(segment: Segment) -> bool:
    """It is the step that failed, or a log that the person read to find out why."""
    return bool(_INQUIRY.search(segment.place.command)) or is_fatal(segment.text)


def _is_a_passed_task(segment: Segment) -> bool:
    """A task called "Stopping if StorageClass was not found" says nothing when it passes."""
    return bool(_PASSED_TASK.match(segment.text)) and not is_fatal(segment.text)


def from_pods(pods: list[Pod], scan: Scan, knowledge: Knowledge) -> Iterator[Evidence]:
    best: dict[str, Evidence] = {}
    for pod in [pod for pod in pods if not pod.healthy][:MOST_PODS]:
        for entry, signature in knowledge.signatures.for_pod(pod.name, pod.status, scan):
            if entry not in best or signature.weight > best[entry].value:
                best[entry] = Evidence(entry, "pod", signature.weight, pod.row)
    yield from best.values()

"""What in a message points to which entry."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from bot.parsers.pods import Pod
from bot.paste.failure import is_warning
from bot.paste.shell import is_typed
from bot.paste.steps import Steps
from bot.scoring.guessing import NO_ENTRY, Signals, chances, shares_of
from knowledge.base import Knowledge
from knowledge.matching.folding import FoldedText
from knowledge.matching.patterns import Scan, Span

FAINTEST = 0.02
PLAINLY_SAID, VERBATIM, ALSO_ASKED = 0.7, 0.6, 0.55
# Words mislead more often than output, so they need more than the usual chance to commit.
SURE_OF_WORDS = 0.8
# Just short of a commitment.
OFFERED = 0.6
ALL_OF_IT, UNLIKE_OTHERS = 0.95, 0.04
NOTED = ("cue", "likeness", "phrasing", "precedent", "learnt")
MOST_PODS = 100

_PASSED = re.compile(r"\W*(?:ok|changed|skipping): \[", re.I)
_TASK = re.compile(r"\W*task \[", re.I)
_FAILED = re.compile(r"fatal|failed", re.I)


class Evidence(NamedTuple):
    entry: str
    source: Literal["output", "warning", "pod", "words"]
    weight: float
    quote: str
    generic: bool = False
    # For words: the signals behind the weight.
    note: str = ""
    # The install stopped, and this is from a step or command with no bearing on that.
    elsewhere: bool = False

    def strength(self, has_ended: bool) -> float:
        """A warning rarely stopped anything, least of all when an error or success follows."""
        return self.weight * (1.0 if self.source != "warning" else 0.55 if has_ended else 0.9)


def from_output(scan: Scan, knowledge: Knowledge) -> Iterator[Evidence]:
    """Signature hits. Two signatures of one entry on the same words count once."""
    text, taken = scan.text, dict[str, list[Span]]()
    hits = knowledge.signatures.hits(scan, lambda span: not _names_passed_task(text, span))
    for entry, signature, (start, end) in sorted(
        hits, key=lambda h: (-h.signature.weight, h.entry, h.span)
    ):
        spans = taken.setdefault(entry, [])
        if not any(start < other_end and other_start < end for other_start, other_end in spans):
            spans.append((start, end))
            warns = is_warning(text.lines[text.line_at(start)])
            yield Evidence(
                entry,
                "warning" if warns else "output",
                signature.weight,
                text.quote(start, end),
                signature.generic,
            )


def placed(found: list[Evidence], scan: Scan, knowledge: Knowledge) -> list[Evidence]:
    """For an install that stopped: marks the entries that only other steps and commands show."""
    text, steps = scan.text, Steps(scan.text.lines)

    def is_in_the_stop(span: Span) -> bool:
        return steps.bears_on_the_stop(text.line_at(span[1] - 1))

    there = {hit.entry for hit in knowledge.signatures.hits(scan, is_in_the_stop)}
    return [evidence._replace(elsewhere=evidence.entry not in there) for evidence in found]


def _names_passed_task(text: FoldedText, span: Span) -> bool:
    """A task called "Stopping if StorageClass was not found" says nothing when it passes."""
    number = text.line_at(span[1] - 1)
    if not _TASK.match(text.lines[number]):
        return False
    passed = False
    for line in text.lines[number + 1 : number + 40]:
        if _TASK.match(line):
            break
        if _FAILED.match(line.lstrip()):
            return False
        passed = passed or bool(_PASSED.match(line))
    return passed


def answers_in(scan: Scan, knowledge: Knowledge) -> list[str]:
    """A check is pasted with its command, whose own words must not answer the question."""
    text = scan.text
    return knowledge.signatures.outputs(
        scan, lambda span: not is_typed(text.lines[text.line_at(span[0])])
    )


def from_pods(pods: list[Pod], scan: Scan, knowledge: Knowledge) -> Iterator[Evidence]:
    best: dict[str, Evidence] = {}
    for pod in [pod for pod in pods if not pod.healthy][:MOST_PODS]:
        for entry, signature in knowledge.signatures.for_pod(pod.name, pod.status, scan):
            if entry not in best or signature.weight > best[entry].weight:
                best[entry] = Evidence(entry, "pod", signature.weight, pod.row)
    yield from best.values()


def from_words(
    candidates: dict[str, Signals], quote: str, complains: bool, knowledge: Knowledge
) -> Iterator[Evidence]:
    shares = shares_of(candidates, knowledge.tables)
    if complains:
        shares |= _plain_problems(candidates, knowledge)
        shares |= _questions_with_them(shares, candidates, knowledge)
    else:
        shares |= _bare_questions(candidates, knowledge)
    for entry, chance in shares.items():
        found = candidates[entry]
        is_sure = chance >= SURE_OF_WORDS and _is_said(found, candidates[NO_ENTRY])
        weight = chance if is_sure else held_to(OFFERED, chance)
        if (weight := max(weight, VERBATIM * found["verbatim"])) >= FAINTEST:
            note = ", ".join(f"{name} {found[name]:.2f}" for name in NOTED if name in found)
            yield Evidence(entry, "words", round(weight, 3), quote, note=note)


def held_to(most: float, weight: float) -> float:
    """The twentieth keeps the entries that are held back in their order."""
    return min(weight, most + weight / 20)


def _is_said(found: Signals, none: Signals) -> bool:
    """Winning for want of a rival is not enough to commit: the words must say it."""
    # With no word of clusters in it, a message must hold little that the entry does not explain,
    # or be like nothing that people say of other things.
    is_unlike_others = "learnt" in found and none["none_learnt"] < UNLIKE_OTHERS
    if none["none_unnamed"] and found["covered"] < 0.75 and not is_unlike_others:
        return False
    # A complaint that asks nothing is not answered by a how-to.
    if found["howto_complaint"] and not found["howto_asked"]:
        return False
    # A quoted line resembles its own signature, which must not lift it above its weight.
    if found["printed"] and not found["printed_surely"]:
        return found["cue"] >= 0.5
    # On output alone the classifier never commits: the signatures' weights and vetoes decide there.
    is_learnt = found.get("learnt_chance", 0.0) >= 0.5 and not none["none_content"]
    likeness = 0.3 if is_learnt else 0.55
    return found["cue"] >= 0.5 or found["phrasing"] >= 0.5 or found["likeness"] >= likeness


def _plain_problems(candidates: dict[str, Signals], knowledge: Knowledge) -> dict[str, float]:
    """A plainly stated problem is not rivalled by its own symptoms, or by a question asked with it."""
    problems = {id_: found for id_, found in candidates.items() if not found.get("howto")}
    raised, loudest = {}, max(problems, key=lambda id_: problems[id_].get("learnt", 0.0))
    for id_, found in problems.items():
        if found.get("cue", 0) >= PLAINLY_SAID:
            symptoms = knowledge.entries[id_].causes
            rivals = {i: s for i, s in problems.items() if not (i in symptoms and s["triage"])}
            raised[id_] = shares_of(rivals, knowledge.tables)[id_]
            # The classifier hears the symptom that is told with a cause, and drowns the cause.
            if loudest in knowledge.consequences(id_):
                raised[id_] = max(raised[id_], chances(rivals, knowledge.tables.calibration)[id_])
    return raised


def _questions_with_them(
    shares: dict[str, float], candidates: dict[str, Signals], knowledge: Knowledge
) -> dict[str, float]:
    """A plain question that comes with a problem is answered after it, and not in its place."""
    asked = {
        i: s for i, s in candidates.items() if s.get("howto_asked") and s["cue"] >= PLAINLY_SAID
    }
    problem = max((c for id_, c in shares.items() if not candidates[id_]["howto"]), default=0.0)
    return {
        id_: max(shares[id_], min(ALSO_ASKED * chance, 0.9 * problem))
        for id_, chance in shares_of(asked, knowledge.tables).items()
    }


def _bare_questions(candidates: dict[str, Signals], knowledge: Knowledge) -> dict[str, float]:
    """A question that holds nothing but an entry's own words is about no other software."""
    entries = {id_: found for id_, found in candidates.items() if id_ != NO_ENTRY}
    bare = [
        id_
        for id_, found in entries.items()
        if found["howto_covered"] >= ALL_OF_IT and found["cue"] >= PLAINLY_SAID
    ]
    if not bare:
        return {}
    shares = shares_of(entries, knowledge.tables)
    return {id_: shares[id_] for id_ in bare}

"""Finding, in a terminal with several runs of an install, the one that got past an earlier failure."""

from __future__ import annotations

import re
from itertools import takewhile

from rapidfuzz import fuzz

from bot.paste.failure import error_lines, gives_reason, is_fatal, read_failure
from bot.paste.intents import Said
from bot.paste.shell import is_typed, line_up_to, starts_a_step
from knowledge.base import Knowledge
from knowledge.lexicon import regex
from knowledge.matching.folding import lower_in_place
from knowledge.model.schema import TELLING
from knowledge.tables import OrdinaryOutput

LONGEST_RUN_READ, LINES_READ = 50_000, 400
ALIKE, LINES_OF_AN_ENDING = 80, 6

_INSTALL = regex("<install>")
# KubeKey echoes its own commands, but in quotes and never after a prompt.
_is_run = re.compile(r"""(?:[^"']{0,80}(?:[#$%>~➜❯]|&&) ?|[ `]*)(?:sudo )?[\w./\\~-]*""").fullmatch
_PIPELINE = re.compile(r"pipeline\[(\w+)\] execute")


def present_run(text: str, prose: str, said: Said, knowledge: Knowledge) -> int:
    """Where the line starts above which all is past, or 0."""
    lower = lower_in_place(text)
    may_be_well = not (said.complains or is_only_hoped_for(prose, knowledge))
    runs = [run for run in _INSTALL.finditer(lower) if _is_run(line_up_to(lower, run.start()))]
    commands = [run[0].replace("helm upgrade", "helm install") for run in runs[-2:]]
    at = _completion(text, prose, knowledge) if may_be_well else 0
    if len(commands) == 2 and commands[0] == commands[1] and runs[-1].start() > at:
        first, second = text[runs[-2].start() : runs[-1].start()], text[runs[-1].start() :]
        is_mended = may_be_well and _is_mended(first, second, knowledge)
        if is_mended or _ends_otherwise(first, second, said, knowledge):
            at = runs[-1].start()
    if not at and lower.count("] exec failed:") + lower.count("fatal: [") > 1:
        at = _step_run_again(text)
    return text.rfind("\n", 0, at) + 1


def _step_run_again(text: str) -> int:
    """With no typed command: the step that failed first starts again, and then another one fails."""
    step = first.task.partition(" / ")[0] if (first := read_failure(text, [])) else ""
    again = text.rfind(f"[{step}] ") if step else -1
    later = read_failure(text[again:], []) if again > 0 and is_fatal(text[:again]) else None
    return again if later and later.task and not later.task.startswith(step) else 0


def _ends_otherwise(first: str, second: str, said: Said, knowledge: Knowledge) -> bool:
    # Without the command lines.
    first, second = (run.partition("\n")[2].strip()[-LONGEST_RUN_READ:] for run in (first, second))
    earlier = read_failure(first, error_lines(first.split("\n")))
    was_known = knowledge.signatures.entries_in(first, TELLING)
    # kubeadm prints two join commands when it succeeds.
    if not (earlier or was_known):
        return False
    # A run that goes well prints errors too, but does not end with one.
    ending = second.split("\n")[-LINES_OF_AN_ENDING:]
    later = read_failure(second, error_lines(ending))
    if later and (later.task or gives_reason(later.line)):
        likeness = earlier and fuzz.token_set_ratio(earlier.line.lower(), later.line.lower())
        return (likeness or 0) < ALIKE
    known = knowledge.signatures.entries_in("\n".join(ending), TELLING)
    if said.has(said.words.stalled) and not later and (known or starts_again(ending)):
        return known.isdisjoint(was_known)
    return known.isdisjoint(was_known) and any(
        knowledge.entries[i].kind == "incident" for i in known
    )


def _is_mended(first: str, second: str, knowledge: Knowledge) -> bool:
    output, second = knowledge.tables.output, second[-LONGEST_RUN_READ:]
    if not is_fatal(first := first[-LONGEST_RUN_READ:]) or is_fatal(second):
        return False
    has_ended = knowledge.signatures.scan(second.split("\n")).has(output.success)
    return has_ended and mends(first, second, output)


def _completion(text: str, prose: str, knowledge: Knowledge) -> int:
    """The end of an install that went well, unless it is another run's than the failure above it."""
    at = max(0, *map(text.rfind, knowledge.tables.output.complete))
    if not (earlier := at and read_failure(text[:at], [])):
        return at
    since = list(takewhile(lambda line: not is_fatal(line), text[:at].rsplit("\n", 5000)[::-1]))
    between = "\n".join(set(prose.split("\n")).intersection(map(str.strip, since))).strip()
    if knowledge.vocabulary.says(knowledge.tables.intents.of_another_run, between):
        return 0
    # KubeKey can end well while ks-installer, whose tasks are named "role : task", fails.
    return at if " : " not in earlier.task or between or starts_again(since) else 0


def starts_again(lines: list[str]) -> bool:
    """A program that ends well may print the next command to run, but after no prompt."""
    prompted = (line for line in lines[:LINES_READ] if (m := is_typed(line)) and m[0].strip(" `"))
    return any(map(starts_a_step, lines[:LINES_READ])) or any(map(_INSTALL.search, prompted))


def mends(failed: str, later: str, output: OrdinaryOutput, had_stopped: bool = True) -> bool:
    """Whether a later run's success is that of what failed: deleting the cluster succeeds too."""
    failed = failed.lower()
    words = (word for line, words in output.mends.items() if line in later for word in words)
    return bool(
        set(_PIPELINE.findall(failed)) & set(_PIPELINE.findall(later.lower()))
        or any(word in failed for word in words)
        or (had_stopped and any(line in later for line in (*output.complete, *output.banners)))
    )


def is_only_hoped_for(prose: str, knowledge: Knowledge) -> bool:
    """People quote the line that they are waiting for: 'it never says "Installation is complete"'."""
    tables, says = knowledge.tables, knowledge.vocabulary.says
    quoting = (line for line in prose.split("\n") if says(tables.intents.hoped_for, line))
    return knowledge.signatures.scan(quoting).has(tables.output.success)

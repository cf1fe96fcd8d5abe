"""Commands that the person typed, and the steps of an install: where one piece of output ends."""

from __future__ import annotations

import re
from typing import NamedTuple

from knowledge.lexicon import regex

LONGEST_COMMAND = 600

# In lower case: an Ansible task, or a module of KubeKey 3, and then what is reported of one.
STEP = r"task \[|(?:\d\d:\d\d:\d\d \S+ )?\[\w+module\] "
RESULT = r"(?:ok|changed|skipping): \[|\d\d:\d\d:\d\d \S+ (?:success|stdout|message): \["

_PROMPT = (
    r"(?:\(\S+\) )?(?:\[[\w.-]++@(?P<bracketed>[\w.-]*+)[^\]]*\]|[\w.-]++@(?P<host>[\w.-]++):\S*"
    r"|(?P<suse>[a-z][\w.-]*+):[~/]\S* ) ?[#$%]|\$ |[➜❯] |╰─[#$]|/ # "
)
# KubeKey echoes the command that failed, with `sudo -E`, and nobody typed that.
is_typed = regex(
    rf"(?!sudo -E /bin/|\d\d:)[ `]{{0,80}}+(?:{_PROMPT}|[#%>~] ?(?=(?:\./kk|<program>)\b)"
    r"""|(?=<program>(?:;| -| .{0,600}(?: -[\w-]|[|/=])| ["']| <subcommand>\b)))""",
    re.I,
).match
INSTALL = regex("<install>")
starts_a_step = re.compile(rf"[^\w\[]*+(?:{STEP}|\[init\] using)", re.I).match


class Typed(NamedTuple):
    host: str
    command: str


def typed_in(line: str) -> Typed | None:
    if not (match := is_typed(line)):
        return None
    host = match["bracketed"] or match["host"] or match["suse"] or ""
    return Typed(host[:63], line[match.end() :][:LONGEST_COMMAND].strip(" `"))


def line_up_to(text: str, end: int) -> str:
    return text[max(0, end - LONGEST_COMMAND) : end].rpartition("\n")[2]

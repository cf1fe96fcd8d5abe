"""Commands that the person typed, and the steps of an install: where one piece of output ends."""

from __future__ import annotations

import re
from itertools import islice
from typing import NamedTuple

LONGEST_COMMAND, MOST_SEARCHES = 600, 2000

# In lower case: an Ansible task, or a module of KubeKey 3, and then what is reported of one.
STEP = r"task \[|(?:\d\d:\d\d:\d\d \S+ )?\[\w+module\] "
RESULT = r"(?:ok|changed|skipping): \[|\d\d:\d\d:\d\d \S+ (?:success|stdout|message): \["

_STEP = re.compile(rf"\W*?(?:{STEP}|\[init\] using)", re.I)
_PROGRAMS = (
    "sudo|kubectl|helm|docker|crictl|etcdctl|journalctl|systemctl|dmesg|curl|openssl|cat|tail|ls"
    "|swapon|showmount|getent|getenforce|[efz]?grep|containerd|sysctl|ssh|find|echo|date|command"
    r"|timeout|which|yum|dnf|apt|apt-get|wget|tar|chmod|modprobe|kubeadm|calicoctl|python3?|free|df|uname|for \w+ in"
)
_VERBS = "get|describe|status|logs|info|ps|restart|enable|is-active"
_PROMPT = (
    r"(?:\(\S+\) )?(?:\[[\w.-]+@(?P<bracketed>[\w.-]*)[^\]]*\]|[\w.-]+@(?P<host>[\w.-]+):\S*"
    r"|(?P<suse>[a-z][\w.-]*):[~/]\S* ) ?[#$%]|\$ |[➜❯] |╰─[#$]|/ # "
)
_TYPED = re.compile(
    rf"[ `]*(?:{_PROMPT}|[#%>~] ?(?=(?:\./kk|{_PROGRAMS})\b)"
    rf"""|(?=(?:{_PROGRAMS})(?:;| -| .*(?: -[\w-]|[|/=])| ["']| (?:{_VERBS})\b)))""",
    re.I,
)
_SEARCH = re.compile(r"""grep((?: +(?:-\w+|\d+))* +(?:'[^'\n]*'|"[^"\n]*"|[^\s;|&]+))""")


class Typed(NamedTuple):
    host: str
    command: str


def typed_in(line: str) -> Typed | None:
    # KubeKey echoes the command that failed, which nobody typed.
    if not (match := _TYPED.match(line, 0, LONGEST_COMMAND)) or line.startswith("sudo -E /bin/"):
        return None
    host = match["bracketed"] or match["host"] or match["suse"] or ""
    return Typed(host[:63], line[match.end() :][:LONGEST_COMMAND].strip(" `"))


def is_typed(line: str) -> bool:
    return bool(_TYPED.match(line, 0, LONGEST_COMMAND))


def starts_a_step(line: str) -> bool:
    return bool(_STEP.match(line))


def line_up_to(text: str, end: int) -> str:
    return text[max(0, end - LONGEST_COMMAND) : end].rpartition("\n")[2]


def searched_for(lower: str) -> list[tuple[int, int]]:
    """Where a typed `grep` says what it looks for, which is not what it found."""
    searches = islice(_SEARCH.finditer(lower), MOST_SEARCHES)
    return [m.span(1) for m in searches if is_typed(line_up_to(lower, m.end()))]

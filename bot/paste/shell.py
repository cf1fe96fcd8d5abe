"""Commands that the person typed, which are not what a program printed."""

from __future__ import annotations

import re
from itertools import islice

LONGEST_COMMAND, MOST_SEARCHES = 600, 2000

_PROGRAMS = (
    "sudo|kubectl|helm|docker|crictl|etcdctl|journalctl|systemctl|dmesg|curl|openssl|cat|tail|ls"
    "|swapon|showmount|getent|getenforce|[efz]?grep|containerd|sysctl|ssh|find|echo|date|command"
    r"|timeout|which|yum|dnf|apt|apt-get|wget|tar|chmod|modprobe|kubeadm|calicoctl|python3?|free|df|uname|for \w+ in"
)
_VERBS = "get|describe|status|logs|info|ps|restart|enable|is-active"
_PROMPT = r"(?:\(\S+\) )?(?:\[[\w.-]+@[^\]]*\]|[\w.-]+@[\w.-]+:\S*) ?[#$%]|\$ |[➜❯] |╰─[#$]|/ # "
_TYPED = re.compile(
    rf"[ `]*(?:{_PROMPT}|[#%>~] ?(?:\./kk|{_PROGRAMS})\b"
    rf"""|(?:{_PROGRAMS})(?:;| -| .*(?: -[\w-]|[|/=])| ["']| (?:{_VERBS})\b))""",
    re.I,
)
_SEARCH = re.compile(r"""grep((?: +(?:-\w+|\d+))* +(?:'[^'\n]*'|"[^"\n]*"|[^\s;|&]+))""")


def is_typed(line: str) -> bool:
    return bool(_TYPED.match(line[:LONGEST_COMMAND]))


def line_up_to(text: str, end: int) -> str:
    return text[max(0, end - LONGEST_COMMAND) : end].rpartition("\n")[2]


def searched_for(lower: str) -> list[tuple[int, int]]:
    """Where a typed `grep` says what it looks for, which is not what it found."""
    searches = islice(_SEARCH.finditer(lower), MOST_SEARCHES)
    return [m.span(1) for m in searches if is_typed(line_up_to(lower, m.end()))]

"""Short names for links, on the platforms that can show one."""

from __future__ import annotations

import re
from urllib.parse import unquote

BETWEEN = " · "
# An address with a port or a query, such as a sign-in link, stays whole: it may have to be
# copied to another machine, and Telegram drops a named link to localhost.
_PUBLIC = re.compile(r"https?://(?:www\.)?((?:[\w-]+\.)+[a-z]+)(/[^?#]*)?(?:#.*)?")


def name_of(url: str) -> str:
    """Such as kubekey#2019, loader.go or kubesphere.io."""
    if not (parts := _PUBLIC.fullmatch(url)):
        return url
    host, path = parts[1], [unquote(step) for step in (parts[2] or "").split("/") if step]
    match path if host == "github.com" else []:
        case [_, repository, "issues" | "pull" | "discussions", number, *_]:
            return f"{repository}#{number}"
        case [_, repository, "commit", commit]:
            return f"{repository}@{commit[:7]}"
        case [_, repository, "releases", "tag", tag]:
            return f"{repository} {tag}"
        case [_, _, "blob" | "tree", _, *_, name]:
            return name
        case [_, repository, *_]:
            return repository
    return host


def is_web(url: str) -> bool:
    return url.startswith(("https://", "http://"))

"""Whether a message asks for a plan. In doubt it does not, and is diagnosed."""

from __future__ import annotations

import re
from functools import cache

from bot.installs.planning.wishes import Heard, Wishes, read_wishes
from knowledge.installers import request_words

LONGEST_REQUEST = 700
MOST_SPARE_WORDS = 4


@cache
def _any_of(name: str) -> re.Pattern[str]:
    words = sorted(request_words(name), key=len, reverse=True)
    forms = (re.escape(word).replace("_", " ").replace(r"\*", "[a-z]*") for word in words)
    return re.compile(
        "|".join(f"(?<![a-z]){form}(?![a-z0-9])" if form.isascii() else form for form in forms)
    )


def _spare_words(rest: str) -> int:
    spare = _any_of("plain").sub(" ", rest)
    return len(re.findall("[a-z][a-z0-9]*|[一-鿿]{1,2}", spare))


def _heard(text: str) -> Heard | None:
    try:
        heard = read_wishes(text) if len(text) <= LONGEST_REQUEST else None
    except ValueError:
        return None
    return None if not heard or _any_of("otherwise").search(heard.rest) else heard


def wanted_plan(text: str) -> Wishes | None:
    if not _any_of("asking").search(text[:LONGEST_REQUEST].lower()) or not (heard := _heard(text)):
        return None
    wishes = heard.wishes
    stated = wishes.model_dump(exclude_none=True, exclude={"goal", "in_china"})
    names_it = re.search(r"kubesphere|\bks\b|cluster|集群", heard.rest)
    has_size = wishes.control_planes or wishes.nodes or wishes.highly_available or wishes.network
    has_layout = wishes.control_planes and wishes.workers
    if not (wishes.goal or has_layout or (names_it and wishes.nodes)):
        return None
    # The more that a message says of the install, the surer it is that a plan is wanted.
    sureness = len(stated) - 1 + bool(names_it and has_size) + bool(has_layout or wishes.current)
    if _spare_words(heard.rest) > min(MOST_SPARE_WORDS, max(0, sureness)):
        return None
    if wishes.goal == "upgrade":
        # Kubernetes, KubeKey and the 3.x line are upgraded in other ways.
        is_ours = (
            (wishes.kubesphere or wishes.current or "") >= "3.4"
            if wishes.kubesphere or wishes.current
            else "kubesphere" in heard.rest
        )
        return (
            wishes
            if is_ours and (wishes.kubesphere or "4") >= "4" and not wishes.kubernetes
            else None
        )
    if wishes.goal == "add-node":
        return wishes
    is_of_the_old_stack = (wishes.kubesphere or "4") < "4" or wishes.kubekey == "3"
    return wishes if (names_it or has_size) and not is_of_the_old_stack else None


def added_wishes(text: str) -> Wishes | None:
    """What a message adds to a plan, if that is all that it does."""
    heard = _heard(text)
    says_something = heard and heard.wishes.model_dump(exclude_none=True, exclude={"goal"})
    return heard.wishes if heard and says_something and _spare_words(heard.rest) <= 1 else None

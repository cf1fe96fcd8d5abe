"""What a plan must know, and what it assumes when nobody is there to ask."""

from __future__ import annotations

from typing import NamedTuple

from bot.installs.planning.wishes import Wishes


class Question(NamedTuple):
    name: str
    # The first is the default.
    options: dict[str, Wishes]


_SIZE = Question(
    "size",
    {
        "one": Wishes(control_planes=1, workers=0),
        "1+2": Wishes(control_planes=1, workers=2),
        "3": Wishes(control_planes=3, workers=0),
        "3+3": Wishes(control_planes=3, workers=3),
    },
)
_NETWORK = Question(
    "network",
    {
        "open": Wishes(network="open"),
        "china": Wishes(network="china"),
        "offline": Wishes(network="offline"),
    },
)
_BALANCER = Question(
    "balancer",
    {
        "built-in": Wishes(balancer="built-in"),
        "kube-vip": Wishes(balancer="kube-vip"),
        "external": Wishes(balancer="external"),
    },
)
_KUBEKEY = Question("kubekey", {"4": Wishes(kubekey="4"), "3": Wishes(kubekey="3")})
_CURRENT = Question(
    "current",
    {"3.4": Wishes(current="3.4"), "4.1": Wishes(current="4.1"), "older": Wishes(current="3.3")},
)
QUESTIONS = {
    question.name: question for question in (_SIZE, _NETWORK, _BALANCER, _KUBEKEY, _CURRENT)
}


def layout(wishes: Wishes) -> tuple[int, int] | None:
    """How many control planes and how many workers, if the wishes tell."""
    total, is_ha = (
        wishes.nodes or len(wishes.addresses or ()),
        wishes.highly_available or wishes.balancer in ("kube-vip", "external"),
    )
    if wishes.control_planes:
        workers = (
            max(0, total - wishes.control_planes) if wishes.workers is None else wishes.workers
        )
        return wishes.control_planes, workers
    if wishes.workers is not None:
        return 3 if is_ha else 1, wishes.workers
    if total:
        masters = (
            3 if total >= 3 and (is_ha or (total >= 5 and wishes.highly_available is None)) else 1
        )
        return masters, total - masters
    return (3, 0) if is_ha else None


def next_question(wishes: Wishes) -> Question | None:
    """No goal has more than three."""
    if wishes.goal == "add-node":
        return None if wishes.kubekey else _KUBEKEY
    if wishes.goal == "upgrade" and wishes.current in (None, "3", "4"):
        return _CURRENT
    size = layout(wishes) if wishes.goal in (None, "new") else (1, 0)
    if not size:
        return _SIZE
    if not wishes.network:
        return _NETWORK
    return _BALANCER if size[0] > 1 and not wishes.balancer else None

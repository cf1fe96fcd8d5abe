"""Facts from `ip route` and `ip link`. Input is lower case."""

from __future__ import annotations

import re
from ipaddress import IPv4Network
from typing import Any

from knowledge.lexicon import words

MOST_ROUTES = 200
# What each kind of tunnel adds to a packet.
OVERHEAD = {"tunl0": 20, "flannel.1": 50, "vxlan.calico": 50}

_ROUTE = re.compile(r"^(blackhole )?([\d.]{7,15}/\d\d?) (?:via \S+ )?(?:dev (\S+))?(.*)", re.M)
_LINK = re.compile(r"^(?:\d+: )?([\w.-]+)(?:@\S+)?: (<[^>\n]*> )?mtu (\d{3,5})\b", re.M)
_OF_PODS, _CARDS = tuple(words("pod_devices")), tuple(words("cards"))


def read_routes(text: str) -> dict[str, Any]:
    """A network of the node's own that is as narrow as a pod range takes that range's traffic."""
    pods, own = [], []
    for blackhole, prefix, device, rest in _ROUTE.findall(text)[:MOST_ROUTES]:
        try:
            network = IPv4Network(prefix, strict=False)
        except ValueError:
            continue
        if (blackhole and "proto" in rest) or device.startswith(_OF_PODS):
            pods.append(network)
        elif "src " in rest:
            own.append(network)
    shadowed = sum(any(lan.subnet_of(block) for lan in own) for block in pods)
    return {"pod_routes_shadowed": shadowed} if pods or own else {}


def read_links(text: str) -> dict[str, Any]:
    """Which card carries the tunnel is not known, so the roomiest is taken."""
    up = {
        name: int(mtu)
        for name, flags, mtu in _LINK.findall(text)
        if not flags or re.search(r"\bup\b", flags)
    }
    cards = [mtu for name, mtu in up.items() if name.startswith(_CARDS)]
    if not cards:
        return {}
    needed = [up[name] + overhead for name, overhead in OVERHEAD.items() if name in up]
    return {"mtu": max(cards), "mtu_excess": max([max(cards), *needed]) - max(cards)}

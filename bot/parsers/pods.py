"""Rows of `kubectl get pods`."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

_ROW = re.compile(
    r"^[ \t]*(?:(?P<namespace>[a-z][a-z0-9-]*)[ \t]+)?(?:pod/)?(?P<name>[a-z][a-z0-9.-]*)[ \t]+"
    r"(?P<ready>\d+)/(?P<wanted>\d+)[ \t]+(?P<status>[a-z][a-z:/0-9]+)(?:[ \t]+(?P<restarts>\d+)\b.*|[ \t]*$)",
    re.MULTILINE,
)
_READY = re.compile(r"/\d+[ \t]+[a-z]")
_TROUBLED = ("backoff", "pending", "error", "creating", "pull", "evicted")


class Pod(NamedTuple):
    namespace: str | None
    name: str
    status: str
    restarts: int
    healthy: bool
    row: str


def read_pods(text: str, lower: str) -> list[Pod]:
    """Of a pod that is listed again, the later row, unless it was crashing: that comes and goes."""
    pods: dict[tuple[str | None, str], Pod] = {}
    for row in _ROW.finditer(lower) if _READY.search(lower) else ():
        namespace, name, ready, wanted, status, restarts = row.groups()
        was_crashing = (old := pods.get((namespace, name))) and old.status == "crashloopbackoff"
        # A row that is cut short is told from a sentence by its status.
        if (restarts or status.endswith(_TROUBLED)) and not was_crashing:
            is_well = status == "completed" or (status == "running" and ready == wanted)
            quote = " ".join(text[row.start() : row.end()].split())[:240]
            pods[namespace, name] = Pod(
                namespace, name, status, int((restarts or "0")[:9]), is_well, quote
            )
    return list(pods.values())


def pod_facts(pods: list[Pod]) -> dict[str, Any]:
    def called(*starts: str) -> list[Pod]:
        return [pod for pod in pods if pod.name.startswith(starts)]

    failing = [pod.name for pod in pods if not pod.healthy][:20]
    facts: dict[str, Any] = {"pods": len(pods), "failing_pods": failing} if pods else {}
    if leaders := called("kube-controller-manager", "kube-scheduler"):
        facts["control_plane_restarts"] = max(pod.restarts for pod in leaders)
    if servers := called("kube-apiserver-"):
        facts["control_planes"] = len(servers)
    for balancer in ("haproxy", "kube-vip"):
        if any(pod.namespace in (None, "kube-system") for pod in called(f"{balancer}-")):
            facts["load_balancer"] = balancer
    return facts


def pod_values(pods: list[Pod]) -> dict[str, str]:
    """The first failing pod, for commands."""
    pod = next((pod for pod in pods if not pod.healthy), None)
    values = {"POD": pod.name, "NAMESPACE": pod.namespace} if pod else {}
    return {name: value for name, value in values.items() if value}

"""Rows of `kubectl get pods`."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from knowledge.matching.folding import lower_in_place

_ROW = re.compile(
    r"^[ \t]*(?:(?P<namespace>[a-z][a-z0-9-]*)[ \t]+)?(?:pod/)?(?P<name>[a-z][a-z0-9.-]*)[ \t]+"
    r"(?P<ready>\d+)/(?P<wanted>\d+)[ \t]+(?P<status>[a-z][a-z:/0-9]+)(?:[ \t]+(?P<restarts>\d+)\b.*|[ \t]*$)",
    re.MULTILINE,
)
_TROUBLED = ("backoff", "pending", "error", "creating", "pull", "evicted")


class Pod(NamedTuple):
    namespace: str | None
    name: str
    status: str
    restarts: int
    healthy: bool
    row: str


def read_pods(text: str) -> list[Pod]:
    """Of a pod that is listed again, the later row, unless it was crashing: that comes and goes."""
    pods: dict[tuple[str | None, str], Pod] = {}
    for pod in _rows(text):
        if (key := (pod.namespace, pod.name)) not in pods or pods[key].status != "crashloopbackoff":
            pods[key] = pod
    return list(pods.values())


def _rows(text: str) -> list[Pod]:
    return [
        Pod(
            row["namespace"],
            row["name"],
            row["status"],
            int((row["restarts"] or "0")[:9]),
            row["status"] == "completed"
            or (row["status"] == "running" and row["ready"] == row["wanted"]),
            " ".join(text[row.start() : row.end()].split())[:240],
        )
        for row in _ROW.finditer(lower_in_place(text))
        # A row that is cut short is told from a sentence by its status.
        if row["restarts"] or row["status"].endswith(_TROUBLED)
    ]


def pod_facts(pods: list[Pod]) -> dict[str, Any]:
    facts: dict[str, Any] = {}
    leaders = [
        pod for pod in pods if pod.name.startswith(("kube-controller-manager", "kube-scheduler"))
    ]
    if leaders:
        facts["control_plane_restarts"] = max(pod.restarts for pod in leaders)
    if servers := sum(pod.name.startswith("kube-apiserver-") for pod in pods):
        facts["control_planes"] = servers
    for balancer in ("haproxy", "kube-vip"):
        if any(
            pod.name.startswith(f"{balancer}-") and pod.namespace in (None, "kube-system")
            for pod in pods
        ):
            facts["load_balancer"] = balancer
    if pods:
        facts["pods"] = len(pods)
        facts["failing_pods"] = [pod.name for pod in pods if not pod.healthy][:20]
    return facts


def pod_values(pods: list[Pod]) -> dict[str, str]:
    """The first failing pod, for commands."""
    pod = next((pod for pod in pods if not pod.healthy), None)
    values = {"POD": pod.name, "NAMESPACE": pod.namespace} if pod else {}
    return {name: value for name, value in values.items() if value}

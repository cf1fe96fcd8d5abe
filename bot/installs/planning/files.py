"""The files of a plan. None holds a password: hosts are reached by key."""

from __future__ import annotations

from ipaddress import ip_address
from typing import Any, NamedTuple

import yaml

from bot.installs.planning.wishes import Wishes
from bot.installs.rules import addresses
from knowledge.installers import stacks

# In the range that is set aside for documentation.
FIRST_EXAMPLE, EXAMPLE_BALANCER = ip_address("192.0.2.11"), "192.0.2.10"
OWN_REGISTRY, REGISTRY_HOST = "dockerhub.kubekey.local", "registry1"
_HEAD = {"apiVersion": "kubekey.kubesphere.io/v1"}


class Machines(NamedTuple):
    masters: list[str]
    workers: list[str]
    # By name. Empty when the one node is the machine that kk runs on.
    addresses: dict[str, str]


def as_yaml(document: dict[str, Any]) -> str:
    return yaml.safe_dump(document, sort_keys=False)


def with_addresses(names: list[str], wishes: Wishes) -> dict[str, str]:
    given = wishes.addresses or []
    examples = (str(FIRST_EXAMPLE + n) for n in range(2 * len(names)))
    return dict(zip(names, [*given, *(e for e in examples if e not in given)], strict=False))


def inventory_hosts(hosts: dict[str, str], wishes: Wishes) -> dict[str, Any]:
    return {
        name: {
            "connector": {
                "type": "ssh",
                "host": address,
                "port": 22,
                "user": wishes.user or "root",
            },
            "internal_ipv4": address,
        }
        for name, address in hosts.items()
    }


def inventory(machines: Machines, wishes: Wishes) -> str:
    masters = machines.masters
    groups = {
        "k8s_cluster": {"groups": ["kube_control_plane", "kube_worker"]},
        "kube_control_plane": {"hosts": list(masters)},
        # A control plane runs workloads only if it is a worker too.
        "kube_worker": {"hosts": list(machines.workers or masters)},
        "etcd": {"hosts": masters[: min(5, len(masters) - 1 + len(masters) % 2)]},
    }
    if REGISTRY_HOST in machines.addresses:
        groups["image_registry"] = {"hosts": [REGISTRY_HOST]}
    spec = {"hosts": inventory_hosts(machines.addresses, wishes), "groups": groups}
    return as_yaml({**_HEAD, "kind": "Inventory", "metadata": {"name": "default"}, "spec": spec})


def config(machines: Machines, wishes: Wishes, kubernetes: str) -> str:
    address = wishes.balancer_address or EXAMPLE_BALANCER
    endpoints: dict[str | None, dict[str, Any]] = {
        "built-in": {"type": "haproxy"},
        "kube-vip": {"type": "kube-vip", "kube_vip": {"address": address}},
        "external": {"type": "local", "local": {"address": address}},
    }
    endpoint = endpoints.get(
        wishes.balancer if len(machines.masters) > 1 else None, {"type": "local"}
    )
    pods, services = addresses.free_ranges(
        n for a in (address, *machines.addresses.values()) for n in addresses.networks(a)
    )
    spec: dict[str, Any] = {
        "zone": "cn" if wishes.in_china else "",
        "kubernetes": {"kube_version": kubernetes, "control_plane_endpoint": endpoint},
        "cri": {"container_manager": wishes.runtime or "containerd"},
        "cni": {"type": wishes.plugin or "calico", "pod_cidr": pods, "service_cidr": services},
        "storage_class": {"local": {"enabled": True, "default": True}},
    }
    if wishes.network == "offline":
        spec["image_registry"] = {"type": "harbor", "auth": {"registry": OWN_REGISTRY}}
    if is_unlisted(wishes):
        spec["cluster_require"] = {"allow_unsupported_distribution_setup": True}
    return as_yaml({**_HEAD, "kind": "Config", "spec": spec})


def is_unlisted(wishes: Wishes) -> bool:
    return bool(wishes.system) and str(wishes.system).split()[0] not in stacks().systems


def package_disc(wishes: Wishes) -> str | None:
    discs = stacks().package_discs
    return next(
        (disc for name, disc in discs.items() if (wishes.system or "").startswith(name)), None
    )


def package(wishes: Wishes, kubernetes: str) -> str:
    """It ends with an empty list, to which the plan appends the chart's images."""
    download = {
        "arch": [wishes.arch or "amd64"],
        "kubernetes": {"kube_version": [kubernetes]},
        "cni": {"type": [wishes.plugin or "calico"]},
        # Harbor runs on Docker.
        "cri": {"container_manager": ["containerd", "docker"]},
        "storage_class": {"local": {"enabled": True}},
        "image_registry": {"type": ["harbor"]},
        "iso": list(filter(None, [package_disc(wishes)])),
    }
    spec = {"zone": "cn" if wishes.in_china else "", "download": download}
    return as_yaml({**_HEAD, "kind": "Config", "spec": spec}) + "    images:\n      manifests:\n"


def values(registry: str, is_highly_available: bool) -> str:
    chosen: dict[str, Any] = {
        "global": {"imageRegistry": registry},
        "extension": {"imageRegistry": registry},
    }
    if is_highly_available:
        chosen |= {"ha": {"enabled": True}, "redisHA": {"enabled": True}}
    return as_yaml(chosen)

"""KubeKey 3's Cluster, and the ClusterConfiguration that may follow it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from bot.installs.config import facts_of
from bot.installs.config_lines import is_masked
from bot.installs.document import Document, dig
from bot.installs.problem import ConfigProblem, lines_for, nearest
from bot.installs.rules import addresses
from bot.installs.rules.keys import check_choice
from knowledge.installers import limits
from knowledge.model.conditions import holds, version_key
from knowledge.model.facts import Facts

_CHOICES = {
    "network.plugin": ("calico", "flannel", "cilium", "kubeovn", "hybridnet", "none"),
    "kubernetes.containerManager": ("containerd", "docker", "crio", "isula"),
    "kubernetes.proxyMode": ("ipvs", "iptables", "nftables"),
    "controlPlaneEndpoint.internalLoadbalancer": ("haproxy", "kube-vip"),
    "etcd.type": ("kubekey", "kubeadm", "external"),
}
_RANGES = ("network.kubePodsCIDR", "network.kubeServiceCIDR")
_DEVELOPMENT_RELEASE = re.compile(r"nightly-.*|latest|master|.*release.*")


def check_cluster(cluster: Document, facts: Facts) -> Iterator[ConfigProblem]:
    if cluster.has_head and not dig(cluster.data, "metadata", "name"):
        yield ConfigProblem(
            "missing-setting", "metadata.name", lines_for({"name": "sample"}, "metadata")
        )
    if cluster.has_head and cluster.data.get("kind") != "Cluster":
        yield ConfigProblem("missing-setting", "kind: Cluster", "kind: Cluster")
    if not isinstance(dig(cluster.data, "spec"), dict):
        return
    for path, choices in _CHOICES.items():
        yield from check_choice(cluster, path, choices)
    yield from _hosts(cluster)
    yield from _roles(cluster)
    yield from _endpoint(cluster)
    # A default holds only where the paste would have shown another value.
    gets_that_far = any(key in cluster.data["spec"] for key in ("network", "registry", "addons"))
    nodes = [host.get("internalAddress") or host.get("address") for host in cluster.host_list]
    yield from addresses.check_ranges(
        cluster, _RANGES, nodes, gets_that_far and cluster.shows_all("network")
    )
    is_today = not (
        holds("kubekey < 3.1", facts) or str(cluster.data.get("apiVersion")).endswith("v1alpha1")
    )
    if (
        is_today
        and cluster.shown("kubernetes.type") in ("", "kubernetes")
        and isinstance(cluster.get("kubernetes.version"), str)
    ):
        yield from check_kubernetes(cluster.shown("kubernetes.version"), "kubernetes.version")


def check_kubernetes(version: str, path: str) -> Iterator[ConfigProblem]:
    if not version or re.search(r"-k[38][se]", version):
        return
    key, runs = version_key(version), limits().kubekey3.kubernetes
    if len(key) == 3 and any(version_key(low) <= key <= version_key(high) for low, high in runs):
        return
    not_newer = [high for _, high in runs if version_key(high)[:2] <= key[:2]]
    kind = "version-unknown" if not_newer or len(key) < 2 else "version-too-old"
    right = (
        not_newer[-1] if not_newer else next(high for _, high in runs if high.startswith("1.21"))
    )
    fix = lines_for({path: f"v{right}"}, "spec" if "." in path else "")
    yield ConfigProblem(kind, f"Kubernetes {version} (KubeKey 3.1)", fix)


def _place(host: dict[str, Any], key: str) -> tuple[str, str] | None:
    """What no other host may share, if the paste shows it."""
    value = host.get(key)
    if not value or is_masked(value) or not (key == "name" or addresses.is_real_address(value)):
        return None
    if key != "address":
        return str(value), ""
    # Hosts behind one forwarded address differ by SSH port, which may be masked or elided.
    port = host.get("port", "..." if any(map(is_masked, host)) else 22)
    return None if is_masked(port) else (str(value), str(port))


def _hosts(cluster: Document) -> Iterator[ConfigProblem]:
    hosts = cluster.host_list
    if not cluster.get("hosts") and cluster.shows_all("hosts") and cluster.get("roleGroups"):
        yield ConfigProblem(
            "missing-setting",
            "hosts",
            "spec:\n  hosts:\n  - {name: <name>, address: <address>, internalAddress: <address>}",
        )
    for key in ("name", "internalAddress", "address"):
        yield from addresses.check_repeats(key, filter(None, (_place(host, key) for host in hosts)))
    names = [str(name) for host in hosts if not is_masked(name := host.get("name", ""))]
    yield from addresses.check_names(filter(None, names), "name: {}")
    for host in hosts:
        name, internal = host.get("name"), host.get("internalAddress")
        if internal and not is_masked(internal) and not addresses.is_address(internal):
            yield ConfigProblem(
                "invalid-address",
                f"{name}: internalAddress: {internal}",
                "internalAddress: <address>",
            )
        elif not (internal or host.get("address")) and cluster.shows_all("hosts"):
            yield ConfigProblem("missing-setting", f"{name}: address", "address: <address>")
        if (arch := host.get("arch")) and not is_masked(arch) and arch not in ("amd64", "arm64"):
            yield ConfigProblem(
                "invalid-value",
                f"{name}: arch: {arch} ∉ amd64, arm64",
                f"arch: {'arm64' if 'ar' in str(arch) else 'amd64'}",
            )
    # A role may name a host that was masked or left out.
    if names and len(names) == len(hosts) and cluster.shows_all("hosts"):
        yield from _unknown_hosts(cluster, names)


def _unknown_hosts(cluster: Document, known: list[str]) -> Iterator[ConfigProblem]:
    for role, names in cluster.roles.items():
        unknown = [name for name in names if name not in known and not is_masked(name)]
        is_cut = unknown and unknown[-1] == names[-1] and not cluster.shows_role(role)
        if is_cut and any(name.startswith(unknown[-1]) for name in known):
            unknown.pop()
        if unknown:
            fix = lines_for({f"roleGroups.{role}": known_only(names, known)})
            yield ConfigProblem("unknown-host", f"roleGroups.{role}: {', '.join(unknown)}", fix)


def known_only(names: list[str], known: list[str]) -> list[str]:
    """With each unknown name as the host that it misspells, or else left out."""
    spare = [name for name in known if name not in names]
    meant = (name if name in known else nearest(name, spare, 85) for name in names[:50])
    return list(dict.fromkeys(filter(None, meant))) or ["<name>"]


def _roles(cluster: Document) -> Iterator[ConfigProblem]:
    roles, is_own_etcd = cluster.roles, cluster.get("etcd.type") in (None, "", "kubekey")
    first = [str(host.get("name")) for host in cluster.host_list[:1]]
    masters, members = roles.get("control-plane", []), roles.get("etcd", [])
    # A list of the wrong type has been named already.
    is_listed = not any(
        isinstance(cluster.get(f"roleGroups.{role}"), str)
        for role in ("etcd", "master", "control-plane")
    )
    if first and is_listed and not cluster.is_abridged and (roles or cluster.shows_all("hosts")):
        is_sure = cluster.shows_all("roleGroups")
        if not masters:
            yield ConfigProblem(
                "no-role",
                "roleGroups.control-plane",
                lines_for({"roleGroups.control-plane": first}),
                is_sure,
            )
        if not members and is_own_etcd:
            yield ConfigProblem(
                "no-role",
                "roleGroups.etcd",
                lines_for({"roleGroups.etcd": odd(masters) or first}),
                is_sure,
            )
    if members and len(members) % 2 == 0 and cluster.shows_role("etcd") and is_own_etcd:
        fix = lines_for({"roleGroups.etcd": odd(members)})
        yield ConfigProblem("even-etcd", f"roleGroups.etcd: {', '.join(members)}", fix, False)
    if (
        cluster.get("etcd.type") == "external"
        and not cluster.get("etcd.external.endpoints")
        and cluster.shows_all("etcd")
        and not cluster.is_abridged
    ):
        yield ConfigProblem(
            "missing-setting",
            "etcd.external.endpoints",
            lines_for({"etcd.external.endpoints": ["https://<address>:2379"]}),
        )


def odd(members: list[str]) -> list[str]:
    return members if len(members) % 2 else members[:-1]


def _endpoint(cluster: Document) -> Iterator[ConfigProblem]:
    balancer, address = (
        facts_of(cluster)["load_balancer"],
        cluster.get("controlPlaneEndpoint.address"),
    )
    own = {
        str(host.get(key)) for host in cluster.host_list for key in ("address", "internalAddress")
    }
    built_in = lines_for(
        {"controlPlaneEndpoint": {"internalLoadbalancer": "haproxy", "address": ""}}
    )
    is_empty = not address and (address == "" or cluster.shows_all("controlPlaneEndpoint"))
    if balancer == "haproxy" and address:
        yield ConfigProblem(
            "load-balancer-conflict", f"internalLoadbalancer: haproxy, address: {address}", built_in
        )
    elif balancer == "kube-vip" and (
        is_empty or (addresses.is_real_address(address) and address in own)
    ):
        fix = lines_for({"controlPlaneEndpoint.address": "<a free address>"})
        yield ConfigProblem(
            "vip-address", f"internalLoadbalancer: kube-vip, address: {address or '∅'}", fix
        )
    # A paste that stops before controlPlaneEndpoint, or skips it, says nothing of it.
    is_absent = (
        (cluster.get("kubernetes") or cluster.get("network"))
        and cluster.shows_all("controlPlaneEndpoint")
        and not cluster.get("controlPlaneEndpoint")
    )
    masters = [name for name in cluster.roles.get("control-plane", []) if not is_masked(name)]
    if len(masters) > 1 and (balancer == "none" or is_absent):
        yield ConfigProblem(
            "no-load-balancer", f"roleGroups.control-plane: {', '.join(masters)}", built_in, False
        )


def check_installer(installer: Document, follows_a_cluster: bool) -> Iterator[ConfigProblem]:
    version, known = (
        dig(installer.data, "metadata", "labels", "version"),
        limits().kubekey3.kubesphere,
    )
    fix = lines_for({"labels.version": known[-1]}, "metadata")
    if version is None:
        if follows_a_cluster and installer.has_head and dig(installer.data, "spec"):
            yield ConfigProblem("missing-setting", "metadata.labels.version", fix)
    elif not is_masked(version) and not _DEVELOPMENT_RELEASE.fullmatch(str(version)):
        key = version_key(str(version))
        if key >= (4,):
            yield ConfigProblem("kubesphere-version-unknown", f"version: {version}")
        elif follows_a_cluster and key not in map(version_key, known):
            yield ConfigProblem("version-unknown", f"KubeSphere {version}", fix)

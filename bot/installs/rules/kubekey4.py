"""KubeKey 4's Inventory and Config."""

from __future__ import annotations

import re
from collections.abc import Iterator

from bot.installs.config_lines import is_masked
from bot.installs.document import Document, dig, items, mapping
from bot.installs.problem import ConfigProblem, lines_for, nearest
from bot.installs.rules import addresses
from bot.installs.rules.keys import check_choice
from bot.installs.rules.kubekey3 import known_only, odd
from knowledge.installers import limits
from knowledge.model.conditions import holds, version_key
from knowledge.model.facts import Facts

ENDPOINT = "kubernetes.control_plane_endpoint"
_ROLES = ("kube_control_plane", "kube_worker")
_GROUPS = ("k8s_cluster", *_ROLES, "etcd", "image_registry", "nfs")
_RANGES = ("cni.pod_cidr", "cni.service_cidr")
_PLUGINS = ("calico", "cilium", "flannel", "hybridnet", "none")
_CHOICES = {
    "cri.container_manager": ("containerd", "docker"),
    "etcd.deployment_type": ("external", "internal"),
    "cni.multi_cni": ("none", "multus", "spiderpool"),
    "kubernetes.kube_proxy.mode": ("ipvs", "iptables", "nftables"),
    "image_registry.type": ("harbor", "docker-registry"),
}
_PACKAGE_CHOICES = {
    "download.arch": ("amd64", "arm64"),
    "download.cni.type": (*_PLUGINS, "kubeovn"),
    "download.cri.container_manager": _CHOICES["cri.container_manager"],
    "download.image_registry.type": _CHOICES["image_registry.type"],
}


def check_inventory(inventory: Document) -> Iterator[ConfigProblem]:
    hosts = {name: host for name, host in inventory.hosts.items() if not is_masked(name)}
    yield from addresses.check_names(hosts, "{}:")
    internal = [host.get("internal_ipv4") for host in hosts.values()]
    yield from addresses.check_repeats(
        "internal_ipv4", [(str(a), "") for a in internal if addresses.is_real_address(a)]
    )
    for name, host in hosts.items():
        address, reached_at = host.get("internal_ipv4"), dig(host, "connector", "host")
        if address and not is_masked(address) and not addresses.is_address(address):
            yield ConfigProblem(
                "invalid-address", f"{name}: internal_ipv4: {address}", "internal_ipv4: <address>"
            )
        is_whole = not inventory.is_abridged and inventory.shows_all(f"hosts.{name}")
        if is_whole and name != "localhost" and not (address or host.get("internal_ipv6")):
            right = dig(host, "connector", "internal_ipv4") or (
                reached_at if addresses.is_address(reached_at) else "<address>"
            )
            yield ConfigProblem(
                "no-internal-address", name, lines_for({"hosts": {name: {"internal_ipv4": right}}})
            )
    if not inventory.is_abridged and not isinstance(inventory.get("hosts"), list):
        yield from _groups(inventory)


def _groups(inventory: Document) -> Iterator[ConfigProblem]:
    groups, known = mapping(inventory.get("groups")), [*inventory.hosts, "localhost"]
    for group, content in groups.items():
        names = [str(name) for name in items(dig(content, "hosts"))]
        unknown = [name for name in names if name not in known and not is_masked(name)]
        if unknown and not any(map(is_masked, known)):
            fix = lines_for({f"groups.{group}.hosts": known_only(names, known)})
            yield ConfigProblem("unknown-host", f"groups.{group}: {', '.join(unknown)}", fix)
        if group not in _GROUPS and (meant := nearest(group, set(_GROUPS) - groups.keys(), 75)):
            yield ConfigProblem(
                "unknown-key", f"groups.{group}", lines_for({f"groups.{meant}": content}), False
            )
    # `kk init registry` takes an inventory with no cluster in it.
    is_for_a_registry = "image_registry" in groups and groups.keys().isdisjoint(
        ("k8s_cluster", *_ROLES)
    )
    if is_for_a_registry or any(
        isinstance(dig(content, "hosts"), str) for content in groups.values()
    ):
        return
    masters, members = inventory.members(_ROLES[0]), inventory.members("etcd")
    for group, suggested in ((_ROLES[0], known[:1]), ("etcd", odd(masters) or known[:1])):
        if not inventory.members(group):
            yield ConfigProblem(
                "no-role", f"groups.{group}", lines_for({f"groups.{group}.hosts": suggested})
            )
    in_cluster = inventory.members("k8s_cluster")
    if left_out := [
        name for role in _ROLES for name in inventory.members(role) if name not in in_cluster
    ]:
        fix = lines_for({"groups.k8s_cluster.groups": list(_ROLES)})
        yield ConfigProblem(
            "missing-setting", f"groups.k8s_cluster: {', '.join(dict.fromkeys(left_out))}", fix
        )
    if members and len(members) % 2 == 0 and not any(map(is_masked, members)):
        yield ConfigProblem(
            "even-etcd",
            f"groups.etcd: {', '.join(members)}",
            lines_for({"groups.etcd.hosts": odd(members)}),
        )
    if len(servers := inventory.members("nfs")) > 1:
        yield ConfigProblem(
            "invalid-value",
            f"groups.nfs: {len(servers)} > 1",
            lines_for({"groups.nfs.hosts": servers[:1]}),
        )


def check_config(config: Document, inventory: Document, facts: Facts) -> Iterator[ConfigProblem]:
    for path, choices in _CHOICES.items():
        yield from check_choice(config, path, choices)
    # The check before the install knows only kube-ovn, and the install only kubeovn.
    allowed = map(str, items(config.get("cluster_require.require_network_plugin")))
    yield from check_choice(config, "cni.type", (*_PLUGINS, *allowed))
    nodes = [host.get("internal_ipv4") for host in inventory.hosts.values()]
    yield from _endpoint(config, inventory, facts)
    yield from addresses.check_ranges(
        config, _RANGES, nodes, bool(config.data) and not config.is_abridged
    )
    yield from _network(config)
    if version := config.shown("kubernetes.kube_version"):
        yield from list(_kubernetes(version, "kubernetes.kube_version")) or _components(
            config, version
        )
    yield from _package(config)


def _endpoint(config: Document, inventory: Document, facts: Facts) -> Iterator[ConfigProblem]:
    kind, vip = config.shown(f"{ENDPOINT}.type"), config.get(f"{ENDPOINT}.kube_vip.address")
    if kind != "kube_vip":
        yield from check_choice(config, f"{ENDPOINT}.type", ("local", "kube-vip", "haproxy"))
    elif not holds("kubekey < 4.0.5", facts):
        yield ConfigProblem(
            "vip-type-renamed", "type: kube_vip", lines_for({f"{ENDPOINT}.type": "kube-vip"})
        )
    own = {name: host.get("internal_ipv4") for name, host in inventory.hosts.items()}
    if kind in ("kube-vip", "kube_vip"):
        is_unusable = not is_masked(vip) and (not addresses.is_address(vip) or vip in own.values())
        if is_unusable and (vip is not None or not config.is_abridged):
            fix = lines_for({f"{ENDPOINT}.kube_vip.address": "<a free address>"})
            yield ConfigProblem("vip-address", f"kube_vip.address: {vip or '∅'}", fix)
    masters, external = inventory.members(_ROLES[0]), config.get(f"{ENDPOINT}.local.address")
    # With `local`, a control plane talks to itself, and a worker to the first control plane alone.
    depends_on_one = (
        external in [own.get(name, "") for name in masters]
        if external
        else set(inventory.members(_ROLES[1])) - set(masters)
    )
    if (
        kind in ("", "local")
        and len(masters) > 1
        and depends_on_one
        and not config.is_abridged
        and config.get(f"{ENDPOINT}.port") in (None, 6443)
    ):
        detail = f"kube_control_plane: {', '.join(masters)}; type: local"
        yield ConfigProblem(
            "no-load-balancer", detail, lines_for({f"{ENDPOINT}.type": "haproxy"}), False
        )


def _network(config: Document) -> Iterator[ConfigProblem]:
    for path in _RANGES:
        found = addresses.networks(config.shown(path))
        if len(found) > 1 and [network.version for network in found] != [4, 6]:
            right = [next((str(n) for n in found if n.version == v), "") for v in (4, 6)]
            yield ConfigProblem(
                "invalid-range",
                f"{path}: {config.shown(path)} ≠ IPv4,IPv6",
                lines_for({path: ",".join(filter(None, right))}),
            )
    pods, mask = (
        config.get("kubernetes.kubelet.max_pods") or 110,
        config.get("cni.ipv4_mask_size") or 24,
    )
    if (
        isinstance(pods, int)
        and isinstance(mask, int)
        and 0 < mask <= 32
        and pods > 2 ** (32 - mask) - 2
    ):
        fix = lines_for({"cni.ipv4_mask_size": 32 - (pods + 1).bit_length()})
        yield ConfigProblem("too-many-pods", f"max_pods: {pods}, ipv4_mask_size: {mask}", fix)
    if config.get("cni.multi_cni") == "spiderpool" and config.shown("cni.type") not in (
        "",
        "calico",
        "cilium",
    ):
        yield ConfigProblem(
            "invalid-value",
            f"multi_cni: spiderpool, type: {config.shown('cni.type')} ∉ calico, cilium",
            lines_for({"cni.type": "calico"}),
        )


def _kubernetes(version: str, path: str) -> Iterator[ConfigProblem]:
    key, (oldest, newest) = version_key(version), map(version_key, limits().kubekey4.kubernetes)
    minor = min(max(key[:2], oldest), newest)
    last = {version_key(high)[:2]: version_key(high) for _, high in limits().kubekey3.kubernetes}
    is_ended = minor <= version_key(limits().kubekey4.last_ended) and key > last[minor]
    if minor != key[:2] or is_ended or not re.fullmatch(r"v\d+\.\d+\.\d+", version):
        is_whole = minor == key[:2] and len(key) == 3 and not is_ended
        right = "v" + ".".join(map(str, key if is_whole else last.get(minor, (*minor, 3))))
        fix = lines_for({path: [right] if path.startswith("download") else right})
        yield ConfigProblem(
            "version-too-old" if key[:2] < oldest else "version-unknown",
            f"Kubernetes {version} (KubeKey 4.0)",
            fix,
        )


def _components(config: Document, version: str) -> Iterator[ConfigProblem]:
    needs, key = limits().kubekey4, version_key(version)
    minimums = {
        "etcd.etcd_version": needs.oldest_etcd.get(version[1:])
        or needs.oldest_etcd[f"{key[0]}.{key[1]}"]
    }
    if config.shown("cri.container_manager") != "docker":
        minimums["cri.containerd_version"] = needs.oldest_containerd
    for path, oldest in minimums.items():
        if (stated := config.shown(path)) and version_key(stated) < version_key(oldest):
            yield ConfigProblem(
                "component-version", f"{path}: {stated} < {oldest}", lines_for({path: oldest})
            )
    plugin = config.shown("cni.type") or "calico"
    allowed, stated = needs.network_plugins.get(plugin), config.shown(f"cni.{plugin}_version")
    if (
        allowed
        and stated
        and version_key(allowed.get(".".join(stated.split(".")[:2]), "0")) < key[:2]
    ):
        fitting = [release for release, newest in allowed.items() if version_key(newest) >= key[:2]]
        fix = lines_for({f"cni.{plugin}_version": f"{fitting[-1]}.<patch>"})
        yield ConfigProblem("component-version", f"{plugin} {stated}, Kubernetes {version}", fix)


def _package(config: Document) -> Iterator[ConfigProblem]:
    for version in items(config.get("download.kubernetes.kube_version")):
        if not is_masked(version):
            yield from _kubernetes(str(version), "download.kubernetes.kube_version")
    for path, choices in _PACKAGE_CHOICES.items():
        listed = [str(value) for value in items(config.get(path)) if not is_masked(value)]
        if wrong := [value for value in listed if value not in choices]:
            fix = lines_for(
                {path: list(dict.fromkeys(nearest(value, choices) for value in listed))}
            )
            yield ConfigProblem(
                "invalid-value", f"{path}: {', '.join(wrong)} ∉ {', '.join(choices)}", fix
            )
    if (file := config.shown("download.artifact_file")) and not file.endswith((".tgz", ".tar.gz")):
        yield ConfigProblem("invalid-value", f"download.artifact_file: {file} ≠ *.tgz, *.tar.gz")
    if "://" in (registry := config.shown("image_registry.auth.registry")):
        yield ConfigProblem(
            "invalid-image",
            registry,
            lines_for({"image_registry.auth.registry": registry.partition("://")[2]}),
        )

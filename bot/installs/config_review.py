"""What is wrong with a configuration before anything has run."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from itertools import combinations
from typing import Any, NamedTuple

from bot.installs.config import Config, dig, enabled_components, hosts, role_groups
from bot.installs.config_lines import SPEC_KEYS, is_masked
from knowledge.model.conditions import holds
from knowledge.model.facts import Facts
from knowledge.safe_yaml import YamlTooComplex
from knowledge.tables import Tables

# Well-formed addresses that people write in place of their own.
STAND_IN_ADDRESSES = ("0.0.0.0", "1.1.1.1", "1.2.3.4", "111.111.111.111", "123.123.123.123")
DEFAULT_RANGES = {"kubePodsCIDR": "10.233.64.0/18", "kubeServiceCIDR": "10.233.0.0/18"}


class ConfigProblem(NamedTuple):
    kind: str
    # The values at fault, as the user wrote them.
    detail: str


def review(config: Config, facts: Facts, tables: Tables) -> list[ConfigProblem]:
    problems = [
        ConfigProblem(
            "yaml-too-complex" if isinstance(error, YamlTooComplex) else "yaml-syntax", str(error)
        )
        for error in config.errors
    ]
    misplaced = [
        f"metadata.{key}" for key in ("spec", *SPEC_KEYS) if dig(config.cluster, "metadata", key)
    ]
    if misplaced := misplaced + [key for key in SPEC_KEYS if dig(config.cluster, key)]:
        problems.append(ConfigProblem("spec-misindented", ", ".join(misplaced)))
    if isinstance(dig(config.cluster, "spec"), dict):
        problems += [
            *_hosts(config),
            *_ranges(config),
            *_topology(config, facts),
            *_runtime(facts, tables),
        ]
    # Memory cannot be added up over hosts that were left out.
    if config.shows_role("worker") and (facts.get("workers") or config.shows_all("hosts")):
        problems += review_size(enabled_components(config), facts, tables)
    if config.lines and facts.get("version_support") == "unsupported":
        pair = f"KubeSphere {facts['kubesphere']}, Kubernetes {facts['kubernetes']}"
        problems.append(ConfigProblem("version-unsupported", pair))
    return [ConfigProblem(kind, detail[:200]) for kind, detail in problems[:20]]


def _is_address(value: Any) -> bool:
    try:
        return str(ip_address(str(value).partition(",")[0])) not in STAND_IN_ADDRESSES
    except ValueError:
        return False


def _place(host: dict[str, Any], key: str) -> tuple[str, str] | None:
    """What no other host may share, if the paste shows it."""
    value = host.get(key)
    if not value or is_masked(value) or not (key == "name" or _is_address(value)):
        return None
    if key != "address":
        return str(value), ""
    # Hosts behind one forwarded address differ by SSH port, which may be masked or elided.
    port = host.get("port", "..." if any(map(is_masked, host)) else 22)
    return None if is_masked(port) else (str(value), str(port))


def _hosts(config: Config) -> Iterator[ConfigProblem]:
    spec = dig(config.cluster, "spec")
    for key in ("name", "internalAddress", "address"):
        places = Counter(filter(None, (_place(host, key) for host in hosts(spec))))
        if repeated := [value for (value, _), count in places.items() if count > 1]:
            yield ConfigProblem("duplicate-host", f"{key}: {', '.join(repeated)}")
    names = [str(name) for h in hosts(spec) if not is_masked(name := h.get("name", ""))]
    if capitals := [name for name in names if name != name.lower()]:
        yield ConfigProblem("capital-hostname", ", ".join(capitals))
    # A role may name a host that was masked or left out.
    if names and len(names) == len(hosts(spec)) and config.shows_all("hosts"):
        yield from _unknown_hosts(config, set(names))


def _unknown_hosts(config: Config, known: set[str]) -> Iterator[ConfigProblem]:
    for role, names in role_groups(dig(config.cluster, "spec")).items():
        unknown = [name for name in names if name not in known and not is_masked(name)]
        is_cut = unknown and unknown[-1] == names[-1] and not config.shows_role(role)
        if is_cut and any(name.startswith(unknown[-1]) for name in known):
            unknown.pop()
        if unknown:
            yield ConfigProblem("unknown-host", f"roleGroups.{role}: {', '.join(unknown)}")


def _networks(value: Any) -> Iterator[IPv4Network | IPv6Network]:
    for part in str(value).split(","):
        try:
            yield ip_network(part.strip(), strict=False)
        except ValueError:
            continue


def _ranges(config: Config) -> Iterator[ConfigProblem]:
    spec = dig(config.cluster, "spec")
    for key in DEFAULT_RANGES:
        value = dig(spec, "network", key)
        if value and not is_masked(str(value)) and not list(_networks(value)):
            yield ConfigProblem("invalid-range", f"{key}: {value}")
    # A default holds only where the paste would have shown another value.
    gets_that_far = any(key in spec for key in ("network", "registry", "addons"))
    has_defaults = gets_that_far and config.shows_all("network")
    ranges = [
        (f"{key} {network}", network)
        for key, default in DEFAULT_RANGES.items()
        for network in _networks(dig(spec, "network", key) or (default if has_defaults else ""))
    ]
    for (first, one), (second, other) in combinations(ranges, 2):
        if one.version == other.version and one.overlaps(other):
            yield ConfigProblem("cidr-overlap", f"{first}, {second}")
    nodes = [
        node
        for host in hosts(spec)
        for node in _networks(host.get("internalAddress") or host.get("address"))
    ]
    for name, network in ranges:
        if inside := [
            str(node.network_address) for node in nodes if node.network_address in network
        ]:
            yield ConfigProblem("cidr-overlap", f"{name}, hosts {', '.join(inside)}")


def _topology(config: Config, facts: Facts) -> Iterator[ConfigProblem]:
    spec = dig(config.cluster, "spec")
    groups = role_groups(spec)
    members, masters = groups.get("etcd", []), groups.get("control-plane", [])
    is_even = members and len(members) % 2 == 0 and config.shows_role("etcd")
    if is_even and dig(spec, "etcd", "type") in (None, "kubekey"):
        yield ConfigProblem("even-etcd", f"roleGroups.etcd: {', '.join(members)}")
    # A paste that stops before controlPlaneEndpoint, or skips it, says nothing of it.
    is_absent = (
        (dig(spec, "kubernetes") or dig(spec, "network"))
        and config.shows_all("controlPlaneEndpoint")
        and not dig(spec, "controlPlaneEndpoint")
    )
    masters = [name for name in masters if not is_masked(name)]
    if len(masters) > 1 and facts.get("load_balancer", "none" if is_absent else None) == "none":
        yield ConfigProblem("no-load-balancer", f"roleGroups.control-plane: {', '.join(masters)}")


def _runtime(facts: Facts, tables: Tables) -> Iterator[ConfigProblem]:
    if any(
        holds(rule.when, facts) and not holds(rule.unless, facts)
        for rule in tables.runtimes.unusable
    ):
        yield ConfigProblem(
            "runtime-unusable",
            f"containerManager: {facts['runtime']}, Kubernetes {facts['kubernetes']}",
        )


def review_size(components: list[str], facts: Facts, tables: Tables) -> Iterator[ConfigProblem]:
    needs = tables.requirements
    enabled = {name: size for name, size in needs.component_memory_gb.items() if name in components}
    if enabled and "memory_gb" in facts:
        wanted = needs.node.memory_gb + sum(enabled.values())
        nodes = facts.get("workers") or facts.get("nodes") or 1
        available = facts["memory_gb"] * nodes
        if wanted > available:
            yield ConfigProblem(
                "heavy-components",
                f"{', '.join(enabled)}: {wanted:.1f} GB > {nodes} × {facts['memory_gb']:g} GB",
            )

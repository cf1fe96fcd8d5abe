"""What is wrong with a configuration before anything has run."""

from __future__ import annotations

from collections.abc import Iterator

from bot.installs.config import Config, enabled_components
from bot.installs.document import Document, dig
from bot.installs.problem import ConfigProblem, lines_for
from bot.installs.rules.helm import check_values
from bot.installs.rules.keys import check_keys
from bot.installs.rules.kubekey3 import check_cluster, check_installer
from bot.installs.rules.kubekey4 import check_config, check_inventory
from bot.installs.rules.manifest import check_manifest
from knowledge.installers import keys_of, limits
from knowledge.model.conditions import holds, version_key
from knowledge.model.facts import Facts
from knowledge.tables import Tables

MOST_PROBLEMS = 20


def review(config: Config, facts: Facts, tables: Tables) -> list[ConfigProblem]:
    """`facts` are those of the whole message, the configuration's own among them."""
    problems = list(config.problems)
    for document in config.documents:
        problems += list(_misplaced(document)) or [
            *check_keys(document),
            *_own_rules(document, config, facts),
        ]
    cluster = config.last("cluster")
    if cluster.data:
        problems += _runtime(facts, tables)
    # Memory cannot be added up over hosts that were left out.
    if cluster.shows_role("worker") and (facts.get("workers") or cluster.shows_all("hosts")):
        problems += review_size(enabled_components(config), facts, tables)
    if config.lines and facts.get("version_support") == "unsupported":
        problems.append(_unsupported(config, facts, tables))
    errors_first = sorted(dict.fromkeys(problems), key=lambda problem: not problem.is_error)
    return [
        p._replace(detail=p.detail[:200], fix=p.fix * (len(p.fix) < 1500))
        for p in errors_first[:MOST_PROBLEMS]
    ]


def _own_rules(document: Document, config: Config, facts: Facts) -> Iterator[ConfigProblem]:
    match document.kind:
        case "cluster":
            return check_cluster(document, facts)
        case "installer":
            return check_installer(document, bool(config.last("cluster").data))
        case "manifest":
            return check_manifest(document)
        case "inventory":
            return check_inventory(document)
        case "config":
            return check_config(document, config.last("inventory"), facts)
        case "values":
            return check_values(document)


def _misplaced(document: Document) -> Iterator[ConfigProblem]:
    sections = [key for key in keys_of(document.kind) if document.kind != "values"]
    under_metadata = [key for key in ("spec", *sections) if dig(document.data, "metadata", key)]
    at_the_top = [key for key in sections if document.data.get(key)]
    if misplaced := [f"metadata.{key}" for key in under_metadata] + at_the_top:
        fix = ["spec:", *(f"  {key}:" for key in under_metadata + at_the_top if key != "spec")]
        yield ConfigProblem("spec-misindented", ", ".join(misplaced), "\n".join(fix))


def _unsupported(config: Config, facts: Facts, tables: Tables) -> ConfigProblem:
    newest = tables.versions.verdict(facts["kubesphere"], None).releases[0].listed[1]
    patches = [
        high
        for _, high in limits().kubekey3.kubernetes
        if version_key(high)[:2] == version_key(newest)
    ]
    path = "kubernetes.version" if config.last("cluster").data else "kubernetes.kube_version"
    has_it = patches and (config.last("cluster").data or config.last("config").data)
    pair = f"KubeSphere {facts['kubesphere']}, Kubernetes {facts['kubernetes']}"
    return ConfigProblem(
        "version-unsupported", pair, lines_for({path: f"v{patches[-1]}"}) if has_it else ""
    )


def _runtime(facts: Facts, tables: Tables) -> Iterator[ConfigProblem]:
    if any(holds(condition, facts) for condition in tables.runtimes.unusable):
        yield ConfigProblem(
            "runtime-unusable",
            f"containerManager: {facts['runtime']}, Kubernetes {facts['kubernetes']}",
            lines_for({"kubernetes.containerManager": "containerd"}),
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
                lines_for({f"{max(enabled, key=enabled.__getitem__)}.enabled": False}),
                is_error=False,
            )

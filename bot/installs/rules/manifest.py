"""KubeKey 3's list of what goes into an offline package."""

from __future__ import annotations

from collections.abc import Iterator

from bot.installs.config_lines import is_masked
from bot.installs.document import Document, dig, items
from bot.installs.problem import ConfigProblem, lines_for
from bot.installs.rules.kubekey3 import check_kubernetes
from knowledge.installers import limits
from knowledge.model.conditions import version_key

_OF_EVERY_CLUSTER = ("kube-apiserver", "kube-controller-manager", "kube-scheduler", "kube-proxy")


def check_manifest(manifest: Document) -> Iterator[ConfigProblem]:
    for arch in items(manifest.get("arches")):
        if arch not in ("amd64", "arm64") and not is_masked(arch):
            fix = lines_for({"arches": ["arm64" if "ar" in str(arch) else "amd64"]})
            yield ConfigProblem("invalid-value", f"arches: {arch} ∉ amd64, arm64", fix)
    if not manifest.get("arches") and manifest.has_head:
        yield ConfigProblem("missing-setting", "arches", lines_for({"arches": ["amd64"]}))
    images = [image for image in items(manifest.get("images")) if isinstance(image, str)]
    for distribution in items(manifest.get("kubernetesDistributions")):
        if isinstance(version := dig(distribution, "version"), str) and not is_masked(version):
            yield from list(check_kubernetes(version, "version")) or _missing_images(
                manifest, version, images
            )
    yield from _components(manifest)
    for image in images:
        if not is_masked(image) and (right := _in_full(image)) != image:
            yield ConfigProblem("invalid-image", image, f"- {right}")


def _missing_images(manifest: Document, version: str, images: list[str]) -> Iterator[ConfigProblem]:
    shown = next((image for image in images if "/kube-apiserver:" in image), "")
    wanted = [f"/{name}:{version}" for name in _OF_EVERY_CLUSTER]
    missing = [name for name in wanted if not any(image.endswith(name) for image in images)]
    if shown and missing and not manifest.is_abridged and "k3s" not in version:
        fix = "\n".join(f"- {shown.rpartition('/')[0]}{name}" for name in missing)
        yield ConfigProblem("missing-image", ", ".join(name[1:] for name in missing), fix, False)


def _components(manifest: Document) -> Iterator[ConfigProblem]:
    known = limits().kubekey3.components
    stated = [(name, manifest.get(f"components.{name}.version")) for name in known]
    stated += [
        (str(dig(r, "type")), dig(r, "version"))
        for r in items(manifest.get("components.containerRuntimes"))
    ]
    for name, version in stated:
        if name in known and version and not is_masked(version) and version not in known[name]:
            older = [v for v in known[name] if version_key(v) <= version_key(str(version))]
            right = max(older, key=version_key, default=known[name][0])
            yield ConfigProblem(
                "component-version", f"{name} {version} (KubeKey 3.1)", f"version: {right}"
            )


def _in_full(image: str) -> str:
    """As registry/namespace/name:tag."""
    *places, name = image.split("/")
    if len(places) < 2:
        has_registry = places and "." in places[0]
        places = (
            [*places, "<namespace>"] if has_registry else ["docker.io", *(places or ["library"])]
        )
    return "/".join([*places, name if ":" in name else f"{name}:<tag>"])

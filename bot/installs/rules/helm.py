"""The values of the ks-core chart, which has no schema of its own."""

from __future__ import annotations

import re
from collections.abc import Iterator

from bot.installs.document import Document
from bot.installs.problem import ConfigProblem, lines_for
from bot.installs.rules.keys import check_choice

NODE_PORTS = range(30000, 32768)
_CHOICES = {
    "multicluster.role": ("host", "member"),
    "experimental.validationDirective": ("Ignore", "Strict", "Warn"),
    "ingress.tls.source": ("generation", "importation", "letsEncrypt"),
}


def check_values(values: Document) -> Iterator[ConfigProblem]:
    for path, choices in _CHOICES.items():
        yield from check_choice(values, path, choices)
    for path in ("global.imageRegistry", "extension.imageRegistry"):
        registry = values.shown(path)
        if (right := registry.rpartition("://")[2].rstrip("/")) != registry:
            yield ConfigProblem(
                "invalid-image", f"{path}: {registry}", lines_for({path: right}, "")
            )
    name = values.shown("multicluster.hostClusterName")
    if (
        right := re.sub(r"[^a-z0-9.]+", "-", name.lower()).strip("-.")
    ) != name and "--" not in name:
        fix = lines_for({"multicluster.hostClusterName": right}, "")
        yield ConfigProblem("invalid-value", f"multicluster.hostClusterName: {name}", fix)
    if (
        (port := values.shown("console.nodePort")).isdigit()
        and int(port)
        and int(port) not in NODE_PORTS
    ):
        # A cluster can be given another range.
        detail = f"console.nodePort: {port} ∉ {NODE_PORTS[0]}–{NODE_PORTS[-1]}"
        yield ConfigProblem(
            "invalid-value", detail, lines_for({"console.nodePort": 30880}, ""), False
        )
    if re.match(r"v?[23]\.", tag := values.shown("global.tag")):
        yield ConfigProblem(
            "version-unsupported",
            f"ks-core, global.tag: {tag}",
            lines_for({"global.tag": "v4.1.3"}, ""),
        )
    if (
        values.get("redisHA.enabled") is True
        and not values.get("ha.enabled")
        and not values.is_abridged
    ):
        yield ConfigProblem(
            "no-effect", "redisHA.enabled", lines_for({"ha.enabled": True}, ""), False
        )

"""How the person installs: with which KubeKey, or with Helm or kubectl. Input is lower case."""

from __future__ import annotations

import re

from knowledge.lexicon import regex
from knowledge.model.facts import OLDER_LINE, Facts

_TYPED = re.compile(
    r"(?P<kubekey>\bkk create )|(?P<helm>helm (?:install|upgrade).*?(?:ks-core|kubesphere))"
    r"|(?P<kubectl>kubectl apply -f \S*(?:kubesphere-installer|cluster-configuration))"
)
_KUBEKEY_RAN = ("] execute failed", "] exec failed", "module] ", "[playbook ", ") run failed")
_HELM_SAID, _EXISTING = regex("<with_helm>"), regex("<existing_cluster>")
_KUBEKEY_SAID = re.compile(r"(?<![a-z])(?<!not )(?<!without )(?<!没用 )(?:kk|kubekey)(?![a-z])")


def read_method(commands: str, text: str, prose: str, facts: Facts) -> str | None:
    """KubeKey runs Helm and kubectl itself, so they count only if typed or said. "kubekey" is either line."""
    release = facts.get("kubekey", "3" * ("kubekey" in facts.get(OLDER_LINE, ())))
    kubekey = "kubekey-4" if release >= "4" else "kubekey-3" if release else "kubekey"
    if typed := [command.lastgroup for command in _TYPED.finditer(f"{prose}\n{commands}")]:
        return kubekey if typed[-1] == "kubekey" else typed[-1]
    has_run = any(mark in text for mark in _KUBEKEY_RAN)
    if _HELM_SAID.search(prose) and not has_run:
        return "helm"
    if has_run or "kubekey" in facts or "kk create " in text or _KUBEKEY_SAID.search(prose):
        return kubekey
    if _EXISTING.search(prose) and (release := facts.get("kubesphere")):
        return "helm" if release >= "4" else "kubectl"
    return None

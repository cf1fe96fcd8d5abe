"""How the person installs: with which KubeKey, or with Helm or kubectl. Input is lower case."""

from __future__ import annotations

import re

from knowledge.lexicon import regex
from knowledge.model.facts import OLDER_LINE, Facts

# KubeKey runs Helm and kubectl itself, so its own marks are sought first.
_KUBEKEY_RAN = ("] execute failed", "] exec failed", "module] ", "[playbook ", ") run failed")
_HELM = re.compile(r"helm (?:upgrade --install|install|upgrade)[^\n]{0,160}?(?:ks-core|kubesphere)")
# Not the project in an image's name, as in docker.io/kubesphere/ks-apiserver.
_INSTALLERS_FOLDER = re.compile(r"(?<![\w.])(?:/etc)?/kubesphere/")
_HELM_SAID, _EXISTING = regex("<with_helm>"), regex("<existing_cluster>")
_KUBECTL = re.compile(r"kubectl apply -f \S*(?:kubesphere-installer|cluster-configuration)")
_KUBEKEY_SAID = re.compile(r"(?<![a-z])(?<!not )(?<!without )(?<!没用 )(?:kk|kubekey)(?![a-z])")


def read_method(text: str, prose: str, facts: Facts) -> str | None:
    """Of several, the one that was used last. "kubekey" is either of its lines."""
    ran = max(text.rfind(mark) for mark in _KUBEKEY_RAN)
    after = text[ran + 1 :]
    is_the_installers = "kubesphere" in facts.get(OLDER_LINE, ()) or "task [" in text
    if not _INSTALLERS_FOLDER.search(after) and not is_the_installers and _HELM.search(after):
        return "helm" if "failed to exec command" not in after else _kubekey(facts)
    if _KUBECTL.search(after) and "failed to exec command" not in after:
        return "kubectl"
    if ran < 0 and _HELM_SAID.search(prose) and not is_the_installers:
        return "helm"
    if ran >= 0 or "kubekey" in facts or "kk create " in text or _KUBEKEY_SAID.search(prose):
        return _kubekey(facts)
    if _EXISTING.search(prose) and (release := facts.get("kubesphere")):
        return "helm" if release >= "4" else "kubectl"
    return None


def _kubekey(facts: Facts) -> str:
    release = facts.get("kubekey", "3" * ("kubekey" in facts.get(OLDER_LINE, ())))
    return "kubekey-4" if release >= "4" else "kubekey-3" if release else "kubekey"

"""What a message is about: KubeSphere, some cluster, other software, or nothing that it names."""

from __future__ import annotations

from typing import Any, Literal

from knowledge.base import Knowledge

# Of several inputs' subjects, the first of these counts.
Subject = Literal["product", "other", "cluster", "unsaid"]


def read_subject(lower: str, facts: dict[str, Any], knowledge: Knowledge) -> Subject:
    subjects, says = knowledge.tables.subjects, knowledge.vocabulary.says
    sample = f"{lower[:3000]} {lower[3000:][-3000:]}"
    is_named = any(name in lower for name in ("kubesphere", "kubekey", "module] "))
    if is_named or says(subjects.product, sample):
        return "product"
    if says(subjects.other, sample):
        return "other"
    is_ours = "kube" in lower or "kubernetes" in facts or "kubesphere" in facts
    if is_ours or says(subjects.cluster, sample):
        return "cluster"
    return "other" if says(subjects.surroundings, sample) else "unsaid"

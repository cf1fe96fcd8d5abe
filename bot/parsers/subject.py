"""What a message is about: KubeSphere, some cluster, other software, or nothing that it names."""

from __future__ import annotations

import re
from typing import Any, Literal

from knowledge.base import Knowledge

# Of several inputs' subjects, the first of these counts.
Subject = Literal["product", "other", "cluster", "unsaid"]


def read_subject(lower: str, facts: dict[str, Any], knowledge: Knowledge) -> Subject:
    if any(name in lower for name in ("kubesphere", "kubekey", "module] ")):
        return "product"
    subjects, says = knowledge.tables.subjects, knowledge.vocabulary.says
    sample = f"{lower[:3000]} {lower[3000:][-3000:]}"
    if says(subjects.product, sample):
        return "product"
    if says(subjects.other, sample):
        return "other"
    releases = {release.kubesphere for release in knowledge.tables.versions.releases}
    names_releases = len(releases.intersection(re.findall(r"\d\.\d\.\d", lower[:300]))) > 1
    is_ours = "kube" in lower or "kubernetes" in facts or "kubesphere" in facts or names_releases
    if is_ours or says(subjects.cluster, sample):
        return "cluster"
    return "other" if subjects.surroundings and says(subjects.surroundings, sample) else "unsaid"

"""What a message is about: KubeSphere, some cluster, other software, or nothing that it names."""

from __future__ import annotations

import re
from typing import Literal

from bot.paste.asides import says_only
from knowledge.base import Knowledge
from knowledge.model.facts import Facts

# Of several inputs' subjects, the first of these counts.
Subject = Literal["product", "other", "cluster", "unsaid"]

LONGEST_QUESTION = 70
_FIGURES = re.compile(r"[a-z]*\d[\w.]*", re.I | re.A)


def read_subject(lower: str, facts: Facts, knowledge: Knowledge) -> Subject:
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


def asked_about(prose: str, facts: Facts, knowledge: Knowledge) -> str | None:
    """Of a question with nothing but figures, such as "4核8G够不够" or "ks 3.4.1 + k8s 1.27, ok?"."""
    words = knowledge.tables.intents
    if len(prose) > LONGEST_QUESTION or not knowledge.vocabulary.says(words.will_it_do, prose):
        return None
    if not says_only(words.will_it_do, _FIGURES.sub(" ", prose), knowledge, words.units):
        return None
    if "memory_gb" in facts or "cores" in facts:
        return "size"
    return "versions" if {"kubesphere", "kubernetes"} <= facts.keys() else None

"""Questions that hold little but the person's figures, which a table answers."""

from __future__ import annotations

import re

from bot.paste.asides import says_only
from knowledge.base import Knowledge
from knowledge.model.facts import Facts

LONGEST = 70
_FIGURES = re.compile(r"[a-z]*\d[\w.]*", re.I | re.A)


def asked_about(prose: str, facts: Facts, knowledge: Knowledge) -> str | None:
    """ "size" for "4核8G够不够", and "versions" for "ks 3.4.1 + k8s 1.27, ok?"."""
    words = knowledge.tables.intents
    if len(prose) > LONGEST or not knowledge.vocabulary.says(words.will_it_do, prose):
        return None
    if not says_only(words.will_it_do, _FIGURES.sub(" ", prose), knowledge, words.units):
        return None
    if "memory_gb" in facts or "cores" in facts:
        return "size"
    return "versions" if {"kubesphere", "kubernetes"} <= facts.keys() else None

"""The corpus's files, and what the real installers printed for them."""

import hashlib
import json
from pathlib import Path
from typing import NamedTuple

import yaml

FOLDER = Path(__file__).parent


class Sample(NamedTuple):
    installer: str
    name: str
    text: str
    finds: str | None = None
    later: str = ""

    @property
    def id(self):
        return f"{self.installer}/{self.name}"

    @property
    def digest(self):
        return hashlib.sha256(self.text.encode()).hexdigest()[:12]


def samples():
    for installer, corpus in yaml.safe_load((FOLDER / "corpus.yaml").read_text("utf-8")).items():
        for name, case in corpus["cases"].items():
            text, change = corpus["base"], case.get("change", [])
            for old, new in zip(change[::2], change[1::2], strict=True):
                assert old in text, (name, old)
                text = text.replace(old, new, 1)
            yield Sample(installer, name, text, case.get("finds"), case.get("later", ""))


def recorded():
    return json.loads((FOLDER / "recorded.json").read_text("utf-8"))

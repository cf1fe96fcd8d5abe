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


REQUESTS = {
    "one": "install on one machine",
    "haproxy": "three masters and two workers in mainland China, no load balancer",
    "kube-vip": "3 nodes, kube-vip, Cilium, Docker",
    "external": "2 masters and 1 worker on openEuler 22.03 behind our load balancer at 192.0.2.50",
    "offline": "offline install on 3 nodes, Ubuntu 22.04, KubeSphere 4.1.3",
    "existing": "on our existing Kubernetes 1.29 cluster, highly available",
    "existing offline": "已有 k8s 集群，离线安装",
    "add": "add two workers",
    "upgrade": "upgrade from 3.3.2 to 4.1, offline",
    "beyond": "upgrade 4.1.3 to 4.2",
}

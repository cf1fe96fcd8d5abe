"""A user who knows nothing: pastes the opening, runs what is asked, and otherwise is not sure."""

from __future__ import annotations

import hashlib
import json
import os
import re
import subprocess
import sys
import threading
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from evaluation.lab.faults import Fault
from evaluation.lab.hosts import LabError, address_of
from evaluation.lab.recording import as_pasted
from evaluation.lab.rigs import RIGS

CHECKOUT = Path(__file__).parents[2]
MOST_TURNS = 3
BLANK = re.compile(r"YOUR_([A-Z][A-Z0-9_]*)|\$\{([A-Z][A-Z0-9_]*)\}")
FOR_A_CONTROL_PLANE = re.compile(r"\b(etcdctl|kubeadm (certs|token))\b|/etc/etcd\.env")
FOR_THE_API = re.compile(r"\b(kubectl|helm)\b")
# Gives what a command prints on a node, or None if that is not known.
Terminal = Callable[[str, str], str | None]


class Answer(NamedTuple):
    text: str
    diagnosis: str | None
    asks: bool
    commands: list[str]
    wants_collector: bool


class Bot:
    """The bot of a checkout, behind that checkout's own talker."""

    def __init__(self, checkout: Path = CHECKOUT) -> None:
        self._lock = threading.Lock()
        self._process = subprocess.Popen(
            [sys.executable, "-P", checkout / "evaluation/lab/talker.py"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True,
            env=os.environ | {"PYTHONPATH": str(checkout)},
        )  # fmt: skip
        known = self._read()
        self.collector: str = known["collector"]
        self.checks: list[str] = known["checks"]

    def _read(self) -> Any:
        assert self._process.stdout
        if not (line := self._process.stdout.readline()):
            raise LabError("the bot crashed")
        return json.loads(line)

    def tell(self, user: str, text: str) -> Answer:
        with self._lock:
            print(json.dumps({"user": user, "text": text}), file=self._process.stdin, flush=True)
            return Answer(**self._read())

    def close(self) -> None:
        self._process.communicate()


class Ending(NamedTuple):
    diagnosis: str | None
    # What was pasted and replied, in turn.
    transcript: list[str]
    unrecorded: str | None = None


def node_for(command: str, fault: Fault) -> str:
    if FOR_A_CONTROL_PLANE.search(command):
        return RIGS[fault.rig].control_plane
    return RIGS[fault.rig].with_kubectl if FOR_THE_API.search(command) else fault.node


def filled(command: str, fault: Fault) -> str | None:
    """With the user's own values. None if the user has none for some blank."""
    # Checks ask for another node's address, where there is one.
    other = RIGS[fault.rig].nodes[:2][-1]
    values = {
        "NODE": fault.node, "NODE_IP": address_of(other), "NAMESPACE": "default",
        "CONTROL_PLANE_IP": address_of(RIGS[fault.rig].control_plane), "NODE_CIDR": "192.0.2.0/24",
        "POD_CIDR": "10.233.64.0/18", "SERVICE_IP": "10.233.0.1", "GATEWAY": "192.0.2.1",
        "PACKET_SIZE": "1472", "SSH_USER": "deploy", "SSH_PORT": "22", "CONFIG": "config-sample.yaml",
        "REGISTRY": "dockerhub.kubekey.local", "KUBERNETES_VERSION": "v1.33.4",
    } | fault.blanks  # fmt: skip
    if any((blank[1] or blank[2]) not in values for blank in BLANK.finditer(command)):
        return None
    return BLANK.sub(lambda blank: values[blank[1] or blank[2]], command)


def collector_command(script: str, node: str, fault: Fault) -> str:
    """The comment names the script, so that another script's output is never taken for its own."""
    peers = [address_of(peer) for peer in RIGS[fault.rig].nodes if peer != node]
    digest = hashlib.sha256(script.encode()).hexdigest()[:8]
    return " ".join(["sh collect.sh", *peers, f"# {digest}"])


def _collector_runs(bot: Bot, fault: Fault) -> list[tuple[str, str]]:
    return [(n, collector_command(bot.collector, n, fault)) for n in RIGS[fault.rig].examined]


class _Unrecorded(Exception):
    pass


def _paste(runs: list[tuple[str, str]], terminal: Terminal) -> str:
    parts = []
    for node, command in runs:
        if (output := terminal(node, command)) is None:
            raise _Unrecorded(command)
        parts.append(as_pasted(node, re.sub(r" # \w{8}$", "", command), output))
    return "".join(parts)


def converse(bot: Bot, fault: Fault, opening: str, terminal: Terminal) -> Ending:
    """The opening, and then up to three answers."""
    user = uuid.uuid4().hex
    answer = bot.tell(user, opening)
    transcript, has_collected = [opening, answer.text], False
    for _ in range(MOST_TURNS):
        commands = [c for asked in answer.commands if (c := filled(asked, fault))]
        runs = [(node_for(c, fault), c) for c in commands if "collect.sh" not in c]
        if answer.wants_collector and not (runs or has_collected):
            runs, has_collected = _collector_runs(bot, fault), True
        if not (runs or answer.asks):
            break
        try:
            text = _paste(runs, terminal) or "not sure"
        except _Unrecorded as missing:
            return Ending(None, transcript, str(missing))
        answer = bot.tell(user, text)
        transcript += [text, answer.text]
    return Ending(answer.diagnosis, transcript)


def collect_alone(bot: Bot, fault: Fault, terminal: Terminal) -> Ending:
    """The collector's output from every examined node is the first and only message."""
    try:
        text = _paste(_collector_runs(bot, fault), terminal)
    except _Unrecorded as missing:
        return Ending(None, [], str(missing))
    answer = bot.tell(uuid.uuid4().hex, text)
    return Ending(answer.diagnosis, [text, answer.text])

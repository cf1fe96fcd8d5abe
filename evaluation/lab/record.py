"""Causes a fault on a restored rig, records it, and tries its fix."""

from __future__ import annotations

import re
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from evaluation.lab.faults import Fault, Steps
from evaluation.lab.hosts import Guest, LabError
from evaluation.lab.recording import Recording, as_pasted
from evaluation.lab.rigs import RIGS, Hosts, restored
from evaluation.lab.user import Bot, collector_command, converse, filled, node_for

PLAIN_COMMANDS = (Path(__file__).parent / "plain-commands.txt").read_text().splitlines()
SECONDS_TO_MEND = 300
# Under emulation the collector needs more than its minute.
SLOWLY = "MINUTES=9"


def commands_to_record(fault: Fault, bots: Sequence[Bot], quick: bool) -> list[tuple[str, str]]:
    """Each with its node. The collector, and whatever a bot asks for, are recorded besides."""
    checks = [command for bot in bots for run in bot.checks if (command := filled(run, fault))]
    if quick:
        checks = [check for check in checks if node_for(check, fault) not in RIGS[fault.rig].guests]
    runs = [(node_for(command, fault), command) for command in [*PLAIN_COMMANDS, *checks]]
    others = RIGS[fault.rig].guests[1:]
    runs += [(other, command) for other in others for node, command in runs if node == fault.node]
    return list(dict.fromkeys(runs))


class Scene:
    """A restored rig, with one fault to play on it."""

    def __init__(self, fault: Fault, hosts: Hosts) -> None:
        self.fault, self.hosts = fault, hosts
        self.guests = {name: host for name, host in hosts.items() if isinstance(host, Guest)}

    def carry_out(self, steps: Steps) -> None:
        for host, script in self.fault.on(steps):
            if host == "qemu":
                self.guests[self.fault.node].monitor(script)
            else:
                self.hosts[host].must(script)
        for name in RIGS[self.fault.rig].examined:
            self.hosts[name].log_in()

    def opening(self) -> str:
        pasted = "".join(
            as_pasted(node, command.strip(), self.hosts[node].run(command, limit=400).output)
            for node, command in self.fault.on(self.fault.pastes)
        )
        if not re.search(self.fault.shows, pasted):
            raise LabError(f"the opening lacks {self.fault.shows!r}:\n{pasted[-3000:]}")
        return f"{self.fault.says}\n{pasted}".lstrip()

    def record(self, opening: str, bots: Sequence[Bot], quick: bool) -> Recording:
        recording = Recording(opening=opening, printed={name: {} for name in self.hosts})

        def terminal(node: str, command: str, limit: int = 90) -> str:
            if command not in recording.printed[node]:
                recording.printed[node][command] = self.hosts[node].run(command, limit)
            return recording.printed[node][command].output

        for bot in bots:
            for name in RIGS[self.fault.rig].examined:
                host = self.hosts[name]
                host.run("cat > collect.sh", given=bot.collector.encode())
                command = collector_command(bot.collector, name, self.fault)
                recording.printed[name][command] = host.run(f"{SLOWLY} {command}", limit=600)
        with ThreadPoolExecutor(3 if self.guests else 16) as pool:
            list(pool.map(lambda run: terminal(*run), commands_to_record(self.fault, bots, quick)))
        for bot in bots:
            converse(bot, self.fault, opening, terminal)
        recording.printed = {n: dict(sorted(p.items())) for n, p in recording.printed.items() if p}
        return recording

    def _failure(self) -> str | None:
        for host, script in self.fault.on(self.fault.works):
            if (printed := self.hosts[host].script(script)).status:
                return f"{script}\n{printed.output[-1500:]}"
        return None

    def try_fix(self) -> None:
        if not self._failure():
            raise LabError("`works` passes before the fix")
        self.carry_out(self.fault.fix)
        deadline = time.monotonic() + SECONDS_TO_MEND
        while failure := self._failure():
            if time.monotonic() > deadline:
                raise LabError(f"after the fix, this still fails: {failure}")
            time.sleep(3)


def play(fault: Fault, bots: Sequence[Bot], tries_fix: bool, quick: bool) -> str | None:
    """Saves the recording. Returns why the fix failed, if it was tried and did."""
    with restored(fault.rig) as hosts:
        scene = Scene(fault, hosts)
        scene.carry_out(fault.cause)
        scene.record(scene.opening(), bots, quick).save(fault.name)
        try:
            if tries_fix:
                scene.try_fix()
        except LabError as error:
            return str(error)
    return None

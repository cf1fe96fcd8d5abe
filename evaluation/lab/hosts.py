"""The lab's two kinds of host. Each ends by itself, and has no route out."""

from __future__ import annotations

import base64
import json
import os
import shutil
import socket
import subprocess
import threading
import time
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, NamedTuple

SETUP = Path(__file__).parent / "setup"
LIFETIME = 1800
ENVIRONMENT = {
    "PATH": "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin",
    "HOME": "/root",
    # Go's idle threads and collector are dear under emulation.
    "GOMAXPROCS": "1",
    "GOGC": "400",
}
# A host of namespaces shares the real kernel and clock.
WITHHELD = "-sys_time,-sys_module,-sys_boot,-sys_rawio,-sys_admin,-syslog,-mknod"

# The second line is for speed. With fixed addresses QEMU reuses what it has translated, and a
# program starts five times as fast.
KERNEL_ARGUMENTS = (
    "root=/dev/vda rw console=ttyS0 quiet net.ifnames=0 "
    "norandmaps nokaslr mitigations=off init_on_alloc=0 audit=0 apparmor=0 transparent_hugepage=never"
)
ENDS_WITH_THE_LAB = ("setpriv", "--pdeathsig")


class LabError(Exception):
    pass


class Printed(NamedTuple):
    output: str
    status: int


def address_of(name: str) -> str:
    if name == "site":
        return "192.0.2.1"
    return f"192.0.2.{1 if name.startswith('master') else 2}{name[-1]}"


def call(*command: str | Path, limit: int = 120, cwd: Path | None = None) -> None:
    done = subprocess.run(command, capture_output=True, text=True, timeout=limit, cwd=cwd)
    if done.returncode:
        raise LabError(f"{command[0]} failed: {done.stderr[-2000:]}")


class Host(ABC):
    def __init__(self, name: str, folder: Path) -> None:
        self.name, self.address, self.folder = name, address_of(name), folder / name
        self.environment = ENVIRONMENT
        self.folder.mkdir()

    @abstractmethod
    def execute(self, arguments: list[str], limit: int, given: bytes) -> Printed: ...

    @abstractmethod
    def save(self, snapshot: Path) -> None: ...

    @abstractmethod
    def close(self) -> None: ...

    def run(self, command: str, limit: int = 40, given: bytes = b"") -> Printed:
        """As root types it. The status is 124 if the limit ended it."""
        arguments = ["-k", "2", str(limit), "bash", "-c", f"cd; {command}"]
        return self.execute(arguments, limit + 30, given)

    def script(self, script: str, limit: int = 1200) -> Printed:
        """With the lab's shell functions. It stops at the first failure."""
        functions = "".join((SETUP / name).read_text() for name in ("helpers.sh", "install.sh"))
        return self.run(
            f"NAME={self.name} ADDRESS={self.address}\n{functions}\nset -e\n{script}", limit
        )

    def log_in(self) -> None:
        """Later commands get the variables of a new login, such as a proxy's."""
        self.environment = ENVIRONMENT
        pairs = self.run("set -a; . /etc/environment; env -0").output.split("\0")
        self.environment = ENVIRONMENT | dict(pair.split("=", 1) for pair in pairs if "=" in pair)

    def must(self, script: str) -> None:
        if (printed := self.script(script)).status:
            raise LabError(f"{self.name}: {script.strip()}\n{printed.output[-3000:]}")


class PlainHost(Host):
    """Plain processes in namespaces of their own, on a private copy of the guests' files."""

    def __init__(self, name: str, folder: Path, root: Path, snapshot: Path | None) -> None:
        super().__init__(name, folder)
        if snapshot:
            call("cp", "-a", "--sparse=always", snapshot / name, self.folder / "upper")
        self._first = subprocess.Popen(
            [*ENDS_WITH_THE_LAB, "KILL",
             "unshare", "--net", "--mount", "--uts", "--ipc", "--pid", "--fork", "--kill-child",
             "bash", SETUP / "plain.sh", root, self.folder, name, str(LIFETIME)],
            stdout=subprocess.PIPE, env=ENVIRONMENT,
        )  # fmt: skip
        assert self._first.stdout
        if self._first.stdout.readline() != b"ready\n":
            raise LabError(f"{name} did not start")
        self.pid = self._first.pid
        self.in_its_network = ["nsenter", f"--net=/proc/{self.pid}/ns/net"]

    def execute(self, arguments: list[str], limit: int, given: bytes) -> Printed:
        done = subprocess.run(
            ["nsenter", "-t", str(self.pid), "-n", "-m", "-u", "-i",
             f"--pid=/proc/{self.pid}/ns/pid_for_children",
             "setpriv", "--bounding-set", WITHHELD, "timeout", *arguments],
            input=given, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, env=self.environment,
            timeout=limit,
        )  # fmt: skip
        return Printed(done.stdout.decode(errors="replace"), done.returncode)

    def plug_into(self, site: PlainHost) -> None:
        peer = ["peer", "eth0", "netns", str(self.pid)]
        call(*site.in_its_network, "ip", "link", "add", self.name, "type", "veth", *peer)
        site.must(f"ip link set {self.name} master switch up")
        self.must(
            "ip link set eth0 address 52:54:00:00:00:${ADDRESS##*.} up\n"
            "ip address add $ADDRESS/24 dev eth0; ip route add default via 192.0.2.1"
        )

    def save(self, snapshot: Path) -> None:
        self.close()
        shutil.move(self.folder / "upper", snapshot / self.name)

    def close(self) -> None:
        self._first.kill()
        # The pipe closes when the namespace's first process has gone.
        if self._first.stdout and not self._first.stdout.closed:
            self._first.communicate()


def accelerator() -> list[str]:
    """/dev/kvm without the processor's help, as under PVM, cannot boot an ordinary kernel."""
    flags = set(Path("/proc/cpuinfo").read_text().split())
    if flags & {"vmx", "svm"} and os.access("/dev/kvm", os.R_OK | os.W_OK):
        return ["-accel", "kvm", "-cpu", "host"]
    return ["-accel", "tcg,thread=single", "-cpu", "Westmere"]


class Guest(Host):
    """A QEMU guest on the site's switch. Its agent is on a serial port, so no fault cuts it off."""

    def __init__(
        self, name: str, folder: Path, root: Path, snapshot: Path | None, site: PlainHost
    ) -> None:
        super().__init__(name, folder)
        self._lock = threading.Lock()
        below = snapshot / f"{name}.qcow2" if snapshot else root.with_suffix(".img")
        form = "qcow2" if snapshot else "raw"
        call("qemu-img", "create", "-f", "qcow2", "-b", below, "-F", form, self.folder / "disk")
        call(*site.in_its_network, "ip", "tuntap", "add", name, "mode", "tap")
        site.must(f"ip link set {name} master switch up")
        self._qemu = subprocess.Popen(
            [*site.in_its_network, *ENDS_WITH_THE_LAB, "TERM",
             "nice", "-n", "1", "timeout", "-k", "5", str(LIFETIME),
             "qemu-system-x86_64", *accelerator(), "-smp", "2", "-m", "8192", "-nodefaults",
             "-display", "none", "-kernel", root / "boot/kernel", "-initrd", root / "boot/initrd",
             "-append", KERNEL_ARGUMENTS,
             "-drive", "file=disk,if=virtio,cache=unsafe,id=disk",
             "-netdev", f"tap,id=net,ifname={name},script=no,downscript=no",
             "-device", f"virtio-net-pci,netdev=net,romfile=,mac=52:54:00:00:00:{self.address[-2:]}",
             "-device", "virtio-balloon", "-device", "virtio-rng-pci", "-device", "virtio-serial",
             "-chardev", "socket,id=agent,path=agent,server=on,wait=off",
             "-device", "virtserialport,chardev=agent,name=org.qemu.guest_agent.0",
             "-serial", "file:console", "-monitor", "unix:monitor,server=on,wait=off",
             *(["-incoming", f"exec:cat '{snapshot / name}.memory'"] if snapshot else [])],
            cwd=self.folder, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
            # Linux shares processors by session, and guests in one would starve each other.
            start_new_session=True,
        )  # fmt: skip

    def _connect(self, name: str) -> socket.socket:
        for _ in range(300):
            channel = socket.socket(socket.AF_UNIX)
            if channel.connect_ex(str(self.folder / name)) == 0:
                channel.settimeout(300)
                return channel
            channel.close()
            time.sleep(0.1)
        raise LabError(f"QEMU did not start for {self.name}")

    def wake(self) -> None:
        """Waits for the boot or the restore, and sets the clock."""
        while "inmigrate" in self.monitor("info status"):
            time.sleep(0.2)
        self.monitor("cont")
        with self._connect("agent") as channel:
            self._agent = channel.makefile("rwb")
        self._ask("guest-ping")
        self.must(f"date -s @{time.time() + 1}; systemctl restart --no-block chrony")

    def monitor(self, command: str) -> str:
        with self._connect("monitor") as channel:
            channel.sendall(f"{command}\n".encode())
            said = b""
            while said.count(b"(qemu) ") < 2 and (more := channel.recv(65536)):
                said += more
        return said.decode(errors="replace")

    def _ask(self, name: str, arguments: dict[str, Any] | None = None) -> Any:
        with self._lock:
            self._agent.write(json.dumps({"execute": name, "arguments": arguments or {}}).encode())
            self._agent.flush()
            answer = json.loads(self._agent.readline() or '{"error": "it has gone"}')
        if "error" in answer:
            raise LabError(f"{self.name}: {answer['error']}")
        return answer["return"]

    def execute(self, arguments: list[str], limit: int, given: bytes) -> Printed:
        request = {
            "path": "/usr/bin/timeout",
            "arg": arguments,
            "env": [f"{name}={value}" for name, value in self.environment.items()],
            "capture-output": "merged",
        } | ({"input-data": base64.b64encode(given).decode()} if given else {})
        process, began = self._ask("guest-exec", request), time.monotonic()
        while (waited := time.monotonic() - began) < limit:
            time.sleep(min(0.25 + waited / 4, 2))
            if (state := self._ask("guest-exec-status", process))["exited"]:
                output = base64.b64decode(state.get("out-data", "")).decode(errors="replace")
                return Printed(output, state.get("exitcode", 128 + state.get("signal", 0)))
        raise LabError(f"{self.name}: a command outlived its limit: {arguments[-1][-200:]}")

    def save(self, snapshot: Path) -> None:
        self.monitor("stop")
        self.monitor("migrate_set_parameter max-bandwidth 10G")
        self.monitor(f"migrate \"exec:cat > '{snapshot / self.name}.memory'\"")
        if "completed" not in self.monitor("info migrate"):
            raise LabError(f"{self.name} could not be saved")
        self.close()
        shutil.move(self.folder / "disk", snapshot / f"{self.name}.qcow2")

    def close(self) -> None:
        self._qemu.terminate()
        self._qemu.wait()

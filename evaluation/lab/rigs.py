"""The sets of hosts that faults start from: built once, then restored for each fault."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from evaluation.lab.hosts import SETUP, Guest, Host, LabError, PlainHost, call

FOLDER = Path(os.environ.get("LAB_DIR", "build/lab")).resolve()
MASTERS = ("master1", "master2", "master3")
Hosts = dict[str, Host]


class Rig(NamedTuple):
    guests: tuple[str, ...]
    plain: tuple[str, ...] = ()
    # Hosts that are no part of the cluster unless a fault uses them.
    spare: tuple[str, ...] = ()

    @property
    def nodes(self) -> tuple[str, ...]:
        return self.guests + self.plain

    @property
    def examined(self) -> tuple[str, ...]:
        """Where the collector runs. The first is the failing node."""
        return self.guests or self.plain[:1]

    @property
    def control_plane(self) -> str:
        return "master1" if "master1" in self.nodes else self.nodes[0]

    @property
    def with_kubectl(self) -> str:
        return (self.plain or self.guests)[0]


RIGS = {
    "api": Rig((), ("admin1", "master1")),
    "fresh": Rig(("node1",), spare=MASTERS[1:]),
    "kubekey": Rig(("node1",)),
    "control-plane": Rig(("master1",)),
    "worker": Rig(("node1",), MASTERS),
    "cluster": Rig(("node1", "node2"), MASTERS),
}


def each(hosts: Hosts, names: Iterable[str], action: Callable[[Host], object]) -> None:
    with ThreadPoolExecutor() as pool:
        list(pool.map(action, [hosts[name] for name in names]))


@contextmanager
def _started(rig: Rig, snapshot: Path | None) -> Iterator[Hosts]:
    root = FOLDER / "root"
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="lab-")))
        site = PlainHost("site", folder, root, snapshot)
        stack.callback(site.close)
        site.must(
            "ip link add switch address 52:54:00:00:00:01 mtu 1500 type bridge\n"
            "ip address add $ADDRESS/24 dev switch; ip link set switch up"
        )
        hosts: Hosts = {"site": site}
        for name in rig.plain + rig.spare:
            hosts[name] = plain = PlainHost(
                name, folder, root, snapshot if name in rig.plain else None
            )
            stack.callback(plain.close)
            plain.plug_into(site)
        if snapshot:
            each(hosts, ("site", *rig.plain), lambda host: host.must(". /etc/rc.local"))
        else:
            site.must("prepare_site")
        guests = []
        for name in rig.guests:
            hosts[name] = guest = Guest(name, folder, root, snapshot, site)
            stack.callback(guest.close)
            guests.append(guest)
        for guest in guests:
            guest.wake()
        site.must("[ ! -e /etc/kubernetes ] || wait_for_api")
        yield hosts


def restored(name: str) -> AbstractContextManager[Hosts]:
    return _started(RIGS[name], FOLDER / "snapshots" / name)


def kubekey_binaries() -> dict[str, Path]:
    return {name: Path(path) for name in ("kk3", "kk4") if (path := os.environ.get(name.upper()))}


def is_built(name: str) -> bool:
    return (FOLDER / "snapshots" / name).exists()


def build_root() -> None:
    if not (FOLDER / "root.img").exists():
        FOLDER.mkdir(parents=True, exist_ok=True)
        shutil.rmtree(FOLDER / "snapshots", ignore_errors=True)
        for script in ("packages.sh", "root.sh"):
            call("bash", SETUP / script, limit=1800, cwd=FOLDER)


def build(name: str) -> None:
    rig, part = RIGS[name], FOLDER / "snapshots" / f"{name}.part"
    shutil.rmtree(part, ignore_errors=True)
    part.mkdir(parents=True)
    with _started(rig, None) as hosts:
        each(hosts, rig.guests, lambda host: host.must("prepare_guest"))
        _install(name, hosts)
        for host in reversed(hosts.values()):
            host.save(part)
    shutil.rmtree(part.with_suffix(""), ignore_errors=True)
    part.rename(part.with_suffix(""))


def _install(name: str, hosts: Hosts) -> None:
    rig = RIGS[name]
    nodes = " ".join(sorted(rig.nodes))
    if name == "kubekey":
        _hand_over_kubekey(hosts)
    elif name == "api":
        hosts["master1"].must("prepare_lone_api")
        hosts["admin1"].must("prepare_admin_machine")
    elif name == "control-plane":
        hosts["master1"].must("prepare_etcd_guest")
        hosts["site"].must("prepare_remote_control_plane")
        hosts["master1"].must("prepare_control_plane")
        hosts["site"].must("settle master1")
    elif rig.plain:
        each(hosts, rig.plain, lambda host: host.must(f"prepare_plain_master {nodes}"))
        each(hosts, rig.guests, lambda host: host.must(f"prepare_worker {nodes}"))
        networks = ["64"] if name == "worker" else ["64 65 192.0.2.22", "65 64 192.0.2.21"]
        for guest, network in zip(rig.guests, networks, strict=True):
            hosts[guest].must(f"install_pod_network {network}")
        hosts["master1"].must(f"settle {' '.join(rig.guests)}")


def _hand_over_kubekey(hosts: Hosts) -> None:
    if len(binaries := kubekey_binaries()) < 2:
        raise LabError("set KK3 and KK4 to the kk binaries of KubeKey 3.1 and 4.0")
    hosts["site"].must("mkdir /srv/kk; daemon files busybox httpd -f -p 8000 -h /srv/kk")
    for name, path in binaries.items():
        hosts["site"].run(f"cat > /srv/kk/{name}", given=path.read_bytes())
        hosts["node1"].must(f"curl -sSfO 192.0.2.1:8000/{name}; chmod +x {name}; ./{name} version")
    hosts["site"].must("rm -r /srv/kk")

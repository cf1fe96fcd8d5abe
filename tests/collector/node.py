"""A node made of a folder and fake programs. Nothing on its PATH can reach a network."""

import re
import shutil
import subprocess

from bot.inquiry.collect import collect_script

TEXT_TOOLS = (
    "sh awk cat cut date echo env find grep head ls nice sed sort tail timeout uniq wc xargs true"
)
FOLDERS = re.compile(
    r"(?<![\w}.])/(?=(?:etc|var|run|sys|opt|home|root|sbin|usr|proc/[^u])\b|proc/[^u])"
)
PING = "echo '2 packets transmitted, 2 received, 0% packet loss, time 1001ms'"
SOUND_HOST = {
    "id": "case $1 in -u) echo 0 ;; *) echo root ;; esac",
    "nproc": "echo 4",
    "free": "echo 'Mem: 15884 1200 12000 9 2684 14100'",
    "swapon": ":",
    "df": """case $1 in *i) echo 'Filesystem Inodes IUsed IFree IUse% Mounted on' ;;
        *) echo 'Filesystem Size Used Avail Use% Mounted on' ;; esac; echo '/dev/vda1 40 12 28 30% /'""",
    "findmnt": "echo rw,relatime",
    "timedatectl": "echo 'System clock synchronized: yes'",
    "systemctl": "case $* in *firewalld*) echo inactive ;; show*) echo Environment= ;; *) echo active ;; esac",
    "getent": "echo 192.0.2.80 kubesphere.io",
    "ip": """case $* in *link*) echo '2: eth0: <UP> mtu 1500' ;; *address*) ;;
        *) echo 'default via 192.0.2.1 dev eth0'; echo '192.0.2.0/24 dev eth0 proto kernel src 192.0.2.21' ;; esac""",
    "ping": PING,
    **dict.fromkeys(
        ["bash", "conntrack", "socat", "ipset", "ipvsadm", "iptables", "tar", "ss", "journalctl"],
        ":",
    ),
    "curl": "case $* in *-ksI*) echo \"date: $(date -u '+%F %T')\" ;; *) echo ok ;; esac",
    "openssl": "echo 'certificate.pem: OK'",
}
KUBECTL = """case $* in
    *'get service kubernetes'*) echo 10.233.0.1 ;;
    *readyz* | *proxy/healthz*) echo ok ;;
    'get nodes') echo 'node1 Ready worker 3d v1.28.8' ;;
    'get pods -A -o wide' | 'get pods -A') cat "$HOME/pods" ;;
    *type=Warning*) cat "$HOME/events" ;;
    *storageclass*) echo 'NAME PROVISIONER AGE'; echo 'local (default) openebs.io/local 3d' ;;
    *dry-run*) echo 'pod/ksdiag-trial created (server dry run)' ;;
    esac"""


class Node:
    def __init__(self, folder, name="node1"):
        self.root, self.name = folder / name, name
        self.bin = self.root / "bin"
        self.bin.mkdir(parents=True)
        for tool in TEXT_TOOLS.split():
            (self.bin / tool).symlink_to(shutil.which(tool))
        self.programs(uname=f"case $1 in -n) echo {name} ;; *) echo Linux 5.15.0 x86_64 ;; esac")
        self.programs(**SOUND_HOST)
        self.file("etc/resolv.conf", "nameserver 192.0.2.1")
        self.file("etc/os-release", 'PRETTY_NAME="Ubuntu 22.04.4 LTS"')
        self.file("sys/fs/cgroup/cgroup.controllers", "cpuset cpu io memory pids")
        self.file("run/systemd/system/x")
        for module in ("overlay", "br_netfilter", "nf_conntrack", "ip_vs"):
            self.file(f"sys/module/{module}/x")

    def file(self, path, text=""):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(f"{text}\n")
        return self.root / path

    def programs(self, **bodies):
        for name, body in bodies.items():
            (self.bin / name).unlink(missing_ok=True)
            self.file(f"bin/{name}", f"#!/bin/sh\n{body}").chmod(0o755)

    def join(self, release="v1.28.8"):
        self.file(
            "var/lib/kubelet/config.yaml",
            f"cgroupDriver: systemd\nresolvConf: {self.root}/etc/resolv.conf",
        )
        self.file("etc/kubernetes/kubelet.conf", "    server: https://192.0.2.11:6443")
        for path in (
            "etc/cni/net.d/10-calico.conflist",
            "opt/cni/bin/loopback",
            "opt/cni/bin/portmap",
        ):
            self.file(path)
        self.file("proc/sys/fs/inotify/max_user_instances", "128")
        self.file("sbin/sysctl", "#!/bin/sh\necho net.ipv4.ip_forward = 1").chmod(0o755)
        self.programs(
            kubelet=f"echo Kubernetes {release}",
            containerd="echo SystemdCgroup = true",
            ctr="echo io.containerd.grpc.v1 cri linux/amd64 ok",
            kubectl="echo 'The connection to the server localhost:8080 was refused' >&2; exit 1",
        )
        return self

    def with_cluster(self, pods="", events=""):
        self.file("root/.kube/config")
        self.file("root/pods", pods)
        self.file("root/events", events)
        self.programs(kubectl=KUBECTL)
        self.programs(
            curl=SOUND_HOST["curl"].replace(
                "*) echo ok", "*:443) echo HTTP request to an HTTPS server ;; *) echo ok"
            )
        )
        return self

    def run(self, *arguments, script=None, shell=("sh",), **variables):
        """A script that is given has its own checks, whose patterns are left as they are."""
        frame, mark, checks = (script or collect_script()).partition("first_round() {")
        moved = FOLDERS.sub(f"{self.root}/", frame + mark + checks * (not script))
        moved += checks * bool(script)
        path = self.root.with_suffix(".sh")
        path.write_text(moved)
        done = subprocess.run(
            [shutil.which(shell[0]), *shell[1:], path, *arguments],
            env={"PATH": str(self.bin), "HOME": str(self.root / "root"), **variables},
            cwd=self.root, capture_output=True, text=True, timeout=70, check=False,
        )  # fmt: skip
        return (done.stdout + done.stderr).replace(str(self.root), "")

"""The least risk that a shell command can be said to have."""

from __future__ import annotations

import re
import subprocess
from functools import cache

from knowledge.model.schema import Risk

# Where a command can begin, with the wrappers, variables and folder that may come before it.
_START = (
    r"(?:^|[;&|({!`\n]|\b(?:do|then|else|if|while|until)\s|\s-exec\s|-- |-c ['\"]"
    r"|\b(?:sudo|xargs|exec|time|env|nohup|watch|eval|command|timeout)"
    r"(?:\s+-\S+(?:\s+[^-\s]\S*)??)*(?:\s+\d+[smh]?)?\s"
    r"|\bssh(?:\s+-\S+(?:\s+[^-\s]\S*)??)*\s+[^-\s]\S*\s)"
    r"[\s'\"]*(?:\w+=\S*\s+)*(?:\S*/)?"
)
_FLAGS = r"(?:\s+-\S+(?:\s+[^-\s]\S*)??)*"
_DATA = (
    r"(?:ns|namespaces?|pvc?|persistentvolume\w*|crds?|customresourcedefinitions?|nodes?"
    r"|statefulsets?|sts|clusters?|installplans?)"
)
_DESTRUCTIVE = (
    r"rm\s+(?:-\S+\s+)*(?:-\w*[rR]|--recursive)",
    r"(?:rm|mv)\s+(?:-\S+\s+)*/var/lib/etcd\b",
    r"mkfs|wipefs|shred|(?:lv|vg|pv)remove",
    r"dd\s.*\bof=(?!/dev/null)",
    rf"kubeadm{_FLAGS}\s+reset",
    rf"kk{_FLAGS}\s+delete",
    rf"helm{_FLAGS}\s+(?:uninstall|delete|del|un)\b",
    rf"kubectl{_FLAGS}\s+delete{_FLAGS}\s+(?:{_DATA}\b|-f\b|--all\b)",
    r"(?:(?:ba)?sh\s+\S*)?kubesphere-delete\.sh",
    r"etcd[cu]tl\s.*\b(?:del|member remove|snapshot restore)\b",
    r"docker\s+(?:volume\s+(?:rm|prune)|system\s+prune.*--volumes)",
    r"find\s.*-delete",
)
_CHANGES = (
    r"(?:rm|mv|cp|ln|mkdir|touch|tee|chmod|chown|chattr|useradd|usermod|passwd|visudo|kill|pkill"
    r"|killall|reboot|shutdown|swapoff|swapon\s+-a|modprobe(?!\s+-n)|setenforce|umount|ntpdate|truncate"
    r"|install|ssh-copy-id|scp|rsync|grubby|update-ca-\S+|update-alternatives|vim?|nano|wget"
    r"|exportfs\s+-\w*[ra])(?:\s|$)",
    r"mount\s+[^|;\s]",
    r"sed\s+(?:-\S+\s+)*(?:-\w*i|--in-place)",
    r"sysctl\s+(?:-w|-p|--system|\S+=)",
    r"tar\s+-?\w*[xc]",
    r"systemctl\s+(?:-\S+\s+)*"
    r"(?:start|stop|restart|reload|enable|disable|mask|unmask|daemon-reload|edit)",
    r"service\s+\S+\s+(?:start|stop|restart|reload)",
    r"(?:apt|apt-get|yum|dnf|zypper|pip3?)\s+(?:-\S+\s+)*"
    r"(?:install|remove|purge|erase|update|upgrade|downgrade|reinstall|clean)",
    rf"kubectl{_FLAGS}\s+(?:apply|create|delete|edit|patch|replace|scale|label|annotate|taint"
    r"|drain|cordon|uncordon|set|run|expose|cp|debug|certificate|rollout\s+(?:restart|undo))\b"
    r"(?![^|;&]*--dry-run)",
    rf"helm{_FLAGS}\s+(?:install|upgrade|rollback|pull|init|repo\s+(?:add|update|remove))",
    r"kk\s+(?:create|add|upgrade|init|artifact|certs\s+renew|cri)\b(?![^|;&]*(?:--help|-h\b))",
    r"kubeadm\s+(?:init|join|upgrade\s+(?:apply|node)|certs\s+renew|token\s+create"
    r"|config\s+images\s+pull)",
    r"(?:docker|crictl|nerdctl|ctr(?:\s+-n\s+\S+)?)\s+(?:images?\s+|system\s+)?"
    r"(?:pull|push|rmi?|run|stop|restart|tag|load|import|login|prune)\b",
    r"(?:hostnamectl|timedatectl)\s+set-",
    r"chronyc\s.*makestep",
    r"ip\s+(?:link|route|addr)\s+(?:add|del|delete|set|flush)",
    r"iptables\s.*(?:-[AIDFPX]\b|--flush)",
    r"ipvsadm\s+(?:-C|--clear)",
    r"firewall-cmd\s.*--(?:add|remove|reload|set)",
    r"ufw\s+(?:allow|deny|disable|enable)",
    r"etcdctl\s.*\b(?:defrag|compact|alarm disarm|member (?:add|update)|snapshot save|put)\b",
    r"curl\s.*(?:\|\s*(?:\S+=\S+\s+)*(?:sudo\s+)?(?:ba)?sh\b|-X\s*(?:POST|PUT|DELETE|PATCH))",
)
_WEAKENING = (
    r"curl\s+(?:[^|;&]*\s)?(?:-[a-zA-Z]*k[a-zA-Z]*|--insecure)\b",
    r"setenforce\s+0",
    r"ufw\s+disable",
    r"systemctl\s+(?:stop|disable)\s+(?:--now\s+)?(?:firewalld|ufw|apparmor)",
    r"iptables\s+(?:-F|--flush)",
    r"chmod\s+(?:-R\s+)?777",
)
_WRITES_FILE = re.compile(r"(?<![<>=-])\d?>>?\s*(?!/dev/null|&)[\w/.~$]")
_QUOTED = re.compile(r"""'[^']*'|"(?:\\.|[^"\\])*\"""")


def _runs(patterns: tuple[str, ...], command: str) -> bool:
    return bool(re.search(f"{_START}(?:{'|'.join(patterns)})", command))


def _without_patterns(command: str) -> str:
    """Words that grep looks for are not run."""
    return re.sub(rf"(grep(?:\s+-\S+(?:\s+\d+)?)*\s+)(?:{_QUOTED.pattern})", r"\1x", command)


def least_risk(command: str) -> Risk:
    command = _without_patterns(command)
    if _runs(_DESTRUCTIVE, command):
        return "destructive"
    changes = _runs(_CHANGES, command) or _WRITES_FILE.search(_QUOTED.sub("", command))
    return "changes" if changes else "read-only"


def weakens_security(command: str) -> bool:
    return _runs(_WEAKENING, _without_patterns(command))


@cache
def syntax_error(command: str) -> str | None:
    """What bash says of the command when it only parses it."""
    result = subprocess.run(
        ["bash", "-n"], input=command, capture_output=True, text=True, check=False
    )
    return result.stderr.strip().splitlines()[0] if result.returncode else None

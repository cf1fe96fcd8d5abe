"""One line of a pasted configuration: what kind it is, and how it read before it was pasted."""

from __future__ import annotations

import re
from typing import Any, Literal

from bot.paste.redaction import MARK, MARK_OF_BAD_YAML, MARK_OF_NUMBER

MASK = "xxx"
# What stands for a redacted password that YAML would not have read as text.
MISQUOTED, NUMBER = "redacted-misquoted", 123456
TOP_KEYS = frozenset(("apiVersion", "kind", "metadata", "spec", "status"))
SPEC_KEYS = ("hosts", "roleGroups", "controlPlaneEndpoint", "kubernetes", "network", "registry")
SECTIONS = frozenset((*SPEC_KEYS, "etcd", "system", "storage", "addons"))
# Enough of the files' keys to tell them from other output that has colons in it.
KNOWN_KEYS = TOP_KEYS | SECTIONS | {
    "name", "address", "internalAddress", "user", "password", "port", "master", "control-plane",
    "worker", "internalLoadbalancer", "domain", "version", "clusterName", "containerManager",
    "autoRenewCerts", "plugin", "kubePodsCIDR", "kubeServiceCIDR", "privateRegistry",
    "registryMirrors", "insecureRegistries", "enabled", "persistence", "storageClass",
    "authentication", "jwtSecret", "common", "monitoring", "volumeSize", "endpointIps",
    "connector", "internal_ipv4", "groups", "k8s_cluster", "kube_control_plane", "kube_worker",
    "kube_version", "control_plane_endpoint", "kube_vip", "cri", "container_manager", "cni",
    "pod_cidr", "service_cidr", "image_registry", "storage_class", "image_manifests",
    "global", "imageRegistry", "multicluster", "nodePort", "arches", "images", "components",
}  # fmt: skip

# A doubtful line is part of the file only if the file goes on after it.
Kind = Literal["blank", "comment", "elision", "known", "setting", "doubtful", "foreign"]

_LOG_KEYS = frozenset(
    ("error", "err", "failed", "fatal", "panic", "warning", "msg", "message", "stderr", "stdout")
)
_KEY = re.compile(r"""\s*(?:- {1,9})?["']?([A-Za-z0-9][\w./:-]{0,99}?)["']? ?:(?:\s+|$)""", re.A)
_ITEM = re.compile(r"\s*-(?:\s+|$)")
# A dash without its space, or a setting without its colon or the space after it.
_MISTYPED = re.compile(
    r"""\s+(?:-[{a-z]|[a-z]\w{0,40}:[^\s/]\S*$|[\w-]{1,40} (?:true$|false$|\[|q+$)"""
    r"|(?:[A-Za-z]{1,20}[a-z][A-Z]\w{0,30}|(?P<key>[\w-]{1,40}))(?:[ =;]{1,3}\S+)?$)",
    re.A,
)
_DOTS = re.compile(r"\.\.\.|…|⋯|⋮|。。|···")
_OMITTED = re.compile(
    r"省略|此处略|^\W{0,9}略|(?:其[他余它]|以下).{0,9}(?:节点|主机|略|同|默认)|同上"
    r"|\b(?:omitted|snip(?:ped)?|truncated|elided|and so on)\b"
    r"|^\W{0,9}(?:and )?(?:\d{1,4} )?(?:more|other|remaining) (?:nodes|hosts|workers|masters)\b",
    re.I,
)
_ONLY_DOTS = re.compile(r"[\s#.…⋯⋮。·(){}\[\]<>-]+")
_QUOTED = re.compile(r""""(?:\\.|[^"\\])*"|(?<!\w)'[^']*'""")
_COMMENT = re.compile(r"(?:^|\s)#")
# Stand-ins that YAML would take for an alias, a mapping, a comment or a tag.
_STAND_IN = re.compile(
    r"\$\{[^{}]{0,60}\}|\{\{[^{}]{1,60}\}\}|<(?![-=<])[^<>]{1,60}>|\*{2,}|\*(?![A-Za-z])"
    r"|\[\w{1,20}\](?=[./]\w)|(?<=[ .])(?:#{1,20}(?=[.,}])|[?@%!&]{2,40}|%\w{1,40}%|\?(?=[.,}]))"
)
_MASKED = re.compile(
    r"xx|[*?#$<>\[]$|[*?#$<>]|\.\.|[^ -~]|(?<![a-z])x(?![a-z\d])|(?-i:(?<![A-Z])[XN]$)|:n\]"
    r"|redacted|masked|hidden|^(?:your|my_)|^(?-i:(?:HOST|NODE)_?NAME)",
    re.I,
)
_REMARK = re.compile(r"<[-=<]|[-=]{1,3}>|//|\(|[^ -~]")
_WORD = re.compile(r"[!-'*-;=-~]*")


def is_masked(value: Any) -> bool:
    """Whether the value stands in for one that the person would not show."""
    return isinstance(value, list | dict) or bool(_MASKED.search(str(value)[:300]))


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def key_of(line: str) -> str:
    match = _KEY.match(line)
    return match[1] if match else ""


def is_item(line: str) -> bool:
    return bool(_ITEM.match(line))


def is_host(line: str) -> bool:
    return is_item(line) and value_of(line).startswith("{")


def _value_at(line: str) -> int:
    match = _KEY.match(line) or _ITEM.match(line)
    return match.end() if match else 0


def _bare(line: str) -> str:
    """The line with quoted text filled in, so that columns stay, and without its comment."""
    return _COMMENT.split(_QUOTED.sub(lambda match: "q" * len(match[0]), line), 1)[0].rstrip()


def value_of(line: str) -> str:
    return line[_value_at(line) : len(_bare(line))]


def open_brackets(line: str) -> int:
    bare = _bare(line)
    return bare.count("{") + bare.count("[") - bare.count("}") - bare.count("]")


def is_unfinished(line: str) -> bool:
    return open_brackets(line) > 0 or any(quote in _bare(line) for quote in "\"'")


def has_dots(line: str) -> bool:
    return bool(_DOTS.search(_bare(line)))


def tells_of_omission(line: str) -> bool:
    return bool(_OMITTED.search(line.strip()))


def kind_of(line: str) -> Kind:
    text, key = line.strip(), key_of(line)
    if not text:
        return "blank"
    if _ONLY_DOTS.fullmatch(text) and (_DOTS.search(text) or text in (".", "..")):
        return "elision"
    if not key and not is_host(line) and len(text) <= 60:
        is_dotted = _DOTS.match(text.lstrip("#-([< ")) or (text[0] == "#" and text.endswith("..."))
        if is_dotted or tells_of_omission(text):
            return "elision"
    if text[0] == "#":
        return "comment"
    if key:
        return _kind_of_key(line, key)
    if is_host(line):
        return "known"
    if is_item(line):
        return "setting" if value_of(line).isascii() and " " not in value_of(line) else "doubtful"
    slip = _MISTYPED.match(_bare(line))
    return "doubtful" if slip and slip["key"] in (None, *KNOWN_KEYS) else "foreign"


def _kind_of_key(line: str, key: str) -> Kind:
    is_indented, value = line[0].isspace() or is_item(line), value_of(line)
    if key.lower() in _LOG_KEYS:
        return "foreign"
    if key in KNOWN_KEYS:
        return "known" if is_indented or not value or key in ("kind", "addons") else "doubtful"
    if not is_indented:
        return "doubtful" if key[0].islower() and " " not in value else "foreign"
    is_plain = value.isascii() and (" " not in value or value[0] in "[{\"'")
    return (
        "setting" if (key[0].islower() and is_plain) or value in ("true", "false") else "doubtful"
    )


def unmasked(line: str) -> str:
    """The line with each stand-in as a plain word."""
    line = line.replace(MARK_OF_NUMBER, str(NUMBER)).replace(MARK_OF_BAD_YAML, MISQUOTED)
    return _STAND_IN.sub(MASK, line.replace(MARK, "redacted"))


def without_remark(line: str, has_children: bool) -> str:
    """The line without what the person wrote after its value."""
    start = _value_at(line)
    value, bare = value_of(line), _bare(line)[start:]
    if not start or not value or value[0] in "&!|>*":
        return line
    if _REMARK.match(value) or (has_children and " " in value and value[0] not in "[{"):
        return line[:start] + ("" if has_children else MASK)
    if value[0] in "[{\"'":
        end = _end_of_brackets(bare) if value[0] in "[{" else _end_of_quote(value)
        # A stray comma, quote or bracket is a slip in the file itself.
        if not end or value[end:].lstrip()[:1] in ",;\"']}":
            return line
        return line[: start + end]
    word = value.split()[0]
    plain = match[0] if (match := _WORD.match(word)) else ""
    # A sign or another script straight after a name may be a mask as well as a remark.
    return line[:start] + (plain if plain == word or word[len(plain)] in "(<" else plain + MASK)


def _end_of_quote(value: str) -> int:
    match = _QUOTED.match(value)
    return match.end() if match else 0


def _end_of_brackets(bare: str) -> int:
    depth = 0
    for column, sign in enumerate(bare, 1):
        depth += (sign in "[{") - (sign in "]}")
        if not depth:
            return column
    return 0

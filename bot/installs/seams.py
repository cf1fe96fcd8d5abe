"""Joining the parts of a split paste, whose first lines the chat app stripped of indentation."""

from __future__ import annotations

from collections.abc import Iterable

from bot.installs.config_lines import SECTIONS, TOP_KEYS, indent_of, is_item, key_of, value_of

LINES_LOOKED_AT = 200
# Where the keys that a review reads belong, for when the lines around them leave it open.
_PARENTS = {
    **dict.fromkeys(("control-plane", "master", "worker"), "roleGroups"),
    **dict.fromkeys(("internalLoadbalancer", "domain"), "controlPlaneEndpoint"),
    **dict.fromkeys(("containerManager", "clusterName", "autoRenewCerts"), "kubernetes"),
    **dict.fromkeys(("plugin", "kubePodsCIDR", "kubeServiceCIDR"), "network"),
    **dict.fromkeys(("privateRegistry", "registryMirrors", "insecureRegistries"), "registry"),
    "addons": "spec",
}


def join_parts(parts: Iterable[tuple[str, bool]]) -> str:
    """Each part comes with whether it was cut inside a line."""
    joined: list[str] = []
    before, was_cut = "", True
    for text, is_cut in parts:
        if not was_cut:
            text = "\n" + " " * _lost_indent(before, text) + text
        joined.append(text)
        before, was_cut = before[-8000:] + text, is_cut
    return "".join(joined).strip()


def _settings(lines: list[str]) -> list[str]:
    return [line for line in lines if line.strip() and not line.lstrip().startswith("#")]


def _lost_indent(before: str, text: str) -> int:
    first, *rest = text.split("\n", LINES_LOOKED_AT)
    above = _settings(before.split("\n")[-LINES_LOOKED_AT:])
    if not (above and (key_of(first) or is_item(first))) or first[0].isspace():
        return 0
    below = next(iter(_settings(rest)), "")
    if not (key_of(above[-1]) or is_item(above[-1])):
        return 0
    # The line above and the lines that hold it, innermost first.
    holders = [above[-1]]
    for line in reversed(above):
        if indent_of(line) < indent_of(holders[-1]):
            holders.append(line)
    last, after = indent_of(above[-1]), indent_of(below)
    is_first_child = bool(key_of(above[-1])) and not value_of(above[-1])
    if is_item(first):
        items = [indent_of(line) for line in reversed(holders) if is_item(line)]
        if items and not is_first_child:
            return after if is_item(below) and after in items else items[-1]
        if is_item(below) and after >= last:
            return after
        return after - 2 if after > last + 2 else last if after > last else last + 2
    opens = not value_of(first)
    if is_first_child and after > last + 2 * opens:
        return after - 2 if opens and not is_item(below) else after
    levels = [indent_of(line) for line in holders]
    levels += [indent_of(line) + 2 for line in holders if is_item(line) and key_of(line)]
    levels += [last + 2] * is_first_child
    if opens:
        # What it holds is indented further, except that a list may stand level with its key.
        fitting = [n for n in levels if n < after or (n == after and is_item(below))]
        level = max(fitting, default=last)
        return (
            2
            if key_of(first) in SECTIONS and level == after == 4 and key_of(first) != "etcd"
            else level
        )
    if key_of(first) in TOP_KEYS and not after:
        return 0
    parent = next((line for line in holders if key_of(line) == _PARENTS.get(key_of(first))), None)
    if parent and indent_of(parent) + 2 in levels:
        return indent_of(parent) + 2
    return max([n for n in levels if n >= after], default=last)

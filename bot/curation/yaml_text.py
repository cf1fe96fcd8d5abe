"""Looking at and adding to an entry's YAML as text, so that its comments and layout survive."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator, Sequence
from typing import Any

import yaml

_UNFILLED = re.compile(r"(?:https://)?TODO\b")
CLASH_MARKS = ("<<<<<<<", "=======", ">>>>>>>")
_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
# After one space only. A comment that is meant has two, as YAML's linters ask.
_CUT = re.compile(r"[ \t]#")


def tidy(text: str) -> str:
    """Without the byte order mark and line ends that Windows editors and browsers add."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n")


class _OneLine(yaml.SafeDumper):
    def choose_scalar_style(self) -> str:
        style: str = super().choose_scalar_style()
        return '"' if self.analysis and self.analysis.multiline else style


def inline(value: object) -> str:
    """A value as YAML on one line."""
    options: dict[str, Any] = {"allow_unicode": True, "width": sys.maxsize, "sort_keys": False}
    listed: str = yaml.dump([value], Dumper=_OneLine, default_flow_style=True, **options)
    return listed.strip()[1:-1]


def _nodes(node: yaml.Node | None) -> Iterator[yaml.Node]:
    yield from [node] if node else []
    if isinstance(node, yaml.CollectionNode):
        for child in node.value:
            yield from _nodes(child[1] if isinstance(node, yaml.MappingNode) else child)


def unfilled_lines(text: str) -> set[int]:
    """Lines that still hold a draft's TODO."""
    return {
        node.start_mark.line + 1
        for node in _nodes(yaml.compose(text, yaml.CSafeLoader))
        if isinstance(node, yaml.ScalarNode) and _UNFILLED.match(node.value)
    }


def repeated_keys(text: str) -> Iterator[tuple[int, str]]:
    """YAML keeps the last of two equal keys, and drops the first in silence."""
    for node in _nodes(yaml.compose(text, yaml.CSafeLoader)):
        if isinstance(node, yaml.MappingNode):
            names = [key.value for key, _ in node.value]
            for number, (key, _) in enumerate(node.value):
                if key.value in names[:number]:
                    yield key.start_mark.line + 1, key.value


def clash_lines(text: str) -> list[int]:
    """Where each clash of a merge starts, or else any mark that is left of one."""
    lines = list(enumerate(text.split("\n"), 1))
    starts = [number for number, line in lines if line.startswith(CLASH_MARKS[0])]
    return starts or [number for number, line in lines if line.startswith(CLASH_MARKS)]


def cut_short(text: str) -> Iterator[tuple[int, str]]:
    """Wording without quotes that a # ends early, since YAML drops the rest as a comment."""
    if "#" not in text:
        return
    lines = [*_LINE_END.split(text), ""]
    nodes = list(_nodes(yaml.compose(text, yaml.CSafeLoader)))
    pairs = (pair for node in nodes if isinstance(node, yaml.MappingNode) for pair in node.value)
    wording = {id(value): key for key, value in pairs if key.value in ("en", "zh", "text")}
    for node in nodes:
        if not isinstance(node, yaml.ScalarNode) or node.style:
            continue
        key, end = wording.get(id(node)), node.end_mark
        is_words = key or " " in node.value or not node.value.isascii()
        # A wrapped sentence can have its # at the start of the next line.
        goes_on = key and re.match(rf" {{{key.start_mark.column + 1},}}#", lines[end.line + 1])
        if is_words and (goes_on or _CUT.match(lines[end.line], end.column)):
            yield end.line + 1, node.value


def append_item(text: str, path: Sequence[str], item: object) -> str:
    """Adds to the list at `path`. A top-level list that is missing is made."""
    text = text if text.endswith("\n") else text + "\n"
    node: Any = yaml.compose(text, yaml.SafeLoader)
    for step in path:
        node = next((value for key, value in node.value if key.value == step), None)
    if node is None:
        return f"{text}{path[0]}:\n- {inline(item)}\n"
    if node.flow_style:
        at = node.value[-1].end_mark.index if node.value else node.start_mark.index + 1
        return f"{text[:at]}{', ' * bool(node.value)}{inline(item)}{text[at:]}"
    ends = (
        inner.end_mark.index
        for inner in _nodes(node)
        if isinstance(inner, yaml.ScalarNode) or getattr(inner, "flow_style", False)
    )
    at = text.index("\n", max(ends) - 1) + 1
    return f"{text[:at]}{' ' * node.start_mark.column}- {inline(item)}\n{text[at:]}"

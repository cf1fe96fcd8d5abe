"""The one changed line that makes a document valid YAML, if there is one."""

from __future__ import annotations

import re
from collections.abc import Iterator

from bot.installs.config_lines import indent_of, is_item, key_of, open_brackets, value_of
from knowledge.safe_yaml import YamlError, load_yaml

# Each attempt parses the document again.
LONGEST_REPAIRED = 600


def repaired_line(lines: list[str], at: int) -> str:
    """The parser may notice a slip one line late, so the line above is tried too."""
    own = [n for n, line in enumerate(lines) if line.strip() and not line.lstrip().startswith("#")]
    if at not in own or len(lines) > LONGEST_REPAIRED:
        return ""
    index = own.index(at)
    for place in (index, index - 1) if index > 1 else (index,):
        number, above = own[place], lines[own[max(0, place - 1)]]
        for attempt in _attempts(lines[number], above):
            try:
                load_yaml("\n".join([*lines[:number], attempt, *lines[number + 1 :]]))
            except YamlError:
                continue
            return re.sub(r"redacted[\w-]*|(?<=password: )123456", "<your password>", attempt)
    return ""


def _attempts(line: str, above: str) -> Iterator[str]:
    text, value = line.strip(), value_of(line)
    if open_brackets(line) > 0 and value[:1] in ("{", "["):
        yield line.rstrip() + {"{": "}", "[": "]"}[value[0]]
    for quote in "\"'":
        if text.count(quote) % 2:
            yield re.sub(
                rf"({quote}[^,{quote}}}]*)([^{quote}]*)$", rf"\1{quote}\2", line.rstrip(), count=1
            )
    if not key_of(line) and not is_item(line):
        yield re.sub(r"^(\s*(?:-|[\w-]+:))(?=\S)", r"\1 ", line)
        yield re.sub(r"^(\s*[\w-]+)(?:[ =;]+|$)", r"\1: ", line).rstrip()
    yield re.sub(r"(?<=[\w\"']) +(?=\w+: )", ", ", line)
    depth = indent_of(above) + 2 * (bool(key_of(above)) and not value_of(above))
    levels = sorted(
        range(depth, -1, -2), key=lambda n: abs(n - indent_of(line)) * ("\t" not in line)
    )
    yield from (" " * level + text for level in levels[:5])

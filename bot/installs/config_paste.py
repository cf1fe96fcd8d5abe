"""Where a pasted YAML document ends, and where it is not a faithful copy of the file."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from bot.installs.config_lines import (
    MASK,
    SECTIONS,
    SPEC_KEYS,
    TOP_KEYS,
    Kind,
    has_dots,
    indent_of,
    is_host,
    is_item,
    is_unfinished,
    key_of,
    kind_of,
    open_brackets,
    tells_of_omission,
    unmasked,
    value_of,
    without_remark,
)
from bot.paste.shell import is_typed

LONGEST_LINE = 1000
MOST_WRAPS, MOST_FOREIGN_LINES, NARROWEST_TERMINAL = 12, 4, 60

_NUMBERED = re.compile(r" {0,9}(\d{1,5})(?:[\t :|-]|$)")
_GLUED = re.compile(r"```|\[[\w.-]{1,40}@[^\]]{1,80}\] ?[#$]|@[\w.-]{1,60}:[~/]\S{0,80}[#$]")
_PARENTS = ("metadata", "spec", "roleGroups", "controlPlaneEndpoint", "kubernetes", "network")
# What the values that are reviewed look like when no end has been cut off them.
_WHOLE_VALUES = {
    key: re.compile(pattern)
    for keys, pattern in (
        (("kubePodsCIDR", "kubeServiceCIDR", "pod_cidr", "service_cidr"), r"/\d\d|/[89]"),
        (("version", "kube_version"), r"\d\.\d{1,3}\.\d"),
        (("address", "internalAddress", "internal_ipv4"), r"""\.\d{3}$|["']$|^\D"""),
    )
    for key in keys
}
_CHOICES = (
    "docker",
    "containerd",
    "calico",
    "flannel",
    "cilium",
    "kubeovn",
    "haproxy",
    "kube-vip",
    "kubekey",
    "kubeadm",
    "external",
    "local",
    "member",
)


@dataclass
class Paste:
    # One for each line of the paste, so that errors keep their line numbers.
    mended: list[str]
    # The lines that are the document's, and not the person's words or a program's.
    taken: set[int] = field(default_factory=set)
    # The lines at which something of the file is missing.
    breaks: set[int] = field(default_factory=set)
    # The lines that reach the edge of a terminal, which may have cut or wrapped them.
    edges: set[int] = field(default_factory=set)
    is_readable: bool = True

    def stop_at(self, number: int) -> None:
        del self.mended[number:]
        self.is_readable = False

    def could_explain(self, number: int) -> bool:
        """Whether a syntax error at this line may be the paste's and not the file's."""
        if number >= len(self.mended):
            return True
        line = self.mended[number]
        if "\t" in line[: indent_of(line)] and kind_of(line) == "known":
            return False
        if self.edges & {number, number - 1}:
            return True
        if number + 1 in self.breaks and is_unfinished(line):
            return True
        if not any(kind_of(later) == "known" for later in self.mended[number:]):
            return True
        # Lines after a break may have lost their heading, until the next section starts.
        for earlier in range(number, -1, -1):
            if earlier in self.breaks:
                return not (earlier < number and is_unfinished(line))
            above = self.mended[earlier]
            if earlier < number and key_of(above) and indent_of(above) <= 2 and not is_item(above):
                break
        return False

    def gaps(self) -> set[str]:
        """The paths, such as spec.roleGroups.etcd, that may hold more than is shown."""
        gaps: set[str] = set()
        path: list[tuple[int, str]] = []
        for number, line in enumerate(self.mended):
            if (key := key_of(line)) and not is_item(line):
                path = [step for step in path if step[0] < indent_of(line)][:3]
                if has_dots(line) or not value_of(line):
                    path.append((indent_of(line), key))
            if number in self.breaks or number == len(self.mended) - 1:
                gaps.update(".".join(k for _, k in path[: n + 1]) for n in range(len(path)))
        return gaps


def read_paste(lines: list[str]) -> Paste:
    """Reads the document that starts at the first line."""
    lines = _up_to_the_shell(_without_margin(_without_numbers(lines)))
    edges = _edges(lines)
    lines, inner = _with_whole_values(lines)
    kinds: list[Kind] = [
        "setting" if number in inner else kind_of(line) for number, line in enumerate(lines)
    ]
    kinds[0] = "known"
    for number in range(1, len(lines)):
        if _is_rest_of_comment(lines, kinds, number, edges):
            lines[number], kinds[number] = "#" * len(lines[number]), "comment"
    end = _extent(lines, kinds)
    paste = Paste(lines[:end], set(range(end)), edges=edges)
    own = [n for n in range(end) if kinds[n] in ("known", "setting", "doubtful") and n not in inner]
    for number in range(end):
        if kinds[number] in ("foreign", "elision"):
            paste.mended[number] = ""
            paste.breaks.add(number)
            paste.taken -= {number} if kinds[number] == "foreign" else set()
    for before, number, after in zip([None, *own], own, [*own[1:], None], strict=False):
        above, below = ("" if n is None else lines[n] for n in (before, after))
        _mend(paste, number, above, below)
    _restore_spec(paste)
    _stop_where_flattened(paste, own)
    return paste


def _without_numbers(lines: list[str]) -> list[str]:
    """Takes off the numbers of `cat -n` or an editor, for as long as they run on."""
    if not (first := _NUMBERED.match(lines[0])):
        return lines
    bare = []
    for number, line in enumerate(lines, int(first[1])):
        if not (match := _NUMBERED.match(line)) or int(match[1]) != number:
            break
        bare.append(line[match.end() :])
    return bare


def _without_margin(lines: list[str]) -> list[str]:
    lines = [line[:LONGEST_LINE].replace("\xa0", " ") for line in lines]
    # Chat apps trim the first line of a message, so it alone does not tell the margin.
    heads = [line for line in lines[1:8] if key_of(line) in TOP_KEYS]
    margin = Counter(map(indent_of, [lines[0], *heads])).most_common(1)[0][0]
    bare = [lines[0].lstrip().lstrip("`")]
    for line in lines[1:]:
        # A diff shows the file behind one column of signs.
        if margin == 1 and line[:1] in ("+", "-", "@") and not line.startswith("---"):
            line = {"+": f" {line[1:]}", "-": "", "@": " ..."}[line[0]]
        bare.append(line[min(margin, indent_of(line)) :])
    return bare


def _up_to_the_shell(lines: list[str]) -> list[str]:
    """A file without a final newline has the prompt or the fence on its last line."""
    for number, line in enumerate(lines[1:], 1):
        if line.startswith("---"):
            return lines[:number]
        if not line.lstrip().startswith("#") and (glued := _GLUED.search(line)):
            head = line[: glued.start()]
            # Nothing shows where a value ends and the name in `name@host:~$` starts.
            if glued[0][0] == "@":
                head = f"{head.partition(':')[0]}: ..." if key_of(head) else ""
            return [*lines[:number], head] if head.strip() else lines[:number]
    return lines


def _with_whole_values(lines: list[str]) -> tuple[list[str], set[int]]:
    """Puts each value on one line. The set holds the lines that only carried a value on."""
    lines = [unmasked(line) for line in lines]
    inner: set[int] = set()
    for number, line in enumerate(lines):
        if number in inner or not (key_of(line) or is_item(line)):
            continue
        end = number + 1
        if value_of(line) in ("|", "|-", "|+", ">", ">-") and kind_of(line) != "foreign":
            while end < len(lines) and (
                indent_of(lines[end]) > indent_of(line) or not lines[end].strip()
            ):
                end += 1
        elif value_of(line)[:1] in ("[", "{") and open_brackets(line) > 0:
            lines[number], wraps = _joined(line, lines[end : end + MOST_WRAPS])
            end += wraps
        inner.update(range(number + 1, end))
        lines[number + 1 : end] = [""] * (end - number - 1)
    return lines, inner


def _joined(line: str, following: list[str]) -> tuple[str, int]:
    whole = line
    for count, rest in enumerate(following, 1):
        if is_item(rest) or len(whole) > LONGEST_LINE:
            break
        whole = whole.partition(" #")[0]
        whole += " " * whole.endswith(":") + rest
        if open_brackets(whole) <= 0:
            return whole, count
    return line, 0


def _extent(lines: list[str], kinds: list[Kind]) -> int:
    """How many lines the document has. After other text, only a known key carries it on."""
    end = foreign = 0
    for number, (line, kind) in enumerate(zip(lines, kinds, strict=True)):
        if kind == "foreign":
            starts_anew = kinds[number - 1] == "blank" or line.rstrip().endswith(":")
            foreign += 1
            if foreign > MOST_FOREIGN_LINES or is_typed(line) or (starts_anew and line[0] != " "):
                break
        elif kind == "known" or (kind == "setting" and not foreign):
            end, foreign = number + 1, 0
        elif kind in ("comment", "elision") and end == number and not is_typed(line):
            end += 1
    return end


def _edges(lines: list[str]) -> set[int]:
    # Only the file's own lines tell the width: a log after it may come from another window.
    own = [len(line) for line in lines if line[:2] == "  " and (key_of(line) or is_item(line))]
    width = max(own, default=0)
    # Hosts are often all of one length.
    edges = {
        number
        for number, line in enumerate(lines)
        if len(line) == width and not (is_host(line) and open_brackets(line) <= 0 and "}" in line)
    }
    return edges if width >= NARROWEST_TERMINAL and len(edges) > 1 else set()


def _is_rest_of_comment(lines: list[str], kinds: list[Kind], number: int, edges: set[int]) -> bool:
    above, line = lines[number - 1], lines[number]
    if len(above) < NARROWEST_TERMINAL - 15 or kinds[number] in ("blank", "known", "elision"):
        return False
    is_wrapped = line[: indent_of(line)] in ("", " ") and (
        kinds[number] != "comment" or number - 1 in edges
    )
    goes_on = any(
        kinds[later] in ("known", "setting") and lines[later].startswith("  ")
        for later in range(number + 1, min(number + 4, len(lines)))
    )
    has_comment = "# " in above or kinds[number - 1] == "comment"
    return is_wrapped and goes_on and has_comment and not is_typed(line)


def _mend(paste: Paste, number: int, above: str, below: str) -> None:
    pasted = paste.mended[number]
    has_children = not is_item(pasted) and (
        indent_of(below) > indent_of(pasted)
        or (is_item(below) and indent_of(below) == indent_of(pasted))
    )
    line = without_remark(pasted, has_children)
    remark = pasted[len(line) :]
    if has_dots(pasted) or tells_of_omission(remark or value_of(line)) or "{" in remark[:9]:
        paste.breaks.add(number)
    if not below and len(value_of(pasted)) - len(value_of(line)) > 20:
        # What runs on from the last line may be the error itself.
        paste.taken.discard(number)
    # A narrow window cuts every host at its edge, where a slip spoils one.
    is_clipped = is_host(line) and (
        number in paste.edges
        or line.rstrip().endswith(("$", ">", ","))
        or any(is_host(other) and open_brackets(other) > 0 for other in (above, below))
    )
    if is_unfinished(line) and (not below or is_clipped or number in paste.breaks):
        head = line.rpartition(",")[0]
        line = f"{head}, ...}}" if is_host(head) and open_brackets(head) == 1 else ""
        paste.breaks.add(number)
    elif not below and _may_be_cut(line):
        line = " " * indent_of(line) + f"{key_of(line)}: {MASK}"
    paste.mended[number] = line


def _may_be_cut(line: str) -> bool:
    value = value_of(line)
    if whole := _WHOLE_VALUES.get(key_of(line)):
        return not (is_item(line) or whole.search(value))
    return (
        bool(value)
        and not is_item(line)
        and any(c.startswith(value) and c != value for c in _CHOICES)
    )


def _restore_spec(paste: Paste) -> None:
    """An elision in the head may have taken `spec:` with it."""
    keys = [key_of(line) for line in paste.mended]
    first = next((number for number, key in enumerate(keys) if key in SECTIONS), 0)
    before = [number for number in paste.breaks if number < first and not keys[number]]
    if before and "spec" not in keys:
        paste.mended[max(before)] = "spec:"


def _stop_where_flattened(paste: Paste, own: list[int]) -> None:
    """One key out of line is a slip. Several are a forum or a chat app dropping the indentation."""
    lines = paste.mended
    flat = set()
    last_indented = max((n for n in own if lines[n][:1].isspace()), default=0)
    for number, after in pairwise(own):
        key, below = key_of(lines[after]), lines[after]
        is_first_child = key_of(lines[number]) in _PARENTS and not value_of(lines[number])
        if is_first_child and key and key not in TOP_KEYS and key not in SPEC_KEYS[1:]:
            if indent_of(below) <= indent_of(lines[number]) and number + 1 not in paste.breaks:
                flat.add(after)
        elif key and not below[0].isspace() and key not in TOP_KEYS | SECTIONS:
            flat.add(after)
        elif after > last_indented and below.startswith("-"):
            # Nothing is indented from this item on.
            flat |= {after, len(lines)}
    if len(flat) > 1:
        # The heading above the first of them has lost its place too.
        paste.stop_at(own[own.index(min(flat)) - 1])

import pytest
import yaml

from bot.installs.seams import join_parts
from bot.paste.wrapping import unframe
from tests.samples import CONFIG

LINES = CONFIG.strip().split("\n")


@pytest.mark.parametrize("cut", range(1, len(LINES)))
def test_a_configuration_split_at_any_line_and_trimmed_is_whole_again(cut):
    parts = [("\n".join(lines).strip(), False) for lines in (LINES[:cut], LINES[cut:])]
    assert list(yaml.safe_load_all(join_parts(parts))) == list(yaml.safe_load_all(CONFIG))


def test_a_log_is_joined_as_it_came():
    assert (
        join_parts([("  task: a\nsome out", True), ("put", False), ("error: b", False)])
        == "task: a\nsome output\nerror: b"
    )


@pytest.mark.parametrize("frame", ["|{:<120}|", "{:<120}|", "|{}", "{:<120}|[root@n2 ~]#"])
def test_a_pane_loses_its_border(frame):
    assert unframe("\n".join(map(frame.format, LINES))).startswith(CONFIG.strip())


def test_a_table_keeps_its_borders():
    table = "\n".join(f"| node{n} | y | y |" for n in range(8))
    assert unframe(table) == table

import re
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from adapters.cli import COMMANDS, main
from evaluation.lab.faults import load_faults
from evaluation.lab.recording import load_recording
from evaluation.lab.replay import replay
from evaluation.lab.user import Bot

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_readmes_conversation_is_a_recorded_one():
    shown = (ROOT / "README.md").read_text("utf-8").split("```text\n")[1].split("```")[0]
    fault = load_faults()["service-ip-host-firewall"]
    with closing(Bot()) as bot:
        rest = "\n".join(replay(bot, fault, load_recording(fault.name)).talk.transcript)
    for line in filter(None, (line[5:].strip(" …") for line in shown.splitlines())):
        assert line in rest
        rest = rest.partition(line)[2]


def test_the_index_is_current():
    printed = CliRunner().invoke(main, ["kb", "index"]).stdout
    assert (ROOT / "docs/index.md").read_text("utf-8") == printed, "ksdiag kb index > docs/index.md"


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_is_documented(command):
    assert any(f"ksdiag {command}" in page.read_text("utf-8") for page in PAGES)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []

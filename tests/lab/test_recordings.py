import re
import subprocess
from contextlib import closing

import pytest
import yaml
from click.testing import CliRunner

from evaluation.lab.__main__ import main
from evaluation.lab.faults import load_faults
from evaluation.lab.fixes import entry_commands_in, load_results
from evaluation.lab.recording import FOLDER, load_recording
from evaluation.lab.replay import replay
from evaluation.lab.user import CHECKOUT, Bot

FAULTS = load_faults()
RECORDINGS = {name: found for name in FAULTS if (found := load_recording(name))}


def test_every_recording_is_of_a_fault_that_took():
    assert {path.name.split(".")[0] for path in FOLDER.iterdir()} == set(RECORDINGS)
    assert [n for n, r in RECORDINGS.items() if not re.search(FAULTS[n].shows, r.opening)] == []


def test_every_step_is_valid_bash():
    steps = [
        f"{{\n{script}\n}}"
        for fault in FAULTS.values()
        for part in (fault.cause, fault.pastes, fault.fix, fault.works)
        for _, script in fault.on(part)
    ]
    subprocess.run(["bash", "-n"], input="\n".join(steps), text=True, check=True)


@pytest.mark.parametrize("command", ["show", "replay"])
def test_a_fault_that_is_set_aside_cannot_be_read(command):
    name = next(name for name, fault in FAULTS.items() if fault.is_set_aside)
    result = CliRunner().invoke(main, [command, name])
    assert result.exit_code == 1
    assert "set aside" in result.output


def test_showing_a_command_covers_all_but_the_faults_set_aside():
    printed = CliRunner().invoke(main, ["show", "-c", "swapon --show"]).stdout
    shown = set(" ".join(re.findall(r"^===== (.*)", printed, re.M)).split())
    assert shown == {name for name in RECORDINGS if not FAULTS[name].is_set_aside}


def test_the_real_bot_reads_a_real_recording():
    name = "kk3-tab-in-config"
    with closing(Bot()) as bot:
        result = replay(bot, FAULTS[name], RECORDINGS[name])
    assert not FAULTS[name].is_set_aside
    assert "YAML" in result.talk.transcript[1]


def test_an_entry_says_that_its_fix_was_tried_only_if_it_was():
    tried = {
        (result["entry"], result["on"])
        for name, result in load_results().items()
        if result["mended"] and not result["stand_in"]
        if set(result["entry_commands"]) & set(entry_commands_in(FAULTS[name]))
    }
    texts = [path.read_text("utf-8") for path in CHECKOUT.glob("knowledge/entries/*/*.yaml")]
    entries = [yaml.safe_load(text) for text in texts if "\nfix_tried_on:" in text]
    assert {(entry["id"], entry["fix_tried_on"]) for entry in entries} <= tried

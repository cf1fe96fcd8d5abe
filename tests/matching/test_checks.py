import pytest

from bot.curation.check_samples import check_faults, readings_of
from bot.inquiry.commands import fill
from bot.observation import observe
from knowledge.loader import CHECKS, InvalidEntry, entry_files, parse_check
from knowledge.model.checks import Sample


@pytest.mark.parametrize("path", entry_files(CHECKS), ids=lambda path: path.stem)
def test_a_check_is_sound_and_reads_its_samples(path, knowledge):
    assert list(check_faults(knowledge.checks[path.stem], knowledge)) == []


@pytest.mark.parametrize("path", entry_files(CHECKS), ids=lambda path: path.stem)
def test_samples_read_the_same_when_pasted_under_their_command(path, knowledge):
    check = knowledge.checks[path.stem]
    command = fill(check.run, {"NODE_IP": "192.0.2.12", "REGISTRY": "registry.example.com"}, {})
    for sample in check.samples:
        seen = observe(f"root@node1:~# {command}\n{sample.output}\n", knowledge)
        stated = {sample.reading} if isinstance(sample.reading, str) else set(sample.reading)
        assert {r.key: set(r.readings) for r in seen.results} == {check.id: stated}


@pytest.mark.parametrize(
    ("output", "reading"),
    [
        ("-bash: swapon: command not found", "not-installed"),
        ("sh: 1: swapon: not found", "not-installed"),
        ("swapon: cannot open /proc/swaps: Permission denied", "denied"),
        ("NAME TYPE SIZE USED PRIO\n^C", "cut-short"),
    ],
)
def test_a_command_that_could_not_run_is_not_read_as_sound(knowledge, output, reading):
    assert readings_of(knowledge.checks["swap"], output, knowledge) == [reading]


def test_a_sample_that_reads_otherwise_and_a_reading_with_none_are_faults(knowledge):
    wrong = Sample(output="", reading="active", origin="written")
    check = knowledge.checks["swap"].model_copy(update={"samples": [wrong], "run": "swapoff -a"})
    faults = " ".join(message for _, message in check_faults(check, knowledge))
    assert "reads as inactive" in faults and "no sample gives the reading inactive" in faults
    assert "must be read-only" in faults


def test_a_pattern_that_grep_would_not_take_is_refused():
    source = (CHECKS / "host" / "swap.yaml").read_text().replace("lacks: ^/", r"lacks: \d")
    with pytest.raises(InvalidEntry, match="grep -E"):
        parse_check(source, "swap.yaml")

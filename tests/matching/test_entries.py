from collections import Counter

import pytest

from bot.curation.check import bundling_faults, cue_faults, entry_faults, example_faults
from bot.diagnosis import diagnose
from evaluation.labelled import load
from knowledge.loader import ENTRIES, entry_files


@pytest.mark.parametrize("path", entry_files(), ids=lambda path: path.stem)
def test_an_entry_is_sound_and_wins_its_examples(path, knowledge):
    entry = knowledge.entries[path.stem]
    assert path == ENTRIES / entry.stage / f"{entry.id}.yaml"
    assert list(cue_faults(entry, knowledge.vocabulary)) == []
    assert list(entry_faults(entry, knowledge)) == []
    assert list(bundling_faults(entry)) == []
    assert list(example_faults(entry, knowledge)) == []


def test_no_two_entries_share_a_title(knowledge):
    titles = Counter(entry.title.en.lower() for entry in knowledge.entries.values())
    assert titles.most_common(1)[0][1] == 1


@pytest.mark.parametrize(
    ("kubesphere", "kubernetes", "support"),
    [
        ("3.3.0", "1.24.2", "unsupported"),
        ("3.3.1", "1.24.2", "outside-list"),
        ("3.3", "1.24.2", "depends-on-patch"),
        ("3.3", "1.22", "supported"),
        ("3.4.1", "1.24", "supported"),
        ("3.4.1", "1.28", "unsupported"),
        ("4.1.2", "1.28", None),
    ],
)
def test_the_version_table(knowledge, kubesphere, kubernetes, support):
    assert knowledge.tables.versions.verdict(kubesphere, kubernetes).support == support


def test_no_reproduced_failure_is_confidently_wrong(knowledge):
    results = [(case, diagnose(case.text, knowledge)) for case in load("reproduced")]
    wrong = [
        (r.first, case.text[:80])
        for case, r in results
        if r.is_confident and r.first not in case.expected
    ]
    assert results and wrong == []

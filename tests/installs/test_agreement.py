"""The review against what the real kk and Helm printed for the same files."""

import pytest

from bot.diagnosis import diagnose
from bot.installs.planning import plan
from tests.installs.corpus import REQUESTS, Sample, recorded, samples

RECORDED = recorded()
SAMPLES = list(samples())


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.id)
def test_the_review_finds_the_fault_and_no_other(knowledge, sample):
    result = diagnose(sample.text, knowledge)
    assert [problem.kind for problem in result.seen.review] == [sample.finds] * bool(sample.finds)
    assert result.outcome == ("diagnosis" if sample.finds else "healthy")


@pytest.mark.parametrize("sample", [s for s in SAMPLES if s.id in RECORDED], ids=lambda s: s.id)
def test_an_error_is_what_the_installer_refuses_or_what_fails_later(knowledge, sample):
    record = RECORDED[sample.id]
    assert record["digest"] == sample.digest, "the file has changed since it was run"
    has_error = any(problem.is_error for problem in diagnose(sample.text, knowledge).seen.review)
    assert has_error == (record["refused"] or bool(sample.later))


@pytest.mark.parametrize("name", [name for name in RECORDED if "/plan-" in name])
def test_the_installer_accepted_the_files_of_a_plan(knowledge, name):
    installer, _, request = name.partition("/plan-")
    files = plan(REQUESTS[request], knowledge).files
    names = ["ks-core-values.yaml"] if installer == "helm" else ["inventory.yaml", "config.yaml"]
    planned = Sample(installer, request, "---\n".join(files[file] for file in names))
    assert (RECORDED[name]["digest"], RECORDED[name]["refused"]) == (planned.digest, False)

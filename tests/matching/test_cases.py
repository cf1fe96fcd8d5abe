import pytest

from bot.curation.evaluate import score, the_bot
from bot.diagnosis import diagnose
from bot.locales import has_wording
from evaluation.labelled import FOLDER, load, load_remarks
from evaluation.softmax import Lesson, fit
from knowledge.base import Knowledge
from knowledge.model.schema import Phrasings

DEVELOPMENT = [path.stem for path in sorted(FOLDER.glob("*development.jsonl"))]


@pytest.mark.parametrize("name", [path.stem for path in sorted(FOLDER.glob("*.jsonl"))])
def test_labels_name_entries(knowledge, name):
    assert {id_ for case in load(name) for id_ in case.expected} <= knowledge.entries.keys()


def test_nothing_is_learnt_from_what_is_held_out(knowledge):
    learnt = {case.url for case in load("development")}
    learnt.update(*(entry.sources for entry in knowledge.entries.values()))
    assert not learnt & {case.url for case in load("held-out")}
    held_out = load("held-out", "negative-held-out", "misleading-held-out")
    assert not {case.text for case in load(*DEVELOPMENT)} & {case.text for case in held_out}
    met, unmet = (
        {r.text for r in load_remarks(f"asides-{p}")} for p in ("development", "held-out")
    )
    assert unmet and not met & unmet


def test_accuracy_on_the_development_reports_keeps_its_floor(knowledge):
    results = score(load("development"), the_bot(knowledge), knowledge)
    confident = [result for result in results if result.guess.confident]
    assert sum(result.right_first for result in results) >= 0.82 * len(results)
    assert len(confident) >= 0.4 * len(results)
    assert sum(result.wrong_and_confident for result in results) <= 0.03 * len(confident)


def test_no_negative_is_diagnosed(knowledge):
    texts = [case.text for case in load("negative-development")]
    assert texts and [text for text in texts if diagnose(text, knowledge).is_confident] == []


def test_few_misleading_messages_are_confidently_wrong(knowledge):
    results = score(load("misleading-development"), the_bot(knowledge), knowledge)
    assert sum(result.wrong_and_confident for result in results) < 0.05 * len(results)


def test_the_fit_weighs_what_tells_the_right_candidate_and_keeps_its_bounds():
    taught = [Lesson({"a": {"good": 1, "both": 1}, "b": {"bad": 1, "both": 1}}, ["a"])] * 9
    weights = fit(taught, {"good": (None, None), "both": (None, None), "bad": (0, None)})
    assert weights["good"] > 2 and weights["both"] == weights["bad"] == 0


def test_every_weight_can_be_explained(knowledge):
    named = [name for name in knowledge.tables.weights if not name.startswith("none")]
    assert named and all(has_wording(f"feature.{name}") for name in named)


def test_a_maintainers_new_wording_takes_effect_at_once(knowledge):
    message = "on my kubesphere cluster the quartz gizmo keeps humming and fails"
    assert diagnose(message, knowledge).first != "swap-enabled"
    phrasings = Phrasings(
        en=["the quartz gizmo hums", "humming gizmo on a node"], zh=["石英部件嗡嗡响"]
    )
    reworded = knowledge.entries["swap-enabled"].model_copy(update={"phrasings": phrasings})
    changed = Knowledge({**knowledge.entries, reworded.id: reworded}.values(), knowledge.tables)
    assert diagnose(message, changed).first == "swap-enabled"

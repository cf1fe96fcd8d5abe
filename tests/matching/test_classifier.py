import pytest

from bot.diagnosis import diagnose
from evaluation.labelled import Case, load
from evaluation.train import LEARNT, train
from knowledge.base import Knowledge
from knowledge.classifier import NO_ENTRY, Classifier
from knowledge.model.schema import Phrasings

HUMS = ["the quartz gizmo hums", "a gizmo of quartz is humming", "humming gizmo on a node"]
WEATHER = ["lovely sunny weather today", "sunny weather tomorrow", "is the weather sunny"]
BANNER = "Welcome to KubeSphere!\nConsole: http://192.0.2.4:30880\nAccount: admin"


def replaced(knowledge, entry):
    return Knowledge({**knowledge.entries, entry.id: entry}.values(), knowledge.tables)


def test_training_teaches_words_that_no_entry_has(knowledge):
    few = Knowledge([knowledge.entries[i] for i in ("swap-enabled", "disk-full")], knowledge.tables)
    cases = [Case(text=text, kind="prose", expected=["swap-enabled"]) for text in HUMS]
    cases += [Case(text=text, kind="negative") for text in WEATHER]
    classifier = Classifier(**train(few, cases))

    def best(text):
        chances = classifier.chances(knowledge.tables.features.describe_finely(text))
        assert sum(chances.values()) == pytest.approx(1)
        return max(chances, key=chances.get)

    assert best("my gizmo keeps humming") == "swap-enabled"
    assert best("no space left on device") == "disk-full"
    assert best("what sunny weather") == NO_ENTRY


def test_the_shipped_classifier_knows_the_shipped_entries(knowledge):
    """A few may have changed since it was trained."""
    known = [knowledge.tables.classifier.knows(entry) for entry in knowledge.entries.values()]
    assert sum(known) >= 0.95 * len(known), "python -m evaluation.train"


def test_no_held_out_text_is_learnt():
    held_out = load("held-out", "negative-held-out", "misleading-held-out")
    assert not {case.text for case in load(*LEARNT)} & {case.text for case in held_out}


def test_a_maintainers_new_wording_takes_effect_without_training(knowledge):
    message = "on my kubesphere cluster the quartz gizmo keeps humming and fails"
    assert diagnose(message, knowledge).first != "swap-enabled"
    reworded = knowledge.entries["swap-enabled"].model_copy(
        update={"phrasings": Phrasings(en=HUMS, zh=["石英部件嗡嗡响"])}
    )
    result = diagnose(message, replaced(knowledge, reworded))
    assert result.first == "swap-enabled"


def test_the_classifier_does_not_overrule_a_signatures_veto(knowledge):
    error = 'kubelet[71]: "Network plugin returns error: cni plugin not initialized"'
    assert diagnose(error, knowledge).is_confident
    vetoed = diagnose(f"{error}\nerror execution phase wait-control-plane", knowledge)
    assert not (vetoed.is_confident and vetoed.first == "cni-not-initialized")


@pytest.mark.parametrize("text", ["kk 3.1.2", "kubesphere 3.3.1 on ubuntu 20.04", "kubekey 2.2.1"])
def test_a_version_alone_leads_nowhere(knowledge, text):
    assert diagnose(text, knowledge).outcome == "unknown"


@pytest.mark.parametrize(
    "remark", ["The console shows no monitoring data.", "监控页面的 cpu 和内存曲线都是 0"]
)
def test_a_problem_told_with_no_word_of_complaint_is_not_healthy(knowledge, remark):
    assert diagnose(BANNER, knowledge).outcome == "healthy"
    assert diagnose(f"{remark}\n{BANNER}", knowledge).first == "monitoring-no-data"


def test_an_entry_that_the_release_rules_out_leaves_room_for_the_next(knowledge):
    assert diagnose("KubeSphere 3.4.1 应用商店是空的", knowledge).first == "app-store-empty"
    assert diagnose("KubeSphere 4.1.2 应用商店是空的", knowledge).first not in (
        None,
        "app-store-empty",
    )


@pytest.mark.parametrize(
    "caption", ["# 查看 istio 的 pod", "these are the prometheus operator pods"]
)
def test_a_caption_above_healthy_output_names_no_problem(knowledge, caption):
    pods = "NAME   READY   STATUS    RESTARTS   AGE\nweb-0   1/1     Running   0          4m"
    assert diagnose(f"{caption}\n{pods}", knowledge).outcome == "healthy"

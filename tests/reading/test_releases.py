import pytest

from bot.conversation.merge import merge
from bot.diagnosis import diagnose
from bot.inquiry.choice import Inquiry
from bot.observation import observe
from bot.replies.compose import compose
from knowledge.model.conditions import holds


@pytest.mark.parametrize(
    ("text", "kubesphere", "kubekey"),
    [
        ("KubeSphere 4 shows a blank page", "4", None),
        ("we run KubeSphere 3.x", "3", None),
        ("ks4 装不上", "4", None),
        ("I installed ks-core 1.1.4 with helm", "4", None),
        ("kk v4 hangs", None, "4"),
        ("10:00:53 CST [Playbook default/create-cluster-x7] finish. failed: 1", None, "4"),
        ("kk 的版本是 4.0.6，安装失败", None, "4.0.6"),
        ("my kk version is 3.1.7", None, "3.1.7"),
        ("it fails with KubeKey (v3.1.7)", None, "3.1.7"),
        ("用 3.1.7 的 kk 装 3.4.1", "3.4.1", "3.1.7"),
        ("v4.0.3 安装失败", None, "4.0.3"),
        ("kubesphere v3.3.0 的 kk 配置怎么写", "3.3.0", None),
        ("we push to harbor 2.4.1", None, None),
        ("I want kubesphere 3 masters", None, None),
        ("my host ks3 is down", None, None),
        ("I ran kk 3 times", None, None),
    ],
)
def test_a_release_belongs_to_the_product_that_it_is_said_of(knowledge, text, kubesphere, kubekey):
    facts = observe(text, knowledge).facts
    assert (facts.get("kubesphere"), facts.get("kubekey")) == (kubesphere, kubekey)


@pytest.mark.parametrize(
    ("text", "condition", "is_met"),
    [
        ("KubeSphere 4 fails", "kubesphere >= 4.0", True),
        ("KubeSphere 3.x fails", "kubesphere < 4.1", True),
        ("KubeSphere 3.x fails", "kubesphere >= 3.3", False),
        ("KubeSphere 3.x fails", "kubesphere < 3.3", False),
        ("upgrading KubeSphere 3.4.1 to 4.1.2 fails", "kubesphere < 4", False),
        ("kk 3.1.7 worked, and kk 4.0.5 fails", "kubekey < 4", False),
        ("kk 3.1.7 fails with KubeSphere 4.1.2", "kubekey < 4 and kubesphere >= 4", True),
    ],
)
def test_a_condition_holds_only_if_the_release_settles_it(knowledge, text, condition, is_met):
    assert holds(condition, observe(text, knowledge).facts) == is_met


def test_naming_the_line_does_not_forget_the_release(knowledge):
    first, second = (
        observe(t, knowledge) for t in ("KubeSphere 4.1.2 fails", "it is KubeSphere 4")
    )
    assert merge(first, second, knowledge, False).facts["kubesphere"] == "4.1.2"


@pytest.mark.parametrize(
    ("said", "is_offered"), [("kk 3.1.7", True), ("kk 4.0.5", False), ("kubesphere", False)]
)
def test_kubekeys_log_is_asked_only_of_someone_who_has_it(knowledge, said, is_offered):
    inquiry = Inquiry(observe(f"{said} fails", knowledge), [], (), knowledge)
    assert bool(inquiry.checks_of(["kubekey-log"])) == is_offered


def test_naming_one_release_ends_the_doubt_between_two(knowledge):
    texts = ("the docs for KubeSphere 3.4.1 and 4.1.2 differ", "mine is KubeSphere 4.1.2")
    first, second = (observe(text, knowledge) for text in texts)
    assert not holds("kubesphere >= 4", first.facts) and not holds("kubesphere < 4", first.facts)
    assert holds("kubesphere >= 4", merge(first, second, knowledge, False).facts)


def test_a_line_alone_is_not_said_to_lack_only_its_patch_number(knowledge):
    result = diagnose("does KubeSphere 3.x support Kubernetes 1.24?", knowledge)
    assert "depends on the exact release" in compose(result, knowledge).plain


@pytest.mark.parametrize(
    "text",
    [
        "KubeSphere 3.4.1 卡住，docker版本1.13.1",
        "KubeSphere 3.4.1, I miss the image cilium:v1.15.3",
    ],
)
def test_another_programs_release_is_not_kubernetes(knowledge, text):
    assert "kubernetes" not in observe(text, knowledge).facts


@pytest.mark.parametrize("versions", ["1.26 or 1.27", "1.26+", "above 1.26"])
def test_each_release_that_is_asked_about_gets_its_verdict(knowledge, versions):
    result = diagnose(f"does KubeSphere 3.4.1 support Kubernetes {versions}?", knowledge)
    reply = compose(result, knowledge).plain
    assert "supports Kubernetes 1.26" in reply and "does not support Kubernetes 1.27" in reply
    assert "version_support" not in result.seen.facts


@pytest.mark.parametrize(
    "text",
    [
        'KubeSphere 3.3 装不上，教程里是 1.22\nServer Version: version.Info{GitVersion:"v1.24.2"}',
        "KubeSphere 3.3 装不上，k8s 是 1.24.2\nGo版本：1.18.6",
    ],
)
def test_a_stray_release_does_not_unsettle_the_known_one(knowledge, text):
    assert observe(text, knowledge).facts["version_support"] == "depends-on-patch"

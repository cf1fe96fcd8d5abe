import pytest

from bot.diagnosis import diagnose
from bot.replies.compose import compose

BANNER = "Welcome to KubeSphere!\nConsole: http://192.0.2.4:30880\nAccount: admin"


def test_words_do_not_overrule_a_signatures_veto(knowledge):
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
def test_words_above_running_pods_are_told_what_the_table_shows(knowledge, caption):
    pods = "NAME   READY   STATUS    RESTARTS   AGE\nweb-0   1/1     Running   0          4m"
    result = diagnose(f"{caption}\n{pods}", knowledge, "en")
    assert result.outcome in ("clarify", "unknown") and result.questions
    assert "pods listed are all running" in compose(result, knowledge).plain

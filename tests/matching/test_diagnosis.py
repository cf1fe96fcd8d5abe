import re
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.diagnosis import conclude, diagnose, observe
from bot.replies.compose import compose, compose_more
from evaluation.ordinary import bury, ordinary_output
from tests import samples


def roles(result):
    return {finding.id: finding.role for finding in result.findings}


@pytest.mark.parametrize(("expected", "report"), samples.REPORTS.items())
@pytest.mark.parametrize(
    "saved",
    [
        str,
        str.upper,
        lambda text: text.replace("\n", "\r\n\r\n"),
        lambda text: text.replace('"', "“").replace("...", "…"),
        lambda text: f"```\n{text}\n```",
        lambda text: bury(text, 20_000),
        lambda text: textwrap.indent(text, "> "),
        lambda text: re.sub(r"(.{64})(?=.)", r"\1\n", text),
    ],
    ids=["plain", "upper", "crlf", "curly", "fenced", "buried", "quoted", "wrapped"],
)
def test_a_report_is_diagnosed_however_it_was_saved(knowledge, expected, report, saved):
    result = diagnose(saved(report), knowledge)
    assert (result.outcome, result.first) == ("diagnosis", expected)
    assert result.findings[0].evidence
    assert result.commands[0].risk == "read-only"
    assert result.questions


def test_cause_contributor_symptom_and_noise_are_told_apart(knowledge):
    result = diagnose(samples.HAPROXY, knowledge)
    assert roles(result)["ipvs-tools-missing"] == "contributing"
    assert roles(result)["installer-pod-not-running"] == "downstream"
    assert not {"low-memory", "untolerated-taint"} & roles(result).keys()
    assert "FailedScheduling" in result.seen.ignored[0]
    assert "尚无确认的根因" in compose(result, knowledge).plain


def test_the_same_timeout_beside_handshake_timeouts_is_overload(knowledge):
    found = roles(diagnose(samples.OVERLOADED, knowledge))
    assert found["low-memory"] == "contributing"
    assert "ha-haproxy-service-ip-timeout" not in found


def test_support_that_depends_on_the_patch_release_asks_for_it(knowledge):
    result = diagnose(samples.SMALL_VM, knowledge, "en")
    assert result.first in ("low-memory", "apiserver-overloaded")
    assert roles(result)["kubernetes-version-unsupported"] == "contributing"
    assert roles(result)["kubesphere-config-missing"] == "downstream"
    assert "depends on the patch release" in compose(result, knowledge).plain
    assert any("patch release" in question for question in result.as_json()["questions"])


def test_dockers_version_is_not_taken_for_kubernetes(knowledge):
    result = diagnose(samples.ETCD, knowledge).as_json()
    assert "kubernetes" not in result["facts"]
    assert any("looks like Docker's" in question for question in result["questions"])


def test_ignored_failures_are_listed_and_not_diagnosed(knowledge):
    result = diagnose(samples.UNDEFINED_VARIABLE, knowledge)
    assert len(result.seen.ignored) == 3
    assert all(finding.entry.stage != "storage" for finding in result.findings)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("haproxy 10.233.0.1 timeout", "ha-haproxy-service-ip-timeout"),
        ("2G memory", "low-memory"),
        ("内存只有2G", "low-memory"),
        ("1.24", "kubernetes-version-unsupported"),
        ("k8s 1.24", "kubernetes-version-unsupported"),
        ("etcd leader chnaged", "etcd-slow-or-unstable"),
        (samples.BARE_TIMEOUT, "service-ip-timeout"),
        ("dial tcp 10.233.0.1:443: connect: connection refused", "service-ip-connection-refused"),
        ("dial tcp 10.96.0.1:443: connect: no route to host", "service-ip-no-route"),
    ],
)
def test_fragments(knowledge, text, expected):
    assert diagnose(text, knowledge).first == expected


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        (samples.SUCCESS, "healthy"),
        (f"is this ok? any errors?\n{samples.SUCCESS}", "healthy"),
        (
            "10:01:00 CST stdout: [n1]\nThe connection to the server localhost:8080 was refused\n"
            + samples.SUCCESS,
            "healthy",
        ),
        (f"{ordinary_output(9000)}\n{samples.SUCCESS}", "healthy"),
        ("kube-system coredns-5d7-abcde 1/1 Running 0 5m", "healthy"),
        (ordinary_output(9000), "unsure"),
        (f"{samples.SUCCESS}\nPlease wait for the installation to complete: >>--->", "unsure"),
        (f"It says this, but the console will not open.\n{samples.SUCCESS}", "unsure"),
        ("Welcome to KubeSphere was printed but the web page never loads", "clarify"),
        ("Welcome to KubeSphere 都出来了，页面就是打不开", "clarify"),
        ("task openpitrix status is failed (3/5)\nTask 'openpitrix' failed:", "clarify"),
        ("kubesphere: I get leaderelection lost", "clarify"),
        ("good morning everyone", "unknown"),
        ("今天中午吃什么", "unknown"),
        ("npm ERR! ENOSPC: no space left on device, write", "unknown"),
        ("x509: certificate signed by unknown authority", "unsure"),
        (samples.BARE_TIMEOUT, "clarify"),
    ],
    ids=range(17),
)
def test_what_is_never_a_diagnosis(knowledge, text, outcome):
    assert diagnose(text, knowledge).outcome in (
        ("clarify", "unknown") if outcome == "unsure" else (outcome,)
    )


def test_an_unknown_failure_still_names_the_stage_task_and_line(knowledge):
    result = diagnose(samples.UNKNOWN, knowledge)
    said = compose(result, knowledge).plain
    assert not result.is_confident
    assert "ApplyFrobnicator" in said
    assert "quux manifold 17 has gone sideways" in said
    assert knowledge.tables.stages[result.seen.facts["stage"]].name.en in said
    assert result.commands


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("does 3.4.1 run on 1.28?", "KubeSphere 3.4.1 does not support Kubernetes 1.28."),
        ("KubeSphere 3.4.1 支持 k8s 1.24 吗？", "KubeSphere 3.4.1 支持 Kubernetes 1.24。"),
        ("is 4 GB enough?", "4 GB is the bare minimum"),
        ("is 16GB of RAM enough for kubesphere?", "16 GB meets"),
    ],
)
def test_questions_are_answered_from_the_tables(knowledge, question, answer):
    result = diagnose(question, knowledge)
    assert result.outcome == "answer"
    assert answer in compose(result, knowledge).plain


@pytest.mark.parametrize(
    "question", ["grafana 默认密码是多少", "怎么给 windows 设置代理", "default password of my nas?"]
)
def test_a_question_about_something_else_is_not_answered(knowledge, question):
    assert not diagnose(question, knowledge).is_confident


@pytest.mark.parametrize(
    ("question", "expected"),
    [("what ports does it need?", "howto-ports"), ("where are the logs", "howto-find-logs")],
)
def test_a_bare_question_is_answered_without_the_products_name(knowledge, question, expected):
    result = diagnose(question, knowledge)
    assert (result.outcome, result.first) == ("answer", expected)


def test_a_question_that_comes_with_a_problem_is_answered_after_it(knowledge):
    said = "The install failed on my VM with only 2G of memory. How do I rerun ks-installer?"
    result = diagnose(said, knowledge)
    assert result.first == "low-memory"
    assert knowledge.entries["howto-rerun-installer"].title.en in compose(result, knowledge).plain
    problem, question = (result.scores[i].chance for i in ("low-memory", "howto-rerun-installer"))
    assert result.verdict.chance >= min(problem + question, 0.99)


@pytest.mark.parametrize("top", ["Install log", "### Relevant log output", "日志如下：", "Hi all,"])
def test_a_title_on_top_changes_nothing(knowledge, top):
    said = "kk v3.1.1 on Rocky 9: every pod is Running, but port 30880 can't be reached"
    bare, titled = diagnose(said, knowledge), diagnose(f"{top}\n\n{said}", knowledge)
    assert bare.seen.prose == said
    assert bare.first == titled.first == "console-unreachable"
    assert not titled.seen.has_output


def test_the_forum_forms_heading_asks_nothing(knowledge):
    assert not diagnose("问题是什么，已有 k8s 上安装到一半就卡住", knowledge).seen.asks_how


def test_what_a_cluster_runs_on_is_not_other_software(knowledge):
    result = diagnose("Three VMs on Proxmox. It hangs at Waiting for etcd to start", knowledge)
    assert result.first == "etcd-health-check-failed"
    assert diagnose("my laptop says no space left on device", knowledge).outcome == "unknown"


def test_an_ipv6_address_does_not_end_the_persons_words(knowledge):
    said = "I set the pod range to fd00:10:24:17::/64 and now my install fails"
    assert diagnose(said, knowledge).seen.prose == said


@pytest.mark.parametrize(
    "said", ["", "It is not backed up.", "It is disposable.", "可以重装，随便删"]
)
def test_a_destructive_command_waits_for_the_flag_whatever_is_said(knowledge, said):
    seen = observe(f"How do I uninstall KubeSphere and delete the cluster? {said}", knowledge)
    held, shown = (conclude(seen, knowledge, "en", allow_destructive=a) for a in (False, True))
    assert (
        "kk delete cluster"
        not in compose(held, knowledge).plain + compose_more(held, knowledge).plain
    )
    if held.is_confident:
        assert held.withheld and "kk delete cluster" in compose(shown, knowledge).plain
    assert held.is_confident or said


def test_only_validated_values_reach_a_command(knowledge):
    error = "\nError: manifest for example/app:v9 not found: manifest unknown"
    good = diagnose(f'kubelet Failed to pull image "example/app:v9"{error}', knowledge)
    bad = diagnose(f'kubelet Failed to pull image "example/$(reboot):v9"{error}', knowledge)
    assert good.seen.values["IMAGE"] == "example/app:v9"
    assert "IMAGE" not in bad.seen.values
    assert "reboot" not in str([bad.commands, [ask.run for ask in bad.questions]])


_PIECES = [
    line for text in (*samples.REPORTS.values(), samples.CONFIG) for line in text.split("\n")
]


@given(st.lists(st.sampled_from(_PIECES) | st.text(max_size=40), max_size=25))
def test_any_mixture_of_lines_gets_the_same_reply_twice(knowledge, lines):
    first, second = (diagnose("\n".join(lines), knowledge) for _ in range(2))
    assert first.as_json() == second.as_json()
    assert compose(first, knowledge).blocks


@pytest.mark.parametrize(
    ("expected", "text"),
    [
        ("howto-offline-install", "請問 kubesphere 離線安裝要怎麼做？"),
        ("low-memory", "安裝 KubeSphere 時記憶體不足，一直失敗"),
    ],
)
def test_traditional_characters_are_understood_and_quoted_as_written(knowledge, expected, text):
    result = diagnose(text, knowledge)
    assert (result.first, result.language) == (expected, "zh")
    assert "安裝" in result.findings[0].evidence[0]

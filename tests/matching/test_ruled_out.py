"""Words that name a fault without reporting it: denied, only searched for, or over."""

import pytest

from bot.conversation.answers import by_output
from bot.diagnosis import diagnose
from bot.inquiry.questions import Ask, Option
from bot.observation import observe
from evaluation.ordinary import bury, ordinary_output
from knowledge.base import Knowledge
from knowledge.model.schema import Entry

DENIED = [
    ("disk-full", "The disk is not full, but kk create cluster fails"),
    ("low-memory", "不是内存不够的问题，kk 装到一半失败"),
    ("swap-enabled", "swap is already off but kubelet won't start"),
    ("swap-enabled", "swap 已经关闭了，kubelet 还是启动失败"),
    ("cluster-certs-expired", "证书没有过期，但是 kubectl 连不上集群"),
    ("docker-hub-rate-limit", "It is not the Docker Hub rate limit. Pods are in ImagePullBackOff"),
    ("no-default-storageclass", "There is a default StorageClass, but the install never finishes"),
    ("required-tools-missing", "socat and conntrack are installed, kk hangs at the end"),
    ("proxy-intercepts-cluster-traffic", "没有配置代理，kubeadm init 超时"),
]
REPORTED = [
    ("disk-full", "The disk is full and kk create cluster fails"),
    ("disk-full", "ssh is fine and the disk is full, kk create cluster fails"),
    ("low-memory", "kk 装到一半失败，是不是内存不够？"),
    ("low-memory", "网络正常，内存不足，kubesphere 装不上"),
    ("no-default-storageclass", "There is no default StorageClass, and ks-installer stops"),
    ("no-default-storageclass", "不存在默认的 StorageClass 安装失败"),
    ("howto-uninstall", "怎么正确卸载 KubeSphere"),
    ("extensions-hidden-after-upgrade", "升级后一切正常扩展组件消失了"),
    ("disk-full", "I got no space left on device then the kubelet crashed"),
    ("cluster-certs-expired", "集群证书已经过期，kubectl 连不上"),
]


@pytest.mark.parametrize(("entry", "text"), DENIED)
def test_what_the_person_rules_out_is_not_the_lead(knowledge, entry, text):
    assert entry in knowledge.entries
    result = diagnose(text, knowledge)
    assert result.first != entry
    assert not result.is_confident


@pytest.mark.parametrize(("entry", "text"), REPORTED)
def test_the_same_words_count_when_they_are_reported(knowledge, entry, text):
    assert diagnose(text, knowledge).first == entry


def test_good_news_is_no_diagnosis(knowledge):
    assert not diagnose("KubeSphere 装好了，之前的内存不足问题已经解决", knowledge).is_confident


@pytest.mark.parametrize("said", ["安装正常密码不对", "monitoring dashboards all empty"])
def test_a_complaint_beside_good_output_is_not_healthy(knowledge, said):
    pods = "$ kubectl get pods -A\nkubesphere-system   ks-console-1   1/1   Running   0   4m"
    assert diagnose(pods, knowledge).outcome == "healthy"
    assert diagnose(f"{pods}\n{said}", knowledge).outcome != "healthy"


def test_a_denial_does_not_outweigh_the_log(knowledge):
    text = "The disk is not full, but kk says\nwrite /var/lib/etcd/member: no space left on device"
    assert diagnose(text, knowledge).first == "disk-full"


@pytest.mark.parametrize("prompt", ["[root@n1 ~]# ", "ops@n1:~$ ", "$ ", "# ", ""])
def test_what_grep_looks_for_counts_only_if_it_is_found(knowledge, prompt):
    typed = f'{prompt}journalctl -u kubelet | grep -i "no space left on device"'
    assert diagnose(typed, knowledge).first != "disk-full"
    found = f"{typed}\nkubelet[71]: write /var/lib/kubelet/state: no space left on device"
    assert diagnose(found, knowledge).first == "disk-full"


JAMMED = Option(en="Jammed", zh="卡住", output=["the widget jammed"])


@pytest.mark.parametrize(
    ("printed", "answer"),
    [("total 0", None), (f"{ordinary_output(30_000)}\nkk: the widget jammed", 0)],
    ids=["nothing", "at the end of a long paste"],
)
def test_a_question_is_answered_by_output_and_not_by_its_own_command(knowledge, printed, answer):
    seen = observe(f"[root@n1 ~]# ls 'the widget jammed'\n{printed}", knowledge)
    assert by_output(Ask(key="", text=JAMMED, options=[JAMMED]), seen) == answer
    assert not seen.failure


def failed(module, reason, pipeline="CreateClusterPipeline"):
    return (
        f"error: Pipeline[{pipeline}] execute failed: Module[{module}] exec failed:\n"
        f"failed: [n2] {reason}\n"
    )


KK = "[root@n1 ~]# ./kk create cluster -f config-sample.yaml\n"
NO_LOGIN = failed(
    "GreetingsModule",
    "failed to connect to 192.0.2.7: ssh: handshake failed: ssh: unable to authenticate, "
    "attempted methods [none password], no supported methods remain",
)
LOGGED_IN = (
    "10:03:01 CST [GreetingsModule] Greetings\n10:03:02 CST success: [n2]\n"
    "10:03:02 CST [NodePreCheckModule] A pre-check on nodes\n10:03:03 CST success: [n2]\n"
)
NO_ETCD = failed("ETCDConfigureModule", "[ExistETCDHealthCheck] etcd health check failed")
CLASS_TASK = "TASK [preinstall : KubeSphere | Stopping if default StorageClass was not found] ***\n"
NO_CLASS = f'{CLASS_TASK}fatal: [localhost]: FAILED! => {{"msg": "Default StorageClass was not found !"}}\n'
NO_MINIO = (
    "TASK [common : KubeSphere | Deploying minio] ***\n"
    'fatal: [localhost]: FAILED! => {"cmd": "helm upgrade --install ks-minio", '
    '"stderr": "Error: timed out waiting for the condition"}\n'
)
SWAP = "[ERROR Swap]: running with swap on is not supported. Please disable swap"
ONE_CPU = "[ERROR NumCPU]: the number of available CPUs 1 is less than the required 2"
LOW = "etcdserver: leader changed"


@pytest.mark.parametrize(
    ("over", "text"),
    [
        ("ssh-login-rejected", KK + NO_LOGIN + KK + LOGGED_IN + NO_ETCD),
        ("ssh-login-rejected", NO_LOGIN + LOGGED_IN + NO_ETCD),
        ("ssh-login-rejected", f"ok\nInstallation is complete.\n{KK}{NO_LOGIN}{KK}{NO_ETCD}"),
        ("swap-enabled", f"# kubeadm init\n{SWAP}\n# swapoff -a\n# kubeadm init\n{ONE_CPU}"),
        ("ssh-login-rejected", f"{KK}{NO_LOGIN}{KK}{LOGGED_IN}and there it hangs"),
        ("ssh-login-rejected", f"n1:~ # ./kk upgrade\n{NO_LOGIN}n1:~ # ./kk upgrade\n{SWAP}"),
        ("no-default-storageclass", f"{NO_CLASS}{CLASS_TASK}ok: [localhost]\n{NO_MINIO}"),
        ("ssh-login-rejected", f"{NO_LOGIN}I fixed that, and now I get\nError from server: {LOW}"),
        ("ssh-login-rejected", f"Yesterday I got\n{NO_LOGIN}Today it says\n{SWAP}"),
        ("ssh-login-rejected", f"{NO_LOGIN}改了密码以后报错变成了\nError from server: {LOW}"),
    ],
)
def test_a_failure_that_is_over_is_set_aside_and_listed(knowledge, over, text):
    result = diagnose(text, knowledge)
    assert over not in [finding.id for finding in result.findings]
    assert len(result.seen.ignored) == 1


def test_two_failures_with_nothing_between_them_are_asked_about(knowledge):
    assert diagnose(NO_LOGIN + NO_ETCD, knowledge).questions[0].key == "now#ssh-login-rejected"


@pytest.mark.parametrize(
    "text",
    [
        KK + NO_LOGIN + KK + NO_LOGIN,
        NO_ETCD + NO_LOGIN,
        NO_LOGIN + LOGGED_IN,
        KK + NO_LOGIN + KK + LOGGED_IN,
        f"{KK}{NO_LOGIN}{KK}error: the secret already exists\n{LOGGED_IN * 2}",
        NO_LOGIN + NO_ETCD.replace("CreateClusterPipeline", "AddNodesPipeline"),
        f"{NO_LOGIN}Someone solved this with a new password, but now I get the same",
        f"{NO_LOGIN}I have not fixed it. Now what?",
        f"{NO_LOGIN}I fixed the firewall, and now I get this",
        f"{NO_LOGIN}没解决，现在怎么办",
        f"{NO_LOGIN}I thought I had fixed it, but now the install is stuck",
    ],
)
def test_a_failure_stands_until_something_shows_that_it_is_over(knowledge, text):
    assert diagnose(text, knowledge).first == "ssh-login-rejected"


@pytest.mark.parametrize(
    "around",
    [
        "My colleague ran kk and got ERROR",
        "I followed the tutorial and got ERROR",
        "有人遇到过吗 ERROR",
        "ERROR 网上搜不到",
        "I get ERROR. How do I get this fixed today?",
        "I get ERROR. The nodes have a fixed IP. Now what?",
        "安装报错 ERROR，有没有大佬解决了，现在很急",
        "Now I get ERROR\nYesterday it was a different error",
        "ERROR\n镜像问题已经解决，现在完整日志如下\nerror: Pipeline[CreateClusterPipeline] execute failed",
        f"{KK}ERROR\n{KK}error: Pipeline[CreateClusterPipeline] execute failed: interrupted by error",
    ],
)
def test_the_only_error_is_never_set_aside(knowledge, around):
    result = diagnose(around.replace("ERROR", ONE_CPU), knowledge)
    assert result.first == "too-few-cpus"
    assert result.is_confident or result.questions[0].key == "now#too-few-cpus"


def test_the_join_commands_that_kubeadm_prints_are_no_runs(knowledge):
    join = "kubeadm join 192.0.2.5:6443 \\\n    --discovery-token-ca-cert-hash sha256:0f\n"
    text = f"write /var/lib/etcd/wal: no space left on device\n{join}{join}{NO_ETCD}"
    assert diagnose(text, knowledge).first == "disk-full"


def test_ordinary_output_after_a_failure_is_no_rerun(knowledge):
    assert diagnose(bury(NO_CLASS, 20_000), knowledge).first == "no-default-storageclass"


@pytest.mark.parametrize(
    "text",
    [
        'On k8s 1.23.10 I had "conntrack is required", which I fixed. Now kubeadm init times out.',
        "k8s 1.23.10，之前报 conntrack is required，装上以后解决了。现在 kubeadm init 超时",
    ],
)
def test_a_solved_problem_gives_way_to_the_next_and_keeps_its_facts(knowledge, text):
    result = diagnose(text, knowledge)
    assert result.first == "kubeadm-init-timeout"
    assert result.seen.facts["kubernetes"] == "1.23.10"


def test_what_was_found_between_two_runs_that_fail_alike_still_counts(knowledge):
    looked = "[root@n1 ~]# journalctl -u etcd\netcd[9]: write wal: no space left on device\n"
    assert diagnose(KK + NO_ETCD + looked + KK + NO_ETCD, knowledge).first == "disk-full"


@pytest.mark.parametrize(
    ("plain", "guessed"),
    [
        ("kk add nodes fails, there is clock skew", "kk add nodes fails, maybe there is clock skew"),
        ("节点加不进集群，时间不同步", "节点加不进集群，同事怀疑时间不同步"),
    ],
)  # fmt: skip
def test_a_guessed_cause_is_asked_about_and_not_diagnosed(knowledge, plain, guessed):
    stated, unsure = diagnose(plain, knowledge), diagnose(guessed, knowledge)
    assert (stated.outcome, stated.first) == ("diagnosis", "clock-skew")
    assert unsure.outcome == "clarify"
    assert "clock-skew" in [finding.id for finding in unsure.findings]


def test_a_guess_takes_nothing_from_the_error_beside_it(knowledge):
    result = diagnose(f"maybe the firewall?\n{NO_LOGIN}", knowledge)
    assert (result.outcome, result.first) == ("diagnosis", "ssh-login-rejected")


@pytest.mark.parametrize(
    "text",
    [
        'I don\'t see "no space left on device" anywhere, the pod is just ImagePullBackOff',
        "没看到 no space left on device，pod 是 ImagePullBackOff",
    ],
)
def test_an_error_that_is_only_talked_of_is_not_the_lead(knowledge, text):
    assert diagnose(text, knowledge).first == "image-pull-failed"


def changed(knowledge, entry_id, **fields):
    entry = Entry.model_validate(knowledge.entries[entry_id].model_dump() | fields)
    return Knowledge((dict(knowledge.entries) | {entry_id: entry}).values(), knowledge.tables)


def test_not_near_cancels_a_signature_only_where_it_stands_close(knowledge):
    signature = {"text": "the widget jammed", "weight": 0.9, "not_near": ["dry run"]}
    base = changed(knowledge, "swap-enabled", signatures=[signature])
    close, far = (f"dry run\n{ordinary_output(size)}\nkk: the widget jammed" for size in (0, 3000))
    assert diagnose(close, base).first != "swap-enabled"
    assert diagnose(far, base).first == "swap-enabled"


def test_not_about_turns_an_answer_into_an_offer(knowledge):
    base = changed(knowledge, "howto-uninstall", not_about="widget")
    plain, other = (diagnose(f"how do I uninstall KubeSphere{s}?", base) for s in ("", "'s widget"))
    assert (plain.outcome, plain.first) == ("answer", "howto-uninstall")
    assert (other.outcome, other.first) == ("clarify", "howto-uninstall")


@pytest.mark.parametrize("text", ["能不能离线安装", "离线安装行不行", "支不支持 arm"])
def test_a_chinese_yes_or_no_question_is_no_complaint(knowledge, text):
    seen = observe(text, knowledge)
    assert seen.asks_how
    assert not seen.complains


def test_a_solved_error_is_asked_about_when_the_next_problem_is_unknown(knowledge):
    result = diagnose(
        f"{ONE_CPU}\nThat one is solved. Now the flywheel node shows no etcd charts.", knowledge
    )
    assert not result.is_confident


def test_what_is_in_order_counts_for_an_entry_whose_phrasing_says_so(knowledge):
    said = "On my kubesphere cluster the flywheel is fine, but the install fails"
    cues = [{"words": "flywheel + $fail", "weight": 0.9}]
    told = {"en": ["the flywheel is fine, yet kk fails"], "zh": ["飞轮"]}
    assert diagnose(said, changed(knowledge, "swap-enabled", cues=cues)).first != "swap-enabled"
    assert (
        diagnose(said, changed(knowledge, "swap-enabled", cues=cues, phrasings=told)).first
        == "swap-enabled"
    )


def test_words_for_an_errors_own_symptom_do_not_set_it_aside(knowledge):
    error = "etcd[9]: write /var/lib/etcd/member/wal: no space left on device"
    result = diagnose(
        f"{error}\nThe mirror problem is solved. Now the etcd health check fails.", knowledge
    )
    assert "disk-full" in [finding.id for finding in result.findings]
    assert not result.seen.ignored

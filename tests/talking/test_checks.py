"""Asking for a check, reading what it prints, and concluding with care."""

import pytest

from bot.replies.brief import ROOM, length
from tests import samples

TAINTS = (
    "Warning FailedScheduling 2m default-scheduler 0/4 nodes are available: 1 node(s) had untolerated "
    "taint {node-role.kubernetes.io/control-plane: }, 3 node(s) had untolerated taint "
    "{node.kubernetes.io/disk-pressure: }"
)
CLASSES = "NAME   PROVISIONER   AGE\n{}"
LITTLE = "       total   used   free  shared  buff/cache  available\nMem:   1.9Gi  1.1Gi  90Mi  9.0Mi  700Mi  500Mi"


def asked(chat):
    return chat.rows("SELECT state ->> '$.pending.key' FROM cases ORDER BY updated DESC")[0][0]


def test_the_control_planes_taint_is_not_blamed_beside_disk_pressure(chat):
    chat.say("my pods stay Pending")
    assert asked(chat) == "scheduler-events"
    reply = chat.say(TAINTS)
    assert chat.verdict == ("diagnosis", "disk-full") and "Confirmed" in reply.plain


@pytest.mark.parametrize("prompt", ["", "[root@n1 ~]# free -h\n", "free -h\n"])
def test_output_is_read_with_or_without_its_command(chat, prompt):
    assert "Confirmed" not in chat.say("kubesphere fails, 2G memory").plain
    assert "Confirmed" in chat.say(prompt + LITTLE).plain


def test_a_button_gives_what_the_output_gives(chat):
    reply = chat.say("ks-installer says there is no default StorageClass")
    pressed = chat.press(reply, "No default")
    chat.say("ks-installer says there is no default StorageClass", user="bob")
    pasted = chat.say(CLASSES.format("local   openebs.io/local   3d"), user="bob")
    assert "Confirmed" in pressed.blocks[0].text and pressed.blocks[0] == pasted.blocks[0]


def test_a_sound_reading_rules_the_cause_out_and_the_search_goes_on(chat):
    chat.say("ks-installer says there is no default StorageClass")
    reply = chat.say(CLASSES.format("local (default)   openebs.io/local   3d"))
    assert "Ruled out" in reply.plain and "❓" in reply.plain
    assert asked(chat) != "storage-classes"


def test_one_no_does_not_end_the_search(chat):
    chat.say("kube-scheduler: leaderelection lost")
    for _ in range(2):
        reply = chat.say("no")
        assert "run out of ideas" not in reply.plain and "❓" in reply.plain


@pytest.mark.parametrize(
    ("output", "said"),
    [
        ("free: cannot open /proc/meminfo: Permission denied", "sudo"),
        ("Mem:  3.7Gi\n^C", "cut short"),
    ],
)
def test_a_check_that_could_not_run_is_asked_for_again(chat, output, said):
    chat.say("kubesphere fails, 2G memory")
    before = asked(chat)
    assert said in chat.say(output).plain and asked(chat) == before


def test_a_check_that_is_not_installed_is_given_up_and_not_blamed(chat):
    chat.say("kubesphere fails, 2G memory")
    before = asked(chat)
    assert "not installed" in chat.say("-bash: free: command not found").plain
    assert asked(chat) != before and chat.verdict[1] == "low-memory"


@pytest.mark.parametrize("answer", ["3 I guess", "probably 3", "应该是3吧", "3, not sure though"])
def test_a_loose_answer_is_understood(chat, answer):
    chat.say(samples.BARE_TIMEOUT)
    chat.say(answer)
    assert chat.verdict == ("diagnosis", "apiserver-overloaded")


def test_what_fits_no_option_is_new_evidence(chat):
    chat.say("my KubeSphere pods are in ImagePullBackOff")
    chat.say("none of those, it says toomanyrequests: You have reached your pull rate limit")
    assert chat.verdict == ("diagnosis", "docker-hub-rate-limit")


def test_the_report_is_offered_after_two_turns_without_progress_and_carries_the_checks(chat):
    def labels(reply):
        return [button.label for row in reply.buttons for button in row]

    assert "Write a report" not in labels(chat.say("KubeSphere 3.4.1, my pods stay Pending"))
    chat.say(CLASSES.format("local (default)   openebs.io/local   3d"))
    report = chat.press(chat.say("not sure"), "Write a report").plain
    assert "KubeSphere 3.4.1" in report and "One default" in report
    assert "StorageClass" in report.partition("### Ruled out")[2]


def test_an_error_that_may_be_over_is_asked_about(chat):
    reply = chat.say(
        "Last month kk said socat is required, whatever became of that one. These days a node is NotReady"
    )
    assert chat.verdict[0] == "clarify"
    if asked(chat).startswith("now#"):
        chat.press(reply, "No, another")
    assert chat.verdict == ("clarify", "node-not-ready")


@pytest.mark.parametrize("text", [*samples.REPORTS.values(), samples.BARE_TIMEOUT], ids=range(5))
def test_a_reply_fits_a_phone_and_is_shorter_in_a_group(chat, text):
    alone, together = chat.say(text), chat.say(text, user="bob", in_group=True)
    assert length(together) <= length(alone) <= ROOM
    assert length(chat.say("more")) > length(alone)


def test_a_forum_post_that_goes_on_after_its_log_is_still_diagnosed(chat):
    pods = "kubesphere-system   ks-installer-5d6f-abcde   0/1   CrashLoopBackOff   7   21m"
    chat.say(f"{samples.ETCD}Here are the pods, and I would be glad of any idea at all:\n{pods}")
    assert chat.verdict == ("diagnosis", "etcd-slow-or-unstable")


@pytest.mark.parametrize("told", ["master2 慢了 8 个小时", "master2 is 3 hours behind"])
def test_a_fact_told_in_place_of_an_answer_counts(chat, told):
    chat.say("节点加不进集群")
    chat.say(told)
    assert chat.verdict[1] == "clock-skew"


@pytest.mark.parametrize(
    ("output", "entry"),
    [
        ("$ swapon --show\nNAME TYPE SIZE USED PRIO\n/swapfile file 2G 0B -2", "swap-enabled"),
        (
            "$ env | grep -i proxy\nhttps_proxy=http://192.0.2.8:3128",
            "proxy-intercepts-cluster-traffic",
        ),
    ],
)
def test_output_that_nobody_asked_for_is_read_and_not_overrated(chat, output, entry):
    assert "→" in chat.say(output).plain
    assert chat.verdict == ("clarify", entry)


def test_an_error_that_a_further_step_follows_is_asked_about(chat):
    first = "pull image failed: toomanyrequests: You have reached your pull rate limit."
    second = "[JoinNodesModule] Join\nerror execution phase preflight: couldn't validate the identity of the API Server"
    chat.say(f"{first}\n{second}")
    assert chat.verdict[0] == "clarify"

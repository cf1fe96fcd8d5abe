import pytest

from tests import samples

SSH_REFUSED = (
    "10:00:01 CST [GreetingsModule] Greetings\nI use kk on Ubuntu 22.04, 8 cores / 16 GB.\n"
    "failed: [n1] failed to connect to 192.0.2.7: could not establish connection to 192.0.2.7:22: "
    "dial tcp 192.0.2.7:22: connect: connection refused"
)
FREE = "       total   used   free  shared  buff/cache  available\nMem:   {}   1.1Gi  90Mi   9.0Mi   700Mi   {}"


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("3", "apiserver-overloaded"),
        ("it fails on and off, mid-install", "apiserver-overloaded"),
        ("装到中途才失败，时好时坏", "apiserver-overloaded"),
        (
            "Unable to connect to the server: net/http: TLS handshake timeout",
            "apiserver-overloaded",
        ),
        ("from the start, and we use haproxy", "ha-haproxy-service-ip-timeout"),
    ],
)
def test_one_answer_splits_the_bare_timeout(chat, answer, expected):
    chat.say(samples.BARE_TIMEOUT)
    reply = chat.say(answer)
    assert chat.verdict == ("diagnosis", expected)
    assert "✓" in reply.plain


def test_only_on_the_workers_leads_to_the_collector(chat):
    chat.say(samples.BARE_TIMEOUT)
    assert "collect.sh" in chat.say("only on the workers").plain
    chat.say("root@node1:~# sysctl net.ipv4.ip_forward\nnet.ipv4.ip_forward = 0")
    assert chat.verdict == ("diagnosis", "bridge-sysctl-not-set")


def test_a_button_answers_and_then_goes_stale(chat):
    first = chat.say(samples.BARE_TIMEOUT)
    second = chat.press(first, "Mid-install")
    assert "Confirmed" in second.plain
    assert "❓ When does it fail?" not in second.plain
    assert "out of date" in chat.press(first, "1)").plain
    assert chat.verdict == ("diagnosis", "apiserver-overloaded")


def test_buttons_answer_to_the_asker_and_to_maintainers(chat):
    reply = chat.say(samples.BARE_TIMEOUT)
    assert "belong to the person who asked" in chat.press(reply, "Mid-install", user="bob").plain
    assert "Confirmed" in chat.press(reply, "Mid-install", user="keeper").plain
    assert "stands" in chat.say("we run kubernetes 1.22.3").plain


@pytest.mark.parametrize(
    ("answer", "mark"), [("yes", "✓"), ("是的", "✓"), ("no", "✗"), ("不是", "✗")]
)
def test_yes_and_no(chat, answer, mark):
    chat.say("my pods crash, is the node out of inotify instances")
    assert mark in chat.say(answer).plain


@pytest.mark.parametrize(
    ("total", "available", "mark"), [("1.9Gi", "600Mi", "✓"), ("15Gi", "12Gi", "✗")]
)
def test_pasted_output_answers_the_question(chat, total, available, mark):
    chat.say("kubesphere says not enough memory")
    assert f"{mark} " in chat.say(FREE.format(total, available)).plain


def test_a_question_is_not_asked_twice(chat):
    reply, asked = chat.say("ks-installer is in CrashLoopBackOff"), []
    while "run out of ideas" not in reply.plain:
        asked += [block.text for block in reply.blocks if block.text.startswith("❓")][:1]
        reply = chat.say("not sure")
    assert len(asked) == len(set(asked)) > 1


def test_a_correction_replaces_the_fact(chat):
    chat.say(samples.OVERLOADED)
    reply = chat.say("sorry, it has 16G of memory, not 4G")
    assert "Corrected: 16 GB (was 4 GB)" in reply.plain
    assert (
        "too little memory" not in chat.say("more").plain.split("contributing")[0].split("\n")[-1]
    )


def test_an_error_from_a_later_stage_is_progress(chat):
    chat.say(SSH_REFUSED)
    reply = chat.say(samples.UNDEFINED_VARIABLE)
    assert "Progress" in reply.plain
    assert "ubuntu 22.04" in chat.say("more").plain
    assert "192.0.2.7" not in chat.say("report").plain
    assert chat.rows("SELECT entry FROM events WHERE kind = 'fixed'") == [("ssh-port-closed",)]


def test_an_unrelated_error_starts_a_new_case(chat):
    chat.say(samples.OVERLOADED)
    reply = chat.say(SSH_REFUSED.replace(", 8 cores / 16 GB", ""))
    assert "different problem" in reply.plain
    assert "4 GB" not in reply.plain
    assert chat.rows("SELECT count(*) FROM events WHERE kind = 'fixed'") == [(0,)]


def test_new_forgets_the_environment(chat):
    chat.press(chat.say(samples.OVERLOADED), "New problem")
    assert "4 GB" not in chat.say(samples.BARE_TIMEOUT).plain
    assert chat.verdict == ("clarify", "service-ip-timeout")


def test_a_side_question_leaves_the_case_open(chat):
    reply = chat.say(samples.BARE_TIMEOUT)
    assert "P@88w0rd" in chat.say("what is the default login for kubesphere?").plain
    assert "Confirmed" in chat.press(reply, "Mid-install").plain


@pytest.mark.parametrize("remark", ["that fixed it, thanks", "解决了", samples.SUCCESS])
def test_a_fix_is_recorded(chat, remark):
    chat.say(samples.ETCD)
    chat.say(remark)
    assert chat.rows("SELECT fixed_by FROM cases") == [("etcd-slow-or-unstable",)]


def test_still_broken_walks_the_steps_to_a_report_and_the_maintainers(chat, knowledge):
    steps = knowledge.entries["etcd-slow-or-unstable"].steps
    reply = chat.say(f"{samples.ETCD}\nmy password is Hunter2Hunter2")
    assert "change it" in reply.plain
    for step in steps[1:]:
        reply = chat.press(reply, "Still broken")
        assert step.en in reply.plain
    chat.say("still broken")
    report = chat.say("report")
    assert "leader changed" in report.plain
    assert steps[0].en[:60] in report.plain
    chat.press(report, "Call the maintainers")
    assert chat.sent[0].route == {"user": "keeper"}
    assert "Hunter2" not in chat.sent[0].reply.plain + str(chat.rows("SELECT * FROM cases"))
    assert chat.rows("SELECT queued FROM cases") == [("still-broken",)]


def test_advice_already_tried_is_not_offered(chat, knowledge):
    step = next(step for step in knowledge.entries["get-kk-script-failed"].steps if step.tried)
    error = "Unable to get latest Kubekey version."
    assert step.en in chat.say(error).plain
    assert step.en not in chat.say(f"I already set KKZONE.\n{error}", user="bob").plain


def test_a_destructive_command_follows_the_button(chat):
    reply = chat.say("How do I uninstall KubeSphere and delete the cluster?")
    assert "kk delete cluster" not in reply.plain
    assert "kk delete cluster" in chat.press(reply, "Accept the loss").plain


def test_an_edit_replaces_what_the_message_said(chat):
    chat.say(samples.BARE_TIMEOUT)
    chat.say("3", message_id="m")
    chat.say("1", message_id="m", edited=True)
    assert chat.verdict == ("diagnosis", "ha-haproxy-service-ip-timeout")


def test_a_watched_channel_hears_only_confident_replies(chat):
    assert "Only maintainers" in chat.say("watch").plain
    assert chat.rows("SELECT * FROM watched") == []
    chat.say("watch", user="keeper")
    assert chat.rows("SELECT * FROM watched") == [("slack", "room")]
    assert chat.say(samples.BARE_TIMEOUT, reach="overheard") is None
    assert chat.rows("SELECT * FROM cases") == []
    assert "etcd" in chat.say(samples.ETCD, reach="overheard").plain


def test_chatter_in_the_bots_thread_gets_no_reply(chat):
    chat.say(samples.ETCD)
    assert chat.say("thanks, I will look after lunch", reach="thread") is None


def test_forget_deletes_only_ones_own(chat):
    chat.say(samples.ETCD)
    chat.say(samples.ETCD, user="bob")
    chat.say("forget")
    assert chat.rows("SELECT user FROM cases") == [("bob",)]


@pytest.mark.parametrize(
    "text", ["no route to host", "不能登录", "yes I wonder about that too really"]
)
def test_a_sentence_that_only_starts_like_an_answer_is_none(chat, text):
    chat.say("kubesphere fails, 2G memory")
    assert not {"✓", "✗"} & set(chat.say(text).plain)


LEFTOVERS = (
    "[ERROR FileAvailable--etc-kubernetes-manifests-etcd.yaml]: "
    "/etc/kubernetes/manifests/etcd.yaml already exists"
)
NO_CONNTRACK = "[ERROR FileExisting-conntrack]: conntrack not found in system path"


@pytest.mark.parametrize(
    "remark",
    [
        "Nothing is backed up.",
        "it is backed up",
        "yes",
        "1",
        "Accept the loss, and show it",
        "测试环境，可以重装",
        "不要随便删数据，这是生产环境",
    ],
)
def test_no_words_release_a_destructive_command(chat, remark):
    chat.say(LEFTOVERS)
    assert "destroys" in chat.say("more").plain
    assert "kubeadm reset" not in chat.say(remark).plain + chat.say("more").plain


def test_consent_is_for_what_was_named_and_for_that_case_alone(chat):
    chat.say(LEFTOVERS)
    more = chat.say("more")
    assert "belong to the person" in chat.press(more, "Accept the loss", user="bob").plain
    assert "kubeadm reset" in chat.press(more, "Accept the loss").plain
    assert (
        "kk delete cluster"
        not in chat.say("How do I uninstall KubeSphere and delete the cluster?").plain
    )


@pytest.mark.parametrize(
    "remark", ["will that fix it?", "it worked yesterday", "解决了吗", "准备好了"]
)
def test_a_question_or_a_memory_is_no_fix(chat, remark):
    chat.say(NO_CONNTRACK)
    chat.say(remark)
    assert chat.rows("SELECT fixed_by FROM cases") == [(None,)]


def test_a_fix_can_be_taken_back(chat):
    chat.say(NO_CONNTRACK)
    chat.say("fixed")
    assert "step 2" in chat.say("oh wait, still broken").plain
    assert chat.rows("SELECT count(*) FROM events WHERE kind = 'fixed'") == [(0,)]


def test_a_fix_with_a_new_complaint_is_progress(chat):
    chat.say(NO_CONNTRACK)
    assert (
        "Progress" in chat.say("that fixed it, but now the kubesphere console will not open").plain
    )
    assert chat.rows("SELECT entry FROM events WHERE kind = 'fixed'") == [
        ("required-tools-missing",)
    ]


def test_a_passing_check_does_not_overrule_a_plain_log(chat):
    chat.say('fatal: [localhost]: FAILED! => {"msg": "Default StorageClass was not found !"}')
    reply = chat.say("NAME   PROVISIONER   AGE\nlocal (default)   openebs.io/local   3m")
    assert "run the install again" in reply.plain and "Confirmed" not in reply.plain
    assert chat.verdict == ("diagnosis", "no-default-storageclass")


def test_not_this_but_that_corrects_and_answers_nothing(chat):
    chat.say(f"CentOS 7.9 上装 kubesphere\n{NO_CONNTRACK}")
    reply = chat.say("不是 CentOS，是 Ubuntu 22.04")
    assert "ubuntu 22.04（原为 centos 7.9）" in reply.plain
    assert "检查已通过" not in reply.plain


@pytest.mark.parametrize(
    ("output", "expected"),
    [
        (FREE.format("3.7Gi", "60Mi"), "low-memory"),
        (
            "Prot LocalAddress:Port Scheduler Flags\n  -> RemoteAddress:Port   Forward   Weight\n"
            "TCP  10.233.0.1:443 rr",
            "service-network-broken",
        ),
    ],
)
def test_output_settles_a_question_that_was_not_yet_asked(chat, output, expected):
    chat.say(samples.BARE_TIMEOUT)
    chat.say(output)
    assert chat.verdict == ("diagnosis", expected)


def test_a_check_that_cannot_run_keeps_the_case(chat):
    first = chat.say(samples.BARE_TIMEOUT)
    assert "could not run" in chat.say("-bash: ipvsadm: command not found").plain
    assert "Confirmed" in chat.press(first, "Mid-install").plain


def test_a_question_can_be_asked_again_of_other_versions(chat):
    chat.say("does 3.4.1 run on 1.28?")
    assert "KubeSphere 3.4.1 supports Kubernetes 1.26" in chat.say("what about 1.26?").plain


def test_a_mended_configuration_credits_the_fix(chat):
    chat.say("any problems with this?\n" + samples.CONFIG.replace("[cp1, cp2, cp3]", "[cp1, cp2]"))
    assert "no problem" in chat.say(samples.CONFIG).plain
    assert chat.rows("SELECT entry FROM events WHERE kind = 'fixed'") == [
        ("etcd-member-count-even",)
    ]


def test_a_secret_in_thread_chatter_still_gets_its_warning(chat):
    chat.say(samples.ETCD)
    assert "change it" in chat.say("by the way, pwd: Hunter2222", reach="thread").plain


def test_an_error_that_does_not_explain_the_symptom_confirms_nothing(chat):
    chat.say("kubeadm init times out")
    reply = chat.say('kubelet[71]: "Network plugin returns error: cni plugin not initialized"')
    assert chat.verdict == ("clarify", "kubeadm-init-timeout")
    assert "Confirmed" not in reply.plain


def test_a_check_run_with_its_placeholder_shows_nothing(chat):
    chat.say("the KubeSphere console does not open on 30880")
    reply = chat.say("curl: (6) Could not resolve host: YOUR_NODE_IP")
    assert chat.verdict == ("clarify", "console-unreachable")
    assert "your own value" in reply.plain


@pytest.mark.parametrize("answer", ["swap is off", "swap 已经关了", "docker is fine"])
def test_an_answer_that_rules_an_option_out_does_not_choose_it(chat, answer):
    chat.say("kubelet is not running")
    assert "Confirmed" not in chat.say(answer).plain
    assert chat.verdict == ("clarify", "kubelet-not-running")


@pytest.mark.parametrize(("status", "is_confirmed"), [("Bound", False), ("Pending", True)])
def test_a_table_that_settles_the_question_counts_before_a_word_in_it(chat, status, is_confirmed):
    chat.say("my KubeSphere pvc is Pending")
    reply = chat.say(
        "NAME              PROVISIONER        RECLAIMPOLICY\n"
        "local (default)   openebs.io/local   Delete\n"
        "NAME        STATUS   VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   AGE\n"
        f"redis-pvc   {status}    pvc-1    2Gi        RWO            local          2d"
    )
    assert ("Confirmed" in reply.plain) == is_confirmed

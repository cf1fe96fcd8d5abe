import pytest

from tests import samples

SSH = "could not establish connection to 192.0.2.7:22: dial tcp 192.0.2.7:22: connect: connection refused"
DIAGNOSED = ("diagnosis", "ssh-port-closed")
NO_CONNTRACK = "[ERROR FileExisting-conntrack]: conntrack not found in system path"
WELCOME = "###   Welcome to KubeSphere!   ###\nConsole: http://192.0.2.7:30880"


def fixes(chat):
    return [entry for (entry,) in chat.rows("SELECT entry FROM events WHERE kind = 'fixed'")]


@pytest.mark.parametrize(
    "reply", ["没有输出", "没有报错", "I restarted the node", "the images are there", "镜像都有"]
)
def test_a_shared_word_chooses_no_option(chat, reply):
    chat.say("image pull fails")
    assert "❓" in chat.say(reply).plain
    assert chat.rows("SELECT json_array_length(state, '$.progress.answers') FROM cases") == [(0,)]


@pytest.mark.parametrize(
    "reply", ["没看懂", "不会看", "还没试", "not yet", "对了，我用的是 root", "right, let me check"]
)
def test_a_reply_that_opens_like_yes_or_no_is_neither(chat, reply):
    chat.say("kubesphere fails, 2G memory")
    before = chat.verdict
    assert not {"✓", "✗"} & set(chat.say(reply).plain)
    assert chat.verdict == before


@pytest.mark.parametrize("reply", ["no output", "没有输出", "it's empty"])
def test_no_output_is_the_reading_of_a_check_that_prints_nothing(chat, reply):
    first = chat.say("kk: Could not resolve host: mirrorlist.centos.org; Unknown error")
    assert "/etc/yum.repos.d" in chat.press(first, "Check it").plain
    said = chat.say(reply).plain
    assert "the check now passes" in said or "现在检查已通过" in said


@pytest.mark.parametrize("reply", ["what does step 1 mean?", "which node do I run that on?"])
def test_a_plea_to_explain_gets_the_commands_and_how_to_read_them(chat, knowledge, reply):
    first = chat.say(NO_CONNTRACK)
    expected = knowledge.checks["required-tools"].run
    assert expected not in first.plain and expected in chat.say(reply).plain
    assert "out of date" not in chat.press(first, "Still broken").plain


@pytest.mark.parametrize(
    "reply",
    [
        "10:00:00 UTC Pipeline[DeleteClusterPipeline] execute successfully",
        'deployment "web" successfully rolled out',
        "好了，我去试试",
        "成功了一半",
        "the console does not open either",
        "是不是这个原因？",
        "这是内网环境，不能上网",
        "# free -h\n      total  used  free  shared  buff/cache  available\nMem:  15G  1.1G  12G  11M  2.0G  14G",
    ],
)
def test_a_diagnosis_stands_and_no_fix_is_credited(chat, reply):
    chat.say(f"kk: {SSH}")
    chat.say(reply)
    assert (chat.verdict, fixes(chat)) == (DIAGNOSED, [])


def test_the_banner_mends_a_stopped_install_and_not_a_fault_after_it(chat):
    chat.say("KubeSphere 3.4.1, the app store is empty")
    chat.say(WELCOME)
    assert fixes(chat) == []
    chat.say(samples.ETCD, user="bob")
    chat.say(WELCOME, user="bob")
    assert fixes(chat) == ["etcd-slow-or-unstable"]


def test_the_pipeline_that_failed_is_mended_by_its_success(chat):
    chat.say(
        f"error: Pipeline[AddNodesPipeline] execute failed: Module[JoinNodesModule] exec failed:\n{NO_CONNTRACK}"
    )
    chat.say("10:00:00 UTC Pipeline[AddNodesPipeline] execute successfully")
    assert fixes(chat) == ["required-tools-missing"]


@pytest.mark.parametrize(
    "reply", ["问题依旧", "tried it, same result", f"I did what you said and ran it again:\n{SSH}"]
)
def test_trying_in_vain_leads_to_the_next_step(chat, reply):
    chat.say(f"kk: {SSH}")
    assert "port:" in chat.say(reply).plain
    assert chat.rows("SELECT queued FROM cases") == [("still-broken",)]


def test_a_disputed_cause_is_dropped(chat):
    chat.say(f"kk: {SSH}")
    assert "✗" in chat.say("that is not the cause").plain
    assert chat.verdict != DIAGNOSED


def test_an_answer_that_did_not_work_is_not_repeated(chat):
    first = chat.say("how do I reset the admin password of KubeSphere?")
    reply = chat.say("that didn't work")
    assert first.blocks[0].text not in reply.plain and "paste the failing command" in reply.plain


def test_a_missing_program_that_the_bot_did_not_suggest_is_the_error(chat):
    chat.say("kk 安装失败")
    chat.say("sudo: crictl: command not found")
    assert chat.verdict == ("diagnosis", "crictl-missing")


@pytest.mark.parametrize(("reply", "release"), [("3.1.7", "3.1.7"), ("v4", "4"), ("4", "4")])
def test_a_bare_release_is_of_the_product_that_was_asked_about(chat, reply, release):
    assert '"kk 3" or "kk 4"' in chat.say("KubeSphere 3.4.1, how do I install offline?").plain
    assert f"KubeSphere 3.4.1 · KubeKey {release}" in chat.say(reply).plain


def test_the_next_problem_keeps_the_machines(chat):
    chat.say(f"kk 4.0.5 on ubuntu 22.04\n{NO_CONNTRACK}")
    chat.say("fixed, thanks")
    chat.say(f"kk: {SSH}")
    assert "KubeKey 4.0.5 · ubuntu 22.04" in chat.say("more").plain


@pytest.mark.parametrize(
    "opener", ["kk 安装失败", "install failed", "I have a problem with KubeSphere"]
)
def test_an_opener_with_nothing_in_it_gets_no_candidates(chat, opener):
    assert "50" in chat.say(opener).plain
    assert chat.verdict == ("unknown", None)


def test_an_error_that_reads_like_a_sentence_keeps_the_language(chat):
    chat.say("装完后 kubectl 用不了")
    assert chat.say("The connection to the server localhost:8080 was refused").language == "zh"


@pytest.mark.parametrize(
    ("told", "credited"),
    [
        ("etcd health check failed", []),
        ("Port corrected. etcd health check failed", ["ssh-port-closed"]),
    ],
)
def test_another_problem_is_taken_up_but_is_no_proof_of_a_fix(chat, told, credited):
    chat.say(f"kk: {SSH}")
    chat.say(told)
    assert (chat.verdict, fixes(chat)) == (("clarify", "etcd-health-check-failed"), credited)


@pytest.mark.parametrize(
    "reply",
    [
        "我试过了，可以了",
        "That fixed it, took half an hour",
        "Fixed it, thanks! let me close this",
        "Your Kubernetes control-plane has initialized successfully!",
    ],
)
def test_a_fix_is_heard_among_other_words(chat, reply):
    chat.say(NO_CONNTRACK)
    chat.say(reply)
    assert fixes(chat) == ["required-tools-missing"]


@pytest.mark.parametrize(
    ("reply", "mark"), [("是呀", "✓"), ("yes, let me fix that", "✓"), ("不是啊", "✗")]
)
def test_yes_and_no_as_people_say_them(chat, reply, mark):
    chat.say("my pods crash, is the node out of inotify instances")
    assert mark in chat.say(reply).plain


def test_what_was_seen_counts_after_what_was_done(chat):
    chat.say(samples.BARE_TIMEOUT)
    chat.say("I checked, it fails on and off, mid-install")
    assert chat.verdict == ("diagnosis", "apiserver-overloaded")


def test_the_size_that_was_the_cause_is_not_carried_over(chat):
    chat.say(
        "kk on ubuntu 22.04, 1 GB of memory\n[ERROR Mem]: the system RAM (972 MB) is less than the minimum 1700 MB"
    )
    chat.say("That fixed it")
    chat.say(f"kk: {SSH}")
    reply = chat.say("more").plain
    assert "ubuntu 22.04" in reply and "1 GB" not in reply


@pytest.mark.parametrize("reply", ["Do I do the same thing on every node?", "let me know more"])
def test_a_phrase_inside_a_sentence_is_no_feedback(chat, reply):
    chat.say(f"kk: {SSH}")
    assert "changes nothing" in chat.say(reply).plain


def test_an_install_that_ends_well_mends_a_faulty_configuration(chat):
    chat.say(samples.CONFIG.replace("[cp1, cp2, cp3]", "[cp1, cp2]"))
    chat.say(samples.SUCCESS)
    assert fixes(chat) == ["etcd-member-count-even"]

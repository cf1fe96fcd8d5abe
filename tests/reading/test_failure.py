import pytest

from bot.diagnosis import diagnose
from bot.observation import observe
from bot.replies.compose import compose
from evaluation.ordinary import bury
from knowledge.lexicon import words

REASON = "the widget could not be turned"
COMMAND = 'turn failed: Failed to exec command: sudo -E /bin/bash -c "turn --all"'
PRINTED = {
    "kubekey 1": f"ERRO[10:00:01 CST] {COMMAND}\n{REASON}: Process exited with status 1\n"
    "WARN[10:00:01 CST] Task failed ...\nError: Failed to turn: interrupted by error",
    "kubekey 3, cut before its summary": f"10:00:01 CST message: [n1]\n{COMMAND}\n{REASON}\n"
    "10:00:01 CST retry: [n1]\n10:00:09 CST failed: [n1]",
    "kubekey 3, cut inside its summary": f"10:00:01 CST message: [n1]\n{REASON}\n"
    "error: Pipeline[CreateClusterPipeline] execute failed: Module[TurnModule] exec failed:",
    "kubekey 3, on one line": f"{COMMAND} turn: {REASON}",
    "kubekey 4": "Error: task [Turn](default/create-cluster-abcde) run failed:\n"
    f"[n1][executor]: module run failed\n[n1][item=<nil>][0]:\nstdout: failed\nstderr: {REASON}",
    "ansible, with headings": f"TASK [turn : widget] ***\nfatal: [n1]: FAILED! => {{}}\n\nMSG:\n\n{REASON}\n",
    "ks-installer's summary": "task turning status is failed  (4/4)\nTask 'turning' failed:\n*****\n"
    f'{{\n  "event": "runner_on_failed",\n  "msg": "non-zero return code",\n  "stderr": "{REASON}"',
    "an API status": f'"status": "Failure",\n"message": "{REASON}",\n"reason": "Forbidden",',
}


@pytest.mark.parametrize("text", PRINTED.values(), ids=PRINTED)
def test_the_line_that_matters_gives_the_reason(knowledge, text):
    line = observe(text, knowledge).failure.line
    assert REASON in line
    assert "turn --all" not in line
    assert "FAILED!" not in line


def test_a_paste_of_ignored_errors_is_told_that_they_stopped_nothing(knowledge):
    ignored = (
        "TASK [common : Check widget] ***\n"
        'fatal: [localhost]: FAILED! => {"stderr": "widget not found"}\n...ignoring'
    )
    result = diagnose(f"why does this fail?\n{ignored}", knowledge)
    assert not result.is_confident
    assert "did not stop it" in compose(result, knowledge).plain


@pytest.mark.parametrize("text", PRINTED.values(), ids=PRINTED)
@pytest.mark.parametrize("seed", range(4))
def test_the_steps_around_a_failure_are_no_part_of_it(knowledge, text, seed):
    alone, buried = (observe(t, knowledge).failure for t in (text, bury(text, 4000, seed)))
    assert buried.task == alone.task
    assert REASON in buried.line
    assert "TASK" not in buried.line


@pytest.mark.parametrize(
    "line",
    [
        "Restart=on-failure",
        "NAME   STATUS   MESSAGE   ERROR",
        "    cacheUnauthorizedTTL: 30s",
        "-rw-r--r-- 1 root root 0 error.log",
        "1 chart(s) linted, 0 chart(s) failed",
        "[root@n1 ~]# helm list -A --failed",
    ],
)
def test_a_line_that_only_holds_a_word_of_trouble_is_no_failure(knowledge, line):
    assert observe(line, knowledge).failure is None


@pytest.mark.parametrize(
    ("first", "failing"), [("Pending", []), ("CrashLoopBackOff", ["ks-console-1"])]
)
def test_a_later_row_of_a_pod_replaces_an_earlier_one_unless_it_crashed(knowledge, first, failing):
    rows = f"ks-console-1   0/1   {first}   0   9s\nks-console-1   1/1   Running   0   4m"
    assert observe(rows, knowledge).facts["failing_pods"] == failing


@pytest.mark.parametrize("word", words("error_word"))
def test_the_quick_search_for_trouble_misses_no_word_of_error(knowledge, word):
    assert observe(f"10:00:01 widget: {word} at the third turn", knowledge).failure


def test_kubeadms_own_complaint_matters_and_not_the_heading_above_it(knowledge):
    text = "error execution phase preflight: Some fatal errors occurred:\n\t[ERROR Widget]: it is stuck"
    assert observe(text, knowledge).failure.line == "[ERROR Widget]: it is stuck"


LATER_LOG = '[root@n1 ~]# journalctl -u etcd\n{"level":"info","msg":"starting server"}'


@pytest.mark.parametrize(
    ("stop", "below"),
    [
        (f"panic: {REASON}", LATER_LOG),
        (f"panic: {REASON}", "cat: /x: No such file or directory"),
        (f"failed: [n1] [Turn] exec failed after 3 retries: {REASON}", LATER_LOG),
        (f"error execution phase turn:\n{REASON}", "[root@n1 ~]# cat /x\n[ERROR] no such file"),
    ],
)
def test_output_below_a_stop_is_not_its_reason(knowledge, stop, below):
    assert REASON in observe(f"{stop}\n{below}", knowledge).failure.line


def test_a_task_that_passed_on_that_host_is_not_the_one_that_failed(knowledge):
    text = 'TASK [a : fine]\nok: [n1]\nfatal: [n1]: FAILED! => {"msg": "the widget broke"}'
    assert observe(text, knowledge).failure.task == ""

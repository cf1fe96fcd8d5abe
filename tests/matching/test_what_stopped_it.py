import pytest

from bot.diagnosis import diagnose
from evaluation.padding import RUNNING

CREATE = "[root@alpha ~]# ./kk create cluster -f cluster.yaml"
INIT_TIMEOUT = f"""{CREATE}
08:15:00 UTC [InitKubernetesModule] Init cluster using kubeadm
error execution phase wait-control-plane: couldn't initialize a Kubernetes cluster
error: Pipeline[CreateClusterPipeline] execute failed: Module[InitKubernetesModule] exec failed:
failed: [alpha] [KubeadmInit] exec failed after 3 retries: init kubernetes cluster failed"""
NO_KUBECONFIG = """[root@alpha ~]# kubectl get nodes
The connection to the server localhost:8080 was refused - did you specify the right host or port?"""
NO_PAUSE = """[root@alpha ~]# journalctl -u containerd | tail -1
level=error error="failed to get sandbox image \\"registry.k8s.io/pause:3.8\\": i/o timeout\""""
COMPLETE = (
    "08:40:00 UTC Pipeline[CreateClusterPipeline] execute successfully\nInstallation is complete."
)
WELCOME = "###              Welcome to KubeSphere!           ###"


@pytest.mark.parametrize("parts", [(INIT_TIMEOUT, NO_KUBECONFIG), (NO_KUBECONFIG, INIT_TIMEOUT)])
def test_another_commands_error_stays_behind_the_one_that_stopped_the_install(knowledge, parts):
    assert diagnose(NO_KUBECONFIG, knowledge).outcome == "diagnosis"
    result = diagnose("\n".join(parts), knowledge)
    assert (result.outcome, result.first) == ("clarify", "kubeadm-init-timeout")
    assert "kubeconfig-missing" in [finding.id for finding in result.findings]


def test_another_commands_error_leads_when_it_explains_the_stop(knowledge):
    result = diagnose(f"{INIT_TIMEOUT}\n{NO_KUBECONFIG}\n{NO_PAUSE}", knowledge)
    assert (result.outcome, result.first) == ("diagnosis", "sandbox-image-unavailable")


def test_an_unknown_stop_is_not_blamed_on_another_commands_error(knowledge):
    stop = f"{CREATE}\npanic: the flywheel slipped"
    assert not diagnose(f"{stop}\n{NO_KUBECONFIG}", knowledge).is_confident


def test_a_download_that_went_on_is_no_cause(knowledge):
    download = "downloading amd64 kubeadm v1.26.5 ...\ncurl: (35) TCP connection reset by peer\n"
    assert diagnose(download, knowledge).first == "download-source-blocked"
    went_on = diagnose(f"{download}08:02:00 UTC success: [LocalHost]", knowledge)
    assert went_on.first != "download-source-blocked" and went_on.seen.ignored


@pytest.mark.parametrize(
    "after",
    [
        'I expected it to print "Installation is complete" here.',
        "始终没有出现 Installation is complete",
        'It never says "Installation is complete", and the next run hangs.',
        f"On the other machine it ends like this:\n{COMPLETE}",
    ],
)
def test_a_completion_that_is_not_this_runs_hides_no_error(knowledge, after):
    assert diagnose(f"{INIT_TIMEOUT}\n{after}", knowledge).first == "kubeadm-init-timeout"


def test_kubekeys_completion_does_not_hide_the_installers_failure(knowledge):
    task = 'TASK [pre : Check]\nfatal: [localhost]: FAILED! => {"msg": "Default StorageClass was not found !"}'
    assert diagnose(f"{task}\n{COMPLETE}", knowledge).first == "no-default-storageclass"


def test_a_log_read_to_explain_the_stop_needs_no_link_to_it(knowledge):
    stop = f"{CREATE}\npanic: the flywheel slipped"
    assert diagnose(f"{stop}\n{NO_PAUSE}", knowledge).outcome == "diagnosis"


@pytest.mark.parametrize(
    "rerun",
    [
        f"{CREATE}\n{COMPLETE}",
        f"{CREATE}\n{WELCOME}",
        f"I changed the address, second run:\n{COMPLETE}",
    ],
)
def test_a_rerun_that_ends_well_is_healthy(knowledge, rerun):
    result = diagnose(f"{INIT_TIMEOUT}\n{rerun}", knowledge)
    assert result.outcome == "healthy" and result.seen.ignored


@pytest.mark.parametrize("more", [CREATE, "08:05:00 UTC [GreetingsModule] Greetings\nKilled"])
def test_an_earlier_success_does_not_finish_the_next_run(knowledge, more):
    deleted = "08:00:00 UTC Pipeline[DeleteClusterPipeline] execute successfully"
    assert diagnose(deleted, knowledge).outcome == "healthy"
    assert diagnose(f"{deleted}\n{more}", knowledge).outcome != "healthy"


@pytest.mark.parametrize(
    "state",
    [
        "NAME   READY   UP-TO-DATE   AVAILABLE   AGE\nks-apiserver   0/1     1    0     3h",
        "kubesphere-system   redis-0   1/1   Running   87 (2m10s ago)   6h",
        "kubesphere-system   redis-0   0/1   CrashLoopBackOff",
        "HTTP/1.1 502 Bad Gateway",
        "4 packets transmitted, 0 received, 100% packet loss, time 3050ms",
        "NAME     STATUS          AGE\ndevops   InstallFailed   3h",
    ],
)
def test_a_bad_state_with_no_word_of_error_is_not_healthy(knowledge, state):
    assert diagnose(f"{RUNNING}\n{state}", knowledge).outcome != "healthy"


def test_a_ping_that_loses_nothing_is_no_bad_state(knowledge):
    ping = "100 packets transmitted, 100 received, 0% packet loss, time 3050ms"
    assert diagnose(f"{RUNNING}\n{ping}", knowledge).outcome == "healthy"


@pytest.mark.parametrize(
    ("between", "outcome"), [("uptime -p", "diagnosis"), ("rm -r /var/tmp/old", "clarify")]
)
def test_a_later_symptom_puts_its_cause_in_doubt_only_after_a_change(knowledge, between, outcome):
    text = (
        "[root@alpha ~]# journalctl -u etcd\netcd[9]: write wal: no space left on device\n"
        f"[root@alpha ~]# {between}\n[root@alpha ~]# kubectl get nodes\n"
        "The connection to the server 192.0.2.7:6443 was refused - did you specify the right host or port?"
    )
    result = diagnose(text, knowledge)
    assert (result.outcome, result.first) == (outcome, "disk-full")


def test_a_rerun_that_ends_well_mends_an_error_that_reads_like_a_complaint(knowledge):
    error = "The connection to the server localhost:8080 was refused - did you specify the right host or port?"
    assert diagnose(f"{CREATE}\n{error}\n{CREATE}\n{COMPLETE}", knowledge).outcome == "healthy"


def test_a_complaint_above_a_terminal_outlives_its_first_run(knowledge):
    said = "The KubeSphere app store is empty."
    assert (
        diagnose(f"{said}\n{INIT_TIMEOUT}\n{CREATE}\n{COMPLETE}", knowledge).first
        == "app-store-empty"
    )


def test_a_stop_is_no_side_line_for_words_below_a_later_command(knowledge):
    stop = "[ERROR NumCPU]: the number of available CPUs 1 is less than the required 2"
    result = diagnose(f"{stop}\n[root@alpha ~]# uptime -p\nup 2 hours\nWhat can I do?", knowledge)
    assert (result.outcome, result.first) == ("diagnosis", "too-few-cpus")


def test_an_error_counts_in_the_step_that_stopped_however_often_it_came_before(knowledge):
    earlier = "".join(f"write /a{n}: no space left on device\n" for n in range(50))
    stop = "10:00:01 CST [TurnModule] Turn\nwrite /b: no space left on device\npanic: it slipped"
    assert diagnose(f"{earlier}{stop}", knowledge).first == "disk-full"

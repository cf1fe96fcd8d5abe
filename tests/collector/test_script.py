import shutil
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from bot.diagnosis import diagnose
from bot.inquiry.collect import collect_script, script_for
from bot.replies.compose import compose
from knowledge.model.checks import Collect, Trait
from tests.collector.node import Node

WELL = "".join(f"apps web-{n} 1/1 Running 0 3d\n" for n in range(300))


@pytest.fixture
def node(tmp_path):
    return Node(tmp_path)


def reply_to(text, knowledge):
    found = diagnose(text, knowledge)
    return found, compose(found, knowledge).plain


def test_shellcheck_passes_it():
    shellcheck = Path(sys.executable).with_name("shellcheck")
    done = subprocess.run([shellcheck, "-"], input=collect_script(), text=True, capture_output=True)
    assert (done.returncode, done.stdout) == (0, "")


def test_it_can_tell_every_trait():
    frame = collect_script().partition("is() {")[2].partition("esac")[0]
    assert all(f" {t})" in frame or f" {t} |" in frame for t in get_args(Trait) if t != "peer")


@pytest.mark.parametrize("shell", [("sh",), ("dash",), ("bash", "--posix")])
def test_a_sound_node_before_an_install_is_ready_and_unchanged(node, knowledge, shell):
    if not shutil.which(shell[0]):
        pytest.skip(f"no {shell[0]}")
    before = {path: path.stat().st_mtime_ns for path in node.root.rglob("*")}
    found, reply = reply_to(node.run("192.0.2.12", shell=shell), knowledge)
    assert found.outcome == "healthy" and "in the way of an install" in reply
    assert "Not checked: SSH" in reply
    assert {path: path.stat().st_mtime_ns for path in node.root.rglob("*")} == before


def test_a_worker_with_no_kubeconfig_and_old_errors_is_sound(node, knowledge):
    node.join().programs(
        journalctl="case $* in *--since*) ;; *) echo 'failed to run Kubelet: running with swap on' ;; esac"
    )
    printed = node.run()
    found, reply = reply_to(printed, knowledge)
    assert found.outcome == "healthy" and "run it on a control plane too" in reply
    assert "8080" not in printed and "swap on" not in printed and len(printed) < 2000


def test_a_machine_that_only_has_kubectl_is_not_held_to_a_nodes_needs(node, knowledge):
    node.with_cluster().programs(nproc="echo 1")
    (node.bin / "conntrack").unlink()
    assert not diagnose(node.run(), knowledge).is_confident
    (node.root / "root/.kube/config").unlink()
    assert diagnose(node.run(), knowledge).is_confirmed


def test_the_abnormal_comes_first_and_proves_its_cause(node, knowledge):
    node.join().programs(
        swapon="echo '/swapfile file 2G 0B -2'",
        systemctl="case $* in *kubelet) echo activating ;; *containerd*) echo active ;; esac",
    )
    printed = node.run()
    found = diagnose(printed, knowledge)
    assert (found.first, found.is_confirmed) == ("swap-enabled", True)
    assert printed.index("activating") < printed.index("/swapfile") < printed.index("free -m")


def test_what_working_nodes_show_too_is_mentioned_and_not_blamed(node, knowledge):
    node.join().programs(swapon="echo '/swapfile file 2G 0B -2'")
    found, reply = reply_to(node.run(), knowledge)
    assert found.outcome == "healthy" and "Is swap on?" in reply


def test_one_failing_pod_among_hundreds_is_shown_with_its_own_events(node, knowledge):
    event = "apps 9s Warning Failed pod/{} Failed to pull image: {}"
    events = [event.format("shop-1", "x509: certificate signed by unknown authority")]
    events += [event.format("web-7", f"an old trouble {n}") for n in range(40)]
    node.join().with_cluster(f"apps shop-1 0/1 ImagePullBackOff 0 9m\n{WELL}", "\n".join(events))
    printed = node.run()
    assert "shop-1 0/1" in printed and "web-7" not in printed
    assert diagnose(printed, knowledge).first == "registry-cert-untrusted"


def test_something_that_no_entry_explains_is_told(node, knowledge):
    node.programs(findmnt="echo ro,relatime")
    found, reply = reply_to(node.run(), knowledge)
    assert not found.is_confident and found.outcome != "healthy" and "One is read-only" in reply


def test_secrets_are_masked_before_they_are_printed(node):
    secrets = [
        "s3cr/et@x",
        "hunter2-pw",
        "abcdef.0123456789abcdef",
        "eyJhbGciOiJSUzI1NiIsImtpZCI6Ik",
    ]
    line = f"error: password={secrets[1]} join {secrets[2]} with {secrets[3]}"
    node.join().programs(journalctl=f"echo '{line}'", systemctl="echo failed")
    printed = node.run(https_proxy=f"http://me:{secrets[0]}@192.0.2.1:3128")
    assert "192.0.2.1:3128" in printed and "error: password=" in printed
    assert not any(secret in printed for secret in secrets)


def test_a_node_too_slow_to_check_is_not_called_healthy(node, knowledge):
    node.programs(swapon="exit 124")
    found, reply = reply_to(node.run(), knowledge)
    assert found.outcome != "healthy" and "ran out of time: swap" in reply


def test_without_root_it_says_what_it_could_not_check(node, knowledge):
    node.join().programs(id="case $1 in -u) echo 1000 ;; *) echo ann ;; esac")
    found, reply = reply_to(node.run(), knowledge)
    assert found.outcome == "healthy" and "could be checked" in reply and "`sudo`" in reply


@pytest.mark.parametrize("part", [slice(-1), slice(3, None)])
def test_output_that_is_cut_short_is_not_called_healthy(node, knowledge, part):
    printed = node.run()
    found, reply = reply_to("\n".join(printed.splitlines()[part]), knowledge)
    assert found.outcome != "healthy" and "output is missing" in reply


@pytest.mark.parametrize("peer", ["192.0.2.1;id", "-f", "$(id)", ""])
def test_a_peer_must_be_an_address(node, peer):
    assert node.run(peer).startswith("Usage")


def test_nodes_are_compared(tmp_path, knowledge):
    one, other = Node(tmp_path).join(), Node(tmp_path, "node2").join("v1.26.5")
    other.programs(
        ip=(one.bin / "ip").read_text().replace("1500", "1450"),
        date="echo 2031-01-01T00:00:00Z",
    )
    found, reply = reply_to(one.run() + other.run(), knowledge)
    assert found.outcome != "healthy" and "minutes apart" in reply
    assert "node1 1500, node2 1450" in reply and "node1 1.28.8, node2 1.26.5" in reply


def test_the_script_calls_no_sample_sound_that_the_bot_would_not(node, knowledge):
    """Each sample stands in for its check's command."""
    checks, odd = [], {}
    for check in knowledge.checks.values():
        collect = check.collect
        for number, sample in enumerate(check.samples * bool(collect and not collect.about)):
            names = [sample.reading] if isinstance(sample.reading, str) else sample.reading
            node.file(id_ := f"{check.id}-{number}", sample.output)
            plain = Collect(prints=collect.prints, telling=collect.telling)
            checks.append(
                check.model_copy(update={"id": id_, "run": f"cat ./{id_}", "collect": plain})
            )
            if collect.prints != "always":
                odd[id_] = any(not check.readings[name].sound for name in names)
    printed = node.run(script=script_for(checks))
    shown = {id_: f"cat ./{id_}\n" in printed for id_ in odd}
    assert [id_ for id_ in odd if odd[id_] and not shown[id_]] == UNTOLD
    assert sum(shown[id_] for id_ in odd if not odd[id_]) <= 2


# A container that met its own limit is told of by the pod's checks.
UNTOLD = ["oom-kills-1"]

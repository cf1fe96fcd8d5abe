"""A message's files are separate inputs, and only what a case needs of them is kept."""

import io
import zipfile
from itertools import permutations

import pytest

from bot.attachments import File, read_message
from bot.conversation.merge import merge
from bot.diagnosis import conclude, diagnose
from bot.observation import observe
from bot.paste.segments import cut
from evaluation.ordinary import bury, ordinary_output
from evaluation.padding import RUNNING
from tests import samples

FAILED = (
    "error: Pipeline[CreateClusterPipeline] execute failed: Module[GreetingsModule] exec failed:\n"
    "failed: [n2] could not establish connection to 192.0.2.7:22: dial tcp 192.0.2.7:22: "
    "connect: connection refused"
)
EVEN_ETCD = samples.CONFIG.replace("[cp1, cp2, cp3]", "[cp1, cp2]")
FREE = "Mem:  {}  900  100  9  500  {}"


def zipped(texts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for number, text in enumerate(texts):
            archive.writestr(f"{number}.log", text)
    return [File("logs.zip", data.getvalue())]


def verdict(files, knowledge, text=""):
    result = conclude(read_message(text, files, knowledge).seen, knowledge)
    return result.outcome, result.first


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ((FAILED, samples.SUCCESS), ("diagnosis", "ssh-port-closed")),
        ((FAILED, samples.SUCCESS, samples.CONFIG), ("diagnosis", "ssh-port-closed")),
        ((EVEN_ETCD, samples.CONFIG), ("diagnosis", "etcd-member-count-even")),
        ((samples.CONFIG, samples.SUCCESS), ("healthy", None)),
    ],
    ids=range(4),
)
def test_one_files_success_says_nothing_of_another(knowledge, texts, expected):
    for order in permutations(texts):
        loose = [File(str(n), text.encode()) for n, text in enumerate(order)]
        assert verdict(zipped(order), knowledge) == verdict(loose, knowledge) == expected


def test_an_unfinished_run_beside_a_finished_one_is_not_healthy(knowledge):
    assert verdict(zipped([ordinary_output(3000), samples.SUCCESS]), knowledge)[0] != "healthy"


@pytest.mark.parametrize(
    "said",
    [
        "the graph has been flat since Tuesday",
        "同事打开页面看到的是旧版本",
        "users land on the old host",
    ],
)
def test_any_words_but_a_caption_keep_running_pods_from_being_an_all_clear(knowledge, said):
    assert diagnose(f"{said}\n{RUNNING}", knowledge).outcome != "healthy"


def test_a_paste_is_cut_into_segments_that_know_their_place_and_time(knowledge):
    text = (
        f"[root@alpha ~]# ./kk create cluster\n{FAILED}\n[root@alpha ~]# ./kk create cluster\n"
        "[ERROR NumCPU]: the number of available CPUs 1 is less than the required 2\n"
        f"ops@beta:~$ free -m\n{FREE.format(1900, 400)}\nWhat should I do about this?\n{samples.CONFIG}"
    )
    found = [(s.kind, s.tense, *s.place[1:3]) for s in cut(text, "", knowledge).segments]
    assert found == [
        ("configuration", "present", "", ""),
        ("command", "past", "alpha", "./kk create cluster"),
        ("command", "present", "alpha", "./kk create cluster"),
        ("command", "present", "beta", "free -m"),
        ("prose", "present", "", ""),
    ]


def test_a_fact_belongs_to_its_host_and_points_at_its_command(knowledge):
    text = f"root@a:~# free -m\n{FREE.format(16000, 9000)}\nroot@b:~# free -m\n{FREE.format(2048, 512)}"
    seen = observe(text, knowledge)
    memory = {f.host: (f.value, f.place.command) for f in seen.found if f.name == "memory_gb"}
    assert memory == {"a": (15.6, "free -m"), "b": (2.0, "free -m")}
    assert seen.facts["memory_gb"] == 2.0


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("containerd 从 1.7 升到 2.0 之后容器起不来", {"kubesphere": None}),
        ("we upgraded containerd from 1.7 to 2.0 under KubeSphere 3.4.1", {"kubesphere": "3.4.1"}),
        ("the kubelet stops on one node", {"nodes": None}),
        ("one master is down", {"control_planes": None}),
        ("I only have one node, and it fails", {"nodes": 1}),
        ('Failed to pull image "example.com/base/debian7:v2"', {"os": None}),
        ('PRETTY_NAME="Debian GNU/Linux 12 (bookworm)"', {"os": "debian"}),
        (
            "$ df -i\nFilesystem Inodes IUsed IFree IUse% Mounted on\n/dev/vda1 9000 9000 0 100% /",
            {"disk_used_percent": None, "inodes_used_percent": 100},
        ),
        (FAILED, {"install_method": "kubekey-3"}),
        (
            "10:00:53 CST [Playbook default/create-cluster-x7] finish.",
            {"install_method": "kubekey-4"},
        ),
        ("$ helm upgrade --install ks-core ./ks-core.tgz --wait", {"install_method": "helm"}),
        (f"{samples.SUCCESS}$ helm install ks-core ./ks-core.tgz", {"install_method": "helm"}),
        (
            "$ helm install ks-core ./ks-core.tgz\nFailed to pull docker.io/kubesphere/ks-console",
            {"install_method": "helm"},
        ),
        ("$ kubectl apply -f kubesphere-installer.yaml", {"install_method": "kubectl"}),
        ("KubeSphere 4.1.2 on an existing cluster fails", {"install_method": "helm"}),
        ("my pods are pending", {"install_method": None}),
        (f"I tried helm install ks-core before\n{FAILED}", {"install_method": "kubekey-3"}),
        ("image: a/debian7:v2\n" * 25 + 'PRETTY_NAME="Ubuntu 22.04"', {"os": "ubuntu"}),
    ],
)
def test_a_fact_is_of_the_thing_named_beside_it(knowledge, text, facts):
    found = observe(text, knowledge).facts
    assert {name: found.get(name) for name in facts} == facts


def test_only_the_lines_that_a_case_needs_are_kept(knowledge):
    private = "note to self 7 door code tangerine-walrus"
    text = f"My install stops.\n{samples.CONFIG}{ordinary_output(4000)}\n10:00:00 CST {private}\n"
    stored = observe(text + bury(FAILED, 8000), knowledge).model_dump_json()
    assert "connection refused" in stored and "My install stops." in stored
    assert "tangerine" not in stored and "internalAddress" not in stored


def test_a_signature_finds_the_words_that_it_needs_in_an_earlier_message(knowledge):
    error = "[n1]: Kubevip: Unable to find a network interface matching the kube-vip address."
    first, second = (observe(text, knowledge) for text in ("kk v4.0.3", error))
    both = conclude(merge(first, second, knowledge, False), knowledge)
    assert conclude(second, knowledge).first != both.first == "kubekey4-kube-vip-check-inverted"


def test_output_under_no_command_is_read_however_many_commands_follow(knowledge):
    text = f"{FREE.format(2048, 512)}\n" + "[root@n1 ~]# ls -l\ntotal 0\n" * 400
    assert observe(text, knowledge).facts["memory_gb"] == 2

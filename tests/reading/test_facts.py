import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.observation import observe
from bot.paste.wrapping import unwrap
from tests import samples

FREE = """\
              total        used        free      shared  buff/cache   available
Mem:          {}        {}        {}          {}         {}        {}
Swap:            0B          0B          0B"""


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        (
            samples.HAPROXY,
            {
                "kubesphere": "3.3.1",
                "cores": 2,
                "memory_gb": 4,
                "control_planes": 3,
                "load_balancer": "haproxy",
                "missing_tools": ["ipset", "ipvsadm"],
            },
        ),
        (
            samples.SMALL_VM,
            {"kubernetes": "1.24.3", "kubesphere": "3.3", "control_plane_restarts": 33},
        ),
        (
            samples.CONFIG,
            {
                "kubernetes": "1.23.10",
                "kubesphere": "3.3.0",
                "nodes": 3,
                "control_planes": 3,
                "runtime": "docker",
            },
        ),
        (
            "./kk create cluster --with-kubernetes v1.22.12 --with-kubesphere v3.4.0",
            {"kubernetes": "1.22.12", "kubesphere": "3.4.0"},
        ),
        (
            "kk 3.0.13 on Ubuntu 22.04 arm64, 3 masters and 2 nodes",
            {"kubekey": "3.0.13", "kubesphere": None, "os": "ubuntu", "arch": "arm64", "nodes": 5},
        ),
        ("操作系统信息，虚拟机，Centos7.5，4C/16G", {"os": "centos", "cores": 4, "memory_gb": 16}),
        (
            "### What is version of KubeKey has the issue?\n\nv3.0.7\n\nit will not install",
            {"kubekey": "3.0.7", "kubesphere": None},
        ),
        ("it is k8s 1.23, not 1.24", {"kubernetes": "1.23"}),
        ("the disk has 40G", {"memory_gb": None}),
        (
            FREE.format("3.7Gi", "2.9Gi", "120Mi", "9.0Mi", "700Mi", "512Mi"),
            {"memory_gb": 3.7, "memory_available_gb": 0.5},
        ),
        (
            FREE.format(7821, 1200, 5000, 9, 1621, 6144),
            {"memory_gb": 7.6, "memory_available_gb": 6},
        ),
        (
            "/dev/sda1  40G  39G  1G  98% /\n/dev/loop0  1G  1G  0  100% /snap/core",
            {"disk_used_percent": 98},
        ),
        (
            "n1   Ready   control-plane   9m   v1.26.5\nn2   NotReady   worker   9m   v1.26.5",
            {"nodes": 2, "nodes_not_ready": 1, "kubernetes": "1.26.5"},
        ),
        (
            "NAME   PROVISIONER   AGE\nlocal (default)   openebs.io/local   3d",
            {"default_storage_classes": 1},
        ),
        ("$ kubectl get sc\nNo resources found", {"default_storage_classes": 0}),
        ("NAME  STATUS  VOLUME  CAPACITY  ACCESS MODES\nminio  Pending  ", {"pending_pvcs": 1}),
        (
            "  -> RemoteAddress:Port  Forward\nTCP  10.233.0.1:443 rr\n  -> 192.0.2.1:6443  Masq\n"
            "TCP  10.233.0.3:53 rr\n  -> 10.233.70.1:53  Masq",
            {"ipvs_backends": 1},
        ),
        ("System clock synchronized: no", {"clock_synced": False}),
        (
            "https://192.0.2.1:2379 is healthy: successfully committed proposal: took = 1.5s\n"
            "https://192.0.2.2:2379 is unhealthy: failed to commit proposal",
            {"etcd_unhealthy": 1, "etcd_ms": 1500},
        ),
    ],
    ids=range(19),
)
def test_facts(knowledge, text, facts):
    found = observe(text, knowledge).facts
    assert {name: found.get(name) for name in facts} == facts


@pytest.mark.parametrize(
    ("text", "language"),
    [
        (samples.HAPROXY, "zh"),
        (samples.OVERLOADED, "en"),
        (
            "控制台报 request to http://ks-apiserver/oauth/token failed, reason: the host is down",
            "zh",
        ),
        ("What does this mean?\nbash: /usr/local/bin/kubeadm: 没有那个文件或目录", "en"),
        ('I get "权限不够" when I run kk', "en"),
        ("5月 12 10:00:01 n1 systemd[1]: 启动失败", None),
        ("4G", None),
    ],
    ids=range(7),
)
def test_the_language_is_that_of_the_prose(knowledge, text, language):
    assert observe(text, knowledge).language == language


def test_an_error_that_passed_on_retry_is_noise(knowledge):
    log = (
        "10:00:01 CST [ETCDConfigureModule] Health check on all etcd\n10:00:02 CST message: [n1]\n"
        "etcd health check failed: etcd cluster is unavailable\n10:00:02 CST retry: [n1]\n"
    )
    assert observe(log, knowledge).failure
    recovered = observe(log + "10:00:08 CST success: [n1]\n", knowledge)
    assert (recovered.failure, len(recovered.ignored)) == (None, 1)


@given(
    st.integers(2, 256),
    st.sampled_from(["{} GB of RAM", "内存{}G", "memory: {}Gi", "8C{}G", "8 cores / {} GiB"]),
)
def test_memory_however_it_is_said(knowledge, size, shape):
    assert observe(f"my node has {shape.format(size)}", knowledge).facts["memory_gb"] == size


def test_hard_wraps_are_undone_and_tables_of_one_width_are_left():
    lines = [f"{word} " * 14 + "end" for word in ("kubelet", "containerd", "scheduler", "proxies")]
    text = "\n".join(lines)
    assert unwrap(re.sub(r"(.{61})(?=.)", r"\1\n", text)).split("\n")[:4] == lines
    rows = [
        f"kube-system   {name:<40}1/1   Running   0   {age}"
        for name in "abcd"
        for age in ("35m", "2m")
    ]
    assert unwrap("\n".join(rows)) == "\n".join(rows)


def test_a_sentence_that_a_program_repeats_does_not_crowd_out_the_persons_words(knowledge):
    log = "10:00:01 CST stdout: [n1]\nx=1\n" + "waiting for the volume to appear\n" * 250
    assert observe(f"{log}为什么一直卡在这里？", knowledge).language == "zh"


def test_an_error_that_two_later_lines_make_good_is_listed_once(knowledge):
    log = "curl: (6) Could not resolve host: mirrorlist.example\nComplete!\n10:00:01 CST success: [LocalHost]\n"
    assert len(observe(log, knowledge).ignored) == 1

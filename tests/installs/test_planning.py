import json
import re

import pytest
import yaml
from click.testing import CliRunner

from adapters.cli import main
from bot.diagnosis import diagnose
from bot.installs.planning import plan
from bot.installs.planning.recognising import wanted_plan
from bot.installs.planning.wishes import read_wishes
from bot.paste.redaction import redact
from tests.installs.corpus import REQUESTS

HA = "Three masters and two workers on Ubuntu 22.04, in mainland China, no load balancer: how?"


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        (HA, {"control_planes": 3, "workers": 2, "network": "china", "balancer": "built-in"}),
        (
            "三主十二从，不能上外网，用 kube-vip",
            {"control_planes": 3, "workers": 12, "network": "offline"},
        ),
        ("7 machines, 3 of them control planes", {"control_planes": 3, "workers": 4}),
        ("one master and two nodes, not in China", {"workers": 2, "network": "open"}),
        (
            "VIP 10.4.0.9, hosts 10.4.0.1-3",
            {"balancer_address": "10.4.0.9", "addresses": ["10.4.0.1", "10.4.0.2", "10.4.0.3"]},
        ),
        (
            "We run 3.4.1 and it works. How do we get to 4.1?",
            {"goal": "upgrade", "current": "3.4.1"},
        ),
        ("已有 k8s 1.26 集群，怎么安装", {"goal": "existing", "kubernetes": "1.26"}),
        ("We have no Kubernetes yet. Install it on a single VM", {"goal": "new", "nodes": 1}),
    ],
)
def test_wishes_are_read(text, meant):
    assert read_wishes(text).wishes.model_dump(include=set(meant)) == meant


@pytest.mark.parametrize(
    "text",
    [
        "Three masters and two workers, no load balancer: the install hangs. How do I fix it?",
        "三主两从安装失败，怎么办",
        "How do I add a worker? The last one stays NotReady",
        "We upgraded from 3.4.1 to 4.1.3 but the console is blank, help",
        "How do I install Nextcloud on a fresh machine?",
        "Which ports do three masters and two workers need?",
        "How do I upgrade Kubernetes to 1.30?",
        "How do I install KubeSphere 3.4.1 on one node?",
    ],
)
def test_a_failure_or_another_question_is_no_plan(text):
    assert wanted_plan(text) is None


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("text", REQUESTS.values(), ids=REQUESTS)
def test_every_file_passes_the_review_and_holds_no_password(knowledge, text, language):
    result = plan(text, knowledge, language=language)
    together = "---\n".join(
        result.files.get(name, "") for name in ("inventory.yaml", "config.yaml")
    )
    for file in [*result.files.values(), *[together] * ("config.yaml" in result.files)]:
        assert diagnose(file, knowledge).outcome == "healthy"
        assert "password" not in file and not redact(file).kinds
    assert len(result.questions) <= 3
    assert any("ksdiag collect" in step.run for step in result.steps)


def test_the_files_say_what_was_asked(knowledge):
    result = plan(f"{HA} They are 10.233.1.1-5.", knowledge)
    inventory, config = (
        yaml.safe_load(result.files[name])["spec"] for name in ("inventory.yaml", "config.yaml")
    )
    assert [
        len(inventory["groups"][g]["hosts"]) for g in ("kube_control_plane", "kube_worker", "etcd")
    ] == [3, 2, 3]
    assert inventory["hosts"]["worker2"]["internal_ipv4"] == "10.233.1.5"
    assert (config["zone"], config["kubernetes"]["control_plane_endpoint"]) == (
        "cn",
        {"type": "haproxy"},
    )
    assert not config["cni"]["service_cidr"].startswith("10.233.")
    assert result.questions == []


@pytest.mark.parametrize(
    "wish",
    ["", "KubeSphere 4.1", "Kubernetes 1.22", "KubeSphere 4.1.3, Kubernetes 1.33", "k8s 1.28.99"],
)
def test_the_versions_go_together(knowledge, wish):
    result = plan(f"install on one node, {wish}", knowledge)
    versions = result.versions
    assert (
        knowledge.tables.versions.verdict(versions["KubeSphere"], versions["Kubernetes"]).support
        == "supported"
    )
    assert diagnose(result.files["config.yaml"], knowledge).seen.review == []


def test_an_upgrade_from_3_uses_the_scripts_and_one_within_4_the_chart(knowledge):
    from_three, from_four = (
        "\n".join(step.run for step in plan(f"upgrade {old} to 4.1.3", knowledge).steps)
        for old in ("3.4.1", "4.1.2")
    )
    assert from_three.index("pre-check.sh") < from_three.index("upgrade.sh host")
    assert "upgrade ks-core" in from_four and "upgrade ks-core" not in from_three


def test_the_command_prints_json_and_overwrites_nothing(tmp_path):
    arguments = [
        "plan",
        "install KubeSphere",
        "--answer",
        "size=3+3",
        "--json",
        "-o",
        str(tmp_path),
    ]
    result = json.loads(CliRunner().invoke(main, arguments).stdout)
    assert [question["name"] for question in result["questions"]] == ["network", "balancer"]
    assert (tmp_path / "inventory.yaml").read_text() == result["files"]["inventory.yaml"]
    assert "Nothing was written" in CliRunner().invoke(main, arguments).stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["--answer", "size=9"], "size is one of"), (["900 workers"], "at most 200")],
)
def test_the_command_names_what_it_cannot_take(arguments, message):
    result = CliRunner().invoke(main, ["plan", "install", *arguments])
    assert result.exit_code == 2 and re.search(message, result.stderr)

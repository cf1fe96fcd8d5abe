import re

import pytest

from bot.diagnosis import diagnose
from bot.installs.config import read_config
from bot.replies.compose import compose
from knowledge.safe_yaml import YamlTooComplex, load_yaml
from tests.samples import CONFIG, ETCD


def found(result):
    return {problem.kind: problem.detail for problem in result.seen.review}


def test_a_sound_configuration_passes(knowledge):
    result = diagnose(CONFIG, knowledge)
    assert (result.outcome, result.seen.review) == ("healthy", [])
    assert result.seen.secrets == ["password"]


@pytest.mark.parametrize(
    ("before", "after", "kind", "detail"),
    [
        ("v1.23.10\n    containerManager: docker", "v1.25.3", "version-unsupported", "1.25.3"),
        ("10.233.64.0/18", "10.233.0.0/16", "cidr-overlap", "kubeServiceCIDR"),
        ("10.233.64.0/18", "192.0.0.0/16", "cidr-overlap", "192.0.2.3"),
        ("etcd: [cp1, cp2, cp3]", "etcd: [cp1, cp2]", "even-etcd", "cp2"),
        (
            "internalLoadbalancer: haproxy",
            "# internalLoadbalancer: haproxy",
            "no-load-balancer",
            "cp3",
        ),
        ("worker: [cp1]", "worker: [cp1, w9]", "unknown-host", "w9"),
        ("cp[1:3]", "cp[1:4]", "unknown-host", "cp4"),
        ("internalAddress: 192.0.2.3", "internalAddress: 192.0.2.2", "duplicate-host", "192.0.2.2"),
        ("192.0.2.2, user: root}", "192.0.2.2, user: root", "yaml-syntax", "line 8"),
        ("    version: v1.23.10", "\tversion: v1.23.10", "yaml-syntax", "line 19"),
    ],
)
def test_each_fault_is_named(knowledge, before, after, kind, detail):
    result = diagnose(CONFIG.replace(before, after), knowledge)
    assert detail in found(result)[kind]
    assert result.is_confident
    assert detail in compose(result, knowledge).plain


def test_components_are_weighed_against_the_stated_memory(knowledge):
    heavy = CONFIG.replace("enabled: false", "enabled: true")
    assert (
        "devops"
        in found(diagnose(f"Each node has 4 GB of RAM.\n{heavy}", knowledge))["heavy-components"]
    )
    assert diagnose(f"Each node has 32 GB of RAM.\n{heavy}", knowledge).seen.review == []


def test_a_flaw_in_the_configuration_does_not_outrank_the_error(knowledge):
    flawed = CONFIG.replace("worker: [cp1]", "worker: [w9]")
    assert diagnose(flawed + ETCD, knowledge).first == "etcd-slow-or-unstable"


@pytest.mark.parametrize(
    "source",
    [
        "a: " + "[" * 60 + "]" * 60,
        "a: &a [*a]",
        "a: &a [1]\nb: [" + "*a, " * 30 + "]",
        "n0: &n0 ["
        + "1, " * 200
        + "]\n"
        + "".join(f"n{n + 1}: &n{n + 1} [*n{n}, *n{n}]\n" for n in range(9)),
    ],
    ids=["deep", "recursive", "aliases", "expansion"],
)
def test_yaml_past_the_limits_is_refused(source):
    with pytest.raises(YamlTooComplex, match="limits"):
        load_yaml(source)


def test_a_setting_outside_spec_is_named(knowledge):
    result = diagnose(CONFIG.replace("  network:", "network:"), knowledge)
    assert found(result) == {"spec-misindented": "network"}


def test_a_configuration_that_could_not_be_read_is_not_called_sound(knowledge):
    flattened = "\n".join(line.strip() for line in CONFIG.split("\n"))
    for text in (flattened, CONFIG.replace("kind: Cluster", "kind: Pipeline")):
        assert diagnose(text, knowledge).outcome in ("unknown", "clarify")


def test_a_fault_in_the_configuration_ranks_above_the_symptom_it_causes(knowledge):
    broken = CONFIG.replace("  network:", "network:")
    panic = "panic: runtime error: invalid memory address or nil pointer dereference"
    result = diagnose(f"kk dies with {panic}\n{broken}", knowledge)
    assert [finding.id for finding in result.findings[:2]] == [
        "config-spec-misindented",
        "kk-panicked",
    ]


CLUSTER = CONFIG.partition("\n---")[0]
SECOND_HOST = "  - {name: cp2, address: 192.0.2.2, internalAddress: 192.0.2.2, user: root}\n"
DAMAGED = {
    "starred password": CLUSTER.replace('"Tr0ub4dor"', "******"),
    **{
        mask: re.sub(r"192\.0\.2\.\d", mask, CLUSTER)
        for mask in ("*.*.*.*", "192.0.x.x", "<ip>", "${IP}")
    },
    "masked names": re.sub(r"name: cp\d", "name: XXX", CLUSTER),
    "masked range": CLUSTER.replace("10.233.64.0", "10.x.x.0"),
    **{mark: CLUSTER.replace(SECOND_HOST, f"  {mark}\n") for mark in ("...", "（中间省略）")},
    "remark": CLUSTER.replace("user: root}", "user: root} <-- this one"),
    "wrapped": CLUSTER.replace("internalAddress", "internalAd\ndress"),
    "cut": CLUSTER[:-1],
    "prompt": CLUSTER + "[root@cp1 ~]# ls",
    "fence": f"```yaml\n{CLUSTER}```",
    "free": CLUSTER + "\n              total        used        free",
    "numbered": "\n".join(f"{n:6}\t{line}" for n, line in enumerate(CLUSTER.split("\n"), 1)),
}


@pytest.mark.parametrize("damage", DAMAGED)
def test_damage_from_pasting_is_no_fault_and_leaves_the_facts(knowledge, damage):
    seen = diagnose(DAMAGED[damage], knowledge).seen
    assert (seen.review, seen.facts["kubernetes"]) == ([], "1.23.10")


@pytest.mark.parametrize("damage", DAMAGED)
@pytest.mark.parametrize(
    ("before", "after", "kind"),
    [
        ("    version:", "\tversion:", "yaml-syntax"),
        ("    containerManager:", "   containerManager:", "yaml-syntax"),
        ('address: ""', 'address: "', "yaml-syntax"),
        ("[cp1, cp2, cp3]", "[cp1, cp2]", "even-etcd"),
    ],
)
def test_a_real_fault_is_found_in_a_damaged_paste(knowledge, damage, before, after, kind):
    assert kind in found(diagnose(DAMAGED[damage].replace(before, after), knowledge))


def test_a_real_duplicate_is_found_beside_an_elision(knowledge):
    text = DAMAGED["..."].replace("192.0.2.3", "192.0.2.1")
    assert "duplicate-host" in found(diagnose(text, knowledge))


def test_an_indented_error_after_the_configuration_is_not_swallowed():
    lines = [*CLUSTER.split("\n"), "  error: Pipeline[CreateClusterPipeline] execute failed"]
    assert read_config(lines).lines == set(range(len(lines) - 1))


def test_docker_is_a_fault_only_with_a_kubekey_that_adds_no_adapter(knowledge):
    config = CLUSTER.replace("v1.23.10", "v1.28.15")
    assert diagnose(config, knowledge).outcome == "healthy"
    assert "runtime-unusable" in found(diagnose(f"KubeKey v3.0.7\n{config}", knowledge))


@pytest.mark.parametrize(
    "text",
    [
        f"# production cluster, do not edit\n---\n{CONFIG}",
        "\n".join(f"│{line:<110}│" for line in CONFIG.split("\n")),
        "\n".join(f"{line:<110}│" for line in CONFIG.split("\n")),
    ],
    ids=["comment", "box", "pane"],
)
def test_what_stands_around_a_file_does_not_stop_its_review(knowledge, text):
    assert diagnose(text, knowledge).outcome == "healthy"
    assert "unknown-host" in found(diagnose(text.replace("[cp1]", "[cp9]"), knowledge))


DEPLOYMENT = "apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: web\nspec:\n  replicas: 2\n"


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (DEPLOYMENT, "not-reviewed"),
        (f"{CONFIG}---\n{DEPLOYMENT}", "not-reviewed"),
        (CLUSTER + "\n  addons:\n" + "  - name: a\n" * 5000, "yaml-too-complex"),
        (CLUSTER + "\n  addons: " + "[" * 60 + "]" * 60, "yaml-too-complex"),
        (f"{CLUSTER.replace('[cp1]', '[cp9]')}\n---\n{CLUSTER}", "unknown-host"),
    ],
    ids=["another kind", "beside ours", "long", "deep", "bad then good"],
)
def test_no_all_clear_covers_a_document_that_was_not_checked(knowledge, text, kind):
    result = diagnose(text, knowledge)
    assert result.outcome != "healthy" and kind in found(result)


def test_the_all_clear_names_only_the_checks_of_that_file(knowledge):
    reply = compose(diagnose(CONFIG.partition("---\n")[2], knowledge), knowledge).plain
    assert "only the syntax and the version" in reply and "load balancer" not in reply


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("    version: v1.23.10", "\tversion: v1.23.10"),
        ("    containerManager: docker", "   containerManager: docker"),
        ('    address: ""', '    address: "'),
        (SECOND_HOST.rstrip(), SECOND_HOST.rstrip("}\n")),
    ],
)
def test_a_slip_in_the_syntax_comes_with_the_mended_line(knowledge, right, wrong):
    result = diagnose(CONFIG.replace(right, wrong), knowledge)
    assert result.seen.review[0].fix == right
    assert right in compose(result, knowledge).plain

import pytest

from bot.diagnosis import diagnose
from bot.paste.asides import without_asides
from bot.paste.segments import cut
from evaluation.padding import RUNNING
from knowledge.base import Knowledge
from knowledge.matching.sieve import Sieve, grains
from knowledge.model.schema import Phrasings

REPORTS = ["KubeSphere 3.4.1, the app store is empty", "kk 怎么给集群添加节点？"]
KUBESPHERE_FORM = """**Describe the Bug**
A clear and concise description of what the bug is.
{}

**Versions Used**
KubeSphere:
Kubernetes: (If KubeSphere installer used, you can skip this)

**Environment**
How many nodes and their hardware configuration:

For example: CentOS 7.5 / 3 masters:  8cpu/8g; 3 nodes: 8cpu/16g
(and other info are welcomed to help us debugging)
"""


def verdict(result):
    return result.outcome, [(finding.id, finding.confidence) for finding in result.findings]


@pytest.mark.parametrize("report", REPORTS)
@pytest.mark.parametrize(
    "around",
    [
        "Good evening everyone, I am quite new here.\n{}\nMany thanks for your time!",
        "各位大佬晚上好，小白一个。\n{}\n麻烦帮忙看看，多谢了",
        "{}\nWe have four Ubuntu 22.04 servers, each with 16 cores and 64 GB of RAM.",
        "{}\nOS: Rocky 9\nCPU: 12\nHypervisor: KVM",
        KUBESPHERE_FORM,
    ],
)
def test_what_surrounds_a_report_does_not_change_its_result(knowledge, report, around):
    bare = diagnose(report, knowledge)
    assert bare.is_confident
    assert verdict(diagnose(around.format(report), knowledge)) == verdict(bare)


def test_machines_that_are_set_aside_still_give_facts(knowledge):
    facts = diagnose(
        f"{REPORTS[0]}\nMy VM has 8 cores and 32 GB, on Debian 12.", knowledge
    ).seen.facts
    assert (facts["cores"], facts["memory_gb"], facts["os"]) == (8, 32, "debian")


def test_a_forms_examples_are_no_facts(knowledge):
    text = f"{KUBESPHERE_FORM.format('no console')}\n**Installer Version**\n> e.g. v2.1.0, v2.1.1"
    assert not {"os", "cores", "nodes", "kubesphere"} & diagnose(text, knowledge).seen.facts.keys()


def test_a_message_of_nothing_but_asides_is_kept(knowledge):
    paste = cut("Hello. Thanks!\nOS: Debian", "", knowledge)
    assert (paste.told, paste.printed) == ("Hello. Thanks!", ["OS: Debian"])


def test_the_words_of_a_maintainers_entry_are_no_aside(knowledge):
    prose = "The install fails at etcd. Our servers are the flywheel ones."
    phrasings = Phrasings(en=["flywheel servers"], zh=["飞轮"])
    own = knowledge.entries["disk-full"].model_copy(update={"phrasings": phrasings})
    assert "flywheel" not in without_asides(prose, knowledge)
    assert "flywheel" in without_asides(prose, Knowledge([own], knowledge.tables))


@pytest.mark.parametrize(
    ("remark", "is_healthy"),
    [
        ("the pods right after my install", True),
        ("装完了，帮忙看看这样对不对", True),
        ("after the upgrade the console still shows the old version", False),
        ("改了镜像仓库地址，节点还是去 docker.io 拉镜像", False),
        ("how can I use an external etcd with kk?", False),
    ],
)
def test_healthy_output_does_not_answer_a_problem_or_a_question(knowledge, remark, is_healthy):
    assert (diagnose(f"{remark}\n{RUNNING}", knowledge).outcome == "healthy") == is_healthy


def test_a_sieve_weighs_codes_but_not_sizes():
    sieve = Sieve({"404": 5, "0": -1}, bias=0)
    assert sieve.passes(grains("404 on 16 nodes")) and not sieve.passes(grains("400 GB"))


@pytest.mark.parametrize(
    "saved",
    [
        lambda line: line.replace('"', "&quot;").replace(">", "&gt;"),
        lambda line: f"2031-04-05T06:07:08.123456789Z {line}",
        lambda line: f"2031-04-05T06:07:08.123456789+08:00 stdout F {line}",
    ],
)
def test_entities_and_timestamps_are_not_part_of_a_log(knowledge, saved):
    lines = [
        "TASK [preinstall : KubeSphere | Stopping if default StorageClass was not found] ***",
        'fatal: [localhost]: FAILED! => {"msg": "Default StorageClass was not found !"}',
    ]
    plain, dressed = (diagnose("\n".join(map(f, lines)), knowledge) for f in (str, saved))
    assert plain.first == "no-default-storageclass" and dressed.as_json() == plain.as_json()


def test_a_query_string_is_no_entity(knowledge):
    line = "error: GET https://example.com/?a=1&region=x&copy=2 failed"
    assert diagnose(line, knowledge).seen.excerpt == line


def test_a_programs_sentences_do_not_overrule_its_success(knowledge):
    helm = 'Release "ks-core" does not exist. Installing it now.\nNAME: ks-core\nSTATUS: deployed'
    assert diagnose(helm, knowledge).seen.prose == ""
    amid = f"{RUNNING}\n{RUNNING}\nthe old volume is kept and the new one is missing\n{RUNNING}\n{RUNNING}"
    assert {diagnose(text, knowledge).outcome for text in (helm, amid)} == {"healthy"}


def test_a_circumstance_that_entries_turn_on_is_no_aside(knowledge):
    kept = [
        without_asides(f"kk crashes. We rent two {kind} instances from a cloud.", knowledge)
        for kind in ("x86", "arm64")
    ]
    assert ["instances" in text for text in kept] == [False, True]


def test_a_command_that_sets_a_variable_is_not_the_persons_words(knowledge):
    assert (
        diagnose("nothing is installed\nexport KKZONE=cn", knowledge).seen.prose
        == "nothing is installed"
    )


def test_the_tail_of_a_wrapped_sentence_is_no_aside(knowledge):
    prose = "The install on my servers stops at the step where kk cannot find any of\nthe machines"
    assert without_asides(prose, knowledge) == prose


def test_a_generic_title_does_not_turn_a_question_into_a_complaint(knowledge):
    question = "How do I add a worker node with kk?"
    assert verdict(diagnose(f"Install problem\n\n{question}", knowledge)) == verdict(
        diagnose(question, knowledge)
    )


def test_words_are_found_before_a_table_that_lost_its_line_breaks(knowledge):
    said = "The KubeSphere app store is empty on my cluster."
    assert diagnose(f"{said} {' '.join(RUNNING.splitlines())}", knowledge).seen.prose == said


def test_an_error_inside_an_instruction_is_kept(knowledge):
    text = "1. Go to '...'\n2. run kk\nsudo: crictl: command not found\n4. See error"
    assert diagnose(text, knowledge).first == "crictl-missing"


def test_an_entity_inside_a_password_is_redacted_with_it(knowledge):
    assert "ret99" not in diagnose('password: "Sec&quot;ret99"', knowledge).seen.excerpt

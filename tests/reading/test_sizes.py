import pytest

from bot.diagnosis import diagnose
from bot.observation import observe
from bot.replies.compose import compose


@pytest.mark.parametrize(
    ("text", "cores", "memory"),
    [
        ("硬盘60G 内存2G 够吗", None, 2),
        ("2G内存60G硬盘够吗", None, 2),
        ("机器是 2C4G 硬盘100G", 2, 4),
        ("is 4 cores, 120GB SSD and 2GB RAM enough?", 4, 2),
        ("Each of my nodes has a 200 GB SSD.", None, None),
        ("my image is 2GB and the pull is slow", None, None),
        (
            "I have tried for days, and the image that I pull is 2GB, so is my line fast enough?",
            None,
            None,
        ),
        ("Env: prod: lab: 96 cores and 384 GB in total across six nodes", 16, 64),
        ("I raised the memory limit to 2Gi", None, None),
        ("内存只用了3G，总共64G", None, 64),
        ("I resized from 2GB RAM to 16GB RAM, still stuck", None, 16),
        ("节点8核32G，跳板机1核2G", 8, 32),
        ("The docs say 2 cores 4GB, my server has 12 cores 48GB", 12, 48),
        ("master内存16G，worker内存2G，够吗", None, 2),
        ("I have 3 nodes with 12 GB RAM in total", None, 4),
        ("my node has 15,2 GB RAM", None, 15.2),
        ("is 4096 MB enough?", None, 4),
        ("是不是两核四G就够了", 2, 4),
        ("机器是十六核，三十二G内存", 16, 32),
        ("机器是二十四核", None, None),
        ("OS: Rocky 9\nRAM: 24G\nDisk: 200G", None, 24),
    ],
)
def test_only_the_nodes_own_size_is_read(knowledge, text, cores, memory):
    facts = observe(text, knowledge).facts
    assert (facts.get("cores"), facts.get("memory_gb")) == (cores, memory)


def test_free_memory_is_told_from_the_total(knowledge):
    facts = observe("内存16G，剩余1G，够吗", knowledge).facts
    assert (facts["memory_gb"], facts["memory_available_gb"]) == (16, 1)


def test_ample_memory_does_not_hide_too_few_cores(knowledge):
    result = diagnose("is 2 cores and 16 GB enough for KubeSphere?", knowledge)
    assert "also need 8 CPUs" in compose(result, knowledge).plain


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        ("2核2G能装吗", "howto-requirements"),
        ("is 2c4g ok", "howto-requirements"),
        ("kk3.0.13+ks3.4.1+k8s1.27可以吗", "howto-version-support"),
    ],
)
def test_a_question_of_figures_alone_is_answered_from_the_table(knowledge, text, entry):
    result = diagnose(text, knowledge)
    assert (result.outcome, result.first) == ("answer", entry)


@pytest.mark.parametrize("text", ["ks3.4.1 k8s1.23 可以用 containerd 吗", "4G 内存不够吗", "2核4G"])
def test_other_words_or_none_make_it_no_such_question(knowledge, text):
    assert "asks_about" not in observe(text, knowledge).facts

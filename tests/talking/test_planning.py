from tests.samples import ETCD


def test_three_questions_lead_to_files(chat):
    size = chat.say("How do I install KubeSphere?")
    network = chat.press(size, "3 control planes")
    assert len(network.buttons) == 3 and chat.say("in mainland China").buttons
    plan = chat.say("2")
    files = {file.name: file.text for file in plan.files}
    assert "worker3" in files["inventory.yaml"]
    assert "type: kube-vip" in files["config.yaml"] and "zone: cn" in files["config.yaml"]
    assert chat.rows("SELECT * FROM cases") == []
    assert not chat.press(size, "One").files


def test_later_words_revise_the_plan(chat):
    chat.say("一主一从，国内环境，怎么安装？")
    plan = chat.say("地址是 10.8.0.4 和 10.8.0.5", reach="thread")
    assert plan.language == "zh" and "internal_ipv4: 10.8.0.5" in plan.files[0].text


def test_a_failure_in_the_midst_of_planning_is_diagnosed(chat):
    chat.say("How do I install KubeSphere?")
    chat.say(ETCD, reach="thread")
    assert chat.verdict == ("diagnosis", "etcd-slow-or-unstable")
    assert "What can the machines reach" not in chat.say("2").plain


def test_a_plan_is_its_owners_and_is_forgotten_with_them(chat):
    question = chat.say("How do I add a worker node?")
    assert "kk add nodes" not in chat.press(question, "inventory", user="bob").plain
    assert "kk add nodes -i" in chat.press(question, "inventory").plain
    chat.say("/forget")
    assert chat.rows("SELECT * FROM plans") == []


def test_a_question_to_someone_else_gets_no_plan(chat):
    assert chat.say("How do I install KubeSphere?", reach="overheard") is None

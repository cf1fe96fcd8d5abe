from tests import samples
from tests.collector.node import Node

TIMEOUT = "echo 'curl: (28) Connection timed out after 5001 milliseconds'"


def test_the_collector_settles_a_timeout_that_has_many_causes(chat, tmp_path):
    node = Node(tmp_path).join().with_cluster()
    node.file("run/netns/cni-12ab")
    node.programs(nsenter=TIMEOUT, iptables="case $* in -S) echo -P INPUT DROP ;; esac")
    chat.say(samples.BARE_TIMEOUT)
    assert "Confirmed" in chat.say(node.run()).plain
    assert chat.verdict == ("diagnosis", "firewall-blocks-cluster-ports")


def test_a_sound_node_does_not_end_a_complaint_nor_is_it_asked_for_again(chat, tmp_path):
    chat.say(samples.BARE_TIMEOUT)
    reply = chat.say(Node(tmp_path).join().run())
    assert chat.verdict[0] == "clarify" and not reply.files
    assert "found no fault" in reply.plain


def test_nodes_in_separate_messages_are_compared(chat, tmp_path):
    one, other = Node(tmp_path).join(), Node(tmp_path, "node2").join("v1.26.5")
    assert "nothing wrong on node1" in chat.say(one.run()).plain
    assert "node1 1.28.8, node2 1.26.5" in chat.say(other.run()).plain


def test_output_in_two_messages_is_one_run(chat, tmp_path):
    printed = Node(tmp_path).join().run()
    half = printed.index("root@node1:~# ip -4 route")
    assert "output is missing" in chat.say(printed[:half]).plain
    assert "nothing wrong on node1" in chat.say(printed[half:]).plain


def test_only_the_same_node_being_sound_shows_the_fix(chat, tmp_path):
    node = Node(tmp_path).join()
    sound = node.run()
    node.programs(swapon="echo '/swapfile file 2G 0B -2'", curl="echo 'curl: (7) Failed'")
    fixed = "SELECT entry FROM events WHERE kind = 'fixed'"
    chat.say(node.run())
    chat.say(sound)
    assert chat.rows(fixed) == [("swap-enabled",)]
    chat.say(node.run())
    chat.say(sound.replace("node1", "node2"))
    assert len(chat.rows(fixed)) == 1 and chat.verdict == ("diagnosis", "swap-enabled")

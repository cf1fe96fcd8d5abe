import pytest

from evaluation.lab.faults import Fault
from evaluation.lab.replay import Result, report
from evaluation.lab.user import Answer, Ending, collect_alone, collector_command, converse

FAULT = Fault(
    name="swap", about="", rig="cluster", entry="swap-enabled", pastes="", shows="", blanks={"POD": "web"}
)  # fmt: skip


class Scripted:
    collector = "echo hello"

    def __init__(self, *answers):
        self.answers, self.heard = list(answers), []

    def tell(self, user, text):
        self.heard.append(text)
        return self.answers.pop(0)


def asks(*commands, collector=False):
    return Answer("", None, True, list(commands), collector)


def concludes(entry):
    return Answer("", entry, False, [], False)


def terminal(node, command):
    return "output\n"


def test_each_command_runs_on_its_node_with_the_users_values():
    bot = Scripted(asks("kubectl logs YOUR_POD"), asks("swapon --show"), concludes("swap-enabled"))
    assert converse(bot, FAULT, "help", terminal).diagnosis == "swap-enabled"
    assert bot.heard == [
        "help",
        "root@master1:~# kubectl logs web\noutput\n",
        "root@node1:~# swapon --show\noutput\n",
    ]


@pytest.mark.parametrize("question", [asks(), asks("cat YOUR_MYSTERY")])
def test_with_nothing_to_run_the_user_is_not_sure_three_times(question):
    bot = Scripted(*[question] * 4, concludes("swap-enabled"))
    assert converse(bot, FAULT, "help", terminal).diagnosis is None
    assert bot.heard == ["help", "not sure", "not sure", "not sure"]


def test_a_command_that_was_not_recorded_is_a_miss():
    bot = Scripted(Answer("", "swap-enabled", True, ["uptime"], False))
    ending = converse(bot, FAULT, "help", lambda node, command: None)
    assert (ending.diagnosis, ending.unrecorded) == (None, "uptime")


def test_the_collector_is_pasted_once_from_every_guest():
    bot = Scripted(asks(collector=True), asks(collector=True), concludes(None))
    converse(bot, FAULT, "help", terminal)
    assert "root@node1:~# sh collect.sh 192.0.2.22 192.0.2.11" in bot.heard[1]
    assert "root@node2:~# sh collect.sh 192.0.2.21 192.0.2.11" in bot.heard[1]
    assert bot.heard[2] == "not sure"


def test_another_collectors_output_is_not_used():
    recorded = {collector_command("echo old", node, FAULT): "old\n" for node in ("node1", "node2")}
    assert collect_alone(Scripted(), FAULT, lambda node, command: recorded.get(command)).unrecorded


def test_the_report_counts_groups_apart_and_names_nothing_that_is_set_aside():
    faults = [FAULT.model_copy(update={"name": f"fault-{n}"}) for n in range(12)]
    aside = next(fault for fault in faults if fault.is_set_aside)
    open_ = next(fault for fault in faults if not fault.is_set_aside)
    sound = FAULT.model_copy(update={"name": "sound", "entry": None})
    lines = list(
        report(
            [
                Result(aside, Ending("secret-entry", []), Ending(None, [], "secret command")),
                Result(open_, Ending("swap-enabled", []), Ending("disk-full", [])),
                Result(sound, Ending(None, []), Ending("disk-full", [])),
            ],
            with_misses=True,
        )
    )
    assert not any("secret" in line or f"{aside.name}:" in line for line in lines)
    assert [line.split("; with an earlier")[0] for line in lines[-3:]] == [
        "development, 1 faults: at the cause within three turns 1; from collect alone 0; "
        "wrongly confirmed 0; wrong from collect alone 1; not recorded 0",
        "set aside, 1 faults: at the cause within three turns 0; from collect alone 0; "
        "wrongly confirmed 1; wrong from collect alone 0; not recorded 1",
        "sound, 1 nodes: diagnosed 1",
    ]

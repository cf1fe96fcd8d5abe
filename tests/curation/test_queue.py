import pytest
import yaml

from bot.curation import drafting, editing, impact, queue, stats
from bot.curation.generalise import mask, signature
from bot.curation.yaml_text import append_item
from bot.diagnosis import diagnose
from bot.store import outbox
from tests.curation.kit import GEARBOX, entry_yaml, filled, manifold, press, put, send


def publish(library):
    draft = drafting.new_entry(library, queue.groups(library.db)[0], "quux")
    assert put(library, filled(draft.text)).live


def test_groups_are_sorted_by_people_and_not_by_messages(library):
    for number in range(4):
        send(
            library,
            "keen",
            f"error: kubelet widget {number} is upside down",
            conversation=f"t{number}",
        )
    for number in (7, 8):
        send(library, f"user{number}", manifold(number))
    send(library, "served", GEARBOX)
    first, second = queue.groups(library.db)
    assert first.template == "quux manifold <number> on <ip> has gone sideways after <number>"
    assert [(g.people, len(g.reports)) for g in (first, second)] == [(2, 2), (1, 4)]
    queue.dismiss(library.db, first.case_ids, first.last_seen)
    assert queue.groups(library.db) == [second]


def test_words_that_differ_between_reports_are_generalised(library):
    for name in ("alpha", "beta"):
        send(library, name, f"error: kubelet cannot polish volume {name} because the lathe is cold")
    draft = drafting.new_entry(library, queue.groups(library.db)[0])
    assert "cannot polish volume <value> because the lathe is cold" in draft.text


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("E0312 10:01:02.123456    991 run.go:74] pod web-7d9f-x2 is lost", "pod <name> is lost"),
        ("Mar 12 10:01:02 w1 kubelet[9]: E0312 10:01:02.1 9 a.go:7] no lathe", "no lathe"),
        ("dial tcp 192.0.2.1:6443: refused", "dial tcp <ip>:6443: refused"),
        ("read tcp 192.0.2.1:51234: reset", "read tcp <value>: reset"),
        (
            'Get "https://a.example/x?y=1": x509: bad, status 403',
            'Get "<...>": x509: bad, status 403',
        ),
        ("node3 took too long: 31.5s", "took too long"),
        ("a very long start … ing the lathe failed", "the lathe failed"),
    ],
)
def test_a_signature_keeps_codes_and_ports_and_drops_what_varies(line, expected):
    assert signature(mask(line)) == expected


def test_a_draft_cannot_go_live_until_it_is_filled_in_but_shows_whom_it_answers(library):
    for number in (7, 8):
        send(library, f"user{number}", manifold(number))
    draft = drafting.new_entry(library, queue.groups(library.db)[0])
    preview = editing.preview(library, [draft.as_change()])
    assert {problem.message for problem in preview.problems} == {"replace the TODO"}
    assert [report.person for report in preview.answers] == ["telegram:user7", "telegram:user8"]
    publish(library)
    result = diagnose(manifold(99), library.current())
    assert (result.outcome, result.first) == ("diagnosis", "quux")


@pytest.mark.parametrize(
    "words", ["kubesphere dashboard turns purple overnight", "kubesphere 控制台每晚都变成紫色"]
)
def test_a_report_in_words_alone_can_be_drafted(library, words):
    send(library, "ann", words)
    publish(library)
    assert diagnose(words, library.current()).outcome == "diagnosis"


def test_a_long_paste_in_the_queue_is_found_by_its_signature(library):
    send(library, "ann", "10:00:00 CST success: [node1] ok\n" * 200 + manifold(7))
    publish(library)
    assert [report.person for report in impact.waiting_for(library, "quux")] == ["telegram:ann"]


def test_the_preview_names_confirmed_cases_that_would_move(library):
    both = f"{GEARBOX}\nerror: kubelet clutch slipped out of reach"
    (answered,) = send(library, "ann", both)
    press(library, "ann", answered.reply, "fixed")
    clutch = entry_yaml(
        "clutch", "error: kubelet clutch slipped out of reach", 0.95, "causes: [gearbox]\n"
    )
    preview = editing.preview(library, [drafting.Draft(clutch).as_change()])
    assert [(moved.report.entry, moved.winner) for moved in preview.moved] == [
        ("gearbox", "clutch")
    ]
    assert not preview.problems


def test_those_waiting_are_answered_once_where_they_asked_and_can_go_on(library):
    send(library, "ann", manifold(7), route={"chat": "group", "topic": "5"})
    send(library, "bo", f"安装的时候出错了，请帮忙看看\n{manifold(8)}")
    publish(library)
    assert outbox.waiting(library.db) == []
    assert [impact.answer_waiting(library, "quux") for _ in range(2)] == [2, 0]
    hers, his = (outbox.oldest(library.db, "telegram", user).outgoing for user in ("ann", "bo"))
    assert hers.route == {"chat": "group", "topic": "5"}
    assert "quux manifold 7" in hers.reply.plain
    assert "维护者" in his.reply.plain
    assert queue.groups(library.db) == []
    assert "recorded the fix" in press(library, "ann", hers.reply, "fixed")[0].reply.plain


def test_someone_whom_an_entry_failed_is_queued_and_not_sent_it_again(library):
    (answered,) = send(library, "ann", GEARBOX)
    press(library, "ann", answered.reply, "broken")
    (group,) = queue.groups(library.db)
    assert (group.reasons, group.guesses) == ({"still-broken": 1}, ["gearbox"])
    assert impact.waiting_for(library, "gearbox") == []


def test_rates_count_each_case_once(library):
    for user, action in (("ann", "fixed"), ("bo", "broken"), ("cy", "more")):
        press(library, user, send(library, user, GEARBOX)[0].reply, action)
    send(library, "di", manifold(7))
    measured = stats.measure(library.db, 7)
    total, gearbox = measured.total, measured.entries["gearbox"]
    assert (len(total.questions), total.answer_rate, total.fix_rate) == (4, 0.75, 0.5)
    assert (len(gearbox.questions), gearbox.answer_rate, gearbox.fix_rate) == (3, 1, 0.5)
    library.db.execute("UPDATE events SET at = at - 8 * 86400")
    assert stats.measure(library.db, 7).total.answer_rate is None


@pytest.mark.parametrize(
    "text",
    [
        "# 注释\nitems: [a]  # kept\nz: 1\n",
        "items:\n  - a  # kept\nz: 1",
        "items:\n- |-\n  a\n\n# kept\nz: 1\n",
        "items: [\n  a,  # kept\n]\nz: 1\n",
    ],
)
def test_adding_to_a_list_keeps_the_rest_of_the_text(text):
    item = {"text": 'it said: "a, b" #1 坏'}
    longer = append_item(text, ["items"], item)
    assert yaml.safe_load(longer) == {"items": ["a", item], "z": 1}
    assert "# kept" in longer

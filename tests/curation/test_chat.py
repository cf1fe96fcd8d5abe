import pytest

from bot.curation import access, errands, revisions
from bot.diagnosis import diagnose
from bot.store import outbox, retention
from tests.curation.kit import BUNDLED, FLYWHEEL, GEARBOX, MAINTAINER, manifold, press, put, send

ME = MAINTAINER.partition(":")[2]
REFUSED = "Only maintainers can do that."


def later(library):
    """The reply that the server's worker writes to the maintainer."""
    errands.run_waiting(library)
    unsent = outbox.oldest(library.db, "telegram", ME)
    outbox.remove(library.db, unsent)
    return unsent.outgoing.reply


def test_teaching_previews_then_saves_then_offers_to_answer(library):
    send(library, "ann", manifold(7))
    send(library, ME, "This is entry gearbox", quoted=manifold(8))
    preview = later(library)
    assert "Queued cases that it answers: 1" in preview.plain
    assert revisions.history(library.db) == []
    press(library, ME, preview, "save")
    saved = later(library)
    assert diagnose(manifold(9), library.current()).first == "gearbox"
    (revision,) = revisions.history(library.db)
    assert revision.author == MAINTAINER
    assert set(BUNDLED["gearbox"].split("\n")) < set(revision.source.split("\n"))
    press(library, ME, saved, "answer")
    assert "Replies on their way: 1" in later(library).plain
    assert (
        "The gearbox is broken" in outbox.oldest(library.db, "telegram", "ann").outgoing.reply.plain
    )
    press(library, ME, preview, "save")
    assert later(library).plain == "That changes nothing."


@pytest.mark.parametrize(
    ("asker", "command"),
    [(ME, "teach gearbox"), ("ann", "这是条目 gearbox"), ("bo", "kb teach gearbox 1")],
)
def test_the_report_may_be_my_case_this_threads_or_a_group(library, asker, command):
    thread = {"channel": "C1", "thread": "1.0"}
    send(library, asker, manifold(7), route=thread if asker == "ann" else {"chat": asker})
    send(library, ME, command, route=thread)
    assert "+- {text: quux manifold <number> on <ip>" in later(library).plain


def test_a_lesson_that_takes_an_example_has_no_save_button(library):
    send(library, ME, "this is entry gearbox", quoted=FLYWHEEL)
    preview = later(library)
    assert f"flywheel: {FLYWHEEL}" in preview.plain
    assert preview.buttons == []


def test_a_draft_comes_from_the_queues_button_with_a_link_to_finish_it(library):
    send(library, "ann", manifold(7))
    (listed,) = send(library, ME, "kb queue")
    assert "quux manifold <number>" in listed.reply.plain
    (drafted,) = press(library, ME, listed.reply, "draft")
    token = drafted.reply.blocks[-1].text.partition("token=")[2]
    assert "TODO" in drafted.reply.plain
    assert access.holder_of(library.db, "link", token, [MAINTAINER]).page == "/console/new?draft=1"


@pytest.mark.parametrize("command", ["kb console", "kb draft"])
def test_a_link_asked_for_in_a_group_goes_by_direct_message(library, command):
    replies = send(library, ME, command, quoted=manifold(7), private=False, route={"chat": "all"})
    assert [(out.route, "token=" in out.reply.plain) for out in replies] == [
        ({"user": ME}, True),
        ({"chat": "all"}, False),
    ]


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("kb", "For maintainers"),
        ("/kb show gearbox", "# A comment that must survive"),
        ("队列", "队列是空的"),
        ("this is entry gearbx", "Nearest: gearbox"),
        ("kb draft", "Which report?"),
        ("kb draft 404", "no group 404"),
    ],
)
def test_what_a_maintainer_is_told(library, command, expected):
    assert expected in send(library, ME, command)[0].reply.plain


@pytest.mark.parametrize(
    "fields",
    [
        *({"text": text} for text in ("kb queue", "kb console", "kb show gearbox", "kb draft")),
        {"text": "this is entry gearbox", "quoted": manifold(7)},
        *({"button": f"k:{action}-1"} for action in ("save", "answer", "draft")),
        {"text": "kb console", "user": ME, "platform": "slack"},
    ],
)
def test_anyone_else_is_refused(library, fields):
    (refusal,) = send(library, **({"user": "stranger"} | fields))
    assert refusal.reply.plain == REFUSED
    assert [library.db.table(t).count for t in ("errands", "drafts", "console_keys")] == [0, 0, 0]


@pytest.mark.parametrize("user", ["ann", ME])
@pytest.mark.parametrize(
    "opening", ["console shows", "queue is stuck,", "teach me why", "this is entry level:", "kb"]
)
def test_a_sentence_that_starts_like_a_command_is_diagnosed(library, user, opening):
    assert "The gearbox is broken" in send(library, user, f"{opening} {GEARBOX}")[0].reply.plain


@pytest.mark.parametrize("text", ["this is broken", "show logs", "teach me", "this is all-in-one"])
def test_short_remarks_are_not_refused(library, text):
    assert send(library, "ann", text)[0].reply.plain != REFUSED


def stored_text(library):
    return "\n".join(library.db.conn.iterdump())


def quote_everywhere(library):
    """Ann's report in a draft, a waiting errand, and replies that are not yet sent."""
    unsent = send(library, "ann", manifold(7))
    for command in ("kb queue", "kb draft 1", "kb teach gearbox 1"):
        unsent += send(library, ME, command)
    errands.run_waiting(library)
    send(library, ME, "kb teach flywheel 1")
    outbox.add(library.db, unsent + send(library, "bo", GEARBOX))
    for table in ("cases", "drafts", "outbox"):
        assert "manifold" in str(list(library.db.table(table).rows))
    assert errands.any_waiting(library.db)


def test_forget_deletes_whatever_quotes_that_person_and_nobody_elses(library):
    quote_everywhere(library)
    send(library, "ann", "/forget")
    errands.run_waiting(library)
    assert "manifold" not in stored_text(library)
    assert "gearbox" in outbox.oldest(library.db, "telegram", "bo").outgoing.reply.plain


def test_expiry_deletes_the_same(library):
    quote_everywhere(library)
    retention.expire(library.db, days=30)
    assert library.db.table("drafts").count == 3
    retention.expire(library.db, days=0)
    assert "manifold" not in stored_text(library)


def test_a_lesson_that_meets_a_conflict_is_offered_again_merged(library):
    send(library, ME, "This is entry gearbox", quoted=manifold(8))
    preview = later(library)
    put(library, BUNDLED["gearbox"].replace("It wore out.", "Theirs."))
    press(library, ME, preview, "save")
    merged = later(library)
    assert "merged with theirs" in merged.plain
    press(library, ME, merged, "save")
    later(library)
    assert library.current().entries["gearbox"].explanation.en == "Theirs."
    assert diagnose(manifold(9), library.current()).first == "gearbox"
    press(library, ME, preview, "save")
    assert later(library).plain == "That changes nothing."

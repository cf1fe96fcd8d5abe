from contextlib import closing

import pytest

from bot.limits import LONGEST_MESSAGE
from bot.messages import Incoming
from bot.store import inbox, outbox, retention
from bot.store.database import open_database

LONG = "x" * 2000


@pytest.fixture
def db(data_dir):
    with closing(open_database(data_dir)) as db:
        yield db


def admit(db, at, id_, text, key=None, **fields):
    place = {"platform": "test", "chat": "c", "user": "u", "conversation": "c"}
    message = Incoming(**place, key=key or id_, message_id=id_, text=text, **fields)
    return inbox.admit(db, message, inbox.Admission(), at)


def texts(db):
    found = []
    while batch := inbox.next_batch(db, "test", "c"):
        found.append(batch.message.text)
        inbox.finish(db, batch)
    return found


def test_parts_are_joined_in_the_order_they_were_sent(db):
    admit(db, 0.0, "10", LONG + " second")
    admit(db, 1.0, "9", "first")
    admit(db, 5.0, "11", "later")
    assert texts(db) == [f"first\n{LONG} second", "later"]


def test_a_word_cut_at_the_limit_is_mended(db):
    admit(db, 0.0, "1", " " * 4092 + "time")
    admit(db, 0.1, "2", "out")
    assert texts(db) == ["timeout"]


def test_a_command_is_never_part_of_a_paste(db):
    for number, text in enumerate((LONG, "/new", "next")):
        admit(db, 1.0, str(number), text)
    assert texts(db) == [LONG, "/new", "next"]


def test_an_edit_that_overtakes_the_answer_replaces_its_original(db):
    admit(db, 0.0, "1", "tpyo")
    admit(db, 0.1, "1", "typo", key="edit", edited=True)
    assert texts(db) == ["typo"]


def test_unaddressed_talk_is_kept_only_as_the_rest_of_a_paste(db):
    admit(db, 0.0, "1", LONG)
    assert admit(db, 1.0, "2", "the rest", reach="overheard") == "stored"
    assert admit(db, 3.0, "3", "chatter", reach="overheard") == "ignored"


def test_the_rate_limit_clears_after_a_minute(db):
    receipts = [admit(db, 0.0, str(number), "hello") for number in range(45)]
    assert receipts == ["stored"] * 40 + ["refused"] * 5
    assert admit(db, 61.0, "45", "hello") == "stored"


def test_a_secret_is_not_stored_from_any_parts_that_are_joined(db):
    admit(db, 0.0, "1", "x\n" * (inbox.LONG_PART // 2) + "password:")
    admit(db, 1.0, "2", " Zq7Zq7Zq7Zq7\nend")
    (joined,) = texts(db)
    assert "Zq7" not in joined
    assert joined.endswith("end")


def edit(db, at, id_, text):
    return admit(db, at, id_, text, key=f"edit{at}", edited=True)


def test_only_a_change_to_the_latest_message_counts_as_an_edit(db):
    admit(db, 0.0, "1", "old")
    admit(db, 5.0, "2", "new")
    texts(db)
    edits = [("1", "older"), ("2", "new"), ("2", "newer"), ("2", "newer "), ("2", "new")]
    receipts = [edit(db, 10.0 + number, *one) for number, one in enumerate(edits)]
    assert receipts == ["ignored", "ignored", "stored", "ignored", "stored"]


def test_a_button_or_forgetting_ends_the_time_for_an_edit(db):
    admit(db, 0.0, "1", "text")
    admit(db, 5.0, "", "", key="press", button="c:1:1:fixed")
    assert edit(db, 6.0, "1", "other text") == "ignored"
    admit(db, 10.0, "2", "text")
    retention.forget(db, "test", "u")
    assert edit(db, 11.0, "2", "other text") == "ignored"


def test_an_edit_of_one_part_does_not_replace_an_answered_paste(db):
    admit(db, 0.0, "1", LONG)
    admit(db, 0.1, "2", "the end")
    texts(db)
    assert edit(db, 9.0, "2", "another end") == "ignored"


def test_a_split_paste_counts_once_even_as_the_last_message_allowed(db):
    for number in range(39):
        admit(db, 0.0, str(number), "help")
    parts = LONGEST_MESSAGE // len(LONG)
    assert {admit(db, 1 + n / 10, str(100 + n), LONG) for n in range(parts)} == {"stored"}
    assert admit(db, 20.0, "500", "hello") == "refused"


def test_a_split_paste_past_the_limit_is_told_so_once(db):
    parts = LONGEST_MESSAGE // len(LONG)
    receipts = [admit(db, n / 10, str(n), LONG) for n in range(parts + 5)]
    assert receipts == ["stored"] * parts + ["refused"] * 5
    assert "200,000" in outbox.oldest(db, "test", "c").outgoing.reply.plain
    assert db["outbox"].count == 1


def test_a_chat_that_moved_is_still_allowed(db):
    rules = inbox.Admission(allowed_chats={"test:old"})
    message = Incoming(platform="test", key="1", chat="new", user="u", conversation="c", text="hi")
    assert inbox.admit(db, message.model_copy(update={"key": "0"}), rules, 0.0) == "refused"
    inbox.admit(db, message.model_copy(update={"moved_from": "old"}), rules, 1.0)
    assert inbox.admit(db, message, rules, 2.0) == "stored"

import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from bot.library import Library
from bot.store import inbox, outbox
from bot.store.cases import Cases
from bot.store.database import FILE_NAME, open_database
from tests.curation.kit import send

RELEASED = sorted(Path(__file__).parent.glob("version-*.sql"))


def restore(data_dir, dump):
    data_dir.mkdir()
    old = sqlite3.connect(data_dir / FILE_NAME)
    old.executescript(dump.read_text("utf-8"))
    return closing(old)


@pytest.mark.parametrize("dump", RELEASED, ids=lambda dump: dump.stem)
def test_what_each_release_stored_still_opens_whole(data_dir, dump):
    with restore(data_dir, dump):
        pass
    db = open_database(data_dir)
    db.execute("UPDATE cases SET updated = ?", [time.time()])
    library = Library(db)

    assert "gearbox" in library.current().entries
    assert inbox.next_batch(db, "telegram", "8").message.text == "2G memory"
    assert "service IP" in outbox.oldest(db, "telegram", "7").outgoing.reply.plain
    reply = send(library, "7", "3")[0].reply.plain
    assert "Confirmed: The Kubernetes API server is overloaded" in reply
    assert "4 GB" in send(library, "7", "more")[0].reply.plain


def test_stored_secrets_go_and_nothing_else_does(data_dir):
    places = {
        "cases": ("state", "$.seen.excerpt"),
        "inbox": ("message", "$.text"),
        "outbox": ("outgoing", "$.reply.blocks[0].text"),
    }
    leaked = '装不上。export SSHPASS=Vq7kkz1x\nold: {password: "[redacted]"tail9"}'
    with restore(data_dir, RELEASED[0]) as old:
        for table, (column, path) in places.items():
            old.execute(f"UPDATE {table} SET {column} = json_set({column}, ?, ?)", [path, leaked])
        old.execute("UPDATE cases SET state = json_set(state, '$.seen.prose', 'Vq7kkz1x, twice')")
        old.commit()
    db = open_database(data_dir)

    places["cases"] = ("state", "$.seen.excerpts[0]")
    for table, (column, path) in places.items():
        query = f"SELECT json_extract({column}, ?) FROM {table} WHERE {column} IS NOT NULL"
        assert {text for (text,) in db.execute(query, [path])} == {
            '装不上。export SSHPASS=[redacted]\nold: {password: "[redacted]"}'
        }
    seen = Cases(db).get(1).case.seen
    assert [e[:4] for e in seen.lines()] == [
        ("service-ip-timeout", "line", 0.6, "dial tcp 10.233.0.1:443: i/o timeout")
    ]
    assert seen.facts == {"memory_gb": 4.0}
    assert not any(b"Vq7kkz1x" in file.read_bytes() for file in data_dir.iterdir())

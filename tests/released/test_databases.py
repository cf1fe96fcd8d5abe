import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from bot.library import Library
from bot.store import inbox, outbox
from bot.store.database import FILE_NAME, open_database
from tests.curation.kit import send


@pytest.mark.parametrize("dump", sorted(Path(__file__).parent.glob("*.sql")), ids=lambda p: p.stem)
def test_what_each_release_stored_still_opens_whole(data_dir, dump):
    data_dir.mkdir()
    with closing(sqlite3.connect(data_dir / FILE_NAME)) as old:
        old.executescript(dump.read_text("utf-8"))
    db = open_database(data_dir)
    db.execute("UPDATE cases SET updated = ?", [time.time()])
    library = Library(db)

    assert "gearbox" in library.current().entries
    assert inbox.next_batch(db, "telegram", "8").message.text == "2G memory"
    assert "service IP" in outbox.oldest(db, "telegram", "7").outgoing.reply.plain
    reply = send(library, "7", "3")[0].reply.plain
    assert "Confirmed: The Kubernetes API server is overloaded" in reply
    assert "4 GB" in reply

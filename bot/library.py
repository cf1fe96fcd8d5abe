"""The entries in force: the bundled ones, under maintainers' revisions."""

from __future__ import annotations

import contextlib
import logging
import sqlite3
from pathlib import Path

from sqlite_utils import Database

from bot.curation import edition, entry_set, revisions, upgrade
from bot.curation.edition import Edition
from bot.store.database import transaction
from bot.store.peek import INDEXES, indexes_key
from knowledge.base import Knowledge
from knowledge.snapshot import cached

log = logging.getLogger(__name__)


class Library:
    """Use it on the thread that `db` belongs to."""

    def __init__(self, db: Database) -> None:
        self.db = db
        self._edition = Edition(entry_set.shipped())
        self._current = 0, self._edition.bundle.knowledge

    def current(self) -> Knowledge:
        if (head := revisions.head(self.db)) != self._current[0]:
            self._current = head, self._indexed()
        return self._current[1]

    def _indexed(self) -> Knowledge:
        """Kept beside the database, so that only the first process after a change builds the indexes."""
        _, _, database = self.db.execute("PRAGMA database_list").fetchone()
        if not database:
            return self.edition().entries.knowledge
        key = indexes_key(self._edition.bundle.release, self.db.conn)
        return cached(
            lambda: self.edition().entries.knowledge, Path(database).with_name(INDEXES), key
        )

    def edition(self) -> Edition:
        """One indexed query, unless some process has saved a revision since the last call."""
        head, bundle = revisions.head(self.db), self._edition.bundle
        if head != self._edition.head:
            self._edition = edition.load(self.db, bundle, head) or self._check_again()
        return self._edition

    def _check_again(self) -> Edition:
        """Takes seconds, once after an upgrade."""
        good = upgrade.last_good(self._edition.bundle, revisions.history(self.db))
        for entry_id in good.withheld:
            log.warning("a revision of %s is withheld: run ksdiag kb check", entry_id)
        # Storing it only saves other processes the work, so a full disk must not stop an answer.
        with contextlib.suppress(sqlite3.OperationalError), transaction(self.db):
            edition.store(self.db, good)
        return good

"""Messages that were acknowledged and are not yet answered."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from sqlite_utils import Database

from bot.installs.seams import join_parts
from bot.limits import LONGEST_MESSAGE, Refused
from bot.messages import Incoming, answer, person_of, utf16_length
from bot.paste.redaction import LIKELY_CUT, redact
from bot.replies.reply import notice
from bot.store import chats, edits, outbox
from bot.store.cases import Cases
from bot.store.plans import Plans

# How long after a message another may be the rest of it.
WAIT_AFTER_SHORT, WAIT_AFTER_LONG = 0.3, 1.5
LONG_PART = LIKELY_CUT
# A message that fills Slack's or Telegram's limit exactly was cut inside a word.
FULL_LENGTHS = (4000, 4096)
CARRY_SECONDS = 30

Receipt = Literal["stored", "duplicate", "ignored", "refused"]


class Admission(NamedTuple):
    messages_a_minute: int = 40
    # As platform:chat, or platform:user for that person in private. Empty admits every chat.
    allowed_chats: Collection[str] = ()


class Batch(NamedTuple):
    """The parts of one paste, as one message."""

    ids: list[int]
    message: Incoming
    attempts: int
    complete_at: float


class _Previous(NamedTuple):
    """The last message of a conversation."""

    carry: str = ""
    # None once it is answered.
    waiting: str | None = None
    received: float = 0.0
    # Of its paste so far, if it is long enough to have been cut.
    paste_length: int = 0

    def is_open(self, now: float) -> bool:
        """A message that comes now is answered together with it."""
        if not self.waiting:
            return False
        return now <= _complete_at(Incoming.model_validate_json(self.waiting), self.received)

    def length_before(self, message: Incoming, now: float) -> int:
        """How much came before `message`, if that is the rest of a split paste."""
        is_apart = message.edited or message.stands_alone or now > self.received + WAIT_AFTER_LONG
        return 0 if is_apart else self.paste_length


def admit(
    db: Database, message: Incoming, rules: Admission, now: float, earlier: Sequence[Incoming] = ()
) -> Receipt:
    """Redacts and stores a message. Talk that is not for the bot is never stored.

    `earlier` holds the parts of a paste that only this one shows to be for the bot.
    """
    if message.moved_from:
        chats.move(db, message.platform, message.moved_from, message.chat)
        return "ignored"
    if _is_known(db, message):
        return "duplicate"
    if message.edited and not edits.is_news(db, message, now):
        return "ignored"
    previous = _previous(db, message, now)
    continues = previous.is_open(now)
    if not (continues or _is_for_the_bot(db, message)):
        return "ignored"
    (recent,) = db.execute(
        "SELECT count(*) FROM inbox "
        "WHERE platform = ? AND user = ? AND received > ? AND NOT is_rest",
        [message.platform, message.user, now - 60],
    ).fetchone()
    before = previous.length_before(message, now)
    is_rest = continues and before > 0
    is_too_fast = recent >= rules.messages_a_minute and not is_rest
    if reason := _refusal(db, message, rules, is_too_fast, before):
        # A flood is told so once, and is not counted further, so that it clears in a minute.
        if recent <= rules.messages_a_minute and (continues or message.reach != "overheard"):
            _insert(db, message, now)
            if before <= LONGEST_MESSAGE:
                language = message.language or "en"
                outbox.add(db, [answer(message, notice(Refused(reason).words(language), language))])
        return "refused"
    for part in (*earlier, message):
        if not _is_known(db, part):
            _store(db, part, now)
    return "stored"


def _is_known(db: Database, message: Incoming) -> bool:
    query = "SELECT 1 FROM inbox WHERE platform = ? AND key = ?"
    is_overtaken = not message.edited and edits.is_stored(db, message)
    return is_overtaken or bool(db.execute(query, [message.platform, message.key]).fetchone())


def _previous(db: Database, message: Incoming, now: float) -> _Previous:
    row = db.execute(
        "SELECT carry, message, received, paste_length FROM inbox "
        "WHERE platform = ? AND conversation = ? AND received > ? ORDER BY id DESC LIMIT 1",
        [message.platform, message.conversation, now - CARRY_SECONDS],
    ).fetchone()
    return _Previous(*row or ())


def _store(db: Database, message: Incoming, now: float) -> None:
    carry = _previous(db, message, now).carry
    text, quoted = redact(_whole(message.text), carry), redact(_whole(message.quoted))
    names = [redact(_whole(file.name)).text for file in message.files]
    safe = {
        "text": text.text,
        "quoted": quoted.text,
        "files": [
            f.model_copy(update={"name": n}) for f, n in zip(message.files, names, strict=True)
        ],
        "secrets": [*text.kinds, *quoted.kinds],
    }
    # An app that cuts at a line's end drops the line break.
    is_whole = text.carry and utf16_length(message.text) not in FULL_LENGTHS
    carry = f"{text.carry}\n" if is_whole else text.carry
    _insert(db, message, now, message.model_copy(update=safe).model_dump_json(), carry)


def _whole(text: str) -> str:
    """Without the halves of emoji that a cut leaves, which UTF-8 cannot hold."""
    return text.encode(errors="ignore").decode()


def _insert(
    db: Database, message: Incoming, now: float, redacted: str | None = None, carry: str = ""
) -> None:
    before, length = _previous(db, message, now).length_before(message, now), len(message.text)
    row = message.model_dump(include={"platform", "key", "conversation", "user", "message_id"})
    row |= {
        "received": now,
        "message": redacted,
        "is_cut": utf16_length(message.text) in FULL_LENGTHS,
        "carry": carry,
        "fingerprint": edits.fingerprint(message) if redacted else "",
        "paste_length": before + length if length >= LONG_PART else 0,
        "is_rest": bool(redacted and before),
    }
    db.execute(f"INSERT INTO inbox ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)


def _complete_at(part: Incoming, received: float) -> float:
    """Until when another message is taken as the rest of this one."""
    if part.stands_alone:
        return 0.0
    is_long = part.files or len(part.text) >= LONG_PART
    return received + (WAIT_AFTER_LONG if is_long else WAIT_AFTER_SHORT)


def _is_for_the_bot(db: Database, message: Incoming) -> bool:
    is_ours = message.reach == "thread" and (Cases(db).latest(message) or Plans(db).latest(message))
    if message.reach == "addressed" or is_ours:
        return True
    query = "SELECT 1 FROM watched WHERE platform = ? AND chat = ?"
    return db.execute(query, [message.platform, message.chat]).fetchone() is not None


def _refusal(
    db: Database, message: Incoming, rules: Admission, is_too_fast: bool, length_before: int
) -> str | None:
    ids = chats.ids_of(db, message.platform, message.chat) + [message.user] * message.private
    names = {person_of(message.platform, id_) for id_ in ids}
    if rules.allowed_chats and names.isdisjoint(rules.allowed_chats):
        return "not_allowed"
    if is_too_fast:
        return "too_fast"
    length = length_before + len(message.text) + len(message.quoted)
    return "too_long" if length > LONGEST_MESSAGE else None


def waiting(db: Database) -> list[tuple[str, str]]:
    """Platforms and conversations that have a message to answer."""
    return db.execute(
        "SELECT DISTINCT platform, conversation FROM inbox WHERE message IS NOT NULL"
    ).fetchall()


def next_batch(db: Database, platform: str, conversation: str) -> Batch | None:
    rows = db.execute(
        "SELECT id, message, received, is_cut, attempts FROM inbox "
        "WHERE platform = ? AND conversation = ? AND message IS NOT NULL ORDER BY id",
        [platform, conversation],
    ).fetchall()
    ids: list[int] = []
    parts: dict[str, tuple[Incoming, bool]] = {}
    complete_at = 0.0
    for id_, stored, received, is_cut, _ in rows:
        part = Incoming.model_validate_json(stored)
        if ids and (received > complete_at or part.stands_alone):
            complete_at = 0.0
            break
        ids.append(id_)
        # An edit that overtakes the answer takes its original's place.
        parts[part.message_id or part.key] = part, is_cut
        complete_at = _complete_at(part, received)
    return Batch(ids, _joined(list(parts.values())), rows[0][4], complete_at) if ids else None


def _joined(parts: list[tuple[Incoming, bool]]) -> Incoming:
    if all(part.message_id for part, _ in parts):
        # Parts can overtake each other on the way. Both platforms' ids rise with time.
        parts.sort(key=lambda item: (len(item[0].message_id), item[0].message_id))
    messages = [part for part, _ in parts]
    first = next((part for part in messages if part.reach == "addressed"), messages[0])
    return first.model_copy(
        update={
            "text": join_parts((part.text, is_cut) for part, is_cut in parts),
            "quoted": "\n".join(dict.fromkeys(part.quoted for part in messages)).strip(),
            "files": [file for part in messages for file in part.files],
            "secrets": [kind for part in messages for kind in part.secrets],
        }
    )


def count_attempt(db: Database, batch: Batch) -> None:
    db.execute("UPDATE inbox SET attempts = attempts + 1 WHERE id = ?", [batch.ids[0]])


def finish(db: Database, batch: Batch) -> None:
    """The keys stay, so that a late retry is still known."""
    these = f"id IN ({', '.join('?' * len(batch.ids))})"
    count = f"SELECT count(DISTINCT message_id) FROM inbox WHERE {these}"
    if db.execute(count, batch.ids).fetchone()[0] > 1:
        # An edit of one part must not stand for the whole paste.
        db.execute(f"UPDATE inbox SET fingerprint = '' WHERE {these}", batch.ids)
    db.execute(f"UPDATE inbox SET message = NULL WHERE {these}", batch.ids)

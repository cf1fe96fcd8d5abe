"""Who waits for whom. Threads stand for the processes, and a screenshot is read only on cue."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from adapters.delivery import pool, reader
from bot.messages import FileRef, Incoming
from tests.standins.base import PATIENCE_SECONDS

FILES = {"shot": b"\0pixels", "log": b"a line\n" * 100_000}


class Platform:
    sign_seconds = None

    async def download(self, file):
        return FILES[file.handle]

    async def show_reading(self, _):
        pass


@pytest.mark.parametrize(
    ("senders", "name"), [("aaaaaa", "shot.png"), ("abcdef", "shot.png"), ("aaaaaa", "shots.zip")]
)
async def test_screenshots_hold_up_nobody_elses_log(tmp_path, monkeypatch, senders, name):
    cue = threading.Event()
    monkeypatch.setattr(pool.Pool, "_start", lambda self: ThreadPoolExecutor(self._processes))
    monkeypatch.setattr(pool, "_library", lambda _: None)
    monkeypatch.setattr(
        reader, "_read_in_process", lambda _, __, files: files[0].name == "a.log" or cue.wait()
    )
    reading = reader.Reader(tmp_path)

    def read(user, handle, name):
        files = [FileRef(handle=handle, name=name)]
        sent = Incoming(platform="test", key="", chat="c", user=user, conversation="", files=files)
        return asyncio.create_task(reading.read(sent, Platform()))

    screenshots = [read(user, "shot", name) for user in senders]
    try:
        assert await asyncio.wait_for(read("z", "log", "a.log"), PATIENCE_SECONDS)
        assert not any(task.done() for task in screenshots)
    finally:
        cue.set()
    assert all(await asyncio.gather(*screenshots))

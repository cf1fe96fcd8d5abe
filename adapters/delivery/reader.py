"""Reading messages in other processes, so that no paste delays an acknowledgement."""

from __future__ import annotations

import asyncio
import contextlib
import logging
import mimetypes
import multiprocessing
import signal
from collections.abc import AsyncIterator
from pathlib import Path
from weakref import WeakValueDictionary

from adapters.delivery.platform import Platform, TryLater, Undeliverable
from adapters.delivery.pool import Pool
from bot.attachments import File, Reading, read_message
from bot.library import Library
from bot.limits import LARGEST_FILE, MOST_FILES, Refused
from bot.messages import FileRef, Incoming

LARGEST_QUICK_BYTES = 256 * 1024
# Bounds the memory that large files take while they wait for a process.
LARGE_MESSAGES_WAITING = 1
DOWNLOAD_TRIES = 4
LONGEST_READ_SECONDS = 180
SIGN_PATIENCE_SECONDS = 2
# Touches the signature index and the prose index, which are built on first use.
WARM_UP = "Why does my KubeSphere install fail?\nerror: dial tcp: connection refused"
log = logging.getLogger(__name__)


def _read_in_process(library: Library, text: str, files: list[File]) -> Reading:
    # The alarm kills the process, which is the only way to stop native code that hangs.
    signal.alarm(LONGEST_READ_SECONDS)
    try:
        return read_message(text, files, library.current())
    finally:
        signal.alarm(0)


class _Line:
    """Processes for one kind of slow work, and the turns to wait for them with large files."""

    def __init__(self, folder: Path, processes: int) -> None:
        self.pool = Pool(folder, processes, niceness=10)
        self.large_turns = asyncio.Semaphore(processes + LARGE_MESSAGES_WAITING)


class Reader:
    """Short text, big logs and screenshots never wait behind one another."""

    def __init__(self, folder: Path) -> None:
        self._quick = Pool(folder, processes=1, niceness=0)
        self._logs, self._screenshots = _Line(folder, processes=2), _Line(folder, processes=1)
        # One message with files for each person, whose archives may hold screenshots too.
        self._own_turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def warm_up(self) -> None:
        await self._quick.run(_read_in_process, WARM_UP, [])

    async def read(self, message: Incoming, platform: Platform) -> Reading:
        """Raises BrokenExecutor if a process died, perhaps on another message."""
        text, refs = f"{message.text}\n{message.quoted}".strip(), message.files
        is_large = sum(ref.size or LARGEST_FILE for ref in refs) > LARGEST_QUICK_BYTES
        has_image = any(str(mimetypes.guess_type(ref.name)[0]).startswith("image/") for ref in refs)
        is_shown = (is_large or has_image) and message.reach != "overheard"
        line = self._screenshots if has_image else self._logs
        own_turn = self._own_turns.setdefault(message.person, asyncio.Lock())
        async with (
            reading_sign(message, platform) if is_shown else contextlib.nullcontext(),
            own_turn if refs else contextlib.nullcontext(),
            line.large_turns if is_large else contextlib.nullcontext(),
        ):
            files = [await _download(ref, platform) for ref in refs[:MOST_FILES]]
            files += [File(ref.name, refusal="too_many_files") for ref in refs[MOST_FILES:][:1]]
            pool = self._quick if _is_quick(text, files) else line.pool
            return await pool.run(_read_in_process, text, files)

    def close(self) -> None:
        for process in multiprocessing.active_children():
            process.kill()
        for pool in (self._quick, self._logs.pool, self._screenshots.pool):
            pool.close(wait=True)


@contextlib.asynccontextmanager
async def reading_sign(message: Incoming, platform: Platform) -> AsyncIterator[None]:
    async def show() -> None:
        with contextlib.suppress(Exception):
            async with asyncio.timeout(SIGN_PATIENCE_SECONDS):
                await platform.show_reading(message)

    async def renew() -> None:
        while platform.sign_seconds:
            await asyncio.sleep(platform.sign_seconds)
            await show()

    await show()
    renewing = asyncio.create_task(renew())
    try:
        yield
    finally:
        renewing.cancel()


def _is_quick(text: str, files: list[File]) -> bool:
    """Images and archives, which are slow at any size, show themselves by a zero byte."""
    size = len(text) + sum(len(file.data) for file in files)
    return size <= LARGEST_QUICK_BYTES and not any(b"\0" in file.data for file in files)


async def _download(file: FileRef, platform: Platform) -> File:
    if (file.size or 0) > LARGEST_FILE:
        return File(file.name, refusal="file_too_large")
    for failures in range(DOWNLOAD_TRIES):
        try:
            return File(file.name, await platform.download(file))
        except Refused as refused:
            return File(file.name, refusal=refused.reason)
        except (TryLater, Undeliverable) as error:
            log.warning("download failed", extra={"platform": platform.name, "error": str(error)})
            if isinstance(error, Undeliverable):
                break
            await asyncio.sleep(error.wait(failures))
    return File(file.name, refusal="download_failed")

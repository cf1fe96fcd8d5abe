"""`ksdiag serve` as a real process, between the two stand-ins."""

import asyncio
import json
import os
import signal
import sqlite3
import sys
from contextlib import asynccontextmanager, closing
from pathlib import Path

from bot.store.database import FILE_NAME
from tests.standins.base import PATIENCE_SECONDS, until
from tests.standins.slack import SlackStandin
from tests.standins.telegram import TelegramStandin

KSDIAG = Path(sys.executable).with_name("ksdiag")


class World:
    def __init__(self, folder, slack, telegram):
        self.folder, self.slack, self.telegram = folder, slack, telegram
        self.settings = slack.settings() | telegram.settings()
        self.process, self.output = None, []

    async def _spawn(self, *arguments):
        own = {"KSDIAG_DATA_DIR": str(self.folder), "KSDIAG_HOST": "127.0.0.1", "PORT": "0"}
        # The code beside these tests, whichever copy is installed.
        own["PYTHONPATH"] = str(Path(__file__).parents[2])
        return await asyncio.create_subprocess_exec(
            KSDIAG,
            *arguments,
            env={"PATH": os.environ["PATH"], **own, **self.settings},
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )

    async def run(self, *arguments):
        """Another command with the same settings: its exit status and output."""
        process = await self._spawn(*arguments)
        try:
            output, _ = await asyncio.wait_for(process.communicate(), PATIENCE_SECONDS)
        finally:
            if process.returncode is None:
                process.kill()
        return process.returncode, output.decode()

    async def start(self, healthy=True):
        self.process, earlier = await self._spawn("serve"), len(self.logged("serving"))
        self._reading = asyncio.create_task(self._read_output())
        await until(lambda: self.logged("serving")[earlier:] or self._reading.done())
        assert not self._reading.done(), "".join(self.output)
        self.url = self.telegram.bot_url = f"http://127.0.0.1:{self.logged('serving')[-1]['port']}"
        if "SLACK_SIGNING_SECRET" in self.settings:
            self.slack.request_url = f"{self.url}/slack/events"
        if healthy:
            await self.until_healthy()

    async def _read_output(self):
        async for line in self.process.stdout:
            self.output.append(line.decode())

    async def stop(self, how=signal.SIGTERM):
        """The exit status, once the process and its children have gone."""
        self.process.send_signal(how)
        await asyncio.wait_for(self._reading, PATIENCE_SECONDS)
        return await self.process.wait()

    def logged(self, message):
        lines = (json.loads(line) for line in self.output if line.startswith("{"))
        return [line for line in lines if line["message"].startswith(message)]

    async def get(self, path):
        async with self.slack.client.get(self.url + path) as response:
            return response.status, await response.text()

    async def health(self):
        return json.loads((await self.get("/healthz"))[1])

    async def until_healthy(self, part="ok"):
        async def is_healthy():
            return (await self.health())[part] in (True, "ok")

        await until(is_healthy)

    def connect(self):
        return closing(sqlite3.connect(self.folder / FILE_NAME, 30, isolation_level=None))

    def query(self, sql, *values):
        with self.connect() as db:
            return db.execute(sql, values).fetchall()

    def on_disk(self):
        return b"".join(path.read_bytes() for path in self.folder.glob(f"{FILE_NAME}*"))

    async def settle(self):
        """Waits until all that was acknowledged is answered, so that silence can be asserted."""
        sql = "SELECT 1 FROM inbox WHERE message IS NOT NULL UNION ALL SELECT 1 FROM outbox"
        await until(lambda: not self.query(sql))

    async def replies(self, chat):
        """Everything the bot has sent to a chat: a name on Slack, a number on Telegram."""
        await self.settle()
        return (self.slack if isinstance(chat, str) else self.telegram).sent_to(chat)


@asynccontextmanager
async def open_world(folder):
    async with SlackStandin() as slack, TelegramStandin() as telegram:
        world = World(folder, slack, telegram)
        try:
            yield world
        finally:
            if world.process and world.process.returncode is None:
                await world.stop(signal.SIGKILL)

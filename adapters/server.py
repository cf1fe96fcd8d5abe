"""One process and one port for both platforms, the API, the console, health and metrics."""

from __future__ import annotations

import asyncio
import logging
import signal
import socket
import sqlite3
from contextlib import AsyncExitStack

from aiohttp import web
from prometheus_client.aiohttp import make_aiohttp_handler

from adapters import api, console
from adapters.delivery.connection import Connection
from adapters.delivery.dispatcher import Dispatcher
from adapters.delivery.platform import Accept, Platform
from adapters.delivery.storage import Storage
from adapters.settings import SettingError, Settings
from adapters.slack import Slack
from adapters.telegram import Telegram
from bot.limits import MEGABYTE

# Together within the 30 seconds that Kubernetes and most hosts allow after SIGTERM.
REQUEST_SECONDS, FINISH_SECONDS = 3.0, 20.0
LARGEST_REQUEST = 4 * MEGABYTE
log = logging.getLogger(__name__)


def configured_platforms(settings: Settings, accept: Accept) -> list[Platform]:
    platforms: list[Platform] = [Slack(settings, accept)] if settings.slack_bot_token else []
    return platforms + ([Telegram(settings, accept)] if settings.telegram_token else [])


async def run(settings: Settings, storage: Storage, listener: socket.socket) -> None:
    """Serves until SIGTERM or SIGINT, or until every platform has refused its settings."""
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    dispatcher = Dispatcher(storage, settings)
    platforms = configured_platforms(settings, dispatcher.accept)
    dispatcher.platforms.update({platform.name: platform for platform in platforms})
    connections = [Connection(platform) for platform in platforms]
    runner = web.AppRunner(
        _application(settings, storage, connections),
        access_log=None,
        shutdown_timeout=REQUEST_SECONDS,
    )
    # Undone in reverse: stop receiving, finish what is in hand, then close the platforms.
    async with AsyncExitStack() as undo:
        for platform in platforms:
            undo.push_async_callback(platform.close)
        undo.push_async_callback(dispatcher.finish, FINISH_SECONDS)
        await dispatcher.warm_up()
        await runner.setup()
        undo.push_async_callback(runner.cleanup)
        await web.SockSite(runner, listener, backlog=1024).start()
        address = {"host": listener.getsockname()[0], "port": settings.port}
        log.info("serving", extra=address | {"console": settings.console_url + "/console"})
        if not (platforms or settings.api_token):
            log.warning("only the console is served: set SLACK_BOT_TOKEN or TELEGRAM_BOT_TOKEN")
        ends = [stop.wait(), dispatcher.sweep_for_ever(), *(c.keep_for_ever() for c in connections)]
        ends += [_fail_if_all_refused(connections)] if connections else []
        tasks = [asyncio.create_task(end) for end in ends]
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        log.info("stopping")
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        for task in done:
            task.result()


async def _fail_if_all_refused(connections: list[Connection]) -> None:
    while waiting := [c for c in connections if not c.is_refused.is_set()]:
        await waiting[0].is_refused.wait()
    raise SettingError(" ".join(connection.problem or "" for connection in connections))


def _application(
    settings: Settings, storage: Storage, connections: list[Connection]
) -> web.Application:
    async def health(_: web.Request) -> web.Response:
        parts = {"database": await _database_health(storage)}
        parts |= {c.platform.name: c.problem or "ok" for c in connections}
        is_well = all(state == "ok" for state in parts.values())
        return web.json_response({"ok": is_well, **parts}, status=200 if is_well else 503)

    app = web.Application(client_max_size=LARGEST_REQUEST)
    app.add_routes([web.get("/healthz", health), web.get("/metrics", make_aiohttp_handler())])
    for connection in connections:
        app.add_routes(connection.platform.routes())
    api.mount(app, settings)
    console.mount(app, storage, settings)
    return app


async def _database_health(storage: Storage) -> str:
    try:
        await storage.try_writing()
    except sqlite3.Error as error:
        return str(error)
    return "ok"

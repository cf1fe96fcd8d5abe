"""Slack's Web API, response URLs, file host and Socket Mode, for the app in the manifest."""

import asyncio
import json
import time

import yaml
from aiohttp import web

from adapters.slack import MANIFEST
from tests.standins.base import Rejected, Sent, Server, Upload, numbers
from tests.standins.slack_rules import check_view, read_message, require

APP = yaml.safe_load(MANIFEST.read_bytes())
BOT_TOKEN, APP_TOKEN = "xoxb-1-standin-bot-token", "xapp-1-standin-app-token"
SIGNING_SECRET, BOT = "standin-signing-secret", "UBOT"
SCOPES = {
    "chat.postMessage": "chat:write",
    "chat.postEphemeral": "chat:write",
    "conversations.replies": "channels:history",
    "files.info": "files:read",
    "files.getUploadURLExternal": "files:write",
    "files.completeUploadExternal": "files:write",
}
RATE_LIMITED = {"ok": False, "error": "ratelimited"}


def timestamp():
    return f"{time.time():.6f}"


class SlackApi(Server):
    def __init__(self):
        super().__init__()
        self.scopes = list(APP["oauth_config"]["scopes"]["bot"])
        self.not_member_of = set()
        self.history, self.triggers, self.response_urls, self.views = {}, {}, {}, {}
        self.signs, self.sockets, self.acks, self._tickets = [], [], {}, set()
        self._slots = {}
        self.app.add_routes(
            [
                web.post("/api/{method}", self._call),
                web.get("/api/{method}", self._call),
                web.post("/respond/{id}", self._respond),
                web.post("/upload/{id}", self._upload),
                web.get("/files/{id}", self._file),
                web.get("/socket/{ticket}", self._socket),
            ]
        )

    async def _call(self, request):
        method = request.match_info["method"]
        is_json = request.content_type == "application/json"
        body = {**request.query, **(await request.json() if is_json else await request.post())}
        if fault := self.fault(request, method, RATE_LIMITED):
            return fault
        token = APP_TOKEN if method == "apps.connections.open" else BOT_TOKEN
        try:
            require(request.headers.get("Authorization") == f"Bearer {token}", "invalid_auth")
            require(method not in SCOPES or SCOPES[method] in self.scopes, "missing_scope")
            result = {"ok": True} | getattr(self, method.replace(".", "_").lower())(body)
        except Rejected as rejected:
            self.rejections.append(str(rejected))
            result = {"ok": False, "error": str(rejected)}
        return web.json_response(result, headers={"x-oauth-scopes": ",".join(self.scopes)})

    def auth_test(self, _):
        return {"user_id": BOT, "bot_id": "BBOT", "user": "ksdiag", "team": "Example"}

    def apps_connections_open(self, _):
        self._tickets.add(ticket := str(next(numbers)))
        return {"url": f"{self.url.replace('http', 'ws')}/socket/{ticket}"}

    def chat_postmessage(self, body):
        require(body["channel"] not in self.not_member_of, "not_in_channel")
        channel = body["channel"]
        return {"ts": self._post(f"D{channel}" if channel[0] == "U" else channel, body).id}

    def chat_postephemeral(self, body):
        self.signs.append((body["channel"], read_message(body)[0]))
        return {}

    def views_open(self, body):
        require(body["trigger_id"] in self.triggers, "invalid_trigger_id")
        require(time.monotonic() - self.triggers.pop(body["trigger_id"]) < 3, "expired_trigger_id")
        check_view(body["view"], self.scopes)
        self.views[body["trigger_id"]] = body["view"] | {"id": f"V{next(numbers)}"}
        return {}

    def conversations_replies(self, body):
        return {"messages": [self.history[body["ts"]]]}

    def files_info(self, body):
        id_ = body["file"]
        urls = {"url_private": f"/preview/{id_}", "url_private_download": f"/files/{id_}"}
        return {"file": {name: self.url + path for name, path in urls.items()}}

    def files_getuploadurlexternal(self, body):
        require(body["filename"] and int(body["length"]) > 0, "invalid_arguments")
        self._slots[id_ := f"F{next(numbers)}"] = body
        return {"file_id": id_, "upload_url": f"{self.url}/upload/{id_}"}

    async def _upload(self, request):
        if fault := self.fault(request, "upload", RATE_LIMITED):
            return fault
        slot = self._slots[request.match_info["id"]]
        slot["data"] = await request.read()
        return web.Response(status=200 if len(slot["data"]) == int(slot["length"]) else 400)

    def files_completeuploadexternal(self, body):
        channel, files = body["channel_id"], json.loads(body["files"])
        require(channel[0] in "CGD", "invalid_arguments")
        require(channel not in self.not_member_of, "not_in_channel")
        for file in files:
            slot = self._slots.pop(file["id"], {})
            require("data" in slot, "file_not_found")
            text = slot["data"].decode()
            self.uploads.append(Upload(channel, body.get("thread_ts"), slot["filename"], text))
        return {"files": files}

    def _post(self, channel, body, only_for=None):
        sent = Sent(
            channel, body.get("thread_ts"), *read_message(body), body, only_for, timestamp()
        )
        self.sent.append(sent)
        self.history[sent.id] = {"user": BOT, "bot_id": "BBOT", "ts": sent.id}
        return sent

    def response_url(self, channel, user, uses=5):
        self.response_urls[id_ := str(next(numbers))] = [channel, user, uses]
        return f"{self.url}/respond/{id_}"

    async def _respond(self, request):
        body, hook = await request.json(), self.response_urls[request.match_info["id"]]
        if fault := self.fault(request, "respond", RATE_LIMITED):
            return fault
        channel, user, uses = hook
        if uses <= 0:
            return web.Response(status=404, text="used_url")
        hook[2] -= 1
        try:
            self._post(channel, body, None if body.get("response_type") == "in_channel" else user)
        except Rejected as rejected:
            self.rejections.append(str(rejected))
            return web.Response(status=400, text=str(rejected))
        return web.Response(text="ok")

    async def _file(self, request):
        if fault := self.fault(request, "file", RATE_LIMITED):
            return fault
        is_signed_in = request.headers.get("Authorization") == f"Bearer {BOT_TOKEN}"
        if not (is_signed_in and "files:read" in self.scopes):
            return web.Response(text="<html>Sign in to Slack</html>", content_type="text/html")
        content = self.files[request.match_info["id"]]
        return content if isinstance(content, web.Response) else web.Response(body=content)

    async def _socket(self, request):
        if request.match_info["ticket"] not in self._tickets:
            raise web.HTTPForbidden
        self._tickets.remove(request.match_info["ticket"])
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"type": "hello"})
        self.sockets.append(connection := (socket, request.transport))
        try:
            async for frame in socket:
                ack = frame.json()
                waiting = self.acks.pop(ack["envelope_id"], asyncio.Future())
                if not waiting.done():
                    waiting.set_result(ack.get("payload", {}))
        finally:
            self.sockets.remove(connection)
        return socket

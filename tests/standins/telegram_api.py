"""The Telegram Bot API and its file host."""

import asyncio
import contextlib
import json
import re
import time

from aiohttp import web

from tests.standins.base import Rejected, Sent, Server, Upload, numbers
from tests.standins.telegram_rules import read_message, require

TOKEN = "424242:standin-telegram-token"
BOT = {"id": 424242, "is_bot": True, "first_name": "ksdiag", "username": "ksdiag_bot"}
RATE_LIMITED = {"ok": False, "error_code": 429, "parameters": {"retry_after": 1}}


def refusal(status, description, **fields):
    body = {"ok": False, "error_code": status, "description": description, **fields}
    return web.json_response(body, status=status)


class TelegramApi(Server):
    def __init__(self):
        super().__init__()
        self.updates, self.webhook, self.menus, self.history = [], {}, {}, {}
        self.signs, self.answered, self.admins = [], set(), set()
        self.blocked_by, self.migrated, self.forbid_files = set(), {}, set()
        self.privacy_mode = self.has_other_poller = False
        self.arrival = asyncio.Event()
        self.app.add_routes(
            [
                web.post("/bot{token}/{method}", self._call),
                web.get("/file/bot{token}/{id}", self._file),
            ]
        )

    async def _call(self, request):
        method, form = request.match_info["method"], await request.post()
        body = {
            k: json.loads(v) if k not in ("text", "document") and v[:1] in "[{" else v
            for k, v in form.items()
        }
        if fault := self.fault(request, method, RATE_LIMITED):
            return fault
        if request.match_info["token"] != TOKEN:
            return refusal(401, "Unauthorized")
        if method == "getUpdates" and (self.webhook or self.has_other_poller):
            return refusal(409, "Conflict: terminated by a webhook or another getUpdates request")
        if body.get("chat_id") in self.blocked_by:
            return refusal(403, "Forbidden: bot was blocked by the user")
        if moved := self.migrated.get(body.get("chat_id")):
            return refusal(400, "group chat was upgraded", parameters={"migrate_to_chat_id": moved})
        try:
            result = await getattr(self, re.sub("[A-Z]", r"_\g<0>", method).lower())(body)
        except Rejected as rejected:
            self.rejections.append(str(rejected))
            return refusal(400, f"Bad Request: {rejected}")
        return web.json_response({"ok": True, "result": True if result is None else result})

    async def get_me(self, _):
        return BOT | {"can_read_all_group_messages": not self.privacy_mode}

    async def get_updates(self, body):
        self.updates[:] = [u for u in self.updates if u["update_id"] >= int(body.get("offset", 0))]
        if not self.updates:
            self.arrival.clear()
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self.arrival.wait(), float(body.get("timeout", 0)))
        assert all(set(u) <= {"update_id", *body["allowed_updates"]} for u in self.updates)
        return self.updates[:100]

    async def set_webhook(self, body):
        require(body["url"].startswith("https://"), "bad webhook: An HTTPS URL must be provided")
        require(re.fullmatch(r"[\w-]{1,256}", body["secret_token"]), "secret token is invalid")
        self.webhook = body

    async def delete_webhook(self, _):
        self.webhook = {}

    async def get_webhook_info(self, _):
        url = self.webhook.get("url", "")
        return {"url": url, "has_custom_certificate": False, "pending_update_count": 0}

    async def set_my_commands(self, body):
        for command in body["commands"]:
            require(re.fullmatch(r"[a-z0-9_]{1,32}", command["command"]), "BOT_COMMAND_INVALID")
            require(0 < len(command["description"]) <= 256, "command description is invalid")
        self.menus[body.get("language_code", "")] = [c["command"] for c in body["commands"]]

    async def send_message(self, body):
        chat, topic, id_ = int(body["chat_id"]), body.get("message_thread_id"), next(numbers)
        self.sent.append(Sent(str(chat), topic, *read_message(body), body, id=id_))
        message = self.message(BOT, chat, topic, message_id=id_, text=self.sent[-1].text)
        if asked := body.get("reply_parameters"):
            message["reply_to_message"] = self.history[asked["message_id"]]
        return message

    async def send_document(self, body):
        chat, topic, file = body["chat_id"], body.get("message_thread_id"), body["document"]
        require(chat not in self.forbid_files, "not enough rights to send documents to the chat")
        require(data := file.file.read(), "file must be non-empty")
        self.uploads.append(Upload(chat, topic, file.filename, data.decode()))
        return self.message(BOT, int(chat), topic)

    def message(self, sender, chat, topic=None, **fields):
        place = {"id": chat, "type": "private" if chat > 0 else "supergroup"}
        message = {"message_id": next(numbers), "chat": place, "from": sender}
        message["date"] = int(time.time())
        if topic:
            created = {"forum_topic_created": {"name": "Help", "icon_color": 0}}
            message |= {"is_topic_message": True, "message_thread_id": int(topic)}
            message["reply_to_message"] = (
                message | created | {"message_id": int(topic), "from": BOT}
            )
        message |= fields
        self.history[message["message_id"]] = message
        return message

    async def send_chat_action(self, body):
        self.signs.append((body["chat_id"], body["action"]))

    async def answer_callback_query(self, body):
        self.answered.add(body["callback_query_id"])

    async def get_chat_member(self, body):
        user = {"id": int(body["user_id"]), "is_bot": False, "first_name": "Someone"}
        status = "creator" if user["id"] in self.admins else "member"
        return {"status": status, "user": user, "is_anonymous": True}

    async def get_file(self, body):
        require(len(self.files[body["file_id"]]) <= 20 * 1024 * 1024, "file is too big")
        return {"file_id": body["file_id"], "file_unique_id": "u", "file_path": body["file_id"]}

    async def _file(self, request):
        if request.match_info["token"] != TOKEN:
            raise web.HTTPNotFound
        content = self.files[request.match_info["id"]]
        return self.fault(request, "file", RATE_LIMITED) or web.Response(body=content)

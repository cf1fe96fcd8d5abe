"""People on Telegram. Each action returns once the bot has confirmed the update."""

from tests.standins.base import numbers, split, until
from tests.standins.telegram_api import TOKEN, TelegramApi


def person(id_, **fields):
    return {"id": id_, "is_bot": False, "first_name": "Someone"} | fields


class TelegramStandin(TelegramApi):
    # The bot's loopback address, which stands for its public URL once a webhook is set.
    bot_url = None

    def settings(self):
        return {"TELEGRAM_BOT_TOKEN": TOKEN, "KSDIAG_TELEGRAM_API_URL": self.url}

    def queue(self, **content):
        self.updates.append(update := {"update_id": next(numbers), **content})
        self.arrival.set()
        return update

    async def deliver(self, *contents):
        if self.webhook:
            for content in contents:
                assert await self.post({"update_id": next(numbers), **content}) == 200
        else:
            last = [self.queue(**content) for content in contents][-1]["update_id"]
            await until(lambda: not self.updates or self.updates[0]["update_id"] > last)

    async def post(self, update, secret=None):
        url = f"{self.bot_url}/{self.webhook['url'].split('/', 3)[3]}"
        secret = self.webhook["secret_token"] if secret is None else secret
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        async with self.client.post(url, json=update, headers=headers) as response:
            return response.status

    def document(self, name, content):
        self.files[id_ := f"file{next(numbers)}"] = content
        return {"file_id": id_, "file_unique_id": id_, "file_name": name, "file_size": len(content)}

    def photo(self, content):
        sizes = [(90, b"a thumbnail"), (1280, content)]
        return [self.document("", data) | {"width": side, "height": side} for side, data in sizes]

    async def say(self, user, chat, text=None, topic=None, **fields):
        """Returns the first of the messages that the app splits the text into."""
        texts = [{"text": part} for part in split(text, 4096)] if text else [{}]
        sender = person(user) if isinstance(user, int) else user
        parts = [self.message(sender, chat, topic, **part, **fields) for part in texts]
        await self.deliver(*({"message": part} for part in parts))
        return parts[0]

    async def edit(self, message, text):
        await self.deliver({"edited_message": message | {"text": text, "edit_date": next(numbers)}})

    async def press(self, user, sent, label):
        query = {"id": str(next(numbers)), "from": person(user), "chat_instance": "1"}
        query |= {"message": self.history[sent.id], "data": sent.buttons[label]["callback_data"]}
        await self.deliver({"callback_query": query})
        await until(lambda: query["id"] in self.answered)

    async def upgrade(self, group, supergroup):
        self.migrated[str(group)] = supergroup
        await self.say(9, group, migrate_to_chat_id=supergroup)
        await self.say(9, supergroup, migrate_from_chat_id=group)

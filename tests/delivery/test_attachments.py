"""A reply's files, through each SDK to its stand-in."""

from contextlib import asynccontextmanager

import pytest

from adapters.delivery.platform import TryLater
from adapters.server import configured_platforms
from adapters.settings import read_settings
from bot.replies.reply import notice
from tests.standins.base import Upload
from tests.standins.slack import SlackStandin
from tests.standins.telegram import TelegramStandin

SCRIPT = "#!/bin/sh\n# 只读\n" + "echo '<a> & b'\n" * 400
REPLY = notice("Run this.").attach("collect.sh", SCRIPT)


@asynccontextmanager
async def connected(standin):
    async def send(**route):
        for part in platform.render(REPLY, route):
            await platform.send(route, part)

    async with standin:
        (platform,) = configured_platforms(read_settings(standin.settings()), None)
        standin.send = send
        yield standin
        await platform.close()


@pytest.fixture
async def slack():
    async with connected(SlackStandin()) as standin:
        yield standin


@pytest.fixture
async def telegram():
    async with connected(TelegramStandin()) as standin:
        yield standin


def came_as_code(standin):
    code = "\n".join(code for sent in standin.sent for code in sent.code)
    is_named = any("collect.sh" in sent.text for sent in standin.sent)
    return code == SCRIPT.rstrip() and is_named and not standin.uploads


async def test_slack_gets_a_file_in_the_thread(slack):
    await slack.send(channel="C1", thread="1.5")
    assert [sent.text for sent in slack.sent] == ["Run this."]
    assert slack.uploads == [Upload("C1", "1.5", "collect.sh", SCRIPT)]


async def test_a_failed_upload_is_worth_another_try(slack):
    slack.faults["upload"].append(500)
    with pytest.raises(TryLater):
        await slack.send(channel="C1")


async def test_a_private_answer_shows_the_file_as_code_to_its_asker_alone(slack):
    await slack.send(response_url=slack.response_url("C1", "U1"), user="U1")
    assert came_as_code(slack) and {sent.only_for for sent in slack.sent} == {"U1"}


async def test_an_app_without_the_scope_shows_the_file_as_code(slack):
    slack.scopes.remove("files:write")
    await slack.send(channel="C1")
    assert came_as_code(slack)


async def test_where_the_bot_is_no_member_the_file_is_posted_as_code(slack):
    slack.not_member_of.add("C1")
    await slack.send(channel="C1", response_url=slack.response_url("C1", "U1"), user="U1")
    assert came_as_code(slack)


async def test_telegram_gets_a_document_in_the_topic(telegram):
    await telegram.send(chat="-5", topic="7")
    assert [sent.text for sent in telegram.sent] == ["Run this."]
    assert telegram.uploads == [Upload("-5", "7", "collect.sh", SCRIPT)]


async def test_a_group_that_forbids_files_gets_code(telegram):
    telegram.forbid_files.add("-5")
    await telegram.send(chat="-5")
    assert came_as_code(telegram)

import gzip

import pytest

from tests.standins.reports import ETCD, FILLER, VARIABLE, diagnoses
from tests.standins.slack import marked_up

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_direct_message_is_answered_once_however_often_slack_retries(world, user, dm):
    message = await world.slack.say(user, dm, ETCD)
    await world.slack.event(message)
    await world.settle()
    await world.slack.event(message)
    (reply,) = await world.replies(dm)
    assert diagnoses(reply, ETCD) and not reply.thread
    await world.slack.press(user, reply, "That fixed it")
    assert "Glad it works" in (await world.replies(dm))[-1].text


async def test_a_mention_starts_a_thread_that_only_its_asker_continues(world, user, channel):
    asked = await world.slack.say(user, channel, f"@ksdiag {ETCD}")
    (reply,) = await world.replies(channel)
    assert diagnoses(reply, ETCD) and reply.thread == asked["ts"]
    await world.slack.say("UOTHER", channel, VARIABLE, asked["ts"])
    await world.slack.say(user, channel, VARIABLE)
    assert len(await world.replies(channel)) == 1
    await world.slack.press("UOTHER", reply, "That fixed it")
    assert "belong to the person who asked" in (await world.replies(channel))[-1].text
    await world.slack.press(user, reply, "More")
    await world.slack.say(user, channel, "that fixed it", asked["ts"])
    *_, more, fixed = await world.replies(channel)
    assert "Glad it works" in fixed.text and more.thread == fixed.thread == asked["ts"]


async def test_bots_and_channel_talk_get_no_answer_and_are_not_stored(world, user, dm, channel):
    await world.slack.say(user, dm, ETCD, bot_id="B2")
    await world.slack.say(user, channel, f"@ksdiag {ETCD}", subtype="bot_message")
    await world.slack.say(user, channel, f"zebra crossing {ETCD}")
    await world.slack.deliver("events_api", world.slack.envelope({"type": "app_home_opened"}))
    assert not await world.replies(dm) + await world.replies(channel)
    assert b"zebra crossing" not in world.on_disk()


async def test_a_watched_channel_hears_only_confident_answers(world, user, channel):
    await world.slack.command("UKEEPER", channel, "watch")
    await world.settle()
    await world.slack.say(user, channel, "lunch, anyone?")
    asked = await world.slack.say(user, channel, VARIABLE)
    _, reply = await world.replies(channel)
    assert diagnoses(reply, VARIABLE) and reply.thread == asked["ts"]


async def test_a_split_paste_in_a_channel_gets_one_reply_to_the_whole(world, user, channel):
    first = await world.slack.say(user, channel, f"@ksdiag {FILLER}{VARIABLE}")
    (reply,) = await world.replies(channel)
    assert diagnoses(reply, VARIABLE) and reply.thread == first["ts"]


async def test_an_edit_is_answered_and_a_link_preview_is_not(world, user, dm):
    message = await world.slack.say(user, dm, VARIABLE)
    await world.settle()
    await world.slack.edit(message, VARIABLE)
    assert len(await world.replies(dm)) == 1
    await world.slack.edit(message, ETCD)
    _, reply = await world.replies(dm)
    assert diagnoses(reply, ETCD)


async def test_a_forwarded_message_counts(world, user, dm):
    await world.slack.say(user, dm, "", attachments=[{"is_share": True, "text": VARIABLE}])
    (reply,) = await world.replies(dm)
    assert diagnoses(reply, VARIABLE)


async def test_a_bare_mention_in_a_thread_reads_its_first_message(world, user, channel):
    files = [world.slack.file("log.txt", VARIABLE.encode())]
    paste = await world.slack.say("UOTHER", channel, "any idea?", files=files)
    await world.slack.say(user, channel, "@ksdiag", paste["ts"])
    (reply,) = await world.replies(channel)
    assert diagnoses(reply, VARIABLE) and reply.thread == paste["ts"]


async def test_files_are_read_after_a_failed_download_or_from_their_id_alone(world, user, dm):
    archive = world.slack.file("log.gz", gzip.compress(VARIABLE.encode("utf-16")))
    world.slack.faults["file"].append(500)
    await world.slack.say(user, dm, "", files=[{"id": archive["id"]}])
    (reply,) = await world.replies(dm)
    assert diagnoses(reply, VARIABLE)
    assert (dm, "Reading…") in world.slack.signs


async def test_the_command_answers_privately_and_can_post_its_answer(world, user, channel):
    await world.slack.command(user, channel, ETCD)
    (private,) = await world.replies(channel)
    assert diagnoses(private, ETCD) and private.only_for == user
    await world.slack.press(user, private, "Post this answer")
    _, posted = await world.replies(channel)
    assert diagnoses(posted, ETCD) and not posted.only_for
    assert "Post this answer" not in posted.buttons
    await world.slack.say(user, channel, "that fixed it", posted.id)
    assert "Glad it works" in (await world.replies(channel))[-1].text


async def test_an_answer_is_posted_where_the_bot_is_no_member(world, user, channel):
    world.slack.not_member_of.add(channel)
    await world.slack.command(user, channel, ETCD)
    await world.slack.press(user, *await world.replies(channel), "Post this answer")
    _, posted = await world.replies(channel)
    assert diagnoses(posted, ETCD) and not posted.only_for


async def test_a_private_answer_can_go_on_in_a_direct_message(world, user, dm, channel):
    await world.slack.command(user, channel, ETCD)
    await world.slack.press(user, *await world.replies(channel), "Go on in a direct message")
    await world.slack.say(user, dm, "that fixed it")
    again, fixed = await world.replies(dm)
    assert diagnoses(again, ETCD) and "Glad it works" in fixed.text


async def test_a_spent_response_url_falls_back_to_a_direct_message(world, user, dm, channel):
    await world.slack.command(user, channel, "help", uses=0)
    (reply,) = await world.replies(dm)
    assert "/ksdiag collect" in reply.text and not await world.replies(channel)


async def test_the_bare_command_opens_a_dialog_that_takes_a_file(world, user, channel):
    view = await world.slack.command(user, channel, "")
    assert (await world.slack.submit(user, view))["response_action"] == "errors"
    files = [world.slack.file("install.log", (FILLER + VARIABLE).encode())]
    assert not await world.slack.submit(user, view, "it stops here", files)
    (reply,) = await world.replies(channel)
    assert diagnoses(reply, VARIABLE) and reply.only_for == user


async def test_an_expired_trigger_is_explained(world, user, channel):
    assert "could not open" in (await world.slack.command(user, channel, "", age=5))["text"]


async def test_the_shortcut_diagnoses_anothers_paste_and_posts_in_its_thread(world, user, channel):
    paste = await world.slack.say("UOTHER", channel, f"```{VARIABLE}```")
    await world.slack.shortcut(user, paste)
    (private,) = await world.replies(channel)
    assert diagnoses(private, VARIABLE) and private.only_for == user
    await world.slack.press(user, private, "Post this answer")
    _, posted = await world.replies(channel)
    assert posted.thread == paste["ts"] and not posted.only_for


async def test_pasted_markup_comes_back_as_text(world, user, dm):
    line = "error: Pipeline[CreateClusterPipeline] execute failed: <!channel> & <b>quux</b> `x`"
    await world.slack.say(user, dm, line)
    (reply,) = await world.replies(dm)
    assert "<!channel> & <b>quux</b> `x`" in reply.text


async def test_in_a_thread_an_emoji_is_no_paste_and_the_command_works_as_text(world, user, channel):
    asked = await world.slack.say(user, channel, f"@ksdiag {ETCD}")
    for text in (":+1::skin-tone-2:", " /ksdiag new"):
        await world.settle()
        await world.slack.say(user, channel, text, asked["ts"])
    _, afresh = await world.replies(channel)
    assert "Starting afresh" in afresh.text


async def test_an_edit_of_an_older_message_leaves_the_present_problem_alone(world, user, dm):
    older = await world.slack.say(user, dm, VARIABLE)
    await world.settle()
    await world.slack.say(user, dm, ETCD)
    await world.settle()
    await world.slack.edit(older, f"{VARIABLE} again")
    _, present = await world.replies(dm)
    await world.slack.press(user, present, "That fixed it")
    assert "Glad it works" in (await world.replies(dm))[-1].text


async def test_an_edit_of_the_message_that_closed_a_case_opens_no_other(world, user, dm):
    for text in (ETCD, "that fixed it"):
        last = await world.slack.say(user, dm, text)
        await world.settle()
    await world.slack.edit(last, "that fixed it, thanks")
    assert "Glad it works" in (await world.replies(dm))[-1].text
    assert world.query("SELECT fixed_by NOTNULL FROM cases WHERE user = ?", user) == [(1,)]


async def test_a_group_direct_message_is_answered_only_on_a_mention(world, user, channel):
    await world.slack.say("UOTHER", channel, ETCD, channel_type="mpim")
    await world.slack.say(user, channel, f"@ksdiag {VARIABLE}", channel_type="mpim")
    (reply,) = await world.replies(channel)
    assert diagnoses(reply, VARIABLE)


SECTION = {"type": "section", "text": {"type": "mrkdwn", "text": f"```{marked_up(VARIABLE)}```"}}
CODE = {"type": "rich_text_preformatted", "elements": [{"type": "text", "text": VARIABLE}]}


@pytest.mark.parametrize(
    "content",
    [
        {"blocks": [{"type": "divider"}, SECTION]},
        {"blocks": [{"type": "rich_text", "elements": [CODE]}]},
        {"attachments": [{"color": "danger", "blocks": [SECTION]}]},
    ],
)
async def test_the_shortcut_reads_an_apps_blocks(world, user, channel, content):
    alert = world.slack.message("UCI", channel, "Build failed", bot_id="BCI", **content)
    await world.slack.shortcut(user, alert)
    (reply,) = await world.replies(channel)
    assert diagnoses(reply, VARIABLE)

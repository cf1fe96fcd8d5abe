import time

import pytest

from bot.inquiry.collect import collect_script
from bot.limits import LONGEST_MESSAGE
from tests.standins.reports import ETCD, FILLER, VARIABLE, diagnoses
from tests.standins.telegram import person

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_start_up_sets_the_menu_and_removes_an_old_webhook(world):
    menu = ["start", "help", "ksdiag", "new", "collect", "forget"]
    assert world.telegram.menus == {"": menu, "zh": menu} and not world.telegram.webhook


async def test_a_private_chat_holds_a_conversation_and_a_retry_is_answered_once(world, number):
    message = await world.telegram.say(number, number, ETCD)
    await world.telegram.deliver({"message": message})
    (reply,) = await world.replies(number)
    assert diagnoses(reply, ETCD)
    await world.telegram.press(number, reply, "That fixed it")
    assert "Glad it works" in (await world.replies(number))[-1].text


async def test_commands_answer_in_the_apps_language(world, number):
    await world.telegram.say(person(number, language_code="zh-hans"), number, "/start from-link")
    await world.telegram.say(number, number, "/collect@ksdiag_bot")
    welcome, *_ = await world.replies(number)
    assert "我可以诊断" in welcome.text
    assert [file.text for file in world.telegram.uploaded_to(number)] == [collect_script()]


@pytest.mark.parametrize("call", ["/ksdiag {}", "/ksdiag@KSdiag_bot\n{}", "{} 请看@ksdiag_bot"])
async def test_a_group_can_address_the_bot(world, number, call):
    asked = await world.telegram.say(number, -number, call.format(VARIABLE))
    (reply,) = await world.replies(-number)
    assert diagnoses(reply, VARIABLE)
    assert reply.raw["reply_parameters"]["message_id"] == asked["message_id"]


async def test_the_bot_is_silent_to_talk_bots_and_other_bots_commands(world, number):
    for text in (ETCD, f"/ksdiag@other_bot {ETCD}", "/ban him", f"@ksdiag_bot2 {ETCD}"):
        await world.telegram.say(number, -number, text)
    await world.telegram.say(person(number, is_bot=True), -number, f"/ksdiag {ETCD}")
    await world.telegram.say(number, -number, new_chat_title="Installers")
    assert not await world.replies(-number)


async def test_the_command_in_reply_reads_anothers_file(world, number):
    document = world.telegram.document("install.log", VARIABLE.encode())
    paste = await world.telegram.say(9, -number, caption="it fails", document=document)
    await world.telegram.say(number, -number, "/ksdiag", reply_to_message=paste)
    (reply,) = await world.replies(-number)
    assert diagnoses(reply, VARIABLE)


async def test_each_person_in_a_topic_has_a_conversation_of_their_own(world, number):
    telegram, group = world.telegram, -number
    await telegram.say(number, group, f"/ksdiag {ETCD}", topic=5)
    await telegram.say(9, group, f"/ksdiag {VARIABLE}", topic=5)
    await world.settle()
    # In a topic every message replies to the topic's creation, which addresses nobody.
    await telegram.say(number, group, "that fixed it", topic=5)
    (mine,) = (reply for reply in await world.replies(group) if diagnoses(reply, ETCD))
    assert len(telegram.sent_to(group)) == 2
    await telegram.say(
        number, group, "that fixed it", 5, reply_to_message=telegram.history[mine.id]
    )
    *_, fixed = replies = await world.replies(group)
    assert "Glad it works" in fixed.text and {reply.thread for reply in replies} == {"5"}
    fixes = "SELECT user FROM cases WHERE conversation LIKE ? AND fixed_by IS NOT NULL"
    assert world.query(fixes, f"{group}:%") == [(str(number),)]


async def test_an_anonymous_admin_is_answered_and_can_press_the_buttons(world, number):
    shared, group = person(1087968824, is_bot=True), {"id": -number, "type": "supergroup"}
    await world.telegram.say(shared, -number, f"/ksdiag {ETCD}", sender_chat=group)
    (reply,) = await world.replies(-number)
    world.telegram.admins.add(number)
    await world.telegram.press(9, reply, "That fixed it")
    await world.settle()
    await world.telegram.press(number, reply, "That fixed it")
    _, refused, fixed = await world.replies(-number)
    assert "belong to the person" in refused.text and "Glad it works" in fixed.text


@pytest.mark.parametrize(
    "paste",
    [f"/ksdiag {FILLER}{VARIABLE}", f"{VARIABLE}\n{FILLER}@ksdiag_bot"],
    ids=["first", "last"],
)
async def test_a_split_paste_gets_one_reply_whichever_part_calls_the_bot(world, number, paste):
    await world.telegram.say(number, -number, paste)
    (reply,) = await world.replies(-number)
    assert diagnoses(reply, VARIABLE)


async def test_forwards_and_edits_count(world, number):
    origin = {"type": "hidden_user", "date": 1, "sender_user_name": "Someone"}
    message = await world.telegram.say(number, number, VARIABLE, forward_origin=origin)
    await world.settle()
    await world.telegram.edit(message, ETCD)
    first, second = await world.replies(number)
    assert diagnoses(first, VARIABLE) and diagnoses(second, ETCD)


async def test_an_album_with_a_caption_and_a_photo_gets_one_reply(world, number):
    telegram = world.telegram
    # Files are read by their content, so text can stand for pixels and spare this test the OCR.
    shots = b"PLAY [localhost]", VARIABLE.encode()
    captions = {"caption": "/ksdiag my install fails"}, {}
    album = [
        telegram.message(person(number), -number, media_group_id="1", photo=telegram.photo(s), **c)
        for s, c in zip(shots, captions, strict=True)
    ]
    await telegram.deliver(*({"message": message} for message in album))
    (reply,) = await world.replies(-number)
    assert diagnoses(reply, VARIABLE) and (str(-number), "typing") in telegram.signs


async def test_a_group_that_became_a_supergroup_still_gets_its_answer(world, number):
    world.telegram.migrated[str(-number)] = -number * 1000
    await world.telegram.say(number, -number, "/help")
    assert len(await world.replies(-number * 1000)) == 1


async def test_pasted_markup_and_half_an_emoji_do_no_harm(world, number):
    line = "error: Pipeline[CreateClusterPipeline] execute failed: <b>quux</b> &amp; `x`"
    await world.telegram.say(number, number, line + " \ud83d")
    (reply,) = await world.replies(number)
    assert "<b>quux</b> &amp; `x`" in reply.text


async def test_a_reaction_or_an_edit_of_an_older_message_replays_nothing(world, number):
    telegram, said = world.telegram, []
    for text in (VARIABLE, "/forget", ETCD):
        said.append(await telegram.say(number, number, text))
        await world.settle()
    for message in said:
        await telegram.edit(message, message["text"])
    await telegram.edit(said[0], f"{VARIABLE} again")
    _, _, present = await world.replies(number)
    await telegram.press(number, present, "That fixed it")
    assert "Glad it works" in (await world.replies(number))[-1].text


async def test_an_edit_can_call_the_bot_into_a_recent_message_only(world, number):
    for age, replies in ((86400, 0), (60, 1)):
        message = await world.telegram.say(number, -number, ETCD, date=int(time.time()) - age)
        await world.telegram.edit(message, f"@ksdiag_bot {ETCD}")
        assert len(await world.replies(-number)) == replies


async def test_a_supergroup_keeps_the_groups_watch_and_cases(world, number):
    telegram, group, supergroup = world.telegram, -number, -number * 1000
    await telegram.say(7, group, "/watch")
    await world.settle()
    await telegram.say(number, group, ETCD)
    await world.settle()
    await telegram.upgrade(group, supergroup)
    await telegram.say(9, supergroup, VARIABLE)
    await world.settle()
    await telegram.say(number, supergroup, "/ksdiag that fixed it")
    overheard, fixed = await world.replies(supergroup)
    assert diagnoses(overheard, VARIABLE) and "Glad it works" in fixed.text


async def test_the_longest_paste_keeps_its_end(world, number):
    paste = f"{FILLER * 60}\n{VARIABLE}"[-LONGEST_MESSAGE:]
    assert len(paste) == LONGEST_MESSAGE
    await world.telegram.say(number, number, paste)
    (reply,) = await world.replies(number)
    assert diagnoses(reply, VARIABLE)

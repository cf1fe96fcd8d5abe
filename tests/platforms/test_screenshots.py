import pytest

from evaluation.screenshots import screenshot
from tests.standins.reports import ETCD, diagnoses

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_screenshot_is_read_on_both_platforms(world, user, dm, number):
    slack, telegram, shot = world.slack, world.telegram, screenshot(ETCD, "dark")
    await slack.say(user, dm, "", files=[slack.file("shot.jpg", shot)])
    (on_slack,) = await world.replies(dm)
    await telegram.say(number, number, caption="安装失败了", photo=telegram.photo(shot))
    (on_telegram,) = await world.replies(number)
    assert diagnoses(on_slack, ETCD) and (dm, "Reading…") in slack.signs
    assert diagnoses(on_telegram, ETCD) and (str(number), "typing") in telegram.signs
    assert "Next:" in on_slack.text and "下一步" in on_telegram.text

"""The console's two languages, its checks, and correcting a step."""

import re
import threading

import pytest
from playwright.async_api import expect

from bot.curation import editing
from tests.console.browsing import click
from tests.curation.kit import BUNDLED, GEARBOX, OIL, press, put, send

# The words of headings and column names that lie on more than one line.
BROKEN_WORDS = """() => [...document.querySelectorAll("h1, h2, h3, thead th, dt, nav a")]
  .flatMap((heading) => [...heading.childNodes].filter((node) => node.data))
  .flatMap((node) => [...node.data.matchAll(/[A-Za-z]+/g)].filter((word) => {
    const range = new Range();
    range.setStart(node, word.index);
    range.setEnd(node, word.index + word[0].length);
    return range.getClientRects().length > 1;
  }).map(String))"""


@pytest.mark.parametrize(
    ("accepted", "heading"),
    [
        ("zh-CN,zh;q=0.9,en;q=0.8", "登录"),
        ("zh-TW", "登录"),
        ("fr, en;q=0.5, zh;q=0.7", "登录"),
        ("en-GB,zh;q=0.9", "Sign in"),
        ("de;q=nonsense", "Sign in"),
    ],
)
async def test_the_browsers_language_is_followed(client, accepted, heading):
    response = await client.get("/console/", headers={"Accept-Language": accepted})
    assert f"<h1>{heading}</h1>" in await response.text()


async def test_errors_and_reasons_are_in_chinese_and_the_switch_keeps_the_text(open_page):
    page = await open_page(locale="zh-CN")
    await page.goto("playground")
    await page.get_by_role("textbox").fill(GEARBOX)
    await click(page, "诊断")
    await expect(page.get_by_role("heading", name="结果")).to_contain_text("概率为 0.8")
    await expect(page.locator("summary").first).to_contain_text("胜出")
    await page.goto("entries/nowhere")
    await expect(page.get_by_role("alert")).to_contain_text("没有 id 为 nowhere 的条目")
    await page.goto("entries/gearbox/edit")
    text = BUNDLED["gearbox"].replace("It wore out.", "Cause: <b>wear</b>")
    await page.get_by_role("textbox").fill(text)
    await click(page, "预览")
    await expect(page.get_by_role("alert")).to_contain_text("第 10 行：请给整段文字加上引号")
    await expect(page.get_by_role("alert").locator("code")).to_have_text('en: "Cause: <b>wear</b>"')
    await click(page, "English")
    await expect(page.get_by_role("heading", name="Edit gearbox")).to_be_visible()
    await expect(page.get_by_role("textbox")).to_have_value(text)
    other = await open_page(beside=page)
    await other.goto("./?q=wobbling")
    await other.get_by_role("link", name="中文").click()
    await expect(other.get_by_role("main")).to_contain_text("共 1 项")


async def test_a_check_is_written_tried_saved_and_removed(page, library):
    await page.get_by_role("link", name="Checks").click()
    await page.get_by_role("link", name="New check").click()
    await page.get_by_label("The YAML").fill(OIL)
    await page.get_by_label("Output to try").fill("password: Tr0ub4dor\nlevel: dry")
    await click(page, "Try this output")
    await expect(page.locator("#readings")).to_contain_text("dry None left")
    assert "Tr0ub4dor" not in await page.content()
    await page.get_by_label("The YAML").fill(OIL + await page.locator("#try pre").inner_text())
    await click(page, "Preview")
    await click(page, "Save and go live")
    await expect(page.get_by_role("status")).to_have_text("Revision 1 is live.")
    assert len(library.current().checks["oil-level"].samples) == 3
    await click(page, "Remove")
    await expect(page.get_by_role("status")).to_have_text("Revision 2 removed the check.")


async def test_a_step_that_did_not_help_is_corrected_from_its_case(page, library):
    send(library, "ann", GEARBOX)
    reply = send(library, "ann", f"On Ubuntu 22.04, password: Tr0ub4dor\n{GEARBOX}")[0].reply
    press(library, "ann", reply, "broken")
    await page.goto("queue/1")
    await expect(page.locator("details pre")).to_contain_text([GEARBOX, "Ubuntu 22.04"])
    assert "Tr0ub4dor" not in await page.content()
    await page.get_by_role("link", name="Correct step 1").click()
    await expect(page.locator("li.warning")).to_contain_text("Replace it.")
    text = page.get_by_role("textbox")
    await expect(text).to_be_focused()
    await text.fill((await text.input_value()).replace("Replace it.", "Turn it round."))
    await click(page, "Preview")
    await click(page, "Save and go live")
    await expect(page.get_by_role("status")).to_have_text("Revision 1 is live.")
    await page.goto("queue/1")
    await expect(page.get_by_role("main")).to_contain_text("This step has been changed since.")


async def test_a_slow_preview_shows_that_it_is_working(page, monkeypatch):
    shown, preview = threading.Event(), editing.preview
    monkeypatch.setattr(editing, "preview", lambda *given: shown.wait(30) and preview(*given))
    await page.goto("entries/gearbox/edit")
    words = await page.evaluate("preview.click(), document.getElementById('working').innerText")
    shown.set()
    assert words.startswith("Working")
    await expect(page.get_by_role("status")).to_have_text("That changes nothing.")
    await expect(page.locator("#working")).to_be_empty()


@pytest.mark.parametrize("locale", ["en-GB", "zh-CN"])
async def test_on_a_phone_no_heading_breaks_and_rollback_is_in_sight(open_page, library, locale):
    press(library, "ann", send(library, "ann", GEARBOX)[0].reply, "broken")
    for word in ("rusted", "cracked"):
        put(library, BUNDLED["gearbox"].replace("wore out", word))
    page = await open_page(locale=locale, viewport={"width": 320, "height": 700})
    for path in ("checks", "entries/check:swap", "new?check=1", "queue/1", "history", "stats"):
        assert (await page.goto(path)).ok
        assert await page.evaluate("document.documentElement.scrollWidth") <= 320, path
        assert await page.evaluate(BROKEN_WORDS) == [], path
    await page.goto("entries/gearbox")
    await expect(page.get_by_role("button", name=re.compile("Roll back|回滚"))).to_be_in_viewport()

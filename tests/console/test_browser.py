from playwright.async_api import expect

from bot.curation import revisions
from bot.store import outbox
from tests.console.browsing import click
from tests.curation.kit import BUNDLED, GEARBOX, MAINTAINER, filled, manifold, press, send

MARKUP = "</textarea><img src=x><b>bold</b>"


async def test_from_the_queue_to_a_live_entry_and_an_answer(page, library):
    for number in (7, 8):
        send(library, f"user{number}", manifold(number))
    await page.get_by_role("link", name="Queue").click()
    await expect(page.get_by_role("article")).to_contain_text("2 people")
    await page.get_by_role("link", name="Draft an entry").click()
    await click(page, "Preview")
    await expect(page.get_by_role("alert")).to_contain_text("Line 6: replace the TODO")
    await expect(page.get_by_role("button", name="Save")).to_have_count(0)
    text = page.get_by_role("textbox")
    await text.fill(filled(await text.input_value()))
    await click(page, "Preview")
    await expect(page.get_by_role("main")).to_contain_text("Queued cases that it answers: 2")
    await click(page, "Save and go live")
    await expect(page.get_by_role("status")).to_have_text("Revision 1 is live.")
    await click(page, "Answer them")
    await expect(page.get_by_role("status")).to_contain_text("Replies on their way: 2")
    assert len(outbox.waiting(library.db)) == 2
    (revision,) = revisions.history(library.db)
    assert (revision.author, "\r" in revision.source) == (MAINTAINER, False)


async def test_an_error_is_marked_on_its_line_and_mended_by_keyboard(page, library):
    await page.goto("entries/gearbox/edit")
    await page.get_by_role("textbox").fill(BUNDLED["gearbox"].replace("likely", "confirme"))
    await page.keyboard.press("Control+Enter")
    await expect(page.locator("li.wrong")).to_have_text("certainty: confirme")
    await page.get_by_role("link", name="Line 5").press("Enter")
    await page.keyboard.type("d")
    await expect(page.locator("li.wrong")).to_have_count(0)
    await page.keyboard.press("Control+Enter")
    await expect(page.get_by_role("button", name="Save")).to_be_focused()
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("status")).to_have_text("Revision 1 is live.")
    assert library.current().entries["gearbox"].certainty == "confirmed"
    await click(page, "Back to the bundled entry")
    await expect(page.get_by_role("status")).to_have_text("Revision 2 is live.")
    assert library.current().entries["gearbox"].certainty == "likely"


async def test_the_playground_marks_the_matching_line_and_pastes_stay_text(page, library):
    await page.goto("playground")
    await page.get_by_role("textbox").fill(f"{MARKUP}\n{GEARBOX}\npassword: Tr0ub4dor")
    await click(page, "Diagnose")
    await expect(page.locator("mark")).to_have_text([f"{GEARBOX} gearbox"])
    assert "Tr0ub4dor" not in await page.content()
    await expect(page.locator("img, b")).to_have_count(0)
    send(library, "ann", f"error: kubelet failed {MARKUP}")
    for path in ("queue", "queue/1", "new?group=1"):
        await page.goto(path)
        await expect(page.get_by_role("main")).to_contain_text("<img src=x>")
        await expect(page.locator("img, b")).to_have_count(0)


async def test_search_and_charts_work_and_every_page_fits_a_phone(page, library):
    press(library, "ann", send(library, "ann", GEARBOX)[0].reply, "fixed")
    send(library, "bo", manifold(7) + "x" * 150)
    await page.set_viewport_size({"width": 360, "height": 700})
    await page.get_by_role("searchbox").fill("wobbling")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("listitem")).to_have_count(1)
    await expect(page.get_by_role("listitem")).to_contain_text("flywheel")
    for path in ("./", "queue", "queue/2", "new?group=2", "entries/gearbox", "playground", "stats"):
        await page.goto(path)
        assert await page.evaluate("document.documentElement.scrollWidth") <= 360, path
    await expect(page.get_by_role("definition")).to_have_text(["2", "50% 1 of 2", "100% 1 of 1"])
    await expect(page.get_by_role("row", name="gearbox").locator("svg")).to_have_count(3)

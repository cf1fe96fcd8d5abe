"""Two maintainers, old pages and ended sign-ins, in a real browser."""

import asyncio

from playwright.async_api import expect

from bot.curation import changes, editing, queue, revisions
from tests.console.browsing import click
from tests.console.serving import sign_in
from tests.curation.kit import BUNDLED, SPROCKET, entry_yaml, manifold, put, send

BASE, EDITOR, ENTRY = BUNDLED["gearbox"], "entries/gearbox/edit", "entries/gearbox"
SAVE = "Save and go live"


def gearbox(library):
    return library.current().entries["gearbox"]


async def preview(page, text):
    await page.get_by_role("textbox").fill(text)
    await click(page, "Preview")


async def test_two_titles_are_merged_at_once_or_later_from_the_history(page, open_page, library):
    other = await open_page()
    for browser in (page, other):
        await browser.goto(EDITOR)
    both = BASE.replace("is broken", "is stuck").replace("部件已损坏", "部件卡住了")
    await preview(page, BASE.replace("is broken", "is stuck"))
    await click(page, SAVE)
    await expect(page.get_by_role("status")).to_have_text("Revision 1 is live.")
    await preview(other, BASE.replace("部件已损坏", "部件卡住了"))
    await click(other, SAVE)
    await expect(other.get_by_role("alert")).to_contain_text("kept as revision 2")
    await expect(other.get_by_role("textbox")).to_have_value(both)
    await page.reload()
    await expect(page.get_by_role("article").first).to_contain_text("It was never live")
    await page.get_by_role("link", name="Merge in the editor").click()
    await click(page, "Preview")
    await click(page, SAVE)
    await expect(page.get_by_role("status")).to_have_text("Revision 3 is live.")
    assert changes.open_entry(library, "gearbox").text == both


async def test_a_real_clash_is_marked_and_must_be_settled(page, library):
    await page.goto(EDITOR)
    put(library, BASE.replace("It wore out.", "Theirs."))
    await preview(page, BASE.replace("It wore out.", "Mine."))
    await click(page, SAVE)
    await expect(page.locator("li.wrong")).to_have_text("<<<<<<< yours")
    await expect(page.get_by_role("button", name="Save")).to_have_count(0)
    assert (
        "  en: Mine.\n=======\n  en: Theirs.\n" in await page.get_by_role("textbox").input_value()
    )
    await preview(page, BASE.replace("It wore out.", "Ours."))
    await click(page, SAVE)
    await expect(page.get_by_role("status")).to_have_text("Revision 3 is live.")


async def test_no_button_acts_from_a_page_that_another_edit_overtook(page, library):
    async def overtaken(entry, button):
        await page.goto(f"entries/{entry}")
        draft = changes.open_entry(library, entry)
        edit = draft._replace(text=draft.text + "# more\n").as_change()
        assert editing.save(library, [edit], "slack:bo").live
        before = revisions.history(library.db)
        await click(page, button)
        await expect(page.get_by_role("alert")).to_contain_text("Nothing was done")
        assert revisions.history(library.db) == before

    put(library, BASE.replace("It wore out.", "First."))
    put(library, entry_yaml("sprocket", SPROCKET))
    await overtaken("sprocket", "Remove")
    for button in ("Disable", "Roll back to revision 1", "Back to the bundled entry"):
        await overtaken("gearbox", button)
    await click(page, "Disable")
    await expect(page.get_by_role("status")).to_contain_text("The entry is disabled")
    await overtaken("gearbox", "Enable")
    await click(page, "Enable")
    await expect(page.get_by_role("status")).to_contain_text("is live")
    assert gearbox(library) and changes.open_entry(library, "gearbox").text.count("# more") == 4


async def test_a_cut_step_is_caught_and_the_preview_shows_the_reply(page):
    await page.goto(EDITOR)
    step = "- en: Remove the # before the line\n  zh: 请删除。"
    text = BASE.replace("- {en: Oil it., zh: 请上油。}", step)
    await preview(page, text)
    await expect(page.get_by_role("alert")).to_contain_text('ends at "Remove the"')
    await preview(page, text.replace("Remove the # before the line", '"Remove the # before it"'))
    await expect(page.locator(".reply")).to_contain_text(["Remove the # before it", "请删除。"])


async def test_text_outlives_a_sign_in_that_ends_and_is_renewed(page, open_page, library):
    mine = BASE.replace("It wore out.", "An hour of </textarea> work.")
    await page.goto(EDITOR)
    library.db.execute("DELETE FROM console_keys")
    await preview(page, mine)
    await expect(page.get_by_role("alert")).to_contain_text("Your sign-in has ended")
    await expect(page.get_by_role("textbox")).to_have_value(mine)
    await open_page(beside=page)
    await click(page, "Preview")
    await expect(page.get_by_role("alert")).to_contain_text("was renewed")
    await click(page, "Preview")
    await click(page, SAVE)
    await expect(page.get_by_role("status")).to_have_text("Revision 1 is live.")
    assert changes.open_entry(library, "gearbox").text == mine


async def test_leaving_unsaved_text_asks_first(page):
    await page.goto(EDITOR)
    await preview(page, BASE + "# mine\n")
    await expect(page.get_by_role("status")).to_be_visible()
    async with page.expect_event("dialog") as asked:
        leaving = asyncio.create_task(
            page.get_by_role("link", name="Queue").click(no_wait_after=True)
        )
    await (await asked.value).dismiss()
    await leaving
    await expect(page.get_by_role("textbox")).to_have_value(BASE + "# mine\n")


async def test_dismissing_spares_later_reports_and_can_be_undone(page, library):
    send(library, "ann", manifold(7))
    await page.goto("queue/1")
    send(library, "bo", manifold(8))
    before = queue.groups(library.db)
    await click(page, "Dismiss")
    await expect(page.get_by_role("status")).to_contain_text("Cases dismissed: 1")
    assert [group.case_ids for group in queue.groups(library.db)] == [[2]]
    await click(page, "Undo")
    await expect(page.get_by_role("article")).to_contain_text("2 people")
    assert queue.groups(library.db) == before


async def test_a_disabled_entry_stays_so_when_saved(page, library):
    editing.save(library, [changes.disable(library, "gearbox")], "slack:bo")
    await page.goto(EDITOR)
    await preview(page, BASE.replace("It wore out.", "Mended."))
    await expect(page.get_by_role("status")).to_contain_text("disabled and stays so")
    await click(page, "Save")
    await expect(page.get_by_role("status")).to_contain_text("The entry is disabled")
    assert "gearbox" not in library.current().entries


async def test_banners_say_what_is_so(page, library):
    await page.goto(EDITOR)
    await preview(page, BASE.replace("It wore out.", "One."))
    await expect(page.locator(".good")).to_be_visible()
    await page.get_by_role("textbox").fill(BASE.replace("It wore out.", "Two."))
    await expect(page.locator(".good")).to_be_hidden()
    await click(page, SAVE)
    await expect(page.get_by_role("alert")).to_contain_text("Not saved")
    await expect(page.locator(".good")).to_have_count(0)
    await page.get_by_role("button", name=SAVE).dblclick()
    await expect(page.get_by_role("status")).to_have_text("Revision 1 is live.")
    assert gearbox(library).explanation.en == "Two."
    put(library, BASE.replace("It wore out.", "Three."))
    await page.reload()
    await expect(page.get_by_role("status")).to_have_text(
        "Revision 2 has since replaced revision 1."
    )


async def test_a_form_that_is_sent_twice_is_told_of_success_twice(client, library):
    form = {"csrf": await sign_in(client, library.db), "text": entry_yaml("sprocket", SPROCKET)}
    shown = await (await client.post("/console/edit", data=form)).text()
    form["save"] = shown.partition('name="save" value="')[2].partition('"')[0]
    for answer in await asyncio.gather(*(client.post("/console/edit", data=form) for _ in "12")):
        assert "Revision 1 is live." in await answer.text()
    assert len(revisions.history(library.db)) == 1

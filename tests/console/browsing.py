import re
import shutil

import pytest
from playwright.async_api import async_playwright, expect

from bot.curation import access
from tests.curation.kit import MAINTAINER

BROWSER = shutil.which("chromium") or shutil.which("chromium-browser")
expect.set_options(timeout=30_000)


@pytest.fixture
async def open_page(client, library):
    """Signs in by keyboard, in a new browser or in a new tab beside a page.

    A script error or a breach of the content policy fails the test.
    """
    if not BROWSER:
        pytest.skip("no chromium on PATH: install it to test the console")
    origin, complaints = str(client.make_url("")), []

    async def signed_in(beside=None, **options):
        options["base_url"] = f"{origin}/console/"
        context = beside.context if beside else await browser.new_context(**options)
        page = await context.new_page()
        page.on("pageerror", complaints.append)
        page.on("console", lambda m: "Content Security" in m.text and complaints.append(m.text))
        await page.goto(access.sign_in_link(library.db, origin, MAINTAINER))
        await page.get_by_role("button", name=re.compile("Sign in|登录")).press("Enter")
        await expect(page.get_by_role("heading", name=re.compile("Entries|条目"))).to_be_visible()
        return page

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=BROWSER)
        yield signed_in
        await browser.close()
    assert complaints == []


@pytest.fixture
async def page(open_page):
    return await open_page()


async def click(page, name):
    await page.get_by_role("button", name=name, exact=True).click()

"""Headless Chromium, and what a person does in it."""

import os
import shutil

import pytest
from playwright.sync_api import expect

NAMES = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM = os.environ.get("XENOGYM_BROWSER") or next(filter(None, map(shutil.which, NAMES)), None)
needs_chromium = pytest.mark.skipif(
    not CHROMIUM, reason="the browser tests need Chromium on PATH, or named in XENOGYM_BROWSER"
)
LAPTOP, PHONE = {"width": 1366, "height": 700}, {"width": 390, "height": 720}


def sit_down(page, server, game, side, scenario=None, options=(), **choices):
    """Through the lobby."""
    page.goto(server.address)
    page.locator(f"[name=game][value={game}]").check()
    fields = {"scenario": scenario} if scenario else {}
    if options:
        page.get_by_text("Options", exact=True).click()
        fields |= {f"option-{name}": value for name, value in options.items()}
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_enabled()
    for name, value in (fields | {"you-side": side} | choices).items():
        control = page.locator(f"[name={name}]")
        if control.evaluate("element => element.tagName") == "INPUT":
            control.fill(value)
        else:
            control.select_option(value)
    page.get_by_role("button", name="Play", exact=True).click()
    page.locator("main.table svg").wait_for()


def settle_in(page, pace="instant"):
    page.get_by_role("button", name="Close", exact=True).click()
    page.locator("[name=pace]").select_option(pace)


def open_table(page, seat):
    """Straight to a seat that was taken through the API, as it is now."""
    page.goto(f"{seat.server.address}/#/table/{seat.match}/{seat.token}")
    page.locator(f"main[data-moment='{seat.view()['moment']}']").wait_for()
    if page.locator("dialog:not(.ending)").count():
        page.keyboard.press("Escape")


def rest(page):
    expect(page.locator("main[aria-busy=true]")).to_have_count(0)

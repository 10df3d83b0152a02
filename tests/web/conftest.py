import pytest
from browser_rig import CHROMIUM, LAPTOP
from playwright.sync_api import expect, sync_playwright


@pytest.fixture(scope="module")
def browser():
    quiet = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=quiet)


@pytest.fixture
def new_page(browser, server):
    """Each has its own storage. A script error, or a request to elsewhere, fails the test."""
    faults, requests, contexts = [], [], []

    def make(**settings):
        context = browser.new_context(**{"viewport": LAPTOP, "reduced_motion": "reduce"} | settings)
        context.set_default_timeout(60_000)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda request: requests.append(request.url))
        contexts.append(context)
        return context.new_page()

    expect.set_options(timeout=60_000)
    yield make
    for context in contexts:
        context.close()
    assert not faults and all(address.startswith(server.address) for address in requests)


@pytest.fixture
def page(new_page):
    return new_page()

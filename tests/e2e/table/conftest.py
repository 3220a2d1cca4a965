"""A headless Chromium, and tabs in it that fail their test on any console error."""

import json
import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.e2e.table.tab import DESKTOP, Tab

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP table.test 127.0.0.1",  # As a phone reaches it: not as localhost.
    "--no-proxy-server",
]

# A test presses faster than anyone can, so by the page's clock its presses are a second apart.
UNHURRIED = """{
    let presses = 0;
    const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    const get = () => performance.now() + 1000 * ++presses;
    Object.defineProperty(Event.prototype, "timeStamp", { get });
    window.useRealTime = () => void Object.defineProperty(Event.prototype, "timeStamp", real);
}"""

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    program = shutil.which(os.environ.get("TEST_CHROMIUM", "chromium"))
    if not program:
        advice = "No Chromium: run `apt-get install chromium`, or set TEST_CHROMIUM to its path."
        pytest.fail(advice, pytrace=False)
    # Playwright holds this thread's event loop, so it is stopped before other tests need one.
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def visit(browser, server, client):
    """Open a game, an address or the lobby in a browser of its own, as the test's player."""
    tabs = []

    def visit(where=None, *, token=client.token, url=server.url, sockets=True, **device):
        stored = [{"name": "lonehand.tokens", "value": json.dumps([token])}] if token else []
        context = browser.new_context(
            storage_state={"origins": [{"origin": url, "localStorage": stored}]},
            **{**DESKTOP, "reduced_motion": "reduce", **device},
        )
        context.add_init_script(UNHURRIED)
        if not sockets:
            context.add_init_script("delete window.WebSocket")
        tab = Tab(context.new_page(), url, touch=device.get("has_touch", False))
        tabs.append(tab)
        if isinstance(where, str):
            tab.page.goto(where)
        else:
            tab.page.goto(f"{url}/#game={where.id}" if where else url)
        return tab

    yield visit
    for tab in tabs:
        tab.page.context.close()
    assert [error for tab in tabs for error in tab.errors] == []

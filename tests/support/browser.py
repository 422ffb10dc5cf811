"""Drives the demo's page in a real browser, as a visitor would."""

import os
import re
import shutil
import subprocess
import sysconfig
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

DESKTOP = (1280, 900)
PHONE = (390, 844)
WAIT_MS = 20_000
"""Playwright's 5 seconds for an assertion are too few on a busy machine."""
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
BARPOINT = shutil.which("barpoint", path=sysconfig.get_path("scripts"))


@contextmanager
def demo_process(*arguments, program=(BARPOINT,), **environment):
    """The real `barpoint demo`. Yields the process and the address that it printed."""
    with subprocess.Popen(
        [*program, "demo", "--no-browser", *arguments],
        env=os.environ | environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            addresses = (re.search(r"http://\S+", line) for line in process.stdout)
            address = next(filter(None, addresses), None)
            assert address, process.communicate(timeout=20)[1]
            yield process, address[0]
        finally:
            process.terminate()
            try:
                process.wait(20)
            finally:
                process.kill()


@contextmanager
def chromium():
    """Skips the test when there is no browser. No async test can run while this is open."""
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        pytest.skip("needs Chromium or Chrome on PATH")
    expect.set_options(timeout=WAIT_MS)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=OFFLINE) as browser,
    ):
        yield browser


@contextmanager
def visit(browser, address, viewport=DESKTOP):
    """The page at `address`, in a window of its own."""
    with browser.new_context(viewport={"width": viewport[0], "height": viewport[1]}) as window:
        window.set_default_timeout(WAIT_MS)
        yield Visitor(window, address)


class Visitor:
    """Each action returns once the page shows its outcome."""

    def __init__(self, window, address):
        self.page = page = window.new_page()
        page.goto(address)
        self.messages = page.locator(".channel-message")
        self.latest = self.messages.last
        self._until("status.ready")

    def _until(self, condition):
        # Polled from here because the page's security policy forbids wait_for_function's eval.
        script = f"(status => status && ({condition}))(window.simcordPreview)"
        for _ in range(800):
            if self.page.evaluate(script):
                return
            self.page.wait_for_timeout(25)
        raise TimeoutError(f"the page never reached: {condition}")

    @contextmanager
    def _action(self, kind):
        self._until("status.ready && !status.pendingQuery")
        with self.page.expect_response(
            lambda r: r.url.endswith("/api/action") and f'"{kind}"' in (r.request.post_data or ""),
            timeout=120_000,
        ) as response:
            yield
        receipt = response.value.json()
        assert receipt["settlement"] == "settled", receipt["diagnostics"]
        self._until(f"status.ready && status.publishedRevision >= {receipt['revision']}")

    def view_as(self, name):
        picker = self.page.locator("#viewer-picker")
        if name not in picker.locator("option:checked").inner_text():
            choice = picker.locator("option", has_text=name).get_attribute("value")
            with self._action("viewer"):
                picker.select_option(choice)

    def begin(self, command):
        """Choose a slash command, without sending it."""
        self.page.locator("#channel-composer-input").fill(f"/{command}")
        self.page.locator(".command-entry").get_by_text(f"/{command}", exact=True).click()

    def abandon(self):
        """Drop the command being written."""
        self.page.locator(".command-context-close").dispatch_event("click")

    def field(self, option):
        """An option's box in the command being written, added first if it is optional."""
        box = self.page.locator(f'.command-option-input[data-option="{option}"]')
        if not box.count():
            self.page.locator(".command-ghost").click()
            self._suggestions().get_by_text(option, exact=True).click()
        return box

    def _suggestions(self):
        return self.page.locator(".command-suggestion-label")

    def choices(self, option, typed=" "):
        """What autocomplete offers for `typed`. The page asks nothing for an empty box."""
        box = self.field(option)
        # The page asks after a pause, and ignores Send while it waits for the answer.
        with self._action("autocomplete_command"):
            box.fill(typed)
        self._until("status.commandPicker.autocomplete?.state === 'answered' && status.ready")
        return self._suggestions().all_inner_texts()

    def pick(self, label):
        self._suggestions().get_by_text(label, exact=True).click()

    def send(self):
        with self._action("run_command"):
            self.page.locator("#send-message").click()

    def slash(self, command, **options):
        """Run a command. Write a member as "@Bob"."""
        self.begin(command)
        for option, value in options.items():
            self.field(option).fill(str(value).removeprefix("@"))
            if str(value).startswith("@"):
                self._until("status.ready && !status.pendingQuery")
                self.pick(value[1:])
        self.send()

    def click(self, label, message=None):
        with self._action("click"):
            (message or self.latest).get_by_role("button", name=label, exact=True).click()

    def buttons(self):
        """The labels of the bot's enabled buttons on the latest message."""
        found = self.latest.locator('button[data-control-key*=":component:"]:enabled')
        return [label.strip() for label in found.all_inner_texts()]

    def text(self):
        return self.latest.inner_text()

    def picture_width(self):
        """The latest message's picture's own width in pixels, once the browser has decoded it."""
        picture = self.latest.locator('img[src^="blob:"]:not([class*="avatar"])').last
        expect(picture).to_be_visible()
        return picture.evaluate("image => image.decode().then(() => image.naturalWidth)")

    def end_session(self):
        self.page.locator(".session-menu summary").click()
        self.page.locator("#close").click()

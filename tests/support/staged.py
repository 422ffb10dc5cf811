"""The demo on a thread of the tests' own process, and signed-in windows on its page."""

import asyncio
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from queue import SimpleQueue

import pytest

from bot.core.person import Person
from bot.demo.session import open_demo
from bot.matches.store import matches
from tests.support.browser import DESKTOP, WAIT_MS, visit

PATIENCE = 90


class Staged:
    """Tests share its server, so each should play as new `people`. Its dice are not seeded."""

    def __init__(self, browser, demo, jobs):
        self._browser, self._demo, self._jobs = browser, demo, jobs
        self.env, self.channel = demo.preview.env, demo.server.channel
        self.ann, self.bob, self.cat = demo.server.players[:3]
        """Unlike new `people`, they can be viewed as in `discord()`."""
        self._windows, self._faults = ExitStack(), []

    @property
    def services(self):
        return self.env.bot.services

    def _do(self, work):
        self._jobs.put((work, outcome := Future()))
        return outcome.result(PATIENCE)

    def run(self, work):
        """Await `work()` on the bot's loop: a service's method, or a member's command or click."""

        async def alone():
            async with self._demo.pages.paused():
                return await work()

        return self._do(alone)

    def restart(self):
        self._do(self._demo.restart)

    def people(self, *names):
        """New members, who have no matches and no settings."""

        async def join():
            users = (self.env.create_user(name.lower(), global_name=name) for name in names)
            return [self.channel.guild.add_member(user) for user in users]

        return self.run(join)

    def person(self, member):
        return Person(self.channel.guild.id, member.id, member.name.title(), member.name)

    def slash(self, member, command, **options):
        return self.run(lambda: member.slash(self.channel, command, **options))

    def start(self, first, second, **options):
        """Challenge and accept. Returns the match's number."""
        offer = self.slash(first, "challenge", opponent=second, **options)
        self.run(lambda: second.click(offer.response, label="Accept"))
        return self.run(lambda: self.services.db.reader.value("SELECT max(id) FROM matches"))

    def stored(self, match):
        return self.run(lambda: matches.get(self.services.db.reader, match))

    def window(self, viewport=DESKTOP, **options):
        """A browser context with no cookies. `options` are Playwright's, such as `has_touch`."""
        size = {"width": viewport[0], "height": viewport[1]}
        window = self._windows.enter_context(self._browser.new_context(viewport=size, **options))
        window.set_default_timeout(WAIT_MS)
        window.on("weberror", lambda failure: self._faults.append(failure.error))
        return window

    def page(self, member, route="home", viewport=DESKTOP, **options):
        """A Playwright page that has followed this member's link, in a window of its own."""
        page = self.window(viewport, **options).new_page()
        page.goto(self.run(lambda: self.services.sign_ins.link(self.person(member), route)))
        page.wait_for_url("**/s/**")
        return page

    def discord(self, viewport=DESKTOP):
        """A Visitor to the simulated Discord."""
        return self._windows.enter_context(visit(self._browser, self._demo.preview.url, viewport))

    def clear(self):
        """Close every window. Returns the errors that their scripts did not catch."""
        self._windows.close()
        faults, self._faults = self._faults, []
        return faults


async def _serve(database, opened, jobs):
    async with open_demo(database) as demo:
        opened.set_result(demo)
        while job := await asyncio.to_thread(jobs.get):
            work, outcome = job
            try:
                outcome.set_result(await work())
            except Exception as error:
                outcome.set_exception(error)


@contextmanager
def staged_demo(browser, folder):
    opened, jobs = Future(), SimpleQueue()
    with pytest.MonkeyPatch.context() as patch, ThreadPoolExecutor(1) as thread:
        patch.setattr("bot.app.Translator", lambda: None)  # It is half of a start-up's time.
        patch.setattr("bot.chat.sending.channels.SENDS", 10**6)
        serving = thread.submit(asyncio.run, _serve(folder / "demo.db", opened, jobs))
        try:
            wait([opened, serving], PATIENCE, FIRST_COMPLETED)
            yield Staged(browser, opened.result(0), jobs)
        finally:
            jobs.put(None)
            serving.result(PATIENCE)

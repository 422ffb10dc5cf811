"""Visitors to the page over real sockets on loopback, without a browser.

`site` and `club_site` (tests/web/conftest.py) serve the `offline` services and the `club`.
"""

import asyncio
import json
import socket
from itertools import count

import aiohttp

from bot.core.person import Person

PATIENCE = 9


def page_on():
    """The settings that serve the page on a free port."""
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        return {"web_url": f"http://127.0.0.1:{free.getsockname()[1]}"}


class Refused(Exception):
    """Its text is the server's."""


class Tab:
    def __init__(self, ws):
        self.ws, self.ids = ws, count(1)
        self.heard = []
        """Every message so far."""
        self._unread, self._news = [], asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        async for message in self.ws:
            if message.type is aiohttp.WSMsgType.TEXT:
                self.heard.append(json.loads(message.data))
                self._unread.append(self.heard[-1])
                self._news.set()
        self._news.set()

    async def _take(self, wanted):
        async with asyncio.timeout(PATIENCE):
            while not (found := next(filter(wanted, self._unread), None)):
                assert not self._reading.done(), f"closed after {self.heard[-1:]}"
                self._news.clear()
                await self._news.wait()
        self._unread.remove(found)
        return found

    async def next(self, kind, where=lambda message: True):
        """The earliest such message that has not been taken. Waits for one."""
        return await self._take(lambda message: message["is"] == kind and where(message))

    def last(self, kind):
        """The newest such message so far, or None."""
        return next((each for each in reversed(self.heard) if each["is"] == kind), None)

    async def ask(self, do, **fields):
        """Returns once it is done, or raises Refused."""
        id = next(self.ids)
        await self.ws.send_json({"id": id, "do": do, **fields})
        answer = await self._take(lambda m: m["is"] in ("done", "refused") and m["id"] == id)
        if answer["is"] == "refused":
            raise Refused(answer["text"])

    async def enter(self, route):
        await self.ask("enter", route=route)

    async def closed(self):
        """Waits for the server to close it, and returns the code."""
        await asyncio.wait_for(asyncio.shield(self._reading), PATIENCE)
        return self.ws.close_code

    async def close(self):
        await self.ws.close()
        await self._reading


class Browser:
    def __init__(self, url):
        self.url, self.prefix, self.route, self.tabs = url, None, None, []
        jar = aiohttp.CookieJar(unsafe=True)
        self.http = aiohttp.ClientSession(cookie_jar=jar, headers={"Origin": url})

    async def follow(self, link):
        """Sign in as the page at a link does, or raise Refused."""
        token = link.partition("#")[2]
        async with self.http.post(f"{self.url}/sign-in", json={"token": token}) as answer:
            if not answer.ok:
                raise Refused(await answer.text())
            address = self.url + (await answer.json())["address"]
        self.prefix, _, self.route = address.partition("#")
        return self

    async def connect(self):
        """A socket, on which nothing has been read or sent."""
        self.tabs.append(Tab(await self.http.ws_connect(self.prefix + "socket")))
        return self.tabs[-1]

    async def tab(self, route=None):
        """A socket that has had its `hello`, and has entered the route if there is one."""
        tab = await self.connect()
        tab.hello = await tab.next("hello")
        if route:
            await tab.enter(route)
        return tab

    async def close(self):
        for tab in self.tabs:
            await tab.close()
        await self.http.close()


class Site:
    def __init__(self, url, services):
        """`services` is a function, since a restart replaces them."""
        self.url, self._services, self._browsers = url, services, []

    def browser(self):
        self._browsers.append(Browser(self.url))
        return self._browsers[-1]

    async def link(self, who, route="home", channel_id=0):
        """For a Person, or a member of the `club`."""
        if not isinstance(who, Person):
            who = Person(who.guild.id, who.id, who.name, who.name)
        return await self._services().sign_ins.link(who, route, channel_id)

    async def signed_in(self, who):
        return await self.browser().follow(await self.link(who))

    async def tab(self, who, route=None):
        return await (await self.signed_in(who)).tab(route)

    async def close(self):
        for browser in self._browsers:
            await browser.close()

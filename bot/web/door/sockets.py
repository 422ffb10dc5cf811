"""Lets sockets in, within their limits, and keeps each only while its sign-in is good."""

import asyncio
import random
from collections.abc import Mapping
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType

from bot.core.admission import Admission, TurnedAway
from bot.core.core import Core
from bot.core.storage.errors import StorageError
from bot.members.member_settings import MemberSettings
from bot.web.door.line import SIGNED_OUT, TOO_MANY_TABS, Line
from bot.web.door.sign_ins import SignedOut, SignIns
from bot.web.door.tab import House, Tab
from bot.web.hello import hello
from bot.web.rooms import Room
from bot.web.visitor import Visitor
from engine.language import speak, speaking, tr
from engine.refusals import Refusal

MAX_TABS = 8
MESSAGES_PER_ACTION = 4
"""Nothing on the page waits for Discord, so it allows this many times as much in a minute."""
PING_SECONDS = 20
CHECK_SECONDS = 60


def _turn_away(line: Line, error: Refusal | StorageError) -> None:
    text = tr(error.cause) if isinstance(error, StorageError) else str(error)
    line.close(SIGNED_OUT if isinstance(error, SignedOut) else WSCloseCode.TRY_AGAIN_LATER, text)


class Sockets:
    def __init__(
        self, core: Core, sign_ins: SignIns, people: MemberSettings, rooms: Mapping[str, Room]
    ) -> None:
        self._sign_ins, self._people, self._languages = sign_ins, people, core.languages
        limit, now = core.settings.actions_per_minute * MESSAGES_PER_ACTION, core.play_time.wall
        self._house = House(
            rooms, Admission(limit, now), Admission(limit, now), core.tasks, self._sign_out_browser
        )
        self._tabs: dict[int, list[Tab]] = {}
        self.transports: set[asyncio.BaseTransport] = set()
        """Those of the tabs that are signed in."""
        self.most = core.settings.web_sockets
        sign_ins.on_ended.append(self._sign_out)

    def __len__(self) -> int:
        return len(self.transports)

    async def serve(self, line: Line, owner: str, cookie: str) -> None:
        """Returns when the socket has closed."""
        try:
            found = await self._sign_ins.find(owner, cookie)
            person = found.person
            speak(language := self._languages.of_person(person.user_id))
            self._house.moves.count(person.user_id)
            preferences = await self._people.preferences(person.user_id)
            visitor = Visitor(person, preferences, language, line.send, found.channel_id)
            tab = Tab(self._house, line, visitor, cookie)
            self._add(tab)
            try:
                # Once it is listed, so that no signing out can fall between the two.
                await self._sign_ins.check(owner, cookie)
                await self._listen(tab, owner, cookie)
            finally:
                self._remove(tab)
        except (Refusal, StorageError) as error:
            _turn_away(line, error)

    def _add(self, tab: Tab) -> None:
        user_id = tab.visitor.person.user_id
        own = self._tabs.get(user_id, [])
        if len(own) >= MAX_TABS:
            # The oldest goes, since it may be one that a phone has long since lost.
            text = tr("You have too many tabs open: the limit is {limit}.", limit=MAX_TABS)
            own[0].line.close(TOO_MANY_TABS, text)
            self._remove(own[0])
        elif len(self) >= self.most:
            raise TurnedAway("busy", tr("The page is full just now. You can play in Discord."))
        self._tabs.setdefault(user_id, []).append(tab)
        self.transports.add(tab.line.transport)

    def _remove(self, tab: Tab) -> None:
        user_id = tab.visitor.person.user_id
        if tab in (own := self._tabs.get(user_id, [])):
            own.remove(tab)
            self.transports.remove(tab.line.transport)
            if not own:
                del self._tabs[user_id]

    async def _listen(self, tab: Tab, owner: str, cookie: str) -> None:
        line, visitor = tab.line, tab.visitor
        visitor.send(hello(visitor))
        watches = [
            asyncio.create_task(line.keep_pinging(PING_SECONDS)),
            asyncio.create_task(self._keep_checking(tab, owner, cookie)),
        ]
        try:
            async for kind, data, _ in line.socket:
                if kind is WSMsgType.ERROR:
                    break
                if kind is WSMsgType.PONG and (round_trip := line.answered(data)) is not None:
                    visitor.round_trip = round_trip
                elif kind in (WSMsgType.PING, WSMsgType.PONG):
                    self._house.others.count(visitor.person.user_id)
                    if kind is WSMsgType.PING:
                        with suppress(ConnectionError):
                            await line.socket.pong(data)
                elif line.is_open:
                    tab.hear(data)
                await asyncio.sleep(0)  # A full buffer is otherwise read without a pause.
        finally:
            for watch in watches:
                watch.cancel()
            await tab.end()

    async def _keep_checking(self, tab: Tab, owner: str, cookie: str) -> None:
        while tab.line.is_open:
            # Spread out, since after a restart all sockets open together.
            await asyncio.sleep(CHECK_SECONDS * random.uniform(0.5, 1))
            try:
                await self._sign_ins.check(owner, cookie)
                await tab.check()
            except (Refusal, StorageError) as error:
                tab.forget_waiting()
                _turn_away(tab.line, error)

    async def _sign_out_browser(self, tab: Tab) -> None:
        await self._sign_ins.sign_out_browser(tab.cookie)
        self._sign_out(tab.visitor.person.user_id, tab.cookie)

    def _sign_out(self, user_id: int, cookie: str | None = None) -> None:
        """One browser's tabs, or all of them."""
        for tab in self._tabs.get(user_id, []):
            if cookie not in (None, tab.cookie):
                continue
            tab.forget_waiting()
            with speaking(tab.visitor.language):
                tab.line.close(SIGNED_OUT, str(SignedOut()))

    def close(self) -> None:
        self._house.moves.closing = self._house.others.closing = True
        for tabs in self._tabs.values():
            for tab in tabs:
                with speaking(tab.visitor.language):
                    tab.line.close(WSCloseCode.SERVICE_RESTART, tr("I am restarting."))

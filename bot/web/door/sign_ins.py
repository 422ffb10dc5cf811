"""Who is who on the page: a link from Discord is exchanged for a cookie."""

import re
import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from urllib.parse import quote

from bot.core import timers
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.core.scheduler import Scheduler
from bot.core.storage.database import Database, Transaction
from bot.core.throttle import Allowance
from bot.members.store.privacy import memberships
from bot.web.door import store
from bot.web.door.store import SignIn
from engine.language import tr
from engine.play.clock import DAY, HOUR, MINUTE
from engine.refusals import Refusal

LINK_LASTS = 10 * MINUTE
SIGN_IN_LASTS = 30 * DAY
MAX_LINKS = MAX_BROWSERS = 10
"""For one person in one place. Another takes the place of the oldest."""
MEMBER_FOR = 10 * MINUTE
"""How long Discord's word that someone is in a server stands, before it is asked again."""
UNCONFIRMED_FOR = 12 * HOUR
"""How long it stands while Discord cannot be asked, as where the bot is not in the server."""
MAX_ASKED, ASKED_SECONDS = 100, 10
"""A fifth of the calls that Discord allows the bot. Whoever is left over is asked about later."""
SWEEP_TIMER = "sign-ins"
TOKEN = re.compile(r"(?P<owner>[\w-]{1,32})\.[\w-]+\.(?P<route>[!-~]*)", re.ASCII)
"""Only its middle is secret. With the rest, a used link still leads its own browser on."""


class SignedOut(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("You are signed out."))


async def _unknown(guild_id: int, user_id: int) -> bool | None:
    return None


class SignIns:
    def __init__(self, db: Database, play_time: PlayTime, scheduler: Scheduler, url: str) -> None:
        self._db, self._play_time, self._wall, self._url = db, play_time, play_time.wall, url
        self.is_member: Callable[[int, int], Awaitable[bool | None]] = _unknown
        """Asks Discord about a server and a user. None if it does not say."""
        self.on_ended: list[Callable[[int], None]] = []
        """Each is given a user who has just been signed out everywhere."""
        self._asked = Allowance(MAX_ASKED, ASKED_SECONDS)
        scheduler.handle(SWEEP_TIMER, self._sweep)

    async def link(self, person: Person, route: str, channel_id: int = 0) -> str:
        """For someone whom Discord has just shown to be there."""
        now = self._wall()
        async with self._db.transaction() as tx:
            owner = await store.put_person(tx, person, secrets.token_urlsafe(9), now)
            token = f"{owner}.{secrets.token_urlsafe(24)}.{quote(route, safe='/:+=')}"
            await store.add(tx, owner, "link", token, now + LINK_LASTS, channel_id, MAX_LINKS)
            if not await timers.subjects(tx, SWEEP_TIMER):
                await self._sweep_later(tx)
        return f"{self._url}/#{token}"

    async def exchange(self, owner: str, token: str, cookie: str) -> str | None:
        """Use up a link, for the cookie to set. None if it is spent, but the browser is theirs."""
        now, reader = self._wall(), self._db.reader
        # A stranger's guess must not make anyone wait for the writer.
        if await store.find(reader, owner, "link", token, now):
            async with self._db.transaction() as tx:
                if link := await store.find(tx, owner, "link", token, now):
                    await store.remove(tx, token)
                    if await store.find(tx, owner, "cookie", cookie, now):
                        await store.remove(tx, cookie)
                    else:
                        cookie = secrets.token_urlsafe(24)
                    await store.add(
                        tx,
                        owner,
                        "cookie",
                        cookie,
                        now + SIGN_IN_LASTS,
                        link.channel_id,
                        MAX_BROWSERS,
                    )
                    return cookie
        if await store.find(reader, owner, "cookie", cookie, now):
            return None
        raise Refusal(tr("This link has been used, or has expired."))

    async def check(self, owner: str, cookie: str) -> SignIn:
        """Whose cookie it is, if they are still in their server. Otherwise a Refusal."""
        found = await self.find(owner, cookie)
        person, now = found.person, self._wall()
        if not person.guild_id or now - found.member_at < MEMBER_FOR:
            return found
        is_member = None
        if person.guild_id > 0 and self._asked.has_room(0):
            self._asked.use(0)
            is_member = await self.is_member(person.guild_id, person.user_id)
        if is_member:
            async with self._db.batch() as tx:
                await store.note_member(tx, owner, now)
        elif is_member is False:
            async with self._db.transaction() as tx:
                await store.remove_person(tx, owner)
        elif now - found.member_at >= UNCONFIRMED_FOR:
            if person.guild_id in await memberships(self._db.reader):
                raise Refusal(tr("I cannot check just now that you are still in the server."))
            raise SignedOut
        return await self.find(owner, cookie)

    async def find(self, owner: str, cookie: str) -> SignIn:
        """The same, without asking Discord."""
        if found := await store.find(self._db.reader, owner, "cookie", cookie, self._wall()):
            return found
        raise SignedOut

    async def sign_out(self, user_id: int) -> None:
        async with self._db.transaction() as tx:
            await self.end_all(tx, user_id)

    async def sign_out_browser(self, cookie: str) -> None:
        async with self._db.transaction() as tx:
            await store.remove(tx, cookie)

    async def end_server(self, guild_id: int) -> None:
        """Its open tabs find out at their next check."""
        async with self._db.transaction() as tx:
            await store.remove_server(tx, guild_id)

    async def end_all(self, tx: Transaction, user_id: int) -> None:
        await store.remove_user(tx, user_id)
        tx.after_commit += [partial(tell, user_id) for tell in self.on_ended]

    async def _sweep(self, _: int) -> None:
        async with self._db.transaction() as tx:
            if await store.remove_expired(tx, self._wall()):
                await self._sweep_later(tx)
            else:
                await timers.clear(tx, SWEEP_TIMER, 0)

    async def _sweep_later(self, tx: Transaction) -> None:
        await timers.put(tx, SWEEP_TIMER, 0, self._play_time.now() + DAY)

"""What managers do with guests. A name proves nothing, so no record changes hands without one."""

from typing import NamedTuple
from zlib import crc32

from bot.admin.acts import Did, ManagerAct
from bot.admin.store import audit_log
from bot.admin.values import CHAMPION_TIMER
from bot.core import timers
from bot.core.person import COMPUTER, FORMER_PLAYER, Person
from bot.core.play_time import PlayTime
from bot.core.storage.database import Database, Transaction
from bot.members.store import players
from bot.members.values import Player
from bot.standings.importing.imports import Imports
from bot.standings.importing.names import MAX_NAME, Names, caseless, lower
from bot.standings.recount import Recount
from bot.standings.store import guests, imports
from engine.language import tr, undirected
from engine.refusals import Refusal


class Guest(NamedTuple):
    player: Player
    namesake: Player | None
    """A member who has played here under the guest's name or username."""


def seal(*named: Player) -> int:
    """A deleted player's id is used again, so a control also carries this of whom it showed."""
    return crc32(repr([player.user_id or player.username for player in named]).encode())


class GuestChanged(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("That guest has changed or gone. `/manage import` lists the guests."))


class Guests:
    def __init__(
        self, db: Database, play_time: PlayTime, imports: Imports, recount: Recount
    ) -> None:
        self._db, self._play_time, self._imports, self._recount = db, play_time, imports, recount

    async def listed(self, guild_id: int) -> list[Guest]:
        """Those with a namesake come first."""
        everyone = await imports.named_players(self._db.reader, guild_id)
        members = {caseless(name): p for p in everyone if p.user_id for name in p[2:]}
        found = [
            Guest(each, members.get(caseless(each.username)) or members.get(caseless(each.name)))
            for each in await guests.of_server(self._db.reader, guild_id)
        ]
        return sorted(found, key=lambda guest: guest.namesake is None)

    async def get(self, guild_id: int, guest_id: int, sealed: int | None = None) -> Guest:
        for guest in await self.listed(guild_id):
            if guest.player.id == guest_id and sealed in (None, seal(guest.player)):
                return guest
        raise GuestChanged

    async def named(self, guild_id: int, name: str, besides: int = 0) -> Player:
        others = [p for p in await guests.of_server(self._db.reader, guild_id) if p.id != besides]
        name = name.strip()[: MAX_NAME + 1]
        found = Names(others, ()).find(name.removeprefix("@"), is_username=name.startswith("@"))
        if len(found) > 1:
            raise Refusal(tr("Several guests have that name. Write @ and the username."))
        if not found:
            raise Refusal(tr("No other guest has that name."))
        return found.pop()

    async def result_count(self, player: Player) -> int:
        return await guests.result_count(self._db.reader, player.id)

    async def player_of(self, member: Person) -> Player:
        async with self._db.transaction() as tx:
            return await players.enrol(tx, member)

    async def _before_change(self, tx: Transaction, guild_id: int) -> list[Player]:
        """An import's waiting rows name players, so none may wait. Returns every player."""
        await self._imports.settled(guild_id)
        await imports.drop_previews(tx, guild_id)
        return await imports.named_players(tx, guild_id)

    async def rename(self, manager: Person, guest_id: int, sealed: int, name: str) -> None:
        name = " ".join(undirected(name).split())
        if not (0 < len(lower(name)) <= MAX_NAME and name.isprintable()) or name[0] == "@":
            raise Refusal(
                tr("A name has 1 to {most} characters, and no @ in front.", most=MAX_NAME)
            )
        async with self._db.transaction() as tx:
            guest = (await self.get(manager.guild_id, guest_id, sealed)).player
            others = [p for p in await self._before_change(tx, manager.guild_id) if p != guest]
            taken = {FORMER_PLAYER, COMPUTER, *(each for p in others for each in p[2:])}
            if caseless(name) in map(caseless, taken):
                raise Refusal(
                    tr("Another player has that name. If they are one person, link or merge them.")
                )
            await guests.rename(tx, guest, name, lower(name))
            await audit_log.note(tx, manager, self._play_time.wall(), ManagerAct(Did.RENAME_GUEST))

    async def merge(self, manager: Person, guest_id: int, into_id: int, sealed: int) -> Player:
        """Give a guest's record to a member or another guest, whom it returns."""
        guild_id, now = manager.guild_id, self._play_time.wall()
        async with self._db.transaction() as tx:
            known = {player.id: player for player in await self._before_change(tx, guild_id)}
            guest, into = known.get(guest_id), known.get(into_id)
            if not (guest and into) or guest.user_id is not None or seal(guest, into) != sealed:
                raise GuestChanged
            if guest == into or await guests.have_met(tx, guest.id, into.id):
                raise Refusal(
                    tr("Those two have a result against each other, so they are not one person.")
                )
            await guests.merge(tx, guest, into.id)
            if into.user_id:
                act = ManagerAct(Did.LINK_GUEST)
                await audit_log.note(tx, manager, now, act, into.id, guest.name)
                await timers.put(tx, CHAMPION_TIMER, guild_id, 0)
            else:
                await audit_log.note(tx, manager, now, ManagerAct(Did.MERGE_GUESTS))
            await self._recount.call_for(tx, guild_id)
        await self._recount.run(guild_id)
        return into

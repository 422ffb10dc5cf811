"""What people do at a table: open it, join, leave, start and close it."""

from dataclasses import replace
from random import Random

from bot.admin.acts import Did, ManagerAct
from bot.admin.store import audit_log
from bot.chouette import store
from bot.chouette.evenings import Evenings
from bot.chouette.values import FREE, TABLE_TIMER, Career, Closing, Stage, Table
from bot.core import timers
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.core.storage.database import Database, Sql, Transaction
from bot.matches.opponents.challenges import SLOW_WAIT, check_room, has_blocked
from bot.matches.store import matches
from bot.matches.values import COMPUTER_ID
from bot.members.store import players
from bot.members.values import Player
from bot.practice.computer import computer_in
from engine.club.evening import Evening
from engine.language import tr
from engine.play import doubles
from engine.play.chouette import FEWEST
from engine.play.clock import MINUTE
from engine.play.terms import Terms
from engine.refusals import Refusal

MAX_TABLES = 10
"""Open at once, in one server."""
LIVE_WAIT = 30 * MINUTE
"""How long a table with a live clock waits to start."""


class NotOpen(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("That table is no longer open. `/chouette` opens another."))


class SeatedElsewhere(Refusal):
    def __init__(self, table: Table) -> None:
        super().__init__(
            tr(
                "You can sit at one table at a time. Leave yours first, in {channel}.",
                channel=f"<#{table.channel_id}>",
            )
        )
        self.table = table


async def _open_table(sql: Sql, table_id: int, person: Person) -> Table:
    table = await store.get(sql, table_id)
    if not table or table.guild_id != person.guild_id or table.stage is Stage.CLOSED:
        raise NotOpen
    return table


async def _newcomer(tx: Transaction, person: Person, table: Table | None = None) -> Player:
    """The person's row, if they may sit at this table, or at a new one."""
    others = [t for t in await store.open_in(tx, person.guild_id) if not table or t.id != table.id]
    for other in others:
        if await _has_seat(tx, other, person.user_id):
            raise SeatedElsewhere(other)
    if len(others) >= MAX_TABLES:
        raise Refusal(
            tr("A server can have {most} tables open at once. Join one of them.", most=MAX_TABLES)
        )
    if table and await has_blocked(tx, table.players[table.host].user_id or 0, person.user_id):
        raise Refusal(tr("That table is not open to you. `/chouette` opens another."))
    await check_room(tx, person)
    return await players.enrol(tx, person)


def _with_evening(table: Table, evening: Evening) -> Table:
    """Comings and goings wait only for a game that is in play."""
    return replace(table, evening=evening if table.in_play else evening.settled())


async def _away(sql: Sql, table: Table) -> set[int]:
    """The players who are away from the game in play."""
    game = await matches.get(sql, table.in_play) if table.in_play else None
    return {table.evening.order[place] for place in game.absent} if game else set()


async def _has_seat(sql: Sql, table: Table, user_id: int) -> bool:
    """For the next game. Someone who is away from this one has lost theirs, until they join."""
    if not table.has(user_id):
        return False
    lost = await _away(sql, table) - set(table.evening.joining)
    return any(each.user_id == user_id and each.id not in lost for each in table.staying)


async def _joined(sql: Sql, table: Table, player: Player) -> Table:
    away = await _away(sql, table)
    evening = replace(table.evening, leaving=table.evening.leaving | away)
    table = replace(table, players={**table.players, player.id: player})
    return _with_evening(table, evening.joined(player.id, is_away=player.id in away))


def _left(table: Table, user_id: int) -> Table:
    player_id = next((each.id for each in table.staying if each.user_id == user_id), None)
    if player_id is None:
        raise Refusal(tr("You are not at this table, or have already asked to leave."))
    if table.is_doubles:
        return replace(table, seats=tuple(FREE if s == player_id else s for s in table.seats))
    return _with_evening(table, table.evening.left(player_id))


def check_in_charge(table: Table, person: Person, *, is_manager: bool) -> None:
    if not (is_manager or table.players[table.host].user_id == person.user_id):
        raise Refusal(tr("That is for the table's host, or a manager."))


class Seating:
    """Each change is one transaction, so of two presses at once the later sees the earlier."""

    def __init__(self, db: Database, play_time: PlayTime, evenings: Evenings) -> None:
        self._db, self._play_time, self._evenings = db, play_time, evenings
        self._opening: set[int] = set()
        """The tables whose first card is on its way."""

    async def get(self, table_id: int) -> Table | None:
        return await store.get(self._db.reader, table_id)

    async def of_match(self, match_id: int) -> Table | None:
        return await store.of_match(self._db.reader, match_id)

    async def still_open(self, table_id: int, person: Person) -> Table:
        return await _open_table(self._db.reader, table_id, person)

    async def has_seat(self, table: Table, user_id: int) -> bool:
        return await _has_seat(self._db.reader, table, user_id)

    async def check_not_waiting(self, person: Person) -> None:
        """Of someone who has no game in play."""
        for table in await store.open_in(self._db.reader, person.guild_id):
            if await self.has_seat(table, person.user_id):
                raise Refusal(tr("You have a seat at a table. Wait for its next game to start."))
            if table.has(person.user_id):
                raise Refusal(tr("You are away for the rest of this game."))

    async def career_of(self, person: Person) -> Career:
        return await store.career_of(self._db.reader, person.guild_id, person.user_id)

    async def open(
        self, person: Person, terms: Terms, channel_id: int, *, for_doubles: bool = False
    ) -> Table:
        """The caller posts its card, and then calls `posted`."""
        if person.guild_id <= 0:
            raise Refusal(tr("A table needs a server that has added me as a member."))
        due_at = self._play_time.now() + (LIVE_WAIT if terms.pace.is_live else SLOW_WAIT)
        async with self._db.transaction() as tx:
            host = await _newcomer(tx, person)
            table = Table(
                *(0, person.guild_id, channel_id, host.id, terms, due_at),
                evening=Evening(() if for_doubles else (host.id,)),
                seats=(host.id, FREE, FREE, FREE) if for_doubles else (),
                players={host.id: host},
            )
            table = await store.with_new_dice(tx, await store.add(tx, table))
            await store.put(tx, table)
            await timers.put(tx, TABLE_TIMER, table.id, due_at)
            self._opening.add(table.id)
        return table

    async def posted(self, table: Table, message_id: int | None) -> None:
        """With no `message_id`, the outbox tries."""
        async with self._db.transaction() as tx:
            if message_id:
                await self._evenings.card_posted(table, tx, message_id)
            elif latest := await store.get(tx, table.id):
                await self._evenings.save(tx, latest)
            self._opening.discard(table.id)

    async def catch_up(self) -> None:
        """A crash may have come between opening a table and posting its card."""
        async with self._db.transaction() as tx:
            for table in await store.never_posted(tx):
                if table.id not in self._opening:
                    await self._evenings.save(tx, table)

    async def refresh(self, table_id: int) -> None:
        async with self._db.transaction() as tx:
            if (table := await store.get(tx, table_id)) and (table.in_play or table.is_doubles):
                await self._evenings.save(tx, table)

    async def join(self, table_id: int, person: Person) -> Table:
        """A chouette. It takes effect once no game is in play."""
        async with self._db.transaction() as tx:
            table = await self._chouette(tx, table_id, person)
            if table.closing:
                raise Refusal(tr("This table closes after this game."))
            table = await _joined(tx, table, await _newcomer(tx, person, table))
            return await self._evenings.save(tx, table)

    async def leave(self, table_id: int, person: Person) -> Table:
        async with self._db.transaction() as tx:
            table = await _open_table(tx, table_id, person)
            return await self._evenings.save(tx, _left(table, person.user_id))

    async def seat_computer(
        self, table_id: int, person: Person, *, seated: bool, is_manager: bool = False
    ) -> Table:
        async with self._db.transaction() as tx:
            table = await self._chouette(tx, table_id, person)
            check_in_charge(table, person, is_manager=is_manager)
            if table.has(COMPUTER_ID) == seated:
                raise Refusal(
                    tr("The computer has a seat already, and takes only one.")
                    if seated
                    else tr("The computer has no seat at this table.")
                )
            if not seated:
                return await self._evenings.save(tx, _left(table, COMPUTER_ID))
            computer = await players.enrol(tx, computer_in(table.guild_id))
            return await self._evenings.save(tx, await _joined(tx, table, computer))

    async def start(self, table_id: int, person: Person, salt: int) -> Table:
        """`salt` is the id of the click, which nobody knew when the seal was posted. It also draws
        the order."""
        async with self._db.transaction() as tx:
            table = await self._chouette(tx, table_id, person)
            if table.stage is not Stage.GATHERING:
                raise Refusal(tr("This table has already started."))
            if not table.has(person.user_id):
                raise Refusal(tr("Only someone at the table can start it. Press **Join** first."))
            if not table.evening.can_play:
                raise Refusal(
                    tr(
                        "A chouette needs {fewest} players. The computer can be one of them.",
                        fewest=FEWEST,
                    )
                )
            order = Random(f"{table.seal}:{salt}").sample(table.evening.order, len(table.staying))
            return await self._evenings.begin(tx, table, order, salt)

    async def take_side(self, table_id: int, person: Person, side: int, salt: int) -> Table:
        """In doubles, which starts with the fourth. `salt` is as for `start`."""
        async with self._db.transaction() as tx:
            table = await _open_table(tx, table_id, person)
            if not table.is_doubles:
                raise NotOpen
            player, places = await _newcomer(tx, person, table), doubles.team(side)
            if any(table.seats[place] == player.id for place in places):
                raise Refusal(tr("You are already in that team."))
            if not (free := [place for place in places if table.seats[place] == FREE]):
                raise Refusal(tr("That team is full."))
            seats = [FREE if each == player.id else each for each in table.seats]
            seats[free[0]] = player.id
            table = replace(table, seats=tuple(seats), players={**table.players, player.id: player})
            if FREE in seats:
                return await self._evenings.save(tx, table)
            return await self._evenings.begin(tx, table, seats, salt)

    async def close(self, table_id: int, person: Person, *, is_manager: bool = False) -> Table:
        """A game that is in play is finished first, so that nobody gains by closing."""
        async with self._db.transaction() as tx:
            table = await _open_table(tx, table_id, person)
            check_in_charge(table, person, is_manager=is_manager)
            if table.closing:
                raise Refusal(tr("This table closes after this game."))
            if table.players[table.host].user_id != person.user_id:
                act = ManagerAct(Did.CLOSE_TABLE)
                await audit_log.note(tx, person, self._play_time.wall(), act)
            if table.in_play:
                return await self._evenings.save(tx, replace(table, closing=Closing.ASKED))
            return await self._evenings.close(tx, table, Closing.ASKED)

    async def leave_all(self, tx: Transaction, user_id: int) -> None:
        """For someone who deletes their data. Every open card that names them is worded again."""
        for table in await store.open_in_servers_of(tx, user_id):
            if any(each.user_id == user_id for each in table.players.values()):
                await self._evenings.save(
                    tx, _left(table, user_id) if table.has(user_id) else table
                )

    async def _chouette(self, sql: Sql, table_id: int, person: Person) -> Table:
        if (table := await _open_table(sql, table_id, person)).is_doubles:
            raise NotOpen
        return table

"""The one route by which a match changes: check the person, ask the engine, save."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.services import timing
from bot.services.common import MAX_CHOICES
from bot.services.turn import next_roll, play_on
from bot.services.uptime import Uptime
from bot.store import matches, people, players, results, servers, timers, tournaments
from bot.store.database import Conflict, Database, Transaction, Writer
from bot.store.timers import Timer
from bot.store.values import Person, Player, Posted, Table, Terms
from engine import Step, parse_play
from engine.actions import Action, Kind
from engine.clock import Pace, new_clock
from engine.dice import Cup
from engine.game import Phase, expect
from engine.match import Match
from engine.position import Dice
from engine.refusals import Refusal
from engine.taps import draft

Also = Callable[[Transaction], Awaitable[None]]
"""More to write in the same transaction as an action."""
Likely = Callable[[Table, int], bool]
"""Whether a match is one that this user's command would make sense in."""


class Stale(Refusal):
    def __init__(self) -> None:
        super().__init__("The match had already moved on, so that did nothing.")


def seat_at(table: Table, user_id: int) -> int:
    """The person's seat in a match that is still in play."""
    seat = table.seat_of(user_id)
    if seat is None:
        raise Refusal("That is someone else's match. Start your own with `/challenge`.")
    if table.match.outcome:
        raise Refusal("That match is over.")
    return seat


def _dice_of(table: Table, person: Person) -> Dice:
    game = table.match.game
    expect(game, seat_at(table, person.user_id), Phase.MOVE)
    assert game.dice is not None
    return game.dice


class Matches:
    def __init__(self, db: Database, uptime: Uptime) -> None:
        self._db, self._uptime = db, uptime

    async def get(self, match_id: int) -> Table | None:
        return await matches.get(self._db.reader, match_id)

    async def live_of(self, person: Person) -> list[Table]:
        """Those that wait on the person first, and then the longest idle."""
        tables = await matches.live_of(self._db.reader, person.guild_id, person.user_id)
        return sorted(tables, key=lambda table: not table.waits_on(person.user_id))

    async def unshown(self) -> list[int]:
        return await matches.unshown(self._db.reader)

    async def kept_in(self, channel_id: int) -> list[int]:
        return await matches.live_ids_in(self._db.reader, channel_id)

    async def meant_by(
        self, person: Person, channel_id: int, likely: Likely, *, watching: bool = False
    ) -> list[Table]:
        """The matches that a command could mean: one when it is obvious.

        Matches in this channel come before others, and then the `likely` ones.
        Someone only `watching` may mean a match that they do not play in.
        """
        own = await self.live_of(person)
        tables = [table for table in own if table.posted.channel_id == channel_id]
        if watching and not tables and not any(table.posted.adrift for table in own):
            tables = await matches.live_in(self._db.reader, channel_id, MAX_CHOICES)
        tables = tables or own
        return [table for table in tables if likely(table, person.user_id)] or tables

    async def start(
        self,
        tx: Transaction,
        seated: tuple[Player, Player],
        terms: Terms,
        cup: Cup,
        guild_id: int,
        channel_id: int,
    ) -> Table:
        """Seat two players and make the opening roll, inside the caller's transaction."""
        now = self._uptime.wall()
        threads = (await servers.get(tx, guild_id)).threads
        posted = Posted(channel_id, parent_id=channel_id if threads else None)
        first, second = [await people.get(tx, player.user_id or 0) for player in seated]
        table = Table(
            *(0, guild_id, seated, terms, cup, Match(terms.rules), posted, now, now),
            clock=new_clock(terms.pace, terms.rules.length),
            preferences=(first[0], second[0]),
            vacations=(first[1], second[1]),
        )
        table, actions = play_on(table._replace(id=await matches.add(tx, table)), None)
        return await self._save(tx, timing.start_turn(table, self._uptime.now()), actions)

    async def act(self, table: Table, person: Person, kind: Kind, value: int = 0) -> Table:
        """Any action but a move."""
        seat = seat_at(table, person.user_id)
        action = next_roll(table, seat) if kind is Kind.ROLL else Action(seat, kind, value=value)
        return await self.apply(table, action, person)

    async def move(self, table: Table, person: Person, text: str) -> Table:
        """A typed move is the whole play, whatever has been tapped so far."""
        game = table.match.game
        play = parse_play(text, game.position, _dice_of(table, person))
        return await self.apply(table, Action(game.on_roll, Kind.MOVE, steps=play.steps), person)

    async def tap(self, table: Table, person: Person, step: Step) -> Table:
        taps = (*table.taps, step)
        draft(table.match.game.position, _dice_of(table, person), taps)
        return await self.store(table._replace(taps=taps), [], person, rearm=False)

    async def undo(self, table: Table, person: Person) -> Table:
        _dice_of(table, person)
        return await self.store(table._replace(taps=table.taps[:-1]), [], person, rearm=False)

    async def confirm(self, table: Table, person: Person) -> Table:
        game = table.match.game
        move = draft(game.position, _dice_of(table, person), table.taps)
        if move.choices:
            raise Refusal("You still have a die to play.")
        return await self.apply(table, Action(game.on_roll, Kind.MOVE, steps=move.steps), person)

    async def switch_race(self, table: Table, person: Person) -> Table:
        """Turn automatic bearing off on or off, for the rest of this game."""
        seat = seat_at(table, person.user_id)
        if table.match.game.position.has_contact:
            raise Refusal("Automatic bearing off is for when no checker can be hit any more.")
        first, second = table.auto_race
        auto_race = (first, not second) if seat else (not first, second)
        return await self.apply(table._replace(auto_race=auto_race), None, person)

    async def apply(
        self,
        table: Table,
        action: Action | None,
        by: Person | None = None,
        *,
        also: Also | None = None,
    ) -> Table:
        """Play an action and what follows from it, and save the next revision."""
        after, actions = play_on(table, action)
        if after.turn > table.turn:
            after = timing.next_turn(table, after, self._uptime.now())
        return await self.store(after, actions, by, rearm=after.clock is not table.clock, also=also)

    async def store(
        self,
        table: Table,
        actions: list[Action],
        by: Person | None = None,
        *,
        rearm: bool = True,
        also: Also | None = None,
    ) -> Table:
        renamed = by is not None and _new_name(table, by)
        try:
            if not (renamed or also or table.match.outcome):
                async with self._db.batch() as batch:
                    return await self._save(batch, table, actions, rearm=rearm)
            async with self._db.transaction() as tx:
                if also:
                    await also(tx)
                if by and renamed:
                    table = await _rename(tx, table, by)
                return await self._conclude(tx, await self._save(tx, table, actions, rearm=rearm))
        except Conflict:
            raise Stale from None

    async def retime(self, table: Table) -> Table:
        """Save a change to the clock or to where the board is. Posted buttons stay good."""
        async with self._db.transaction() as tx:
            await matches.set_clock(tx, table)
            await matches.set_posted(tx, table.id, table.posted)
            await _rearm(tx, table)
        return table

    async def mark_posted(self, table: Table, posted: Posted) -> Table:
        """No clock runs against a player who has no board: their turn starts when it arrives."""
        if table.computer_to_act:
            posted = posted._replace(revision=-1)  # So that the next start picks the match up.
        table, clock = table._replace(posted=posted), table.clock
        boardless = posted.adrift or posted.turn < table.turn
        if boardless and clock.left is not None:
            return await self.retime(table._replace(clock=replace(clock, left=None)))
        if not boardless and clock.left is None and table.terms.pace is not Pace.NONE:
            return await self.retime(timing.start_turn(table, self._uptime.now()))
        async with self._db.batch() as batch:
            await matches.set_posted(batch, table.id, posted)
        return table

    async def _save(
        self, tx: Writer, table: Table, actions: list[Action], *, rearm: bool = True
    ) -> Table:
        table = table._replace(revision=table.revision + 1, updated_at=self._uptime.wall())
        await matches.save(tx, table, actions)
        if rearm:
            await _rearm(tx, table)
        return table

    async def _conclude(self, tx: Transaction, table: Table) -> Table:
        """If the match has ended, rate it and tell its tournament."""
        outcome = table.match.outcome
        if outcome and outcome.winner is not None and outcome.played and table.terms.rated:
            table = table._replace(ratings=await results.record(tx, table, outcome.winner))
        binding = outcome and table.terms.rules.binding
        if binding and (tournament_id := await tournaments.of_match(tx, table.id)):
            await tournaments.touch(tx, tournament_id, self._uptime.now())
        return table


async def _rearm(tx: Writer, table: Table) -> None:
    if table.match.outcome:
        await timers.clear(tx, Timer.MATCH, table.id)
    else:
        await timers.put(tx, Timer.MATCH, table.id, timing.next_look(table))


def _new_name(table: Table, person: Person) -> bool:
    seat = table.seat_of(person.user_id)
    return seat is not None and table.players[seat][2:] != (person.name, person.username)


async def _rename(tx: Transaction, table: Table, person: Person) -> Table:
    player = await players.enrol(tx, person)
    first, second = (player if known.id == player.id else known for known in table.players)
    return table._replace(players=(first, second))

"""The one route by which a match changes: check the person, ask the engine, save."""

from dataclasses import replace

from bot.services.common import Now
from bot.services.turn import next_roll, play_on
from bot.store import matches, players, results
from bot.store.database import Database, Transaction
from bot.store.values import Person, Player, Posted, Table, Terms
from engine import parse_play
from engine.actions import Action, Kind
from engine.dice import Cup
from engine.game import Phase, expect
from engine.match import Match
from engine.refusals import Refusal

MAX_CHOICES = 25


class Stale(Refusal):
    def __init__(self) -> None:
        super().__init__("The match had already moved on, so that did nothing.")


def seat_at(table: Table, user_id: int) -> int:
    seat = table.seat_of(user_id)
    if seat is None:
        raise Refusal("That is someone else's match. Start your own with `/challenge`.")
    return seat


class Matches:
    def __init__(self, db: Database, now: Now) -> None:
        self._db, self._now = db, now

    async def get(self, match_id: int) -> Table | None:
        return await matches.get(self._db.reader, match_id)

    async def live_of(self, person: Person) -> list[Table]:
        return await matches.live_of(self._db.reader, person.guild_id, person.user_id)

    async def unshown(self) -> list[int]:
        return await matches.unshown(self._db.reader)

    async def meant_by(self, person: Person, channel_id: int, *, watching: bool) -> list[Table]:
        """The matches that a command could mean: one when it is obvious.

        Matches in this channel come before others, and then those that wait on the person.
        Someone only `watching` may mean a match that they do not play in.
        """
        own = await self.live_of(person)
        tables = [table for table in own if table.posted.channel_id == channel_id]
        if watching and not tables:
            tables = await matches.live_in(self._db.reader, channel_id, MAX_CHOICES)
        tables = tables or own
        return [table for table in tables if table.waits_on(person.user_id)] or tables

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
        now = self._now()
        match = Match(terms.rules)
        table = Table(0, guild_id, seated, terms, cup, match, Posted(channel_id), now, now)
        table = replace(table, id=await matches.add(tx, table))
        return await self._save(tx, *play_on(table, None))

    async def act(self, table: Table, person: Person, kind: Kind, value: int = 0) -> Table:
        """Any action but a move."""
        seat = seat_at(table, person.user_id)
        action = next_roll(table, seat) if kind is Kind.ROLL else Action(seat, kind, value=value)
        return await self._apply(table, action, person)

    async def move(self, table: Table, person: Person, text: str) -> Table:
        seat, game = seat_at(table, person.user_id), table.match.game
        expect(game, seat, Phase.MOVE)
        assert game.dice is not None
        steps = parse_play(text, game.position, game.dice).steps
        return await self._apply(table, Action(seat, Kind.MOVE, steps=steps), person)

    async def mark_posted(self, match_id: int, posted: Posted) -> None:
        async with self._db.transaction() as tx:
            await matches.set_posted(tx, match_id, posted)

    async def _apply(self, table: Table, action: Action, person: Person) -> Table:
        table, actions = play_on(table, action)
        async with self._db.transaction() as tx:
            return await self._save(tx, await _renamed(tx, table, person), actions)

    async def _save(self, tx: Transaction, table: Table, actions: list[Action]) -> Table:
        table = replace(table, revision=table.revision + 1, updated_at=self._now())
        if not await matches.save(tx, table, actions):
            raise Stale
        outcome = table.match.outcome
        if outcome and outcome.winner is not None and outcome.played and table.terms.rated:
            table = replace(table, ratings=await results.record(tx, table, outcome.winner))
        return table


async def _renamed(tx: Transaction, table: Table, person: Person) -> Table:
    """The table with the name that this person goes by today."""
    seat = seat_at(table, person.user_id)
    known = table.players[seat]
    if (known.name, known.username) == (person.name, person.username):
        return table
    player, other = await players.enrol(tx, person), table.players[1 - seat]
    return replace(table, players=(other, player) if seat else (player, other))

"""What a table does by itself: it starts each game, scores it, and closes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.chouette import store
from bot.chouette.values import TABLE_TIMER, CardDone, CardDue, Closing, Stage, Table
from bot.core import outbox, timers
from bot.core.play_time import PlayTime
from bot.core.scheduler import Scheduler
from bot.core.storage.database import Database, Transaction
from bot.matches.store import boards
from bot.matches.turns import Turns
from bot.matches.values import StoredMatch
from engine.club.evening import BREAK_SECONDS, Evening
from engine.play.chouette import Chouette
from engine.play.dice import Cup
from engine.play.game import Ending

MAX_GAMES = 200


class Evenings:
    """Each game's seal is on its card before its salt is known. The first game's salt is the id of
    the press that starts it, and a later game's is the id of its card."""

    def __init__(
        self, db: Database, play_time: PlayTime, scheduler: Scheduler, turns: Turns
    ) -> None:
        self.on_change: list[Callable[[Table], None]] = []
        """Each is told of every change once it is saved. None may wait or raise."""
        self._db, self._play_time, self._turns = db, play_time, turns
        scheduler.handle(TABLE_TIMER, self._look_at)

    async def save(self, tx: Transaction, table: Table) -> Table:
        """With its card and its host brought into line. It closes if no person stays."""
        if not table.people and table.stage in (Stage.GATHERING, Stage.BREAK):
            return await self.close(tx, table, Closing.TOO_FEW)
        if table.people and table.players[table.host] not in table.people:
            table = replace(table, host=table.people[0].id)
        table = replace(table, revision=table.revision + 1)
        await store.put(tx, table)
        await outbox.add(tx, table.guild_id, table.channel_id, CardDue(table.id, table.revision))
        tx.after_commit += [partial(hear, table) for hear in self.on_change]
        return table

    async def begin(self, tx: Transaction, table: Table, order: Sequence[int], salt: int) -> Table:
        """Only the first game may open a thread. The rest follow it there."""
        stored = await self._turns.start(
            tx,
            [table.players[each] for each in order],
            table.terms,
            Cup(await store.take_secret(tx, table), salt),
            table.guild_id,
            table.channel_id,
            False if table.games else None,
            chouette=None if table.is_doubles else Chouette.of(table.terms.rules, len(order)),
        )
        await timers.clear(tx, TABLE_TIMER, table.id)
        table = await store.add_game(tx, table, stored.id)
        if table.is_doubles:
            table = replace(table, stage=Stage.CLOSED, closing=Closing.DOUBLES_BEGUN)
        else:
            table = replace(table, stage=Stage.PLAYING, evening=Evening(tuple(order)))
        return await self.save(tx, table)

    async def game_ended(self, tx: Transaction, stored: StoredMatch) -> None:
        game = stored.chouette
        if not (game and game.outcome and (table := await store.of_match(tx, stored.id))):
            return
        board = (await boards.of_matches(tx, [stored.id]))[stored.id]
        table = replace(await self._without_card(tx, table), channel_id=board.channel_id)
        if game.outcome.ending is Ending.ABANDONED:
            await self.close(tx, table, Closing.ABANDONED)
            return
        table = await store.score_game(tx, table, game.points)
        if why := table.closing or (Closing.SHEET_FULL if len(table.games) >= MAX_GAMES else None):
            await self.close(tx, table, why)
        else:
            await self._begin_break(tx, replace(table, evening=table.evening.after(game)))

    async def _begin_break(self, tx: Transaction, table: Table) -> None:
        """Its timer is set once its card is up."""
        table = await store.with_new_dice(tx, table)
        due_at = self._play_time.now() + BREAK_SECONDS
        await self.save(tx, replace(table, stage=Stage.BREAK, due_at=due_at))

    async def _without_card(self, tx: Transaction, table: Table) -> Table:
        if table.message_id:
            game = len(table.games) if table.stage is Stage.PLAYING else None
            done = CardDone(table.id, table.channel_id, table.message_id, game, table.seal)
            await outbox.add(tx, table.guild_id, table.channel_id, done)
        return replace(table, message_id=None)

    async def card_posted(self, shown: Table, tx: Transaction, message_id: int | None) -> None:
        """`shown` is the table as the card has it. With no `message_id`, Discord refused that."""
        if not (table := await store.get(tx, shown.id)) or shown.stage is Stage.CLOSED:
            return
        has_last_card = table.stage is Stage.CLOSED and table.games and not table.is_doubles
        if table.seal != shown.seal or has_last_card:
            # The table moved on while the card was on its way.
            await self._without_card(tx, replace(shown, message_id=message_id))
        elif message_id:
            await store.put(
                tx, replace(table, message_id=message_id, salt=table.salt or message_id)
            )
            if table.stage is Stage.BREAK:
                await timers.put(tx, TABLE_TIMER, table.id, table.due_at)
            if table.revision != shown.revision:
                due = CardDue(table.id, table.revision)
                await outbox.add(tx, table.guild_id, table.channel_id, due)
        elif table.stage in (Stage.GATHERING, Stage.BREAK):
            await self.close(tx, table, Closing.CANNOT_POST)

    async def _look_at(self, table_id: int) -> None:
        async with self._db.transaction() as tx:
            await timers.clear(tx, TABLE_TIMER, table_id)
            if not (table := await store.get(tx, table_id)):
                return
            if table.stage is Stage.GATHERING:
                await self.close(tx, table, Closing.EXPIRED)
            elif table.stage is not Stage.BREAK or not table.salt:
                return
            elif table.evening.can_play:
                await self.begin(tx, table, table.evening.order, table.salt)
            else:
                await self.close(tx, table, Closing.TOO_FEW)

    async def close(self, tx: Transaction, table: Table, why: Closing) -> Table:
        """A table that has played gets a last card, with its sheet."""
        await timers.clear(tx, TABLE_TIMER, table.id)
        await store.take_secret(tx, table)
        if table.games:
            table = await self._without_card(tx, table)
        return await self.save(
            tx, replace(table, stage=Stage.CLOSED, closing=why, evening=Evening())
        )

    async def after_restore(self, tx: Transaction) -> None:
        """One that is gathering closes, as a challenge does. A game in play is a match."""
        for table in await store.with_a_secret(tx):
            if table.stage is Stage.GATHERING:
                await self.close(tx, table, Closing.RESTORED)
            else:
                # The old card stays, since its game may have been played after the backup.
                await self._begin_break(tx, replace(table, message_id=None))

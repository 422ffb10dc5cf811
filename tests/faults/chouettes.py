"""People who open tables, come and go, and play chouettes, and take them up again after a kill."""

import asyncio

from engine.play.chouette import FEWEST, MOST
from tests.faults.sheets import Sheets
from tests.faults.witness import eventually

GIVING_UP, COMING_OR_GOING, ADVISING = 0.06, 0.15, 0.5
GAMES_AT_A_TABLE = 3


class Chouettes:
    def __init__(self, crowd):
        self.crowd, self.discord, self.rng = crowd, crowd.discord, crowd.rng
        self.sheets = Sheets(crowd.witness)
        self.channel, self.members = crowd.gather(7)

    async def play(self):
        while True:
            if not (table := self._table()):
                pace = self.rng.choice(["relaxed", "friendly"])
                await self.discord.slash(self.members[0], self.channel, "chouette", pace=pace)
            elif boards := self.crowd.live(self.members):
                await self._in_a_game(table, boards[0])
            elif not self._card(table):
                await asyncio.sleep(0.02)
            elif table.stage == "gathering" and len(table.staying) >= self.rng.randint(
                FEWEST, MOST
            ):
                await self.discord.click(table.host, self._card(table), f"table-start:{table.id}")
            elif table.stage == "gathering":
                await self._come_or_go(table)
            else:
                await self._between_games(table)

    def _table(self):
        return next((table for table in self.sheets.tables() if table.stage != "closed"), None)

    def _card(self, table):
        return self.discord.backend.messages.get(table.channel, {}).get(table.card)

    async def _in_a_game(self, table, board):
        if self._card(table) and self.rng.random() < COMING_OR_GOING:
            await self._come_or_go(table)
        if self._card(table) and len(table.games) >= GAMES_AT_A_TABLE and not table.closing:
            await self.discord.click(table.host, self._card(table), f"table-close:{table.id}:1")
        game = self.sheets.game(board.match)
        # To suggest the same play again would change no board.
        advisers = [user for user in game.advisers if user not in game.suggesters]
        if advisers and board.rolled and game.state.turn and self.rng.random() < ADVISING:
            await self.crowd.type_a_play(self.rng.choice(advisers), board.message.channel_id)
            await self.crowd.moved_on(board)
        else:
            await self.crowd.act(board, giving_up=GIVING_UP)

    async def _between_games(self, table):
        if table.stage == "break":
            await self._come_or_go(table)

        def has_moved_on():
            now = self._table()
            return not now or now.stage != table.stage or self.crowd.live(self.members)

        await eventually(has_moved_on, "a chouette's next game")

    async def _come_or_go(self, table):
        """One of those who are not at the table joins, or one who is there leaves."""
        leaves = len(table.staying) > self.rng.randrange(FEWEST, MOST)
        user = self.rng.choice([each for each in self.members if (each in table.staying) == leaves])
        verb = "table-leave" if leaves else "table-join"
        self.sheets.note_asking(table, user)
        answer = await self.discord.click(user, self._card(table), f"{verb}:{table.id}")
        if answer.kind == "deferred_update":
            self.sheets.note_agreed(table, user, stays=not leaves)

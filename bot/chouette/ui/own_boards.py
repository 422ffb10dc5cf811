"""Private boards follow their players from one game of a table to the next."""

from dataclasses import dataclass

from bot.chouette.values import Table
from bot.core.tasks import Tasks
from bot.matches.ui.publisher import Publisher


@dataclass
class OwnBoards:
    publisher: Publisher
    tasks: Tasks

    def hear(self, table: Table) -> None:
        if table.in_play and table.games[1:]:
            self.tasks.start(self._carry_over(table))

    async def _carry_over(self, table: Table) -> None:
        finished, begun = (game.match_id for game in table.games[-2:])
        users = [table.players[each].user_id or 0 for each in table.evening.order]
        await self.publisher.published(begun)  # So that they are below the channel's board.
        self.publisher.private.carry_over(finished, begun, users)

"""What a server's next daily puzzle must be."""

from typing import NamedTuple

from bot.admin.offered import offered_game
from bot.admin.store import servers
from bot.coach import Judged
from bot.core.languages import Languages
from bot.core.storage.database import Sql
from bot.study.puzzles.choosing import adds_variety, next_game
from bot.study.puzzles.store import puzzles
from engine.language import speaking


class Upcoming(NamedTuple):
    game: str
    recent: list[Judged]
    """The server's daily puzzles that are still kept, the latest last."""

    def allows(self, judged: Judged) -> bool:
        """For a position from the server's own matches."""
        return judged.snapshot.position.variant == self.game and adds_variety(judged, self.recent)


async def upcoming(sql: Sql, languages: Languages, guild_id: int) -> Upcoming:
    """In the game that set-up shows for the server, whatever the language of whoever is asking."""
    server, recent = await servers.get(sql, guild_id), await puzzles.dailies(sql, guild_id)
    with speaking(languages.of_server(guild_id)):
        return Upcoming(next_game(offered_game(server), recent), recent)

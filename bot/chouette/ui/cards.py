"""Keeps each table's card current, through the outbox, so that no edit can overtake another."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from bot.chat.post import Post
from bot.chat.sending.channels import Channels
from bot.chat.sending.sender import Outgoing, Sender
from bot.chouette.evenings import Evenings
from bot.chouette.seating import Seating
from bot.chouette.ui import posts
from bot.chouette.values import CardDone, CardDue, Stage, Table
from bot.core.languages import Languages
from bot.core.play_time import PlayTime
from bot.matches.ui.publisher import Publisher
from engine.language import speaking


@dataclass
class Cards:
    seating: Seating
    evenings: Evenings
    publisher: Publisher
    play_time: PlayTime
    languages: Languages
    channels: Channels
    sender: Sender

    def __post_init__(self) -> None:
        self.sender.word(CardDue, self._due)
        self.sender.word(CardDone, self._done)

    async def _due(self, facts: CardDue) -> Outgoing | None:
        table = await self.seating.get(facts.table_id)
        if not table or table.revision != facts.revision:
            return None
        word = partial(posts.card, table, self.play_time, await self._thread_of(table))
        if table.message_id:
            with speaking(self.languages.of_server(table.guild_id)):
                if await self.channels.reword(table.channel_id, table.message_id, word):
                    return None
        if table.stage is Stage.CLOSED and not table.games:
            return None
        if table.games:  # The sheet goes below the result.
            await self.publisher.published(table.games[-1].match_id)

        async def post(_: Sequence[int]) -> Post:
            return word()

        return Outgoing(post, on_done=partial(self.evenings.card_posted, table))

    async def _thread_of(self, table: Table) -> int | None:
        found = table.games and await self.publisher.matches.with_board(table.games[-1].match_id)
        return found[1].channel_id if found and found[1].channel_id != table.channel_id else None

    async def _done(self, facts: CardDone) -> None:
        if not facts.game:
            await self.channels.delete(facts.channel_id, facts.message_id)
        elif table := await self.seating.get(facts.table_id):
            with speaking(self.languages.of_server(table.guild_id)):
                post = posts.old_card(facts, table)
            await self.channels.edit(facts.channel_id, facts.message_id, post)

"""Words a tournament's own messages for the outbox: its live one, its pairings and its end."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial

from bot.chat import words
from bot.chat.page import PageButtons
from bot.chat.post import Post
from bot.chat.sending.channels import Channels
from bot.chat.sending.failures import FAILURES
from bot.chat.sending.sender import RETRY_SECONDS, Outgoing, Sender
from bot.competitions import store
from bot.competitions.tournaments.calling import Calling, set_message, still_called
from bot.competitions.tournaments.running import Tournaments
from bot.competitions.tournaments.store import tournaments
from bot.competitions.tournaments.ui.posts import (
    champion_post,
    matches_announced,
    tournament_post,
    undeliverable,
)
from bot.competitions.tournaments.values import (
    TOURNAMENT_TIMER,
    CalledPairings,
    ChannelLost,
    LiveMessage,
    Tournament,
    TournamentEnded,
)
from bot.competitions.values import Stage
from bot.core import timers
from bot.core.languages import Languages
from bot.core.storage.database import Transaction
from bot.members.values import Player
from engine.language import speaking

EVENT_LASTS = timedelta(hours=3)  # Discord wants an end for an event outside a voice channel.


def _outgoing(
    post: Callable[[Sequence[int]], Post], notify: Iterable[Player | None] = ()
) -> Outgoing:
    async def worded(ping: Sequence[int]) -> Post:
        return post(ping)

    return Outgoing(worded, [player.user_id for player in notify if player and player.user_id])


class TournamentPublisher:
    def __init__(
        self,
        events: Tournaments,
        calling: Calling,
        languages: Languages,
        channels: Channels,
        sender: Sender,
        web: PageButtons,
    ) -> None:
        self._events, self._db, self._play_time = events, events.db, events.play_time
        self._calling, self._languages, self._channels = calling, languages, channels
        self._web = web
        self._shown: dict[int, tuple[object, ...]] = {}
        sender.word(LiveMessage, self._live_message)
        sender.word(CalledPairings, self._pairings)
        sender.word(TournamentEnded, self._ended)
        sender.word(ChannelLost, self._channel_lost)

    async def _live_message(self, facts: LiveMessage) -> Outgoing | None:
        """Nothing is left to send if the message that is there could be edited."""
        tournament = await tournaments.get(self._db.reader, facts.number)
        if not tournament or tournament.channel_id != facts.channel_id:
            return None
        await self._keep_event(tournament)
        try:
            if await self._edited(tournament):
                return None
        except FAILURES:
            # Tried again from the back of the queue, so that it holds up no pairing.
            async with self._db.transaction() as tx:
                again = self._play_time.now() + RETRY_SECONDS
                await timers.put_by(tx, TOURNAMENT_TIMER, tournament.id, again)
            return None
        outgoing = _outgoing(lambda ping: tournament_post(tournament, self._web))
        return replace(outgoing, on_done=partial(self._record_message, facts))

    async def _edited(self, tournament: Tournament) -> bool:
        if not (message_id := tournament.message_id):
            return False
        language = self._languages.of_server(tournament.guild_id)
        progress = tournament.revision, len(tournament.decided), len(tournament.opened)
        shown = message_id, language, *progress
        if self._shown.get(tournament.id) != shown:
            word = partial(tournament_post, tournament, self._web)
            with speaking(language):
                if not await self._channels.reword(tournament.channel_id, message_id, word):
                    return False
        self._shown[tournament.id] = shown
        if tournament.is_over:
            del self._shown[tournament.id]
        return True

    async def _record_message(
        self, facts: LiveMessage | CalledPairings, tx: Transaction, message_id: int | None
    ) -> None:
        """Unless someone has moved the tournament meanwhile."""
        latest = await tournaments.get(tx, facts.number)
        if latest and latest.channel_id == facts.channel_id:
            await set_message(tx, latest, message_id)

    async def _keep_event(self, tournament: Tournament) -> None:
        """Discord's scheduled event follows the start, unless that is cancelled or comes early."""
        event_id, made_for = tournament.event_id, tournament.event_for
        wanted = tournament.plan.starts_at
        early = tournament.started and (wanted or 0) > self._play_time.wall()
        if early or tournament.stage is Stage.CANCELLED:
            wanted = None
        if wanted == made_for:
            return
        if event_id:
            await self._channels.delete_event(tournament.guild_id, event_id)
        event_id = None
        if wanted and wanted > self._play_time.wall():
            start = datetime.fromtimestamp(wanted, UTC)
            where = words.link(tournament.guild_id, tournament.channel_id)
            event_id = await self._channels.create_event(
                tournament.guild_id, tournament.name, start, start + EVENT_LASTS, where
            )
        async with self._db.transaction() as tx:
            await store.change(tx, tournament, event_id=event_id, event_for=wanted)

    async def _pairings(self, called: CalledPairings) -> Outgoing | None:
        async def seated() -> tuple[Tournament | None, list[Player]]:
            found = await tournaments.get(self._db.reader, called.number)
            if found is None:
                return None, []
            return found, [found.entrants[s] for p in still_called(found, called) for s in p.seeds]

        async def done(tx: Transaction, message_id: int | None) -> None:
            if message_id:
                await self._calling.posted(tx, called, message_id)
            else:
                await self._record_message(called, tx, None)

        before, players = await seated()
        if before:
            await asyncio.gather(*(self._drop_if_unable(before, each) for each in players))
        tournament, players = await seated()
        if not (tournament and players):
            return None
        post = partial(matches_announced, tournament, still_called(tournament, called))
        # No match opens without its post, so no DM may say that one has.
        notify = players if self._channels.may_post(called.channel_id) else []
        return replace(_outgoing(post, notify), on_done=done)

    async def _drop_if_unable(self, tournament: Tournament, player: Player) -> None:
        has_left = await self._channels.has_left(tournament.guild_id, player.user_id)
        await self._events.drop_if_unable(tournament, player, has_left=has_left)

    async def _ended(self, facts: TournamentEnded) -> Outgoing | None:
        found = await tournaments.get(self._db.reader, facts.number)
        if found and found.stage is Stage.FINISHED and found.plan.ended_at == facts.ended_at:
            return _outgoing(partial(champion_post, found, self._web), [found.champion])
        return None

    async def _channel_lost(self, facts: ChannelLost) -> Outgoing | None:
        found = await tournaments.get(self._db.reader, facts.number)
        return _outgoing(lambda ping: Post(undeliverable(found))) if found else None

"""Runs a tournament in its channel: opens matches, keeps its picture current, names the winner."""

import asyncio
import logging
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import compress
from zlib import crc32

from bot.chat import words
from bot.chat.channels import Channels
from bot.chat.failures import AUTOMOD, FAILURES, code, describe, signed_out, will_pass
from bot.competitions.tournaments.calling import Calling, to_announce
from bot.competitions.tournaments.director import Director, to_stop
from bot.competitions.tournaments.starting import UNDER_WAY
from bot.competitions.tournaments.ui.news import news_posts
from bot.competitions.tournaments.ui.posts import (
    champion_post,
    matches_announced,
    tournament_post,
    undeliverable,
)
from bot.competitions.tournaments.values import TOURNAMENT_TIMER, News, NewsKind, Stage, Tournament
from bot.core.outbox import Pings
from bot.core.services import Services
from bot.matches.ui.posts.challenge import short_seal
from bot.members.member_settings import MemberSettings
from bot.members.ui.direct_messages import DirectMessages
from bot.members.values import Player
from engine.club.tournament import Pairing
from engine.language import language, speaking, tr

log = logging.getLogger(__name__)

RETRY_SECONDS = 20
EVENT_LASTS = timedelta(hours=3)  # Discord wants an end for an event outside a voice channel.
ANNOUNCED_AT_ONCE = 8  # A channel takes about one message a second, and each board needs one too.


def _nameless(tournament: Tournament) -> Tournament:
    """Without the words that users chose, which are all that AutoMod can object to."""
    entrants = enumerate(tournament.entrants, 1)
    return replace(
        tournament,
        name=tr("Tournament"),
        organiser=tournament.organiser._replace(name=tr("Organiser")),
        entrants=tuple(
            # Translators: stands for a player's name. The first seed is the highest rated.
            player._replace(name=tr("Seed {seed}", seed=seed))
            for seed, player in entrants
        ),
    )


class TournamentPublisher:
    def __init__(self, services: Services) -> None:
        self._services, self._director = services, services[Director]
        self._channels, self._direct = services[Channels], services[DirectMessages]
        self._shown: dict[int, tuple[int | None, int, int, str]] = {}

    async def run(self, tournament_id: int) -> None:
        """The handler of a tournament's timer, which every change to it sets."""
        tournament = await self._director.advance(tournament_id)
        if tournament is None:
            return
        for number in to_stop(tournament):
            await self._director.stop(tournament, number)
        await self._director.end_vacations(tournament)
        languages = self._services.languages
        try:
            with speaking(languages.of_server(tournament.guild_id)):
                await self._announce_or_omit_names(tournament)
        except FAILURES as error:
            log.warning("Tournament %d could not post (%s)", tournament.id, describe(error))
            if signed_out(error):
                raise  # The timer stays, for when the host has put the token right.
            if will_pass(error):
                await self._services.scheduler.later(TOURNAMENT_TIMER, tournament.id, RETRY_SECONDS)
                return
            await self._director.set_message(tournament, None)
            if tournament.message_id and (organiser_id := tournament.organiser.user_id):
                with speaking(languages.of_person(organiser_id)):
                    await self._direct.send(organiser_id, undeliverable(tournament))
        await self._director.rest(tournament)

    async def _announce_or_omit_names(self, tournament: Tournament) -> None:
        try:
            await self._announce(tournament)
        except FAILURES as error:
            if code(error) != AUTOMOD:
                raise
            await self._announce(_nameless(tournament), nameless=True)

    async def _announce(self, tournament: Tournament, *, nameless: bool = False) -> None:
        for item in await self._director.untold(tournament):
            await self._tell(tournament, item, nameless)
        if tournament.message_id is None:
            tournament = await self._show(tournament)
        waiting = to_announce(tournament)
        for first in range(0, len(waiting), ANNOUNCED_AT_ONCE):
            await self._open(tournament, waiting[first : first + ANNOUNCED_AT_ONCE])
        await self._show(tournament)
        await self._keep_event(tournament)
        if tournament.stage is Stage.DECIDED:
            post = champion_post(tournament, await self._pinged(tournament.champion))
            # After a correction it ends a second time.
            nonce = f"c{tournament.id}:{tournament.plan.ended_at or 0:.0f}"
            await self._channels.send(tournament.channel_id, post, nonce)
            await self._director.crown(tournament.id)

    async def _tell(self, tournament: Tournament, item: News, nameless: bool) -> None:
        if nameless:
            item = item._replace(players=[p._replace(name=tr("A player")) for p in item.players])
        everyone = item.kind is NewsKind.CHECK_IN
        ping = await self._pinged(*(tournament.entrants if everyone else item.players[:1]))
        for part, post in enumerate(news_posts(tournament, item, ping, self._services.play_time)):
            await self._channels.send(tournament.channel_id, post, f"news:{item.id}:{part}")
        await self._director.told(item)

    async def _show(self, tournament: Tournament) -> Tournament:
        """The one message that is kept current. A look at the time alone changes nothing in it."""
        post, channel_id = tournament_post(tournament), tournament.channel_id
        shown = (
            tournament.message_id,
            tournament.revision,
            len(tournament.decided) + len(tournament.opened),
            language(),
        )
        if self._shown.get(tournament.id) == shown:
            return tournament
        message_id = tournament.message_id
        if not (message_id and await self._channels.edit(channel_id, message_id, post)):
            nonce = f"t{tournament.id}:{tournament.revision}"
            message_id = await self._channels.send(channel_id, post, nonce)
            await self._director.set_message(tournament, message_id)
        self._shown[tournament.id] = message_id, *shown[1:]
        if tournament.stage not in UNDER_WAY:
            del self._shown[tournament.id]
        return replace(tournament, message_id=message_id)

    async def _keep_event(self, tournament: Tournament) -> None:
        """Discord's scheduled event follows the start, unless that is cancelled or comes early."""
        event_id, made_for = tournament.event
        wanted = tournament.plan.starts_at
        early = tournament.started and (wanted or 0) > self._services.play_time.wall()
        if early or tournament.stage is Stage.CANCELLED:
            wanted = None
        if wanted == made_for:
            return
        if event_id:
            await self._channels.delete_event(tournament.guild_id, event_id)
        event_id = None
        if wanted and wanted > self._services.play_time.wall():
            start = datetime.fromtimestamp(wanted, UTC)
            where = words.link(tournament.guild_id, tournament.channel_id)
            event_id = await self._channels.create_event(
                tournament.guild_id, tournament.name, start, start + EVENT_LASTS, where
            )
        await self._director.set_event(tournament.id, event_id, wanted)

    async def _pinged(self, *players: Player | None) -> list[int]:
        user_ids = [player.user_id for player in players if player and player.user_id]
        people = self._services[MemberSettings]
        return [one for one in user_ids if (await people.preferences(one)).pings is not Pings.NONE]

    async def _can_be_played(self, tournament: Tournament, pairing: Pairing) -> bool:
        """If not, whoever has left or been barred is withdrawn."""
        for player in (tournament.entrants[seed] for seed in pairing.seeds):
            barred = await self._director.is_barred(tournament, player)
            if barred or await self._channels.has_left(tournament.guild_id, player.user_id):
                await self._director.remove(
                    tournament.id, player, NewsKind.BARRED if barred else NewsKind.LEFT
                )
                return False
        return True

    async def _open(self, tournament: Tournament, pairings: list[Pairing]) -> None:
        playable = await asyncio.gather(*(self._can_be_played(tournament, p) for p in pairings))
        pairings = list(compress(pairings, playable))
        if not pairings:
            return
        seated = [tournament.entrants[seed] for pairing in pairings for seed in pairing.seeds]
        post = matches_announced(tournament, pairings, await self._pinged(*seated))
        # By their seals, since a pairing that is drawn again keeps its number.
        seals = "".join(short_seal(tournament.opened[p.number].secret) for p in pairings)
        nonce = f"p{tournament.id}:{crc32(seals.encode())}"
        salt = await self._channels.send(tournament.channel_id, post, nonce)
        for pairing in pairings:
            await self._services[Calling].announced(tournament.id, pairing, salt)

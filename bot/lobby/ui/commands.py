"""The front door, and the challenge on a member's own menu."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

import discord
from discord import app_commands

from bot.admin.offered import offered_game
from bot.chat.commands import Command
from bot.chat.page import PageButtons
from bot.chat.post import Post
from bot.chat.request import Request
from bot.competitions.values import LIVE, Listing
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.lobby.alerts import Alerts
from bot.lobby.ui.posts import MAX_TO_WATCH, Door, everything, front_door
from bot.lobby.ui.verbs import EVERYTHING, FRONT_DOOR, PLAY_THEM
from bot.matches.finding import Listed, Matches
from bot.matches.opponents.pairing import Asking
from bot.matches.ui.commands.challenge import (
    BotChallenged,
    ChallengeCommands,
    asking_of,
    chose_a_bot,
    opponent_id_of,
)

NEWEST = 10
"""How many of a server's matches are looked through for some to watch."""


@dataclass
class FrontDoor:
    matches: Matches
    challenging: ChallengeCommands
    alerts: Alerts
    play_time: PlayTime
    events: Sequence[Callable[[Person], Awaitable[list[Listing]]]]
    """Each lists one kind."""
    page: PageButtons

    @Command("Start here: see what waits on you, play, practise or learn")
    async def backgammon(self, request: Request) -> None:
        await request.reply.private(await self._door(request))

    @FRONT_DOOR.handler
    async def open(self, request: Request) -> None:
        await request.reply.panel(await self._door(request))

    async def _door(self, request: Request) -> Post:
        person, pairing, asking = request.person, self.challenging.pairing, asking_of(request)
        in_server = person.guild_id > 0
        door = Door(
            person,
            await self._game(person),
            await self.matches.listed_for(person),
            await self.challenging.challenges.open_to(person),
            await pairing.own(person),
            await pairing.waiting_for(asking),
            await self._to_watch(asking) if in_server else [],
            request.is_manager,
            await self._live_events(person) if in_server else [],
            self.page.to("home"),
        )
        return front_door(door, self.play_time)

    async def _live_events(self, person: Person) -> list[Listing]:
        found = [event for listed in self.events for event in await listed(person)]
        return [event for event in found if event.stage in LIVE]

    async def _game(self, person: Person) -> str:
        return offered_game(await self.challenging.servers.get(person.guild_id))

    async def _to_watch(self, asking: Asking) -> list[Listed]:
        """Other people's, with those on a live clock first."""
        found = [
            each
            for each in (await self.matches.in_server(asking.person.guild_id, 0, NEWEST)).items
            if each.view.seat_of(asking.person.user_id) is None and not each.board.undeliverable
            if asking.sees(each.board.parent_id or each.board.channel_id)
        ]
        return sorted(found, key=lambda each: not each.view.terms.pace.is_live)[:MAX_TO_WATCH]

    @EVERYTHING.handler
    async def more(self, request: Request) -> None:
        person, channel_id = request.person, request.channel_id
        on = await self.alerts.is_on(person.user_id, channel_id)
        game = await self._game(person)
        await request.reply.panel(everything(person, game, channel_id, alerts_on=on))

    @PLAY_THEM.handler
    async def play_them(self, request: Request, user_id: int) -> None:
        if chose_a_bot(request, user_id):
            raise BotChallenged
        await self.challenging.offer(request, user_id)

    @Command("Challenge to backgammon", in_menu=True, between_people=True)
    @app_commands.guild_only()
    async def challenge(self, request: Request, member: discord.Member | discord.User) -> None:
        await self.challenging.offer(request, opponent_id_of(request, member))

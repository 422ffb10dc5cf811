"""The front door, and the challenge on a member's own menu."""

from dataclasses import dataclass

import discord
from discord import app_commands

from bot.admin.offered import offered_terms
from bot.chat.commands import Command
from bot.chat.request import Request
from bot.core.play_time import PlayTime
from bot.lobby.ui.posts import front_door
from bot.lobby.ui.verbs import FRONT_DOOR, PLAY_ANYONE, PLAY_THEM
from bot.matches.finding import Matches
from bot.matches.ui.commands.challenge import (
    BotChallenged,
    ChallengeCommands,
    chose_a_bot,
    opponent_id_of,
)


@dataclass
class FrontDoor:
    matches: Matches
    challenging: ChallengeCommands
    play_time: PlayTime

    @Command("Start here: see what waits on you, play, practise or learn")
    async def backgammon(self, request: Request) -> None:
        await self._show(request)

    async def _show(self, request: Request) -> None:
        listed = await self.matches.listed_for(request.person)
        offers = await self.challenging.challenges.open_to(request.person)
        await request.reply.private(front_door(listed, offers, request.person, self.play_time))

    @FRONT_DOOR.handler
    async def open(self, request: Request) -> None:
        await self._show(request)

    @PLAY_ANYONE.handler
    async def play_anyone(self, request: Request) -> None:
        server = await self.challenging.servers.get(request.person.guild_id)
        await self.challenging.look(request, offered_terms(server))

    @PLAY_THEM.handler
    async def play_them(self, request: Request, user_id: int) -> None:
        if chose_a_bot(request, user_id):
            raise BotChallenged
        await self.challenging.offer(request, user_id)

    @Command("Challenge to backgammon", in_menu=True, between_people=True)
    @app_commands.guild_only()
    async def challenge(self, request: Request, member: discord.Member | discord.User) -> None:
        await self.challenging.offer(request, opponent_id_of(request, member))

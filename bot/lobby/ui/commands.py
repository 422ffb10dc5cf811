"""The front door, and the challenge on a member's own menu."""

from typing import Any, cast

import discord
from discord import app_commands

from bot.chat.clicks import on_click
from bot.chat.installs import BETWEEN_PEOPLE
from bot.chat.request import Commands, Request, served
from bot.lobby.ui.posts import front_door
from bot.lobby.waiting import Waiting
from bot.matches.ui.commands.challenge import BotChallenged, challenge_as_usual, opponent_id_of
from bot.practice.ui.commands.practice import practice_terms, start_practice


@app_commands.command(description="Start here: see what waits on you, play, practise or learn")
@served
async def backgammon(request: Request) -> None:
    person, services = request.person, request.services
    overview = await services[Waiting].on(person)
    await request.reply.private(front_door(overview, person, services.play_time))


@on_click("play-anyone")
async def play_anyone(request: Request) -> None:
    await challenge_as_usual(request, None)


@on_click("play-them")
async def play_them(request: Request, user_id: str) -> None:
    chosen = cast(dict[str, Any], request.interaction.data)["resolved"]["users"][user_id]
    if chosen.get("bot"):
        raise BotChallenged
    await challenge_as_usual(request, int(user_id))


@on_click("practise")
async def practise(request: Request) -> None:
    await start_practice(request, practice_terms())


@app_commands.context_menu(name="Challenge to backgammon", extras={BETWEEN_PEOPLE: True})
@app_commands.guild_only()
@served
async def challenge_member(request: Request, member: discord.Member | discord.User) -> None:
    await challenge_as_usual(request, opponent_id_of(request, member))


COMMANDS: Commands = [backgammon, challenge_member]

"""A player's settings and a server's."""

from typing import Literal

import discord
from discord import app_commands

from bot.commands.request import Commands, Request, served
from bot.commands.terms import (
    DESCRIPTIONS,
    Cube,
    Length,
    Opening,
    PaceName,
    changes_to_terms,
    given,
)
from bot.messages.diagram import THEMES
from bot.messages.settings import own_settings, server_settings
from bot.store.values import Pings


@app_commands.command(description="Choose your theme, pings and more, or see them")
@app_commands.describe(
    theme="How the board looks on your turn",
    direction="Which way your checkers travel. clockwise puts your home board on the left",
    pips="Show pip counts",
    auto_roll="Roll by itself when you have no cube decision",
    auto_forced="Play a move by itself when it is the only one",
    pings="Where to tell you that it is your turn",
    challenges="Who may challenge you",
    block="Refuse challenges from this person",
    unblock="Allow challenges from this person again",
)
@app_commands.choices(theme=[app_commands.Choice(name=name, value=name) for name in THEMES])
@served
async def settings(
    request: Request,
    theme: str | None = None,
    direction: Literal["counterclockwise", "clockwise"] | None = None,
    pips: bool | None = None,
    auto_roll: bool | None = None,
    auto_forced: bool | None = None,
    pings: Literal["channel", "dm", "none"] | None = None,
    challenges: Literal["anyone", "nobody"] | None = None,
    block: discord.User | None = None,
    unblock: discord.User | None = None,
) -> None:
    changes = given(
        theme=theme,
        mirrored=direction and direction == "clockwise",
        pips=pips,
        auto_roll=auto_roll,
        auto_forced=auto_forced,
        pings=pings and Pings(pings),
        challenges=challenges and challenges == "anyone",
    )
    people, user_id = request.services.people, request.person.user_id
    look = await people.choose(
        user_id, changes, block.id if block else None, unblock.id if unblock else None
    )
    await request.reply.private(own_settings(look, await people.blocked_by(user_id)))


@app_commands.command(description="Choose where and how this server plays, or see it")
@app_commands.describe(
    boards="Post boards in the channel, or in a thread for each match",
    allow="Add a channel to those where matches may start. With none listed, any will do",
    disallow="Take a channel off that list",
    **DESCRIPTIONS,
)
@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
@served
async def server(
    request: Request,
    boards: Literal["channel", "thread"] | None = None,
    allow: discord.TextChannel | None = None,
    disallow: discord.TextChannel | None = None,
    length: Length | None = None,
    rated: bool | None = None,
    cube: Cube | None = None,
    jacoby: bool | None = None,
    beavers: bool | None = None,
    opening: Opening | None = None,
    pace: PaceName | None = None,
) -> None:
    request.require_manager()
    chosen = await request.services.servers.choose(
        request.person.guild_id,
        changes_to_terms(
            cube, opening, pace, length=length, rated=rated, jacoby=jacoby, beavers=beavers
        ),
        threads=None if boards is None else boards == "thread",
        allow_id=allow.id if allow else None,
        disallow_id=disallow.id if disallow else None,
    )
    await request.reply.private(server_settings(chosen))


COMMANDS: Commands = [settings, server]

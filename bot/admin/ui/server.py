"""Where and how a server plays."""

from typing import Literal

import discord
from discord import app_commands

from bot.admin.servers import Servers, time_zones
from bot.admin.ui.terms import (
    DESCRIPTIONS,
    Cube,
    Length,
    Opening,
    PaceName,
    changes_to_terms,
    terms_in_full,
)
from bot.admin.values import ServerSettings
from bot.chat.request import Commands, Request, served
from bot.core.pages import MAX_CHOICES

PlayChannel = (
    discord.TextChannel | discord.ForumChannel | discord.VoiceChannel | discord.StageChannel
)


async def place_to_play(request: Request) -> ServerSettings:
    """The server's choices, or a Refusal if it allows no play here."""
    parent_id = getattr(request.interaction.channel, "parent_id", None)
    servers = request.services[Servers]
    return await servers.allowing_play(request.person.guild_id, request.channel_id, parent_id)


def server_settings(server: ServerSettings) -> str:
    channels = " ".join(f"<#{channel_id}>" for channel_id in server.channel_ids)
    return (
        "**This server's settings.** Change one with an option of `/server`.\n"
        f"Boards: {'a thread for each match' if server.threads else 'in the channel'}\n"
        f"Moves: {'a line for each' if server.keeps_lines else 'behind a button'}\n"
        f"Time zone: {server.time_zone or 'UTC'}\n"
        f"Matches may start in: {channels or 'any channel'}\n"
        f"Default: {terms_in_full(server.terms)}"
    )


@app_commands.command(description="Choose where and how this server plays, or see it")
@app_commands.describe(
    boards="Post boards in the channel, or in a thread for each match",
    moves="lines: each move leaves a line in the channel. button: a finished game has them",
    timezone="The time zone in which start times are typed, such as Europe/London",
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
    allow: PlayChannel | None = None,
    disallow: PlayChannel | None = None,
    length: Length | None = None,
    rated: bool | None = None,
    cube: Cube | None = None,
    jacoby: bool | None = None,
    beavers: bool | None = None,
    opening: Opening | None = None,
    pace: PaceName | None = None,
    moves: Literal["button", "lines"] | None = None,
    timezone: app_commands.Range[str, 1, 64] | None = None,
) -> None:
    request.require_manager()
    chosen = await request.services[Servers].choose(
        request.person.guild_id,
        changes_to_terms(
            cube, opening, pace, length=length, rated=rated, jacoby=jacoby, beavers=beavers
        ),
        threads=None if boards is None else boards == "thread",
        keeps_lines=None if moves is None else moves == "lines",
        time_zone=timezone,
        allow_id=allow.id if allow else None,
        disallow_id=disallow.id if disallow else None,
    )
    await request.reply.private(server_settings(chosen))


@server.autocomplete("timezone")
async def _time_zones(_: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=name, value=name) for name in time_zones(typed)[:MAX_CHOICES]]


COMMANDS: Commands = [server]

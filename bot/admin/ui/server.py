"""Where and how a server plays."""

from dataclasses import dataclass
from typing import Literal

import discord
from discord import app_commands

from bot.admin.servers import Servers
from bot.admin.term_words import terms_in_full
from bot.admin.time_zones import server_zones, suggested_zones
from bot.admin.ui.other_servers import other_servers_button
from bot.admin.ui.server_checks import check_role, what_is_lacking
from bot.admin.ui.terms import (
    DESCRIPTIONS,
    Cube,
    Length,
    Opening,
    PaceName,
    Variant,
    changes_to_terms,
)
from bot.admin.values import ServerSettings
from bot.chat.commands import Command, Suggestions, Typing
from bot.chat.options import FOLLOW_DISCORD, LANGUAGES, given, language_name
from bot.chat.permissions import needs_membership
from bot.chat.post import Post
from bot.chat.request import Request
from bot.core.languages import Languages
from engine.language import tr
from engine.refusals import Refusal

_CLEARED = {"results": "results_channel_id", "champion": "champion_role_id"}


class _PlayChannels(app_commands.Transformer):
    """discord.py's forums include media channels, a type that Discord's own schema of options
    lacks. Only the id is needed, so the channel need not be one that the bot knows."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        kind = discord.ChannelType
        return [kind.text, kind.news, kind.forum, kind.voice, kind.stage_voice]

    async def transform(self, _: discord.Interaction, value: object, /) -> object:
        return value


PlayChannel = app_commands.Transform[app_commands.AppCommandChannel, _PlayChannels]


async def allowing_play(servers: Servers, request: Request) -> ServerSettings:
    """The server's choices, or a Refusal if it allows no play here."""
    parent_id = getattr(request.interaction.channel, "parent_id", None)
    return await servers.allowing_play(request.person.guild_id, request.channel_id, parent_id)


def server_settings(server: ServerSettings, language: str) -> str:
    channels = " ".join(f"<#{channel_id}>" for channel_id in server.channel_ids)
    results, role = server.results_channel_id, server.champion_role_id
    lines = [
        tr("**This server's settings.** Change one with an option of `/server`."),
        tr("Language: {language}", language=language_name(language)),
        tr("Boards: a thread for each match") if server.threads else tr("Boards: in the channel"),
        tr("Moves: a line for each") if server.keeps_lines else tr("Moves: behind a button"),
        tr("Results channel: {channel}", channel=f"<#{results}>")
        if results
        else tr("Results channel: none"),
        tr("Champion's role: {role}", role=f"<@&{role}>") if role else tr("Champion's role: none"),
        tr("Time zone: {zone}", zone=server.time_zone or "UTC")
        if len(server_zones(server.time_zone)) == 1
        else tr(
            "Time zone: {zone}, which may not keep your clock's time. Give `timezone` your city.",
            zone=server.time_zone,
        ),
        tr("Matches may start in: {channels}", channels=channels)
        if channels
        else tr("Matches may start in: any channel"),
        tr("Default: {terms}", terms=terms_in_full(server.terms)),
    ]
    return "\n".join(lines)


@dataclass
class ServerCommand:
    _servers: Servers
    _languages: Languages

    async def _time_zones(self, typing: Typing) -> Suggestions:
        return ((name, name) for name in suggested_zones(typing.text))

    @Command("Choose where and how this server plays, or see it", suggest={"timezone": _time_zones})
    @app_commands.describe(
        boards="Post boards in the channel, or in a thread for each match",
        moves="lines: each move leaves a line in the channel. button: a finished game has them",
        results="A channel in which every result is posted",
        champion="A role for whoever holds the latest title",
        clear="Stop using the results channel, or the champion's role",
        timezone="The time zone in which start times are typed, such as Europe/London",
        allow="Add a channel to those where matches may start. With none listed, any will do",
        disallow="Take a channel off that list",
        language="The language of announcements. auto follows the server's own, in Discord",
        **DESCRIPTIONS,
    )
    @app_commands.choices(language=LANGUAGES)
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    async def server(
        self,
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
        results: discord.TextChannel | None = None,
        champion: discord.Role | None = None,
        clear: Literal["results", "champion"] | None = None,
        language: str | None = None,
        variant: Variant | None = None,
    ) -> None:
        request.require_manager()
        if (champion or results) and (absent := needs_membership(request.interaction)):
            raise Refusal(absent)
        if champion:
            check_role(champion, request.interaction.user)
        changes = {_CLEARED[clear]: None} if clear else {}
        changes |= given(
            threads=boards and boards == "thread",
            keeps_lines=moves and moves == "lines",
            time_zone=timezone,
            results_channel_id=results and results.id,
            champion_role_id=champion and champion.id,
        )
        chosen = await self._servers.choose(
            request.person.guild_id,
            changes_to_terms(
                cube,
                opening,
                pace,
                variant,
                length=length,
                rated=rated,
                jacoby=jacoby,
                beavers=beavers,
            ),
            by=request.person,
            language="" if language == FOLLOW_DISCORD else language,
            allow_id=allow.id if allow else None,
            disallow_id=disallow.id if disallow else None,
            **changes,
        )
        readers, guild_id = self._languages.servers, request.person.guild_id
        lines = [server_settings(chosen, readers.chosen(guild_id))]
        if lacking := what_is_lacking(request.interaction.client.get_guild(guild_id), chosen):
            lines += [
                *(f"⚠️ {each}" for each in lacking),
                tr("Then use `/server` again."),
            ]
        await request.reply.private(Post("\n".join(lines), [[other_servers_button()]]))

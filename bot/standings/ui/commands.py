"""Leaderboards, profiles and seasons."""

from typing import Literal

import discord
from discord import app_commands

from bot.chat import words
from bot.chat.clicks import on_click
from bot.chat.options import MAX_TITLE, Title
from bot.chat.post import Post, asking_first
from bot.chat.request import SERVERS_ONLY, Commands, Request, person_of, served, services_of
from bot.core.pages import MAX_CHOICES
from bot.members.ui.settings import preferences_of
from bot.standings.standings import Period, Standings
from bot.standings.store.standings import By
from bot.standings.ui.posts import leaderboard_post, profile_post, season_ended, season_started
from engine.refusals import Refusal

ByName = Literal["rating", "wins", "win-rate", "points", "streak", "pr"]
_BY = "What to rank by. streak is the longest run of wins"


async def _board(
    request: Request, by: str | None, period: str, season: str = "", number: int = 0
) -> Post:
    board = await request.services[Standings].leaderboard(
        request.person, By(by) if by else None, Period(period), number, season
    )
    return leaderboard_post(board, await preferences_of(request))


@app_commands.command(description="This server's best players")
@app_commands.describe(by=_BY, period="Which results count")
@app_commands.guild_only()
@served
async def leaderboard(
    request: Request,
    by: ByName = "rating",
    period: Literal["all-time", "season", "month", "week"] = "all-time",
) -> None:
    await request.reply.public(await _board(request, by, period))


@on_click("leaders")
async def turn_page(request: Request, by: str, period: str, season: str, number: str) -> None:
    await request.reply.panel(await _board(request, by, period, season, int(number)))


@app_commands.command(description="A player's rating over time, record and titles")
@app_commands.describe(member="Whose profile. The default is your own")
@app_commands.guild_only()
@served
async def profile(request: Request, member: discord.Member | None = None) -> None:
    if member and member.bot:
        raise Refusal("Bots have no profile: games against the computer are unrated.")
    caller = request.person
    found = await request.services[Standings].profile(
        person_of(member, caller.guild_id) if member else caller, caller
    )
    await request.reply.public(profile_post(found, caller.name, await preferences_of(request)))


season = app_commands.Group(
    name="season",
    description="This server's seasons",
    guild_only=True,
    allowed_contexts=SERVERS_ONLY,
)


@season.command(description="Start a season (managers)")
@app_commands.describe(
    name="What to call it",
    by="What wins it. points and rating count a long match for more. The default is wins",
)
@served
async def start(
    request: Request,
    name: Title | None = None,
    by: Literal["wins", "points", "rating", "win-rate"] = "wins",
) -> None:
    request.require_manager()
    begun = await request.services[Standings].start_season(
        request.person, name and words.plain(name, MAX_TITLE), By(by)
    )
    await request.reply.public(season_started(begun))


@season.command(description="End the season and announce its winners (managers)")
@served
async def end(request: Request) -> None:
    request.require_manager()
    running = await request.services[Standings].running_season(request.person.guild_id)
    name = words.safe(running.name, MAX_TITLE)
    text = f"End **{name}** and give its title? Its table is then final. This cannot be undone."
    await request.reply.private(asking_first(text, "end-season", running.id))


@on_click("end-season")
async def end_confirmed(request: Request, season_id: str) -> None:
    request.require_manager()
    ended = await request.services[Standings].end_season(request.person, int(season_id))
    await request.reply.panel("The season has ended.")
    await request.reply.public(season_ended(*ended))


@season.command(description="A season's standings, present or final")
@app_commands.describe(name="Which season. The default is the latest", by=_BY)
@served
async def standings(request: Request, name: str = "", by: ByName | None = None) -> None:
    await request.reply.public(await _board(request, by, Period.SEASON, name))


@standings.autocomplete("name")
async def _seasons(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    known = await services_of(interaction)[Standings].seasons(interaction.guild_id or 0)
    fitting = [one for one in known if typed.strip().casefold() in one.name.casefold()]
    return [app_commands.Choice(name=one.name, value=f"#{one.id}") for one in fitting[:MAX_CHOICES]]


COMMANDS: Commands = [leaderboard, profile, season]

"""Leaderboards, profiles and seasons."""

from typing import Literal

import discord
from discord import app_commands

from bot.admin.ui.terms import Variant
from bot.chat import words
from bot.chat.clicks import on_click
from bot.chat.options import MAX_TITLE, Title
from bot.chat.post import asking_first
from bot.chat.request import SERVERS_ONLY, Commands, Request, person_of, served, services_of
from bot.core.pages import MAX_CHOICES
from bot.members.ui.settings import preferences_of
from bot.standings.standings import Period, Standings
from bot.standings.store.standings import By
from bot.standings.ui.leaderboard import leaderboard_post
from bot.standings.ui.profile import profile_post
from bot.standings.ui.seasons import season_ended, season_started
from engine.language import folded, tr
from engine.refusals import Refusal
from engine.variants import STANDARD

ByName = Literal["rating", "wins", "win-rate", "points", "streak", "pr"]
_BY = "What to rank by. streak is the longest run of wins"
_VARIANT = "Which variant's ratings. The default is this server's"


async def _announce_board(
    request: Request, by: str | None, period: str, season: str, variant: str | None
) -> None:
    board = await request.services[Standings].leaderboard(
        request.person, By(by) if by else None, Period(period), 0, season, variant
    )
    with request.announcing():
        post = leaderboard_post(board, await preferences_of(request))
    await request.reply.public(post)


@app_commands.command(description="This server's best players")
@app_commands.describe(by=_BY, period="Which results count", variant=_VARIANT)
@app_commands.guild_only()
@served
async def leaderboard(
    request: Request,
    by: ByName = "rating",
    period: Literal["all-time", "season", "month", "week"] = "all-time",
    variant: Variant | None = None,
) -> None:
    await _announce_board(request, by, period, "", variant)


@on_click("ranking")
async def turn_page(
    request: Request, variant: str, by: str, period: str, season: str, number: str
) -> None:
    """An empty variant is the server's."""
    board = await request.services[Standings].leaderboard(
        request.person, By(by), Period(period), int(number), season, variant
    )
    await request.reply.panel(leaderboard_post(board, await preferences_of(request)))


@on_click("leaders")
async def turn_backgammon_page(request: Request, *which: str) -> None:
    """For posted buttons that name no variant."""
    await turn_page(request, STANDARD, *which)


@app_commands.command(description="A player's rating over time, record and titles")
@app_commands.describe(member="Whose profile. The default is your own", variant=_VARIANT)
@app_commands.guild_only()
@served
async def profile(
    request: Request, member: discord.Member | None = None, variant: Variant | None = None
) -> None:
    if member and member.bot:
        raise Refusal(tr("Bots have no profile: games against the computer are unrated."))
    caller = request.person
    found = await request.services[Standings].profile(
        person_of(member, caller.guild_id) if member else caller, caller, variant
    )
    with request.announcing():
        post = profile_post(found, caller.name, await preferences_of(request))
    await request.reply.public(post)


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
    variant="Which variant's results win it. The default is this server's",
)
@served
async def start(
    request: Request,
    name: Title | None = None,
    by: Literal["wins", "points", "rating", "win-rate"] = "wins",
    variant: Variant | None = None,
) -> None:
    request.require_manager()
    manager = request.person
    begun = await request.services[Standings].start_season(
        manager,
        name and words.plain(name, MAX_TITLE),
        By(by),
        variant,
        request.services.languages.of_server(manager.guild_id),
    )
    with request.announcing():
        post = season_started(begun)
    await request.reply.public(post)


@season.command(description="End the season and announce its winners (managers)")
@served
async def end(request: Request) -> None:
    request.require_manager()
    running = await request.services[Standings].running_season(request.person.guild_id)
    name = words.safe(running.name, MAX_TITLE)
    text = tr(
        "End **{season}** and give its title? Its table is then final. This cannot be undone.",
        season=name,
    )
    await request.reply.private(asking_first(text, "end-season", running.id))


@on_click("end-season")
async def end_confirmed(request: Request, season_id: str) -> None:
    request.require_manager()
    ended = await request.services[Standings].end_season(request.person, int(season_id))
    await request.reply.panel(tr("The season has ended."))
    with request.announcing():
        post = season_ended(*ended)
    await request.reply.public(post)


@season.command(description="A season's standings, present or final")
@app_commands.describe(
    name="Which season. The default is the latest",
    by=_BY,
    variant="Which variant's table. The default is the one that wins the season",
)
@served
async def standings(
    request: Request, name: str = "", by: ByName | None = None, variant: Variant | None = None
) -> None:
    await _announce_board(request, by, Period.SEASON, name, variant)


@standings.autocomplete("name")
async def _seasons(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    known = await services_of(interaction)[Standings].seasons(interaction.guild_id or 0)
    fitting = [one for one in known if folded(typed) in folded(one.name)]
    return [app_commands.Choice(name=one.name, value=f"#{one.id}") for one in fitting[:MAX_CHOICES]]


COMMANDS: Commands = [leaderboard, profile, season]

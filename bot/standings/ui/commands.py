"""Leaderboards, profiles and seasons."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

import discord
from discord import app_commands

from bot.admin.ui.group import MANAGE
from bot.admin.ui.terms import Variant
from bot.chat import words
from bot.chat.commands import Command, Group, Suggestions, Typing
from bot.chat.options import MAX_TITLE, Title
from bot.chat.post import Post, asking_first
from bot.chat.request import Request, person_of
from bot.chat.verbs import Verb
from bot.core.languages import Languages
from bot.core.person import Person
from bot.members.member_settings import MemberSettings
from bot.members.values import Preferences
from bot.standings.standings import Period, Standings
from bot.standings.store.standings import By
from bot.standings.ui.leaderboard import RANKING, leaderboard_post
from bot.standings.ui.profile import profile_post
from bot.standings.ui.seasons import season_ended, season_started
from engine.language import folded, tr
from engine.refusals import Refusal

SEASON = Group("season", "This server's seasons")
END_SEASON = Verb[int]("end-season")
MY_PROFILE = Verb[Variant]("my-profile")
ByName = Literal["rating", "wins", "win-rate", "points", "streak", "pr"]
_BY = "What to rank by. streak is the longest run of wins"
_VARIANT = "Which variant's ratings. The default is this server's"
_PRIVATE = "Show it only to you, in your own language"


@dataclass
class StandingsCommands:
    _standings: Standings
    _people: MemberSettings
    _languages: Languages
    profile_lines: list[Callable[[Person], Awaitable[Callable[[], list[str]]]]] = field(
        default_factory=list
    )
    """Each looks a member up, and gives what words their lines once the language is known."""

    async def _show(
        self, request: Request, word: Callable[[Preferences], Post], private: bool
    ) -> None:
        """To the reader in their own language, or to everyone in the server's."""
        look = await self._people.preferences(request.person.user_id)
        if private:
            await request.reply.private(word(look))
            return
        with request.announcing():
            post = word(look)
        await request.reply.public(post)

    async def _show_board(
        self,
        request: Request,
        by: str | None,
        period: str,
        season: str,
        variant: str | None,
        private: bool = False,
    ) -> None:
        board = await self._standings.leaderboard(
            request.person, By(by) if by else None, Period(period), 0, season, variant
        )
        await self._show(request, partial(leaderboard_post, board), private)

    @Command("This server's best players")
    @app_commands.describe(by=_BY, period="Which results count", variant=_VARIANT, private=_PRIVATE)
    @app_commands.guild_only()
    async def leaderboard(
        self,
        request: Request,
        by: ByName = "rating",
        period: Literal["all-time", "season", "month", "week"] = "all-time",
        variant: Variant | None = None,
        private: bool = False,
    ) -> None:
        await self._show_board(request, by, period, "", variant, private)

    @RANKING.handler
    async def turn_page(
        self, request: Request, variant: str, by: By, period: Period, season: str, number: int
    ) -> None:
        board = await self._standings.leaderboard(
            request.person, by, period, number, season, variant
        )
        await request.reply.panel(
            leaderboard_post(board, await self._people.preferences(request.person.user_id))
        )

    @MY_PROFILE.handler
    async def my_profile(self, request: Request, variant: Variant) -> None:
        await self.profile(request, variant=variant, private=True)

    @Command("A player's rating over time, record and titles")
    @app_commands.describe(
        member="Whose profile. The default is your own", variant=_VARIANT, private=_PRIVATE
    )
    @app_commands.guild_only()
    async def profile(
        self,
        request: Request,
        member: discord.Member | None = None,
        variant: Variant | None = None,
        private: bool = False,
    ) -> None:
        if member and member.bot:
            raise Refusal(tr("Bots have no profile: games against the computer are unrated."))
        caller = request.person
        shown = person_of(member, caller.guild_id) if member else caller
        found = await self._standings.profile(shown, caller, variant)
        more = [await look_up(shown) for look_up in self.profile_lines]
        await self._show(request, partial(profile_post, found, caller.name, more=more), private)

    async def _seasons(self, typing: Typing) -> Suggestions:
        known = await self._standings.seasons(typing.person.guild_id)
        return (
            (one.name, f"#{one.id}") for one in known if folded(typing.text) in folded(one.name)
        )

    @Command("Start a season", MANAGE, "start-season")
    @app_commands.describe(
        name="What to call it",
        by="What wins it. points and rating count a long match for more. The default is wins",
        variant="Which variant's results win it. The default is this server's",
    )
    async def start(
        self,
        request: Request,
        name: Title | None = None,
        by: Literal["wins", "points", "rating", "win-rate"] = "wins",
        variant: Variant | None = None,
    ) -> None:
        request.require_manager()
        manager = request.person
        begun = await self._standings.start_season(
            manager,
            name and words.plain(name, MAX_TITLE),
            By(by),
            variant,
            self._languages.of_server(manager.guild_id),
        )
        with request.announcing():
            post = season_started(begun)
        await request.reply.public(post)

    @Command("End the season and announce its winners", MANAGE, "end-season")
    async def end(self, request: Request) -> None:
        request.require_manager()
        running = await self._standings.running_season(request.person.guild_id)
        name = words.safe(running.name, MAX_TITLE)
        text = tr(
            "End **{season}** and give its title? This cannot be undone.",
            season=name,
        )
        await request.reply.private(asking_first(text, END_SEASON(running.id)))

    @END_SEASON.handler
    async def end_confirmed(self, request: Request, season_id: int) -> None:
        request.require_manager()
        ended = await self._standings.end_season(request.person, season_id)
        await request.reply.panel(tr("The season has ended."))
        with request.announcing():
            post = season_ended(*ended)
        await request.reply.public(post)

    @Command("A season's standings, present or final", SEASON, suggest={"name": _seasons})
    @app_commands.describe(
        name="Which season. The default is the latest",
        by=_BY,
        variant="Which variant's table. The default is the one that wins the season",
    )
    async def standings(
        self,
        request: Request,
        name: str = "",
        by: ByName | None = None,
        variant: Variant | None = None,
    ) -> None:
        await self._show_board(request, by, Period.SEASON, name, variant)

"""Leaderboards, profiles and seasons."""

from dataclasses import dataclass
from enum import StrEnum

from bot.admin.acts import Did, ManagerAct
from bot.admin.store import audit_log, servers
from bot.core.pages import Page, clamp_page
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.core.storage.database import Database, Transaction
from bot.matches.opponents.challenges import RATED_WAIT
from bot.matches.values import PublicMatch
from bot.members.privacy import WAIT_AFTER_DELETING
from bot.members.store import players, waits
from bot.members.values import Player
from bot.standings.recount import Recount
from bot.standings.store import results, seasons, standings
from bot.standings.store.personal_data import has_rating
from bot.standings.store.seasons import Season
from bot.standings.store.standings import By, Ranking, Standing
from bot.standings.values import (
    ALL_TIME,
    Result,
    Tally,
    in_variant,
    month_and_week,
    season_period,
)
from engine.language import ENGLISH, folded, speaking, tr
from engine.play.clock import DAY
from engine.refusals import Refusal
from engine.variants import STANDARD, VARIANTS

PAGE_SIZE = 10
IDLE_AFTER = 90 * DAY
PROFILE_RESULTS = 200


class Period(StrEnum):
    ALL = "all-time"
    SEASON = "season"
    MONTH = "month"
    WEEK = "week"


@dataclass(frozen=True)
class Leaderboard:
    by: By
    period: Period
    season: Season | None
    page: Page[Standing]
    own: Standing | None
    variant: str
    names_variant: bool
    """False where backgammon goes without saying."""
    others: list[str]
    """When it is empty, the variants whose leaderboard is not."""


@dataclass(frozen=True)
class Profile:
    player: Player
    tally: Tally
    place: int | None
    results: list[Result]
    titles: list[str]
    head_to_head: tuple[int, int] | None
    """This player's wins over the one who asked, and their losses."""
    variant: str
    names_variant: bool
    others: dict[str, float]
    """Their rating in each other variant in which they have one."""


class Standings:
    def __init__(self, db: Database, play_time: PlayTime, recount: Recount) -> None:
        self._db, self._play_time, self._recount = db, play_time, recount

    def _ranking(
        self, guild_id: int, by: By, period: Period, season: Season | None, variant: str
    ) -> Ranking:
        now = self._play_time.wall()
        if season:
            return Ranking(guild_id, season_period(season.id), 0, by, variant)
        if period is Period.ALL:
            return Ranking(guild_id, ALL_TIME, now - IDLE_AFTER, by, variant)
        return Ranking(guild_id, month_and_week(now)[period is Period.WEEK], 0, by, variant)

    async def usual_variant(self, guild_id: int) -> str:
        return (await servers.get(self._db.reader, guild_id)).terms.rules.variant

    async def seasons(self, guild_id: int) -> list[Season]:
        return await seasons.of_server(self._db.reader, guild_id)

    async def _season(self, guild_id: int, wanted: str) -> Season:
        """By its id after a #, or its name. With neither, the latest."""
        known = await self.seasons(guild_id)
        if not known:
            raise Refusal(
                tr("This server has had no season. A manager can use `/manage start-season`.")
            )
        for fold in str.casefold, folded:
            for season in known:
                if fold(wanted.strip()) in ("", f"#{season.id}", fold(season.name)):
                    return season
        raise Refusal(tr("This server has no such season. Pick one from the list."))

    async def leaderboard(
        self,
        person: Person,
        by: By | None,
        period: Period,
        number: int,
        season_wanted: str = "",
        variant: str | None = None,
    ) -> Leaderboard:
        """With no variant it is the season's, or else the server's."""
        sql, guild_id = self._db.reader, person.guild_id
        season = await self._season(guild_id, season_wanted) if period is Period.SEASON else None
        by = by or (By(season.won_by) if season else By.RATING)
        usual = season.variant if season else await self.usual_variant(guild_id)
        variant = variant or usual
        if by is By.PR:
            # Part-way through a change of judge, the table would hold PRs from both.
            await self._recount.run(guild_id)
        ranking = self._ranking(guild_id, by, period, season, variant)
        number, count = clamp_page(number, await standings.count(sql, ranking), PAGE_SIZE)
        rows = await standings.page(sql, ranking, number * PAGE_SIZE, PAGE_SIZE)
        player = await players.find(sql, guild_id, person.user_id)
        own = await standings.of_player(sql, ranking, player.id) if player else None
        others = [
            each
            for each in (() if rows else VARIANTS)
            if await standings.count(sql, self._ranking(guild_id, by, period, season, each))
        ]
        named = {variant, usual, *others} != {STANDARD}
        page = Page(rows, number, count)
        return Leaderboard(by, period, season, page, own, variant, named, others)

    async def profile(self, member: Person, caller: Person, variant: str | None = None) -> Profile:
        sql, usual = self._db.reader, await self.usual_variant(member.guild_id)
        variant = variant or usual
        known = await players.find(sql, member.guild_id, member.user_id)
        player = Player(known.id if known else 0, *member[1:])
        other = await players.find(sql, caller.guild_id, caller.user_id)
        periods = {in_variant(ALL_TIME, each): each for each in VARIANTS}
        found = await standings.of_players(sql, [player.id], list(periods))
        tallies = {periods[period]: tally for (_, period), tally in found.items()}
        ranking = self._ranking(member.guild_id, By.RATING, Period.ALL, None, variant)
        standing = await standings.of_player(sql, ranking, player.id)
        head_to_head = None
        if member.user_id != caller.user_id:
            pair = player.id, other.id if other else 0
            head_to_head = (
                await results.wins_over(sql, *pair, variant),
                await results.wins_over(sql, *pair[::-1], variant),
            )
        return Profile(
            player,
            tallies.get(variant, Tally()),
            standing.place if standing else None,
            await results.of_player(sql, player.id, variant, PROFILE_RESULTS),
            await seasons.titles_of(sql, player.id),
            head_to_head,
            variant,
            names_variant={variant, usual, *tallies} != {STANDARD},
            others={each: tally.rating for each, tally in tallies.items() if each != variant},
        )

    async def result_of(self, stored: PublicMatch) -> Result | None:
        return await results.of_match(self._db.reader, stored.id)

    async def outlast_deletion(self, tx: Transaction, user_id: int) -> None:
        """Or deleting would be a way to shed a low rating at will."""
        if await has_rating(tx, user_id):
            await waits.impose(tx, self._play_time, user_id, RATED_WAIT, WAIT_AFTER_DELETING)

    async def start_season(
        self,
        manager: Person,
        name: str | None,
        by: By = By.WINS,
        variant: str | None = None,
        language: str = ENGLISH,
    ) -> Season:
        """`language` is that of its name, if the manager gives none."""
        variant = variant or await self.usual_variant(manager.guild_id)
        async with self._db.transaction() as tx:
            known = await seasons.of_server(tx, manager.guild_id)
            if known and known[0].ended_at is None:
                raise Refusal(
                    tr("A season is already running. End it first with `/manage end-season`.")
                )
            now = self._play_time.wall()
            with speaking(language):
                name = name or tr("Season {number}", number=len(known) + 1)
            season = await seasons.start(tx, manager.guild_id, name, now, by, variant)
            await audit_log.note(tx, manager, now, ManagerAct(Did.START_SEASON), reason=season.name)
            self._recount.note_edit(manager.guild_id)
            return season

    async def running_season(self, guild_id: int) -> Season:
        season = await seasons.current(self._db.reader, guild_id)
        if season is None:
            raise Refusal(tr("No season is running. Start one with `/manage start-season`."))
        return season

    async def end_season(
        self, manager: Person, season_id: int
    ) -> tuple[Season, dict[By, list[Standing]]]:
        """The season, and its leaders. Those by its own ranking come first, and get its title."""
        await self._recount.run(manager.guild_id)
        async with self._db.transaction() as tx:
            season = await seasons.current(tx, manager.guild_id)
            if season is None or season.id != season_id:
                raise Refusal(tr("That season has already ended."))
            now = self._play_time.wall()
            leaders = {
                by: await standings.leaders(
                    tx, self._ranking(season.guild_id, by, Period.SEASON, season, season.variant)
                )
                for by in (By(season.won_by), By.WINS, By.RATING, By.WIN_RATE, By.PR)
            }
            season = await seasons.end(tx, season, now)
            await seasons.settle(tx, season)
            await audit_log.note(tx, manager, now, ManagerAct(Did.END_SEASON), reason=season.name)
            self._recount.note_edit(manager.guild_id)
            return season, leaders

"""Leaderboards, profiles and seasons."""

from dataclasses import dataclass
from enum import StrEnum

from bot.admin.store import audit_log
from bot.core.database import Database, Sql, Transaction
from bot.core.pages import Page, clamp_page
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.matches.challenges import RATED_WAIT
from bot.matches.values import StoredMatch
from bot.members.privacy import WAIT_AFTER_DELETING
from bot.members.store import players, waits
from bot.members.values import Player
from bot.standings.recount import Recount
from bot.standings.store import results, seasons, standings
from bot.standings.store.personal_data import has_rating
from bot.standings.store.seasons import Season
from bot.standings.store.standings import By, Ranking, Standing
from bot.standings.values import ALL_TIME, Result, Tally, month_and_week, season_period
from engine.clock import DAY
from engine.refusals import Refusal

PAGE_SIZE = 10
IDLE_AFTER = 90 * DAY
PROFILE_RESULTS = 200
MAX_LEADERS = 64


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


@dataclass(frozen=True)
class Profile:
    player: Player
    tally: Tally
    place: int | None
    results: list[Result]
    titles: list[str]
    head_to_head: tuple[int, int] | None
    """This player's wins over the one who asked, and their losses."""


async def _leaders(sql: Sql, ranking: Ranking) -> list[Standing]:
    """The best placed of those who have won anything."""
    offset = 0
    while rows := await standings.page(sql, ranking, offset, MAX_LEADERS):
        if first := next((at for at, row in enumerate(rows, 1) if row.tally.wins), None):
            rows = await standings.page(sql, ranking, offset + first - 1, MAX_LEADERS)
            return [row for row in rows if row.place == rows[0].place and row.tally.wins]
        offset += MAX_LEADERS
    return []


class Standings:
    def __init__(self, db: Database, play_time: PlayTime, recount: Recount) -> None:
        self._db, self._play_time, self._recount = db, play_time, recount

    def _ranking(self, guild_id: int, by: By, period: Period, season: Season | None) -> Ranking:
        now = self._play_time.wall()
        if season:
            return Ranking(guild_id, season_period(season.id), 0, by)
        if period is Period.ALL:
            return Ranking(guild_id, ALL_TIME, now - IDLE_AFTER, by)
        return Ranking(guild_id, month_and_week(now)[period is Period.WEEK], 0, by)

    async def seasons(self, guild_id: int) -> list[Season]:
        return await seasons.of_server(self._db.reader, guild_id)

    async def _season(self, guild_id: int, wanted: str) -> Season:
        """By its id after a #, or its name. With neither, the latest."""
        known = await self.seasons(guild_id)
        if not known:
            raise Refusal("This server has had no season. A manager can use `/season start`.")
        for season in known:
            if wanted.strip().casefold() in ("", f"#{season.id}", season.name.casefold()):
                return season
        raise Refusal("This server has no such season. Pick one from the list.")

    async def leaderboard(
        self, person: Person, by: By | None, period: Period, number: int, season_wanted: str = ""
    ) -> Leaderboard:
        sql, guild_id = self._db.reader, person.guild_id
        season = await self._season(guild_id, season_wanted) if period is Period.SEASON else None
        by = by or (By(season.won_by) if season else By.RATING)
        ranking = self._ranking(guild_id, by, period, season)
        number, count = clamp_page(number, await standings.count(sql, ranking), PAGE_SIZE)
        rows = await standings.page(sql, ranking, number * PAGE_SIZE, PAGE_SIZE)
        player = await players.find(sql, guild_id, person.user_id)
        own = await standings.of_player(sql, ranking, player.id) if player else None
        return Leaderboard(by, period, season, Page(rows, number, count), own)

    async def profile(self, member: Person, caller: Person) -> Profile:
        sql = self._db.reader
        known = await players.find(sql, member.guild_id, member.user_id)
        player = Player(known.id if known else 0, *member[1:])
        other = await players.find(sql, caller.guild_id, caller.user_id)
        tallies = await standings.of_players(sql, [player.id], [ALL_TIME])
        ranking = self._ranking(member.guild_id, By.RATING, Period.ALL, None)
        standing = await standings.of_player(sql, ranking, player.id)
        head_to_head = None
        if member.user_id != caller.user_id:
            pair = player.id, other.id if other else 0
            head_to_head = (
                await results.wins_over(sql, *pair),
                await results.wins_over(sql, *pair[::-1]),
            )
        return Profile(
            player,
            tallies.get((player.id, ALL_TIME), Tally()),
            standing.place if standing else None,
            await results.of_player(sql, player.id, PROFILE_RESULTS),
            await seasons.titles_of(sql, player.id),
            head_to_head,
        )

    async def result_of(self, stored: StoredMatch) -> Result | None:
        return await results.of_match(self._db.reader, stored.id)

    async def outlast_deletion(self, tx: Transaction, user_id: int) -> None:
        """Or deleting would be a way to shed a low rating at will."""
        if await has_rating(tx, user_id):
            await waits.impose(tx, self._play_time, user_id, RATED_WAIT, WAIT_AFTER_DELETING)

    async def start_season(self, manager: Person, name: str | None, by: By = By.WINS) -> Season:
        async with self._db.transaction() as tx:
            known = await seasons.of_server(tx, manager.guild_id)
            if known and known[0].ended_at is None:
                raise Refusal("A season is already running. End it first with `/season end`.")
            now = self._play_time.wall()
            season = await seasons.start(
                tx, manager.guild_id, name or f"Season {len(known) + 1}", now, by
            )
            await audit_log.note(tx, manager, now, "started a season", reason=season.name)
            self._recount.note_edit(manager.guild_id)
            return season

    async def running_season(self, guild_id: int) -> Season:
        season = await seasons.current(self._db.reader, guild_id)
        if season is None:
            raise Refusal("No season is running. Start one with `/season start`.")
        return season

    async def end_season(
        self, manager: Person, season_id: int
    ) -> tuple[Season, dict[By, list[Standing]]]:
        """The season, and its leaders. Those by its own ranking come first, and get its title."""
        await self._recount.run(manager.guild_id)
        async with self._db.transaction() as tx:
            season = await seasons.current(tx, manager.guild_id)
            if season is None or season.id != season_id:
                raise Refusal("That season has already ended.")
            now = self._play_time.wall()
            leaders = {
                by: await _leaders(tx, self._ranking(season.guild_id, by, Period.SEASON, season))
                for by in (By(season.won_by), By.WINS, By.RATING, By.WIN_RATE, By.PR)
            }
            for winner in leaders[By(season.won_by)]:
                await seasons.award(tx, winner.player.id, season.name, now, f"season:{season.id}")
            await audit_log.note(tx, manager, now, "ended a season", reason=season.name)
            self._recount.note_edit(manager.guild_id)
            return await seasons.end(tx, season, now), leaders

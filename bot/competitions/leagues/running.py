"""What is particular to running a league: its seasons, and the fixtures of those who go."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.admin.acts import Did, ManagerAct
from bot.admin.store import bars
from bot.competitions import store
from bot.competitions.announcements import announce
from bot.competitions.leagues.finding import LEAGUE, division_for, member
from bot.competitions.leagues.rulings import check_impartial
from bot.competitions.leagues.season import look_again, reminder_for, title_source
from bot.competitions.leagues.store import fixtures, leagues
from bot.competitions.leagues.values import (
    LEAGUE_TIMER,
    UNDECIDED,
    Division,
    DivisionPage,
    FixtureState,
    League,
    LeaguePlan,
)
from bot.competitions.running import Competitions
from bot.competitions.stopping import stop_soon
from bot.competitions.values import Caller, Stage
from bot.core import timers
from bot.core.storage.database import Sql, Transaction
from bot.members.values import Player
from bot.standings.store import seasons, standings
from engine.club import league as rules
from engine.club.league import FixtureResult, exchanged
from engine.language import tr, tr_count
from engine.play.clock import DAY
from engine.refusals import Refusal

MIN_DAYS, MAX_DAYS = 7, 365


def _fixture_list(
    drawn: Sequence[Sequence[int]], plan: LeaguePlan, now: float
) -> Iterator[tuple[int, int, int, float, float]]:
    for division, members in enumerate(drawn):
        rounds = rules.rounds(members, plan.meetings)
        allowed = plan.days * DAY / (len(rounds) if plan.spread else 1)
        for number, pairs in enumerate(rounds, 1):
            due_at = now + allowed * (number if plan.spread else 1)
            for first, second in pairs:
                yield division, first, second, due_at, reminder_for(due_at, allowed)


async def _draw(sql: Sql, league: League) -> list[list[int]]:
    """The next season's divisions. Whoever is barred from rated play sits a rated season out."""
    if league.stage is Stage.RUNNING:
        raise Refusal(
            tr(
                "Season {season} is under way. It ends once every fixture is decided or past "
                "its date, and **Organise** in `/backgammon` shows what is holding it up.",
                season=league.season,
            )
        )
    entered = [
        player.id
        for player in await leagues.entered(sql, league.id)
        if not (league.terms.rated and await bars.is_barred(sql, league.guild_id, player.user_id))
    ]
    if len(entered) < rules.MIN_DIVISION:
        raise Refusal(
            tr_count(
                "It needs {count} player, and has {entered} so far.",
                "It needs {count} players, and has {entered} so far.",
                rules.MIN_DIVISION,
                entered=len(entered),
            )
        )
    ratings = await standings.ratings_of(sql, entered, league.terms.rules.variant)
    entered.sort(key=lambda player: -ratings[player])
    if not league.season:
        return rules.first_divisions(entered, league.plan.size)
    tables = [division.table for division in await leagues.divisions(sql, league, league.season)]
    return rules.next_divisions(tables, entered, league.plan.size, league.plan.moves)


async def _playing_in(sql: Sql, league: League, user_id: int) -> Division | None:
    """The person's division, if a season is under way and they have not left it."""
    division = await leagues.division_of(sql, league, league.season, user_id)
    return division if league.stage is Stage.RUNNING and member(division, user_id) else None


class Leagues(Competitions[League]):
    kind, cancel_act = LEAGUE, Did.LEAGUE_CANCEL

    def _most_players(self, event: League) -> int:
        return rules.MAX_PLAYERS

    async def _enter(self, tx: Transaction, event: League, player: Player) -> None:
        await leagues.enter(tx, event.id, player.id)

    async def _take_out(
        self, tx: Transaction, event: League, player: Player, *, willing: bool
    ) -> None:
        division = await _playing_in(tx, event, player.user_id or 0)
        await leagues.withdraw(tx, event, player.id)
        if division is None:
            return
        for fixture in division.fixtures:
            if player.id in fixture.players and fixture.state in UNDECIDED:
                result = FixtureResult(fixture.opponent_of(player.id), player.id)
                await fixtures.set_state(
                    tx, fixture.id, FixtureState.AWARDED, result, fixture.match
                )
                await stop_soon(tx, fixture.match, winner=result.winner, conceded=willing)
        await look_again(tx, event)
        if willing:
            await announce(tx, event, "left", player.id)

    async def _cancel(self, tx: Transaction, event: League) -> None:
        """Matches in play go on, for ratings alone."""
        if event.stage is Stage.RUNNING:
            await seasons.take_back_titles(tx, title_source(event, event.season))
        else:
            await store.change(tx, event, stage=Stage.FINISHED)
        await fixtures.close(tx, event.id)
        await timers.clear(tx, LEAGUE_TIMER, event.id)

    async def _check_removal(self, sql: Sql, event: League, caller: Caller, user_id: int) -> None:
        check_impartial(await _playing_in(sql, event, user_id), caller)

    async def _check_void(self, sql: Sql, event: League, caller: Caller, match_id: int) -> None:
        if fixture := await fixtures.of_match(sql, match_id):
            check_impartial(await division_for(sql, event, fixture), caller)

    async def _check_cancel(self, sql: Sql, event: League, caller: Caller) -> None:
        if await _playing_in(sql, event, caller.person.user_id):
            raise Refusal(
                tr(
                    "You play in this season, so you cannot cancel it. Ask a manager who does not, "
                    "or leave the league first."
                )
            )

    async def leave_season(self, number: int, season: int, caller: Caller, user_id: int) -> None:
        """`season` is the league's when the caller was asked."""
        async with self.db.transaction() as tx:
            if (await LEAGUE.live(tx, number, caller.person)).season != season:
                raise Refusal(tr("A new season has started since, so that did nothing."))
            await self._leave(tx, number, caller, user_id)

    async def check_start(self, number: int, caller: Caller) -> list[list[int]]:
        return await _draw(self.db.reader, await LEAGUE.in_charge(self.db.reader, number, caller))

    async def start(self, number: int, season: int, caller: Caller) -> None:
        async with self.changing(number, caller) as (tx, league):
            if season != league.season + 1:
                raise Refusal(tr("Season {season} has already started.", season=season))
            drawn, now = await _draw(tx, league), self.play_time.now()
            ends = now + league.plan.days * DAY
            league = await store.change(
                tx, league, stage=Stage.RUNNING, season=season, ends_at=ends
            )
            await leagues.place(tx, league, drawn)
            await fixtures.add(tx, league, _fixture_list(drawn, league.plan, now))
            await look_again(tx, league)
            await self.note(tx, caller, ManagerAct(Did.LEAGUE_START, number, season))
            for division, named in enumerate(drawn, 1):
                values = {"season": season, "division": division, "when": ends}
                await announce(tx, league, "started", *named, notify=named, **values)

    async def extend(self, number: int, caller: Caller, days: int) -> None:
        """Make this season last `days` in all, or set the next one's length between seasons."""
        async with self.changing(number, caller) as (tx, league):
            await store.change(tx, league, plan=replace(league.plan, days=days))
            if league.stage is not Stage.RUNNING:
                return
            check_impartial(await _playing_in(tx, league, caller.person.user_id), caller)
            if (extra := (days - league.plan.days) * DAY) <= 0:
                raise Refusal(tr("A season that is under way can only be made longer than it is."))
            league = await store.change(tx, league, ends_at=league.ends_at + extra)
            await fixtures.postpone(tx, league, extra)
            await look_again(tx, league)
            by = await self.note(tx, caller, ManagerAct(Did.LEAGUE_EXTEND, number, days))
            await announce(tx, league, "extended", by, when=league.ends_at)

    async def entered(self, league: League) -> list[Player]:
        return await leagues.entered(self.db.reader, league.id)

    async def division_of(self, league: League, user_id: int) -> Division | None:
        return await leagues.division_of(self.db.reader, league, league.season, user_id)

    async def page(
        self, league: League, user_id: int, season: int | None = None, number: int | None = None
    ) -> DivisionPage:
        """The person's own division unless another is named. It reads three divisions at most."""
        sql, season = self.db.reader, season or league.season
        if not 1 <= season <= league.season:
            raise Refusal(tr("That league has not had a season {season}.", season=max(season, 1)))
        if number is None:
            own = await leagues.division_of(sql, league, season, user_id)
            number = own.number if own else 0
        count = await leagues.division_count(sql, league.id, season)
        number = max(0, min(number, count - 1))
        near = await leagues.divisions(sql, league, season, number - 1, number + 1)
        by_number, moves = {each.number: each for each in near}, league.plan.moves
        above, shown, below = (
            by_number.get(number - 1),
            by_number[number],
            by_number.get(number + 1),
        )
        up = exchanged(above.table, shown.table, moves) if above else 0
        down = exchanged(shown.table, below.table, moves) if below else 0
        return DivisionPage(league, season, shown, count, up, down)

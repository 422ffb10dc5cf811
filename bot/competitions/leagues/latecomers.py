"""Letting someone into a season that is under way. Newcomers start at the bottom."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.admin.acts import Did, ManagerAct
from bot.competitions import store
from bot.competitions.announcements import announce
from bot.competitions.finding import check_latecomer_rated
from bot.competitions.leagues.finding import LEAGUE
from bot.competitions.leagues.rulings import REPLAY_DAYS, check_impartial
from bot.competitions.leagues.season import look_again, reminder_for
from bot.competitions.leagues.store import fixtures, leagues
from bot.competitions.leagues.values import Division, FixtureState, League
from bot.competitions.running import Competitions
from bot.competitions.values import Caller, OwnPlace, Stage
from bot.core.person import Person
from bot.core.storage.database import Sql, Transaction
from bot.members.store import players, waits
from bot.members.values import Player
from engine.club.league import MAX_PLAYERS, MAX_WITH_LATECOMERS, FixtureResult
from engine.language import tr
from engine.play.clock import DAY
from engine.refusals import Refusal


class Admission(NamedTuple):
    division: Division
    due_at: float
    """The date of their last fixture."""


def _date(league: League, now: float, share: float) -> float:
    """For a fixture that comes this far through a latecomer's list. None has under a week."""
    return max(
        now + (league.ends_at - now) * share if league.plan.spread else league.ends_at,
        now + REPLAY_DAYS * DAY,
    )


async def _lowest(sql: Sql, league: League, now: float) -> Division:
    """The division that takes a latecomer, or a Refusal if it takes none."""
    if league.stage is not Stage.RUNNING or now >= league.ends_at:
        raise Refusal(tr("No season has time left for a latecomer. They can join the next."))
    last = await leagues.division_count(sql, league.id, league.season) - 1
    (division,) = await leagues.divisions(sql, league, league.season, last, last)
    if len(division.players) >= MAX_WITH_LATECOMERS:
        raise Refusal(tr("The lowest division is full. They can join the next season."))
    return division


async def _check(sql: Sql, league: League, caller: Caller, late: Person, now: float) -> Division:
    if await leagues.division_of(sql, league, league.season, late.user_id):
        raise Refusal(tr("That player already has a place in this season, or has left it."))
    division = await _lowest(sql, league, now)
    check_impartial(division, caller)
    if late.user_id == caller.person.user_id:
        raise OwnPlace
    if again := await waits.until(sql, late.user_id, f"{league.kind}:{league.id}"):
        raise Refusal(tr("That player was removed, and can come back {when}.", when=again))
    entered = [player.user_id for player in await leagues.entered(sql, league.id)]
    if late.user_id not in entered and len(entered) >= MAX_PLAYERS:
        raise Refusal(LEAGUE.full(MAX_PLAYERS))
    await check_latecomer_rated(sql, league, late)
    return division


async def _add_fixtures(
    tx: Transaction, league: League, division: Division, late: int, now: float
) -> None:
    """Against someone who has left they get the win, as did all who had yet to play them."""
    present = [each for each in division.players if each not in division.gone]
    opponents = present * league.plan.meetings
    dated = [
        (each, _date(league, now, at / len(opponents))) for at, each in enumerate(opponents, 1)
    ]
    dated += [(each, league.ends_at) for each in sorted(division.gone) * league.plan.meetings]
    listed = [(division.number, late, p, due, reminder_for(due, due - now)) for p, due in dated]
    await fixtures.add(tx, league, listed)
    for gone in division.gone:
        for fixture in await fixtures.undecided_between(tx, late, gone):
            if fixture.league == league.id:
                won = FixtureResult(late, gone)
                await fixtures.set_state(tx, fixture.id, FixtureState.AWARDED, won)


@dataclass
class Latecomers:
    events: Competitions[League]

    async def waiting(self, league: League) -> list[Player]:
        """Those who have joined since the season began, while it can take one."""
        sql = self.events.db.reader
        try:
            await _lowest(sql, league, self.events.play_time.now())
        except Refusal:
            return []
        return await leagues.unplaced(sql, league)

    async def check(self, league: League, caller: Caller, late: Person) -> Admission:
        league.check_in_charge(caller)
        now = self.events.play_time.now()
        division = await _check(self.events.db.reader, league, caller, late, now)
        return Admission(division, _date(league, now, 1))

    async def admit(self, number: int, season: int, caller: Caller, late: Person) -> None:
        """`season` is the league's when the caller was asked."""
        async with self.events.changing(number, caller) as (tx, league):
            if league.season != season:
                raise Refusal(tr("A new season has started since, so that did nothing."))
            now = self.events.play_time.now()
            division = await _check(tx, league, caller, late, now)
            player = await players.enrol(tx, late)
            if not await store.has_entered(tx, leagues.TABLES, number, player.id):
                await leagues.enter(tx, number, player.id)
            await leagues.place_last(tx, league, division, player.id)
            await _add_fixtures(tx, league, division, player.id, now)
            await look_again(tx, league)
            by = await self.events.note(tx, caller, ManagerAct(Did.LEAGUE_ADMIT, number), player.id)
            told = [player.id, *(each for each in division.players if each not in division.gone)]
            values = {"division": division.number + 1, "when": _date(league, now, 1)}
            await announce(tx, league, "admitted", by, *told, notify=told, **values)

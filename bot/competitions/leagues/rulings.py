"""An organiser's decisions about one fixture. A later ruling replaces an earlier one."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.admin.acts import Did, ManagerAct
from bot.competitions.announcements import announce
from bot.competitions.leagues.finding import LEAGUE, division_for, member
from bot.competitions.leagues.season import look_again, reminder_for
from bot.competitions.leagues.store import fixtures, leagues
from bot.competitions.leagues.values import (
    Division,
    FixtureState,
    League,
    LeagueFixture,
    SeatedFixture,
)
from bot.competitions.running import Competitions
from bot.competitions.stopping import stop_soon
from bot.competitions.store import players_by_id
from bot.competitions.values import Caller, OwnPlace
from bot.core.storage.database import Sql
from engine.club.league import FixtureResult
from engine.language import tr
from engine.play.clock import DAY
from engine.refusals import Refusal

REPLAY_DAYS = 7
"""The least time that a fixture gets when it is opened again."""


class LeagueRuling(StrEnum):
    """The values are in buttons' ids, so they never change."""

    WIN = "win"
    UNPLAYED = "unplayed"
    REPLAY = "replay"


_ACTS = {
    LeagueRuling.WIN: Did.LEAGUE_RULE,
    LeagueRuling.UNPLAYED: Did.LEAGUE_UNPLAYED,
    LeagueRuling.REPLAY: Did.LEAGUE_REOPEN,
}


def check_impartial(division: Division | None, caller: Caller) -> None:
    if member(division, caller.person.user_id):
        raise OwnPlace


async def _to_rule(
    sql: Sql, fixture_id: int, caller: Caller, revision: int | None = None
) -> tuple[League, Division, LeagueFixture]:
    fixture = await fixtures.get(sql, fixture_id)
    league = await LEAGUE.in_charge(sql, fixture.league if fixture else 0, caller)
    assert fixture is not None
    division = await division_for(sql, league, fixture)
    check_impartial(division, caller)
    moved_on = revision not in (None, fixture.revision) or fixture.season != league.season
    if moved_on or not division.gone.isdisjoint(fixture.players):
        raise Refusal(tr("That fixture has changed since, so that did nothing."))
    return league, division, fixture


@dataclass
class Rulings:
    events: Competitions[League]

    async def get(self, fixture_id: int, caller: Caller) -> tuple[SeatedFixture, int]:
        """A fixture that the caller may rule on, and which meeting of its players it is."""
        sql = self.events.db.reader
        league, division, fixture = await _to_rule(sql, fixture_id, caller)
        first, second = (division.players[each] for each in fixture.players)
        meeting = sum(each.id <= fixture.id for each in division.between(*fixture.players))
        return SeatedFixture(league, fixture, first, second), meeting

    async def pressing(
        self, league: League, stalled: Sequence[int], most: int
    ) -> list[SeatedFixture]:
        """The fixtures that may need a ruling, given the matches that have stalled."""
        sql, found = self.events.db.reader, []
        now = self.events.play_time.now()
        for fixture in await fixtures.pressing(sql, league, now, stalled, most):
            first, second = await players_by_id(sql, fixture.players)
            found.append(SeatedFixture(league, fixture, first, second))
        return found

    async def rule(
        self, fixture_id: int, revision: int, caller: Caller, ruling: LeagueRuling, player: int
    ) -> None:
        """`player` is either of the two, and for a win the winner."""
        async with self.events.db.transaction() as tx:
            league, _, fixture = await _to_rule(tx, fixture_id, caller, revision)
            if ruling is LeagueRuling.REPLAY and not await leagues.both_entered(tx, fixture):
                raise Refusal(tr("One of them has left the league, so it cannot be played again."))
            opponent, now = fixture.opponent_of(player), self.events.play_time.now()
            due_at = max(league.ends_at, now + REPLAY_DAYS * DAY)
            await stop_soon(
                tx, fixture.match, winner=player if ruling is LeagueRuling.WIN else None
            )
            if ruling is LeagueRuling.WIN:
                result = FixtureResult(player, opponent)
                await fixtures.set_state(
                    tx, fixture_id, FixtureState.AWARDED, result, fixture.match
                )
            elif ruling is LeagueRuling.UNPLAYED:
                await fixtures.set_state(tx, fixture_id, FixtureState.UNPLAYED, None, fixture.match)
            else:
                await fixtures.set_state(tx, fixture_id, FixtureState.OPEN)
                await fixtures.set_date(tx, fixture_id, due_at, reminder_for(due_at, due_at - now))
            await look_again(tx, league)
            by = await self.events.note(tx, caller, ManagerAct(_ACTS[ruling], league.id), player)
            both = player, opponent
            await announce(tx, league, f"ruled-{ruling}", *both, by, notify=both, when=due_at)

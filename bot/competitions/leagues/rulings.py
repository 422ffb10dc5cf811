"""An organiser's decisions about one fixture. A later ruling replaces an earlier one."""

from dataclasses import dataclass
from enum import StrEnum

from bot.admin.acts import Did, ManagerAct
from bot.competitions.announcements import announce
from bot.competitions.leagues.finding import LEAGUE, division_for, member
from bot.competitions.leagues.season import look_again, reminder_for
from bot.competitions.leagues.store import fixtures, leagues
from bot.competitions.leagues.values import UNDECIDED, Division, FixtureState, League, SeatedFixture
from bot.competitions.running import Competitions
from bot.competitions.stopping import stop_soon
from bot.competitions.values import Caller, OwnPlace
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


@dataclass
class Rulings:
    events: Competitions[League]

    async def find(
        self, league_id: int, caller: Caller, user_ids: tuple[int, int], meeting: int | None
    ) -> tuple[SeatedFixture, int]:
        """Their fixture and which meeting it is: by default the first undecided, else the last."""
        sql = self.events.db.reader
        league = await LEAGUE.in_charge(sql, league_id, caller)
        division = await leagues.division_of(sql, league, league.season, user_ids[0])
        check_impartial(division, caller)
        first, second = (member(division, user_id) for user_id in user_ids)
        if not division or not first or not second or first == second:
            raise Refusal(tr("Those two have no fixture against each other this season."))
        theirs = division.between(first.id, second.id)
        undecided = (n for n, each in enumerate(theirs, 1) if each.state in UNDECIDED)
        meeting = meeting or next(undecided, len(theirs))
        if meeting > len(theirs):
            raise Refusal(tr("Players meet only once in this league."))
        return SeatedFixture(league, theirs[meeting - 1], first, second), meeting

    async def rule(
        self, fixture_id: int, revision: int, caller: Caller, ruling: LeagueRuling, player: int
    ) -> None:
        """`player` is either of the two, and for a win the winner."""
        async with self.events.db.transaction() as tx:
            fixture = await fixtures.get(tx, fixture_id)
            league = await LEAGUE.in_charge(tx, fixture.league if fixture else 0, caller)
            assert fixture is not None
            division = await division_for(tx, league, fixture)
            check_impartial(division, caller)
            moved_on = (fixture.revision, fixture.season) != (revision, league.season)
            if moved_on or not division.gone.isdisjoint(fixture.players):
                raise Refusal(tr("That fixture has changed since, so that did nothing."))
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

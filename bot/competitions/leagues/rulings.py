"""An organiser's decisions about one fixture. A later ruling replaces an earlier one."""

from enum import StrEnum

from bot.admin.acts import Did, ManagerAct
from bot.admin.store import audit_log
from bot.competitions.leagues.finding import division_for, live_league, member
from bot.competitions.leagues.season import look_again, reminder_for
from bot.competitions.leagues.store import fixtures, leagues
from bot.competitions.leagues.values import UNDECIDED, Division, Pairing, Stage, State
from bot.competitions.organising import Caller, OwnPlace, check_in_charge
from bot.competitions.stopping import stop_soon
from bot.competitions.store.announcements import announce
from bot.core.database import Database, Sql
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.matches.values import StoredMatch
from bot.members.store import players
from engine.club.league import Result
from engine.language import tr
from engine.play.clock import DAY
from engine.refusals import Refusal

REPLAY_DAYS = 7
"""The least time that a fixture gets when it is opened again."""


class Ruling(StrEnum):
    """The values are in buttons' ids, so they never change."""

    WIN = "win"
    UNPLAYED = "unplayed"
    REPLAY = "replay"


_ACTS = {
    Ruling.WIN: Did.LEAGUE_RULE,
    Ruling.UNPLAYED: Did.LEAGUE_UNPLAYED,
    Ruling.REPLAY: Did.LEAGUE_REOPEN,
}


def check_impartial(division: Division | None, caller: Caller) -> None:
    if member(division, caller.person.user_id):
        raise OwnPlace


async def check_void(sql: Sql, stored: StoredMatch, manager: Person) -> None:
    fixture = await fixtures.of_match(sql, stored.id)
    if fixture and (league := await leagues.get(sql, fixture.league)):
        check_impartial(await division_for(sql, league, fixture), Caller(manager, True))


async def check_bar(sql: Sql, barred: Person, manager: Person) -> None:
    """Whoever is barred cannot start the rated fixtures that they have left."""
    for league_id, _ in await leagues.entries_of(sql, barred.user_id):
        league = await leagues.get(sql, league_id)
        running = league and league.guild_id == barred.guild_id and league.stage is Stage.RUNNING
        if league and running and league.terms.rated:
            division = await leagues.division_of(sql, league, league.season, barred.user_id)
            if member(division, barred.user_id):
                check_impartial(division, Caller(manager, True))


class Rulings:
    def __init__(self, db: Database, play_time: PlayTime) -> None:
        self._db, self._play_time = db, play_time

    async def find(
        self, league_id: int, caller: Caller, user_ids: tuple[int, int], meeting: int | None
    ) -> tuple[Pairing, int]:
        """Their fixture and which meeting it is: by default the first undecided, else the last."""
        league = await live_league(self._db.reader, league_id, caller.person)
        check_in_charge(league, caller)
        division = await leagues.division_of(self._db.reader, league, league.season, user_ids[0])
        check_impartial(division, caller)
        first, second = (member(division, user_id) for user_id in user_ids)
        if not division or not first or not second or first == second:
            raise Refusal(tr("Those two have no fixture against each other this season."))
        theirs = division.between(first.id, second.id)
        undecided = (n for n, each in enumerate(theirs, 1) if each.state in UNDECIDED)
        meeting = meeting or next(undecided, len(theirs))
        if meeting > len(theirs):
            raise Refusal(tr("Players meet only once in this league."))
        return Pairing(league, theirs[meeting - 1], first, second), meeting

    async def rule(
        self, fixture_id: int, revision: int, caller: Caller, ruling: Ruling, player: int
    ) -> None:
        """`player` is either of the two, and for a win the winner."""
        async with self._db.transaction() as tx:
            fixture = await fixtures.get(tx, fixture_id)
            league = await live_league(tx, fixture.league if fixture else 0, caller.person)
            check_in_charge(league, caller)
            assert fixture is not None
            division = await division_for(tx, league, fixture)
            check_impartial(division, caller)
            moved_on = (fixture.revision, fixture.season) != (revision, league.season)
            if moved_on or not division.gone.isdisjoint(fixture.players):
                raise Refusal(tr("That fixture has changed since, so that did nothing."))
            entered = [await leagues.has_entered(tx, league.id, each) for each in fixture.players]
            if ruling is Ruling.REPLAY and not all(entered):
                raise Refusal(tr("One of them has left the league, so it cannot be played again."))
            opponent, now = fixture.opponent_of(player), self._play_time.now()
            due_at = max(league.ends_at, now + REPLAY_DAYS * DAY)
            await stop_soon(tx, fixture.match, winner=player if ruling is Ruling.WIN else None)
            if ruling is Ruling.WIN:
                result = Result(player, opponent)
                await fixtures.set_state(tx, fixture_id, State.AWARDED, result, fixture.match)
            elif ruling is Ruling.UNPLAYED:
                await fixtures.set_state(tx, fixture_id, State.UNPLAYED, None, fixture.match)
            else:
                await fixtures.set_state(tx, fixture_id, State.OPEN)
                await fixtures.set_date(tx, fixture_id, due_at, reminder_for(due_at, due_at - now))
            await look_again(tx, league)
            act = ManagerAct(_ACTS[ruling], league.id)
            await audit_log.note(tx, caller.person, self._play_time.wall(), act, player)
            by, both = await players.enrol(tx, caller.person), (player, opponent)
            await announce(tx, league, f"ruled-{ruling}", *both, by.id, notify=both, when=due_at)

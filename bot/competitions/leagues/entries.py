"""Joining a league and leaving it."""

from bot.admin.acts import Did, ManagerAct
from bot.admin.store import audit_log
from bot.competitions.leagues.finding import live_league
from bot.competitions.leagues.rulings import check_impartial
from bot.competitions.leagues.season import look_again
from bot.competitions.leagues.store import fixtures, leagues
from bot.competitions.leagues.values import UNDECIDED, League, Stage, State
from bot.competitions.organising import Caller, check_in_charge, check_may_enter, keep_out
from bot.competitions.stopping import stop_soon
from bot.competitions.store.announcements import announce
from bot.core.database import Database, Sql, Transaction
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.members.store import players
from bot.members.values import Player
from engine.club.league import MAX_PLAYERS, Result
from engine.language import tr, tr_count
from engine.refusals import Refusal


async def _leaver(sql: Sql, league: League, caller: Caller, user_id: int) -> Player:
    if user_id != caller.person.user_id:
        check_in_charge(league, caller)
        if league.stage is Stage.RUNNING:
            check_impartial(await leagues.division_of(sql, league, league.season, user_id), caller)
    player = await players.find(sql, league.guild_id, user_id)
    if player is None or not await leagues.has_entered(sql, league.id, player.id):
        raise Refusal(tr("That player is not in this league."))
    return player


async def _take_out(
    tx: Transaction, league: League, player: int, user_id: int, *, willing: bool
) -> None:
    await leagues.withdraw(tx, league, player)
    division = await leagues.division_of(tx, league, league.season, user_id)
    if league.stage is not Stage.RUNNING or division is None:
        return
    for fixture in division.fixtures:
        if player in fixture.players and fixture.state in UNDECIDED:
            result = Result(fixture.opponent_of(player), player)
            await fixtures.set_state(tx, fixture.id, State.AWARDED, result, fixture.match)
            await stop_soon(tx, fixture.match, winner=result.winner, conceded=willing)
    await look_again(tx, league)
    if willing:
        await announce(tx, league, "left", player)


class Entries:
    def __init__(self, db: Database, play_time: PlayTime) -> None:
        self._db, self._play_time = db, play_time

    async def join(self, league_id: int, person: Person) -> League:
        async with self._db.transaction() as tx:
            league = await live_league(tx, league_id, person)
            player = await players.enrol(tx, person)
            if await leagues.has_entered(tx, league_id, player.id):
                raise Refusal(tr("You are already in. `/league leave` takes you out."))
            if len(await leagues.entered(tx, league_id)) >= MAX_PLAYERS:
                raise Refusal(
                    tr_count(
                        "That league is full, at {count} player.",
                        "That league is full, at {count} players.",
                        MAX_PLAYERS,
                    )
                )
            await check_may_enter(tx, league, person)
            await leagues.enter(tx, league_id, player.id)
            return league

    async def check_leaving(self, league_id: int, caller: Caller, user_id: int) -> Player:
        league = await live_league(self._db.reader, league_id, caller.person)
        return await _leaver(self._db.reader, league, caller, user_id)

    async def leave(self, league_id: int, season: int, caller: Caller, user_id: int) -> None:
        """`season` is the league's when the caller was asked."""
        async with self._db.transaction() as tx:
            league = await live_league(tx, league_id, caller.person)
            if league.season != season:
                raise Refusal(tr("A new season has started since, so that did nothing."))
            player = await _leaver(tx, league, caller, user_id)
            willing = user_id == caller.person.user_id
            await _take_out(tx, league, player.id, user_id, willing=willing)
            if not willing:
                act = ManagerAct(Did.LEAGUE_REMOVE, league_id)
                await audit_log.note(tx, caller.person, self._play_time.wall(), act, player.id)
                await keep_out(tx, self._play_time, league, user_id)
                by = await players.enrol(tx, caller.person)
                await announce(tx, league, "removed", by.id, player.id, notify=[player.id])

    async def leave_all(self, tx: Transaction, user_id: int) -> None:
        for league_id, player in await leagues.entries_of(tx, user_id):
            if league := await leagues.get(tx, league_id):
                await _take_out(tx, league, player, user_id, willing=True)

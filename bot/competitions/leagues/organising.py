"""What an organiser does to a whole league: create, start a season, change and cancel."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.admin.acts import Did, ManagerAct
from bot.admin.store import audit_log, bars
from bot.competitions.leagues.finding import league_in, live_league, member
from bot.competitions.leagues.rulings import check_impartial
from bot.competitions.leagues.season import look_again, reminder_for, title_source
from bot.competitions.leagues.store import fixtures, leagues
from bot.competitions.leagues.values import LEAGUE_TIMER, League, Plan, Stage
from bot.competitions.organising import PER_SERVER, Caller, binding, check_in_charge
from bot.competitions.store.announcements import announce
from bot.core import timers
from bot.core.database import Database, Sql, Transaction
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.members.store import players
from bot.standings.store import seasons, standings
from engine.club import league as rules
from engine.language import tr, tr_count
from engine.play.clock import DAY
from engine.play.terms import Terms
from engine.refusals import Refusal

MIN_DAYS, MAX_DAYS = 7, 365


def _fixture_list(
    drawn: Sequence[Sequence[int]], plan: Plan, now: float
) -> Iterator[tuple[int, int, int, float, float]]:
    for division, members in enumerate(drawn):
        rounds = rules.rounds(members, plan.meetings)
        allowed = plan.days * DAY / (len(rounds) if plan.spread else 1)
        for number, pairs in enumerate(rounds, 1):
            due_at = now + allowed * (number if plan.spread else 1)
            for first, second in pairs:
                yield division, first, second, due_at, reminder_for(due_at, allowed)


async def _in_charge(sql: Sql, league_id: int, caller: Caller) -> League:
    league = await live_league(sql, league_id, caller.person)
    check_in_charge(league, caller)
    return league


async def _draw(sql: Sql, league: League) -> list[list[int]]:
    """The next season's divisions. Whoever is barred from rated play sits a rated season out."""
    if league.stage is Stage.RUNNING:
        raise Refusal(
            tr(
                "Season {season} is under way. It ends once every fixture is decided or past "
                "its date, and `/league rule` decides a match that is holding it up.",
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


async def _cancellable(sql: Sql, league_id: int, caller: Caller) -> League:
    league, user_id = await _in_charge(sql, league_id, caller), caller.person.user_id
    own = await leagues.division_of(sql, league, league.season, user_id)
    if league.stage is Stage.RUNNING and member(own, user_id):
        raise Refusal(
            tr(
                "You play in this season, so you cannot cancel it. Ask a manager who does not, "
                "or leave the league first."
            )
        )
    return league


class Leagues:
    def __init__(self, db: Database, play_time: PlayTime) -> None:
        self._db, self._play_time = db, play_time

    async def _note(self, tx: Transaction, caller: Caller, act: ManagerAct) -> int:
        """Log an act, and return its doer as a player."""
        await audit_log.note(tx, caller.person, self._play_time.wall(), act)
        return (await players.enrol(tx, caller.person)).id

    async def create(
        self, organiser: Person, name: str, terms: Terms, plan: Plan, channel_id: int
    ) -> League:
        async with self._db.transaction() as tx:
            if sum(one.live for one in await leagues.of_server(tx, organiser)) >= PER_SERVER:
                raise Refusal(
                    tr_count(
                        "This server has {count} league, which is the limit.",
                        "This server has {count} leagues, which is the limit.",
                        PER_SERVER,
                    )
                )
            player = await players.enrol(tx, organiser)
            league_id = await leagues.add(
                tx, organiser.guild_id, channel_id, player.id, name, binding(terms), plan
            )
            return await league_in(tx, league_id, organiser)

    async def check_start(self, league_id: int, caller: Caller) -> list[list[int]]:
        return await _draw(self._db.reader, await _in_charge(self._db.reader, league_id, caller))

    async def start(self, league_id: int, season: int, caller: Caller) -> None:
        async with self._db.transaction() as tx:
            league, now = await _in_charge(tx, league_id, caller), self._play_time.now()
            if season != league.season + 1:
                raise Refusal(tr("Season {season} has already started.", season=season))
            drawn, ends_at = await _draw(tx, league), now + league.plan.days * DAY
            league = replace(league, stage=Stage.RUNNING, season=season, ends_at=ends_at)
            await leagues.save(tx, league)
            await leagues.place(tx, league, drawn)
            await fixtures.add(tx, league, _fixture_list(drawn, league.plan, now))
            await look_again(tx, league)
            await self._note(tx, caller, ManagerAct(Did.LEAGUE_START, league_id, season))
            for division, named in enumerate(drawn, 1):
                values = {"season": season, "division": division, "when": ends_at}
                await announce(tx, league, "started", *named, notify=named, **values)

    async def extend(self, league_id: int, caller: Caller, days: int) -> None:
        """Make this season last `days` in all, or set the next one's length between seasons."""
        async with self._db.transaction() as tx:
            league = await _in_charge(tx, league_id, caller)
            extra = (days - league.plan.days) * DAY
            league = replace(league, plan=league.plan._replace(days=days))
            if league.stage is not Stage.RUNNING:
                await leagues.save(tx, league)
                return
            own = await leagues.division_of(tx, league, league.season, caller.person.user_id)
            check_impartial(own, caller)
            if extra <= 0:
                raise Refusal(tr("A season that is under way can only be made longer than it is."))
            league = replace(league, ends_at=league.ends_at + extra)
            await leagues.save(tx, league)
            await fixtures.postpone(tx, league, extra)
            await look_again(tx, league)
            by = await self._note(tx, caller, ManagerAct(Did.LEAGUE_EXTEND, league_id, days))
            await announce(tx, league, "extended", by, when=league.ends_at)

    async def hand_over(
        self, league_id: int, caller: Caller, organiser: Person | None, channel_id: int | None
    ) -> None:
        """To another organiser, or another channel."""
        async with self._db.transaction() as tx:
            league = await _in_charge(tx, league_id, caller)
            player = await players.enrol(tx, organiser) if organiser else league.organiser
            changed = replace(league, organiser=player, channel_id=channel_id or league.channel_id)
            await leagues.save(tx, changed)
            if organiser:
                act = ManagerAct(Did.LEAGUE_HAND_OVER, league_id)
                await audit_log.note(tx, caller.person, self._play_time.wall(), act, player.id)

    async def check_cancel(self, league_id: int, caller: Caller) -> None:
        await _cancellable(self._db.reader, league_id, caller)

    async def cancel(self, league_id: int, caller: Caller) -> None:
        """Matches in play go on, for ratings alone."""
        async with self._db.transaction() as tx:
            league = await _cancellable(tx, league_id, caller)
            cut_short = league.stage is Stage.RUNNING
            await leagues.save(
                tx, replace(league, stage=Stage.CUT_SHORT if cut_short else Stage.CLOSED)
            )
            if cut_short:
                await seasons.take_back_titles(tx, title_source(league, league.season))
            await fixtures.close_all(tx, league_id)
            await timers.clear(tx, LEAGUE_TIMER, league_id)
            by = await self._note(tx, caller, ManagerAct(Did.LEAGUE_CANCEL, league_id))
            await announce(tx, league, "cancelled", by)

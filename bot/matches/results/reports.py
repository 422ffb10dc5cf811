"""Results from over the board or another site: one player reports, and someone else confirms."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from bot.admin.acts import Did, ManagerAct
from bot.admin.store import audit_log
from bot.core.outbox import Pings
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.core.scheduler import Scheduler
from bot.core.storage.database import Database, Sql, Transaction
from bot.matches.fixtures import Fixture, Fixtures
from bot.matches.intents import Intent
from bot.matches.opponents.challenges import approach, check_rated, is_open_to
from bot.matches.play_on import Played, play_on
from bot.matches.store import matches, reports
from bot.matches.store.boards import BoardRecord
from bot.matches.store.reports import REPORT_TIMER, Report
from bot.matches.turns import Turns
from bot.matches.values import StoredMatch
from bot.members.store import players
from bot.members.values import Player
from engine.language import tr, tr_count
from engine.play.actions import Action, Kind
from engine.play.clock import DAY
from engine.play.rules import Rules
from engine.play.terms import Terms
from engine.refusals import Refusal

OPEN_FOR = 3 * DAY
MAX_OPEN = 5
_CUBES = (1, 2, 4, 8, 16, 32, 64)


def possible_points(rules: Rules) -> Sequence[int]:
    """What a report may give: the loser's points in a match, and the winner's in a single game."""
    if rules.length:
        return range(rules.length)
    game = rules.games[0]
    wins = (1, 2, 3) if game.has_triple else (1, 2)
    cubes = _CUBES if game.allows_cube() else (1,)
    return sorted({win * cube for win in wins for cube in cubes})


@dataclass(frozen=True)
class _Reported(Intent):
    report: Report

    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        report = self.report
        own = int(stored.players[1].id == report.reporter.id)
        winner = own if report.won else 1 - own
        return play_on(stored, Action(winner, Kind.REPORT, value=report.points))


class Reports:
    def __init__(
        self,
        db: Database,
        play_time: PlayTime,
        scheduler: Scheduler,
        turns: Turns,
        fixtures: Fixtures,
    ) -> None:
        self.on_expired: list[Callable[[Report], None]] = []
        scheduler.handle(REPORT_TIMER, self.expire)
        self._db, self._play_time, self._turns, self._fixtures = db, play_time, turns, fixtures

    async def fixtures(self, person: Person, opponent_id: int) -> list[Fixture]:
        """Those that a result between the two could count for."""
        return await self._between(self._db.reader, person.guild_id, person.user_id, opponent_id)

    async def _between(self, sql: Sql, guild_id: int, *user_ids: int | None) -> list[Fixture]:
        first, second = [await players.find(sql, guild_id, each or 0) for each in user_ids]
        return await self._fixtures.between(sql, first, second) if first and second else []

    async def _find_fixture(self, sql: Sql, report: Report) -> Fixture | None:
        pair = report.reporter.user_id, report.opponent_id
        for fixture in await self._between(sql, report.guild_id, *pair) if report.fixture else ():
            rules = fixture.terms.rules
            same = (rules.length, rules.variant) == (report.length, report.variant)
            if same and fixture.key == report.fixture:
                return fixture
        return None

    async def _fixture_of(self, sql: Sql, report: Report) -> Fixture | None:
        fixture = await self._find_fixture(sql, report)
        if report.fixture and not fixture:
            raise Refusal(tr("That event's match is no longer waiting for a result."))
        return fixture

    async def _drop_overtaken(self, tx: Transaction, guild_id: int, *user_ids: int) -> None:
        """A report whose fixture was decided some other way must not block another."""
        for report_id in await reports.ids_of(tx, guild_id, *user_ids):
            report = await reports.get(tx, report_id)
            if report and report.fixture and not await self._find_fixture(tx, report):
                await self._expire(tx, report)

    async def _closes_at(self, sql: Sql, fixture: Fixture) -> float | None:
        stored = await matches.get(sql, fixture.match_id or 0)
        at = min(fixture.closes_at, stored.deadline) if stored else fixture.closes_at
        return self._play_time.time_of_day(at) if at < self._play_time.now() + OPEN_FOR else None

    async def _drop(self, tx: Transaction, report: Report) -> None:
        await reports.remove(tx, report.id)
        if report.fixture:
            kind, _, number = report.fixture.rpartition("-")
            await self._fixtures.sources[kind].report_fell(tx, int(number))

    async def _expire(self, tx: Transaction, report: Report) -> None:
        tx.after_commit += [partial(tell, report) for tell in self.on_expired]
        await self._drop(tx, report)

    async def make(
        self,
        person: Person,
        opponent_id: int,
        channel_id: int,
        *,
        fixture_key: str,
        rules: Rules,
        won: bool,
        points: int,
    ) -> tuple[Report, Pings]:
        """The report, and how its opponent is to hear of it. `points` is as in Kind.REPORT."""
        if points not in possible_points(rules.checked()):
            raise Refusal(tr("No match of that length can end with that score."))
        if opponent_id == person.user_id:
            raise Refusal(tr("Pick your opponent, and not yourself."))
        async with self._db.transaction() as tx:
            reporter = await players.enrol(tx, person)
            report = Report(
                *(0, person.guild_id, channel_id, None, reporter, opponent_id),
                *(rules.length, won, points, fixture_key),
                variant=rules.variant,
            )
            fixture = await self._fixture_of(tx, report)
            await check_rated(tx, fixture.terms if fixture else Terms(), person, opponent_id)
            await self._drop_overtaken(tx, person.guild_id, person.user_id, opponent_id)
            if await reports.exists_between(tx, person.guild_id, person.user_id, opponent_id):
                raise Refusal(
                    tr(
                        "A result between you two is already waiting. "
                        "Confirm or reject that one first."
                    )
                )
            if await reports.count_by(tx, reporter.id) >= MAX_OPEN:
                raise Refusal(
                    tr_count(
                        "You have {count} report waiting to be confirmed already.",
                        "You have {count} reports waiting to be confirmed already.",
                        MAX_OPEN,
                    )
                )
            pings = Pings.NONE
            if await is_open_to(tx, person, opponent_id):
                pings = await approach(tx, person, opponent_id, self._play_time.now())
            elif not fixture:
                raise Refusal(
                    tr("That person is not taking challenges or reports. They can report it.")
                )
            if fixture:
                closes_at = await self._closes_at(tx, fixture)
                report = report._replace(event=fixture.label, closes_at=closes_at)
            return await reports.add(tx, report, self._play_time.now() + OPEN_FOR), pings

    async def mark_posted(self, report: Report, message_id: int) -> None:
        async with self._db.transaction() as tx:
            await reports.set_message(tx, report.id, message_id)

    async def get(self, report_id: int, person: Person, sql: Sql | None = None) -> Report:
        report = await reports.get(sql or self._db.reader, report_id)
        if not report or report.guild_id != person.guild_id:
            raise Refusal(
                tr("That report is no longer waiting. If it was confirmed, `/history` has it.")
            )
        return report

    async def confirm(
        self, report: Report, person: Person, is_manager: bool, opponent: Person
    ) -> StoredMatch:
        if person.user_id == report.reporter.user_id:
            raise Refusal(
                tr("That is your own report. Your opponent or a manager has to confirm it.")
            )
        by_manager = person.user_id != report.opponent_id
        if by_manager and not is_manager:
            raise Refusal(tr("Only the opponent or a manager can confirm that result."))

        async def take(tx: Transaction, fixture: Fixture | None) -> Player:
            await self.get(report.id, person, tx)
            await reports.remove(tx, report.id)
            terms = fixture.terms if fixture else Terms()
            await check_rated(tx, terms, opponent, report.reporter.user_id)
            if by_manager and fixture and person.user_id in fixture.entrant_ids:
                raise Refusal(tr("You play in that event, so another manager has to confirm this."))
            return await players.enrol(tx, opponent)

        async def note(tx: Transaction, match_id: int) -> None:
            if by_manager:
                act = ManagerAct(Did.CONFIRM_REPORT, match_id)
                await audit_log.note(tx, person, self._play_time.wall(), act, match=match_id)

        async with self._db.transaction() as tx:
            fixture = await self._fixture_of(tx, report)
            if not (fixture and fixture.match_id):
                seated = report.reporter, await take(tx, fixture)
                stored = await matches.add_reported(
                    tx,
                    report.guild_id,
                    seated,
                    fixture.terms if fixture else Terms(report.rules),
                    Action(int(not report.won), Kind.REPORT, value=report.points),
                    self._play_time.wall(),
                    BoardRecord(report.channel_id, report.message_id),
                )
                if fixture:
                    await self._fixtures.sources[fixture.kind].attach(tx, fixture.id, stored)
                await note(tx, stored.id)
                for write in self._turns.on_end:
                    await write(tx, stored)
                return stored
            match_id = fixture.match_id

        async def also(tx: Transaction) -> None:
            await take(tx, fixture)
            await note(tx, match_id)

        return await self._turns.submit(match_id, None, None, _Reported(report), also=also)

    async def reject(self, report_id: int, person: Person) -> Report:
        """The opponent rejects it, or its reporter withdraws it."""
        async with self._db.transaction() as tx:
            report = await self.get(report_id, person, tx)
            if person.user_id not in (report.reporter.user_id, report.opponent_id):
                raise Refusal(tr("Only its two players can reject that result."))
            await self._drop(tx, report)
            return report

    async def expire(self, report_id: int) -> None:
        async with self._db.transaction() as tx:
            if report := await reports.get(tx, report_id):
                await self._expire(tx, report)
            else:
                await reports.remove(tx, report_id)

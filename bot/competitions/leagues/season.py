"""How a season runs itself: results, reminders, dates and the title."""

from collections import defaultdict

from bot.competitions import store
from bot.competitions.announcements import announce
from bot.competitions.leagues.finding import division_for
from bot.competitions.leagues.store import fixtures, leagues
from bot.competitions.leagues.values import LEAGUE_TIMER, FixtureState, League, LeagueFixture
from bot.competitions.values import Stage
from bot.core import timers
from bot.core.play_time import PlayTime
from bot.core.scheduler import Scheduler
from bot.core.storage.database import Database, Transaction
from bot.matches.values import StoredMatch
from bot.standings.store import seasons
from engine.club.league import FixtureResult, champion
from engine.play.clock import DAY

REMINDER_LEAD = 7 * DAY


def reminder_for(due_at: float, allowed: float) -> float:
    """A week before the date, or halfway through the time allowed if that is later."""
    return due_at - min(REMINDER_LEAD, allowed / 2)


def title_source(league: League, season: int) -> str:
    return f"league:{league.id}:{season}"


async def look_again(tx: Transaction, league: League) -> None:
    """After a change to a fixture. A season that was over is open again until its timer has run."""
    if league.stage is Stage.OPEN:
        await store.change(tx, league, stage=Stage.RUNNING)
    await timers.put(tx, LEAGUE_TIMER, league.id, 0)


class LeagueSeasons:
    def __init__(self, db: Database, play_time: PlayTime, scheduler: Scheduler) -> None:
        self._db, self._play_time = db, play_time
        scheduler.handle(LEAGUE_TIMER, self._run)

    async def _run(self, league_id: int) -> None:
        """The handler of a league's timer. All that is due is done in one transaction."""
        async with self._db.transaction() as tx:
            await timers.clear(tx, LEAGUE_TIMER, league_id)
            league, now = await leagues.get(tx, league_id), self._play_time.now()
            if league is None or league.stage is not Stage.RUNNING:
                return
            await fixtures.close(tx, league_id, now)
            await self._remind(tx, league, await fixtures.take_reminders(tx, league_id, now))
            if (due_at := await fixtures.next_due(tx, league_id)) is not None:
                await timers.put(tx, LEAGUE_TIMER, league_id, due_at)
            source = title_source(league, league.season)
            if await fixtures.any_undecided(tx, league_id):
                await seasons.take_back_titles(tx, source)
                return
            await store.change(tx, league, stage=Stage.OPEN)
            held = await seasons.holders(tx, source)
            winners = await self._crown(tx, league, league.season)
            if not held or held != winners:
                kind = "won" if winners else "not-won"
                await announce(tx, league, kind, *winners, notify=winners, season=league.season)

    async def _remind(self, tx: Transaction, league: League, due: list[LeagueFixture]) -> None:
        owing: defaultdict[tuple[int, float], set[int]] = defaultdict(set)
        for fixture in due:
            owing[fixture.division, fixture.due_at].update(fixture.players)
        for (division, when), players in sorted(owing.items()):
            named = sorted(players)
            await announce(
                tx, league, "reminder", *named, notify=named, division=division + 1, when=when
            )

    async def _crown(self, tx: Transaction, league: League, season: int) -> list[int]:
        """Give the title to whoever has earned it, if anyone has."""
        source = title_source(league, season)
        (top,) = await leagues.divisions(tx, league, season, 0, 0)
        winner = champion(top.table, top.results)
        if winner is not None and await seasons.holders(tx, source) == [winner]:
            return [winner]  # Awarded again, it would be the latest, and take the champion's role.
        await seasons.take_back_titles(tx, source)
        if winner is None:
            return []
        if top.players[winner].user_id:
            await seasons.award(tx, winner, league.name, self._play_time.wall(), source)
        return [winner]

    async def match_ended(self, tx: Transaction, stored: StoredMatch) -> None:
        fixture, outcome = await fixtures.of_match(tx, stored.id), stored.match.outcome
        if fixture is None or fixture.state is not FixtureState.PLAYING or outcome is None:
            return
        if (seat := outcome.winner) is None:
            await fixtures.set_state(tx, fixture.id, FixtureState.OPEN)
        else:
            shown = stored.match.shown_score
            score = (shown[seat], shown[1 - seat]) if outcome.played else None
            result = FixtureResult(stored.players[seat].id, stored.players[1 - seat].id, score)
            await fixtures.set_state(tx, fixture.id, FixtureState.ENDED, result, stored.id)
        await timers.put(tx, LEAGUE_TIMER, fixture.league, 0)

    async def match_voided(self, tx: Transaction, stored: StoredMatch) -> None:
        """The fixture can be played again until its date. Divisions once drawn stay as they are."""
        fixture = await fixtures.of_match(tx, stored.id)
        league = fixture and await leagues.get(tx, fixture.league)
        if not fixture or not league or fixture.state is not FixtureState.ENDED:
            return
        current = fixture.season == league.season and not league.is_over
        present = (await division_for(tx, league, fixture)).gone.isdisjoint(fixture.players)
        entered = await leagues.both_entered(tx, fixture)
        again = current and present and entered and fixture.due_at > self._play_time.now()
        await fixtures.set_state(
            tx, fixture.id, FixtureState.OPEN if again else FixtureState.UNPLAYED
        )
        kind, both = "void-open" if again else "void", fixture.players
        await announce(tx, league, kind, *both, notify=both, when=fixture.due_at)
        if current:
            await look_again(tx, league)
        elif fixture.season < league.season or league.stage is Stage.FINISHED:
            await self._crown(tx, league, fixture.season)

"""The route of a turn, with no Discord at all."""

import random
import sqlite3
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from bot.core.database import Conflict
from bot.core.person import Person
from bot.features import build_services
from bot.matches.challenges import Challenges
from bot.matches.deadlines import GRACE, Deadlines
from bot.matches.finding import Matches
from bot.matches.intents import Act, Pause, Resume, Tap, TypedMove, Undo
from bot.matches.store import matches
from bot.matches.timing import MAX_STOPS
from bot.matches.turns import Stale, Turns
from bot.matches.views import view_of
from bot.settings import Settings
from engine import legal_plays
from engine.board.taps import draft
from engine.play.actions import Kind
from engine.play.clock import Pace
from engine.play.game import Ending
from engine.play.match import replay
from engine.play.rules import Rules
from engine.play.terms import Terms
from engine.refusals import Refusal

PEOPLE = Person(1, 10, "Ann", "ann"), Person(1, 11, "Bob", "bob")


class Scene:
    """One live-clock match to 1, on a clock that the test moves."""

    async def open(self, folder):
        self.time, self.heard = SimpleNamespace(now=1e9), []
        self.services = build_services(
            Settings(database=folder / "turns.db"), lambda: self.time.now
        )
        await self.services.open()
        self.services.play_time.come_up()
        self.turns = self.services[Turns]
        self.turns.subscribers.append(self.heard.append)
        terms = Terms(Rules(1), pace=Pace.LIVE)
        offer, _ = await self.services[Challenges].make(PEOPLE[0], None, terms, channel_id=5)
        await self.services[Challenges].accept(offer.id, PEOPLE[1], salt=7)
        return self

    async def load(self):
        return await self.services[Matches].get(1)

    async def submit(self, intent, at=None):
        stored = await self.load()
        return await self.turns.submit(1, PEOPLE[stored.match.turn], stored.revision, intent, at)

    async def move(self, at=None):
        game = (await self.load()).match.game
        play = random.Random(game.moves).choice(legal_plays(game.position, game.dice))
        return await self.submit(TypedMove(str(play)), at)

    async def tap(self):
        game = (await self.load()).match.game
        await self.submit(Tap(draft(game.position, game.dice, ()).choices[0][:2]))

    async def show(self, stored=None, after=0):
        stored = stored or await self.load()
        self.time.now += after
        await self.turns.seen(view_of(stored), stored.match.turn)


@pytest.fixture
async def scene(tmp_path):
    yield (opened := await Scene().open(tmp_path))
    await opened.services.close()


def test_this_module_imports_no_discord():
    program = f"import runpy, sys; runpy.run_path({__file__!r}); sys.exit('discord' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


async def test_a_whole_match_is_played_and_every_change_is_heard_once_it_is_saved(scene):
    saved = []

    def look_at_the_file(_):
        with closing(sqlite3.connect(scene.services.db.path)) as other:
            saved.append(other.execute("SELECT revision FROM matches").fetchone()[0])

    scene.turns.subscribers.append(look_at_the_file)
    while not (await scene.move()).match.outcome:
        pass
    last, sql = scene.heard[-1], scene.services.db.reader
    assert (
        [stored.revision for stored in scene.heard] == [1, *saved] == [*range(1, last.revision + 1)]
    )
    assert replay(Rules(1), await matches.log(sql, 1)) == last.match
    assert (
        await sql.value("SELECT winner FROM results") == last.players[last.match.outcome.winner].id
    )


async def test_a_clock_runs_from_the_showing_of_the_board_to_the_arrival_of_the_move(scene):
    seat = scene.heard[0].match.turn
    await scene.show(after=500)
    arrived = scene.time.now + 12 + 7
    scene.time.now += 400
    assert (await scene.move(arrived)).clock.banks[seat] == 120 - 7


@pytest.mark.parametrize(("redraws", "lost"), [(MAX_STOPS, 0), (MAX_STOPS + 4, 4 * 5 - 12)])
async def test_a_slow_redraw_is_nobodys_time_until_tapping_is_used_to_stall(scene, redraws, lost):
    seat = scene.heard[0].match.turn
    await scene.show()
    for number in range(redraws):
        await (scene.submit(Undo()) if number % 2 else scene.tap())
        await scene.show(after=5)
    assert (await scene.move()).clock.banks[seat] == 120 - lost


async def test_a_late_move_loses_though_no_timer_has_fired(scene):
    for _ in range(2):
        await scene.move()
    await scene.show()
    late = (await scene.load()).match.turn
    scene.time.now += 12 + 120 + 0.1
    with pytest.raises(Refusal, match="Time had already run out"):
        await scene.move()
    assert scene.heard[-1].match.outcome[:2] == (1 - late, Ending.TIMED_OUT)


async def test_news_piles_up_until_it_is_shown_and_is_told_once(scene):
    await scene.show()
    first, second = await scene.move(), await scene.move()
    assert second.news[: len(first.news)] == first.news
    await scene.show(first)
    stored = await scene.load()
    assert stored.news == second.news[len(first.news) :]
    assert not stored.clock_runs


async def test_a_write_from_an_old_reading_is_refused_and_no_other_fault_is_called_stale(scene):
    db, old = scene.services.db, await scene.load()
    await scene.move()
    with pytest.raises(Conflict) as refused:
        async with db.transaction() as tx:
            await matches.save_clock(tx, old._replace(saves=old.saves + 1))
    assert matches.is_overtaken(refused.value)
    with pytest.raises(Stale):
        await scene.turns.submit(1, PEOPLE[0], old.revision, Act(Kind.CONCEDE))

    async with db.transaction() as tx:
        await tx.run("INSERT INTO actions VALUES (1, ?, '')", (await scene.load()).logged)
    with pytest.raises(Conflict, match="actions"):
        await scene.move()


async def test_an_outages_grace_has_no_gap_before_the_timer_renews_it(scene):
    async def unreachable(match_id):
        return False

    deadlines = scene.services[Deadlines]
    deadlines.can_reach_players = unreachable
    await scene.show()
    scene.time.now += 133
    await deadlines.look_at(1)
    scene.time.now += GRACE + 0.3
    assert not (await scene.move()).match.outcome


async def test_a_redraw_is_free_in_the_turn_in_which_a_pause_ends(scene):
    seat = scene.heard[0].match.turn
    await scene.show()
    for intent in (Pause(), Resume()):
        scene.time.now += 1 if isinstance(intent, Pause) else 100
        for person in PEOPLE:
            await scene.turns.submit(1, person, None, intent)
    await scene.tap()
    await scene.show(after=50)
    assert (await scene.move()).clock.banks[seat] == 120

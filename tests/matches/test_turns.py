"""The route of a turn, with no Discord at all."""

import sqlite3
from contextlib import closing

import pytest

from bot.core.storage.database import Conflict
from bot.matches.deadlines import GRACE
from bot.matches.intents import Act, Pause, Resume, TypedMove, Undo
from bot.matches.store import matches
from bot.matches.timing import MAX_STOPS
from bot.matches.turns import Stale
from engine import legal_plays
from engine.play.actions import Kind
from engine.play.game import Ending
from engine.play.match import replay
from engine.play.rules import Rules
from engine.refusals import Refusal


@pytest.fixture
async def scene(table):
    """A live-clock match to 1."""
    table.heard = []
    table.turns.subscribers.append(table.heard.append)
    await table.start()
    return table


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
    arrived = scene.services.play_time.now() + 12 + 7
    scene.offline.now += 400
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
    scene.offline.now += 12 + 120 + 0.1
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
        await scene.turns.submit(1, scene.people[0], old.revision, Act(Kind.CONCEDE))

    async with db.transaction() as tx:
        await tx.run("INSERT INTO actions VALUES (1, ?, '')", (await scene.load()).logged)
    with pytest.raises(Conflict, match="actions"):
        await scene.move()


async def test_an_outages_grace_has_no_gap_before_the_timer_renews_it(scene):
    async def unreachable(match_id):
        return False

    deadlines = scene.services.deadlines
    deadlines.can_reach_players = unreachable
    await scene.show()
    scene.offline.now += 138
    await deadlines.look_at(1)
    scene.offline.now += GRACE + 0.3
    assert not (await scene.move()).match.outcome


async def test_a_redraw_is_free_in_the_turn_in_which_a_pause_ends(scene):
    seat = scene.heard[0].match.turn
    await scene.show()
    for intent in (Pause(), Resume()):
        scene.offline.now += 1 if isinstance(intent, Pause) else 100
        for person in scene.people:
            await scene.turns.submit(1, person, None, intent)
    await scene.tap()
    await scene.show(after=50)
    assert (await scene.move()).clock.banks[seat] == 120


async def test_a_match_that_was_just_read_is_not_read_again_unless_it_has_been_saved(
    scene, monkeypatch
):
    async def counted(sql, match_id):
        reads.append(match_id)
        return await get(sql, match_id)

    reads, get = [], matches.get
    monkeypatch.setattr(matches, "get", counted)
    for overtaken in (False, True):
        stored = await scene.load()
        if overtaken:
            await scene.show(stored)
        game, mover = stored.match.game, scene.people[stored.match.turn]
        reads.clear()
        intent = TypedMove(str(legal_plays(game.position, game.dice)[0]))
        after = await scene.turns.submit(stored, mover, stored.revision, intent)
        assert (len(reads), after.match.game.moves) == (overtaken, game.moves + 1)

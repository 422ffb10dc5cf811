import asyncio
from dataclasses import replace
from random import Random

import pytest

from bot.coach import AnalysisError, GamePhase, Review
from bot.core.storage.json_columns import from_json, to_json
from engine import Snapshot, parse_play
from engine.board.position import START
from engine.play.actions import SET_UP, Action, Kind
from engine.play.match import Match
from engine.play.record import Record, record_of
from engine.play.rules import Rules
from tests.support.positions import board

NAMES = ("Ann", "Bo")


def move(player, text, dice):
    return Action(player, Kind.MOVE, steps=parse_play(text, START, dice).steps)


def short_game(answer=Kind.DROP):
    """Ann makes her 5-point; Bo doubles from behind."""
    return [
        Action(0, Kind.OPEN, (3, 1)),
        move(0, "8/5 6/5", (3, 1)),
        Action(1, Kind.DOUBLE),
        Action(0, answer),
    ]


async def reviewed(analyst, rules, log):
    return await analyst.review(record_of(rules, NAMES, log), 1, lambda done, total: None)


async def test_cube_errors_are_charged_to_the_right_players(analyst):
    review = await reviewed(analyst, Rules(), short_game())
    drop, double = review.blunders
    assert (drop.player, drop.played.kind, drop.best.kind) == (0, Kind.DROP, Kind.TAKE)
    assert (double.player, double.played.kind, double.best.kind) == (1, Kind.DOUBLE, Kind.ROLL)
    assert drop.before.doubled and drop.loss > 1.5
    assert drop.made.chances.win == pytest.approx(0.55, abs=0.01)
    assert double.made.chances.win == pytest.approx(0.45, abs=0.01)
    ann, bo = review.skills
    assert (ann.decisions, ann.checker_pr) == (2, 0)
    assert (ann.cube_pr, ann.pr) == pytest.approx((500 * drop.loss, 250 * drop.loss), abs=0.03)
    assert (bo.decisions, bo.checker_pr, bo.luck) == (1, None, 0)
    assert (ann.cube_decisions, bo.cube_decisions) == (1, 1)
    assert ann.luck == pytest.approx(0.22, abs=0.04)
    assert review.chances == pytest.approx((0.55, 0), abs=0.01)
    assert (drop.at, double.at, drop.judged.cube.action) == (3, 2, "No double, take")
    assert [(each.at, each.player, each.is_cube, each.loss) for each in review.decisions] == [
        (1, 0, False, 0),
        (2, 1, True, double.loss),
        (3, 0, True, drop.loss),
    ]
    assert review.decisions[2].equity == pytest.approx(drop.loss - 1, abs=0.001)


async def test_a_missed_beaver_is_an_error(analyst):
    log = [*short_game(Kind.TAKE), Action(1, Kind.CONCEDE)]
    review = await reviewed(analyst, Rules(beavers=True), log)
    assert [error.best.kind for error in review.blunders if error.player == 0] == [Kind.BEAVER]
    assert review.chances[-1] == 1


async def test_a_bad_play_is_shown_beside_the_best(analyst):
    bad = move(1, "6/3 6/5", (3, 1))
    log = [*short_game(), Action(0, Kind.OPEN, (1, 3)), bad, Action(0, Kind.CONCEDE)]
    review = await reviewed(analyst, Rules(3), log)
    [error] = [error for error in review.blunders if error.played == bad]
    assert (error.game, error.player, error.before.score) == (2, 1, (0, 1))
    assert START.moved(*error.best.steps) == parse_play("8/5 6/5", START, (3, 1)).result
    assert error.loss > 0.2 and error.judged.candidates[0].chances.win > error.made.chances.win
    assert review.game_starts == (0, 2)
    assert error.at == 1 and error.judged.candidates[3:] == (error.made,)
    # Every published match equity table has about 40% at 3-away against 2-away.
    assert review.chances[1] == pytest.approx(0.40, abs=0.01)


async def test_a_missed_double_is_an_error(analyst):
    log = [*short_game()[:2], Action(1, Kind.ROLL, (2, 1)), Action(1, Kind.CONCEDE)]
    record = record_of(Rules(5), NAMES, log)
    after_crawford = replace(record, games=(replace(record.games[0], score=(4, 1)),))
    ordinary = await analyst.review(record, 1, lambda done, total: None)
    trailing = await analyst.review(after_crawford, 1, lambda done, total: None)
    assert (ordinary.skills[1].decisions, ordinary.skills[1].pr) == (0, None)
    assert trailing.skills[1].decisions == 1 and trailing.skills[1].cube_pr > 0


async def test_a_game_played_out_by_the_computer_is_legal_reviewed_and_stored(fresh):
    late = board({9: 1, 8: 2, 6: 2, 4: 1}, {2: 1, 19: 2, 21: 2})
    rules = Rules(1, start=Snapshot(late, length=1, cube_limit=1).id)
    rng, log = Random(10), [Action(0, Kind.OPEN, value=SET_UP)]
    match = Match(rules).after(log[0])
    while not match.outcome:
        dice = (rng.randint(1, 6), rng.randint(1, 6))
        action = await fresh.decide(match, ("beginner", "advanced")[match.turn])
        log.append(replace(action, dice=dice) if action.kind is Kind.ROLL else action)
        match = match.after(log[-1])
    seen = []
    record = record_of(match.rules, NAMES, log)
    review = await fresh.review(record, 1, lambda *progress: seen.append(progress))
    moves = sum(action.kind is Kind.MOVE for action in log)
    assert seen == [(done, moves) for done in range(1, moves + 1)]
    assert review.skills[0].pr > review.skills[1].pr
    assert review.skills[0].cube_pr is None
    assert review.chances[-1] == 1 - match.outcome.winner
    losses = [error.loss for error in review.blunders]
    assert losses and losses == sorted(losses, reverse=True)
    assert len(losses) == sum(each.loss >= 0.02 for each in review.decisions)
    assert len(review.decisions) == moves and not all(each.counts for each in review.decisions)
    assert from_json(to_json(review), Review) == review


async def test_background_reviews_wait_for_others_pass_the_quota_and_tell_their_cost(analyst):
    record, order, costs = record_of(Rules(), NAMES, short_game()), [], []

    async def review(name, **options):
        await analyst.review(record, 1, **options)
        order.append(name)

    automatic = [review("automatic", background=True, charge=costs.append) for _ in range(3)]
    await asyncio.gather(*automatic, review("asked"))
    assert order == ["asked", *["automatic"] * 3] and sum(costs) > 0


@pytest.mark.parametrize(
    ("position", "phase"),
    [
        (START, GamePhase.OPENING),
        (board({13: 2, 6: 13}, {5: 2, 19: 13}), GamePhase.MIDDLE_GAME),
        (board({13: 2, 6: 13}, {19: 15}), GamePhase.RACE),
        (board({6: 15}, {1: 2, 19: 13}), GamePhase.BEAR_OFF),
    ],
)
def test_the_phase_comes_from_the_position(position, phase):
    assert GamePhase.of(Snapshot(position)) is phase


async def test_records_beyond_the_limits_are_refused_before_any_work(fresh):
    [game] = record_of(Rules(), NAMES, short_game()).games
    for record, reason in [
        (Record(Rules(), NAMES, (game,) * 201), "200 games"),
        (Record(Rules(), NAMES, (replace(game, actions=game.actions * 2001),)), "2000 moves"),
        (Record(Rules(27), NAMES, (game,)), "25 points or fewer"),
        (Record(Rules(), NAMES, ()), "nothing to analyse"),
    ]:
        with pytest.raises(AnalysisError, match=reason):
            await fresh.review(record, 1, lambda done, total: None)
    assert fresh.worker_pid is None

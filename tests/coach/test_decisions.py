"""The opponent and hints, at positions whose answers are textbook or can be counted by hand."""

from dataclasses import replace

import pytest

from bot.coach import LEVELS, AnalysisError
from engine import Position, Snapshot, parse_play
from engine.board.position import START
from engine.play.actions import Action, Kind
from engine.play.game import Game, Offer, Phase
from engine.play.match import Match
from engine.play.rules import Rules
from tests.support.positions import board

BEST = "world-class"
MONEY = Rules()

# The player on roll must be off in one roll, and is with this many of the 36.
ROLLS_17 = board({4: 1, 3: 1}, {24: 1})
ROLLS_19 = board({5: 1, 2: 1}, {24: 1})
ROLLS_31 = board({5: 1}, {24: 1})
ROLLS_6 = board({1: 4}, {24: 1})
CLOSED_OUT = board({1: 2, 2: 2, 3: 2, 4: 3, 5: 3, 6: 3}, {0: 3, 17: 2, 18: 2, 19: 3, 20: 3, 21: 2})


def match_at(position, phase=Phase.ROLL, rules=MONEY, score=(0, 0), **game):
    return Match(rules, Game(position, phase=phase, moves=10, **game), score)


async def kind(analyst, match, level=BEST):
    action = await analyst.decide(match, level)
    match.after(replace(action, dice=(2, 1)) if action.kind is Kind.ROLL else action)
    return action.kind


@pytest.mark.parametrize(("dice", "text"), [((3, 1), "8/5 6/5"), ((6, 1), "13/7 8/7")])
@pytest.mark.parametrize("rules", [MONEY, Rules(1), Rules(25), Rules(5, cube_limit=1)])
async def test_makes_the_point_with_an_opening_roll(analyst, dice, text, rules):
    action = await analyst.decide(match_at(START, Phase.MOVE, rules, dice=dice, on_roll=1), BEST)
    assert action.player == 1
    assert START.moved(*action.steps) == parse_play(text, START, dice).result


async def test_passes_when_shut_out(analyst):
    match = match_at(CLOSED_OUT.flipped(), Phase.MOVE, dice=(6, 5))
    assert await analyst.decide(match, BEST) == Action(0, Kind.MOVE)
    hint = await analyst.hint(match.snapshot, 1)
    assert hint.plays == () and hint.chances.win < 0.1


async def test_weaker_levels_find_the_best_play_less_often(fresh):
    match = match_at(START, Phase.MOVE, dice=(4, 2))
    best = parse_play("8/4 6/4", START, (4, 2)).result
    found = {}
    for level in ("beginner", "intermediate"):
        actions = [await fresh.decide(match, level) for _ in range(60)]
        found[level] = sum(START.moved(*action.steps) == best for action in actions)
    assert 0 < found["beginner"] < found["intermediate"] - 10


@pytest.mark.parametrize(
    ("match", "expected"),
    [
        (match_at(START), Kind.ROLL),
        (match_at(ROLLS_17), Kind.ROLL),
        (match_at(ROLLS_19), Kind.DOUBLE),
        (match_at(ROLLS_19, cube=2, cube_owner=1), Kind.ROLL),
        (match_at(ROLLS_19, cube=64, cube_owner=0), Kind.ROLL),
        (match_at(ROLLS_31, rules=Rules(cube_limit=1)), Kind.ROLL),
        (match_at(CLOSED_OUT), Kind.ROLL),
        (match_at(CLOSED_OUT, rules=Rules(jacoby=True)), Kind.DOUBLE),
        (match_at(ROLLS_31, rules=Rules(5), score=(4, 1)), Kind.ROLL),
        (match_at(START, rules=Rules(5), score=(1, 4)), Kind.DOUBLE),
        (match_at(START, rules=Rules(5), score=(4, 1), on_roll=1), Kind.DOUBLE),
        (match_at(START, rules=Rules(5), score=(1, 4), crawford=True), Kind.ROLL),
        (match_at(CLOSED_OUT, rules=Rules(5), score=(1, 4)), Kind.ROLL),
    ],
)
async def test_doubles_by_position_rules_and_score(analyst, match, expected):
    assert await kind(analyst, match) is expected


@pytest.mark.parametrize(
    ("position", "rules", "score", "expected"),
    [
        (ROLLS_19, MONEY, (0, 0), Kind.TAKE),
        (ROLLS_31, MONEY, (0, 0), Kind.DROP),
        (ROLLS_6, MONEY, (0, 0), Kind.TAKE),
        (ROLLS_6, Rules(beavers=True), (0, 0), Kind.BEAVER),
        (ROLLS_6, Rules(beavers=True, cube_limit=2), (0, 0), Kind.TAKE),
        # Dropping would lose the match, so any chance is enough.
        (ROLLS_31, Rules(9), (8, 2), Kind.TAKE),
        # A close take for money. Here losing 2 loses the match, while a drop leaves 32%.
        (board({3: 1, 2: 1}, {24: 1}), MONEY, (0, 0), Kind.TAKE),
        (board({3: 1, 2: 1}, {24: 1}), Rules(5), (3, 3), Kind.DROP),
    ],
)
async def test_answers_a_double(analyst, position, rules, score, expected):
    assert await kind(analyst, match_at(position, Phase.DOUBLED, rules, score)) is expected


@pytest.mark.parametrize("resigner_on_roll", [True, False])
@pytest.mark.parametrize(("value", "expected"), [(1, Kind.REFUSE), (2, Kind.ACCEPT)])
async def test_holds_out_for_a_likely_gammon(analyst, resigner_on_roll, value, expected):
    position = CLOSED_OUT.flipped() if resigner_on_roll else CLOSED_OUT
    match = match_at(position, on_roll=int(resigner_on_roll), offer=Offer(1, value))
    assert await kind(analyst, match) is expected
    assert (await analyst.hint(match.snapshot, 1)).accept is (expected is Kind.ACCEPT)


async def test_accepts_a_single_game_when_a_gammon_is_worth_no_more(analyst):
    at_match_point = match_at(CLOSED_OUT, rules=Rules(5), score=(4, 0), offer=Offer(1, 1))
    assert await kind(analyst, at_match_point) is Kind.ACCEPT


@pytest.mark.parametrize("level", LEVELS)
async def test_resigns_only_without_a_chance(analyst, level):
    assert await kind(analyst, match_at(board({1: 5}, {24: 1})), level) is Kind.RESIGN
    assert await kind(analyst, match_at(board({6: 4}, {24: 1})), level) is not Kind.RESIGN


async def test_hint_ranks_five_plays(analyst):
    hint = await analyst.hint(Snapshot(dice=(1, 3)), 1)
    equities = [play.equity for play in hint.plays]
    assert len(equities) == 5 and equities == sorted(equities, reverse=True)
    assert START.moved(*hint.plays[0].steps) == parse_play("8/5 6/5", START, (3, 1)).result
    assert hint.chances.win == pytest.approx(0.55, abs=0.01)
    assert hint.cube is None and hint.accept is None


@pytest.mark.parametrize("doubled", [False, True])
async def test_hint_gives_the_cube_equities_of_a_last_roll(analyst, doubled):
    cube = (await analyst.hint(Snapshot(ROLLS_19, doubled=doubled), 1)).cube
    assert (cube.action, cube.should_double, cube.should_take) == ("Double, take", True, True)
    figures = (cube.no_double, cube.take, cube.drop, cube.chances.win)
    assert figures == pytest.approx((2 / 36, 4 / 36, 1, 19 / 36), abs=0.001)


@pytest.mark.parametrize(
    ("snapshot", "action"),
    [
        (Snapshot(CLOSED_OUT), "Too good to double"),
        (Snapshot(ROLLS_31), "Double, drop"),
        (Snapshot(ROLLS_6), "No double, take"),
        (Snapshot(ROLLS_6, beavers=True), "No double, beaver"),
        (Snapshot(ROLLS_31, length=5, score=(4, 0), crawford=True), None),
        (Snapshot(ROLLS_31, cube=2, cube_owner=1), None),
    ],
)
async def test_hint_names_the_cube_action(analyst, snapshot, action):
    cube = (await analyst.hint(snapshot, 1)).cube
    assert (cube and cube.action) == action


async def test_a_cube_that_is_off_adds_nothing_to_equity(analyst):
    lost = Snapshot(board({1: 6}, {24: 4}), dice=(2, 1))
    [with_cube] = (await analyst.hint(lost, 1)).plays
    [without] = (await analyst.hint(replace(lost, cube_limit=1), 1)).plays
    assert with_cube.equity == pytest.approx(-1, abs=0.001)
    assert without.equity == pytest.approx(2 * (5 / 6 * 1 / 6) - 1, abs=0.001)


async def test_the_largest_cube_and_score_are_judged(analyst):
    hint = await analyst.hint(Snapshot(ROLLS_31, length=25, cube=4096, cube_limit=8192), 1)
    assert hint.cube.no_double == pytest.approx(26 / 36, abs=0.001)
    assert not hint.cube.should_double


@pytest.mark.parametrize(
    ("snapshot", "reason"),
    [
        (Snapshot(over=True), "game is over"),
        (Snapshot(board({}, {24: 1})), "game is over"),
        (Snapshot(length=26), "25 points or fewer"),
        (Snapshot(length=5, score=(5, 0)), "match is over"),
        (Snapshot(length=5, cube=0), "cube of 1, 2, 4"),
        (Snapshot(cube=3), "cube of 1, 2, 4"),
        (Snapshot(cube=8192), "4096"),
        (Snapshot(dice=(7, 1)), "1 to 6"),
        (Snapshot(Position((16,) + (0,) * 24, START.opponent)), "16 checkers"),
        (Snapshot(Position((1,), (1,))), "not a backgammon board"),
        (Snapshot(length=5, crawford=True), "Crawford"),
        (Snapshot(length=5, score=(0, 4), crawford=True, doubled=True), "do not allow"),
    ],
)
async def test_what_would_mislead_the_engine_never_reaches_it(fresh, snapshot, reason):
    with pytest.raises(AnalysisError, match=reason):
        await fresh.hint(snapshot, 1)
    assert fresh.worker_pid is None


async def test_decide_refuses_an_unknown_level_and_an_unopened_game(analyst):
    with pytest.raises(AnalysisError, match="beginner, casual"):
        await analyst.decide(match_at(START), "expert")
    with pytest.raises(AnalysisError, match="opening roll"):
        await analyst.decide(Match(MONEY), BEST)

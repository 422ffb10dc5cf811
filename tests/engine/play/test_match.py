import hashlib
import hmac
import json
import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Position, legal_plays, parse_play
from engine.club.rating import Rating, rate
from engine.play.actions import Action, Kind
from engine.play.dice import Cup, commitment
from engine.play.game import Ending, Game, Phase, won, worst_loss
from engine.play.match import Match, replay
from engine.play.rules import Rules
from engine.refusals import Refusal
from tests.support.playout import play_out
from tests.support.reference import reference


def side(**points):
    return tuple(points.get(f"p{point}", 0) for point in range(1, 26))


def midgame(rules=None, score=(0, 0), **game):
    return Match(rules or Rules(), Game(**{"phase": Phase.ROLL, "moves": 4, **game}), score)


def after(match, *actions):
    for player, kind, *value in actions:
        match = match.after(Action(player, kind, value=value[0] if value else 0))
    return match


def test_higher_opening_die_starts_and_plays_both():
    game = replay(Rules(), [Action(0, Kind.OPEN, (3, 3)), Action(0, Kind.OPEN, (2, 5))]).game
    assert (game.on_roll, game.dice, game.phase) == (1, (5, 2), Phase.MOVE)


def test_reroll_rule_gives_the_starter_fresh_dice_but_no_double():
    match = replay(Rules(reroll=True), [Action(0, Kind.OPEN, (6, 1))])
    with pytest.raises(Refusal, match="before the first move"):
        after(match, (0, Kind.DOUBLE))
    assert match.after(Action(0, Kind.ROLL, (4, 4))).game.dice == (4, 4)


def test_illegal_and_missing_moves_are_refused():
    match = midgame(phase=Phase.MOVE, dice=(3, 1))
    for steps in ((), parse_play("24/13", match.game.position, (6, 5)).steps):
        with pytest.raises(Refusal, match="not a legal play"):
            match.after(Action(0, Kind.MOVE, steps=steps))


def test_taker_owns_the_cube_and_a_drop_costs_the_old_value():
    taken = after(midgame(), (0, Kind.DOUBLE), (1, Kind.TAKE))
    assert (taken.game.cube, taken.game.cube_owner, taken.turn) == (2, 1, 0)
    with pytest.raises(Refusal, match="owns the cube"):
        after(taken, (0, Kind.DOUBLE))
    assert after(midgame(cube=4, cube_owner=0), (0, Kind.DOUBLE), (1, Kind.DROP)).score == (4, 0)


def test_beaver_quadruples_and_keeps_the_cube_within_the_limit():
    game = after(midgame(Rules(beavers=True)), (0, Kind.DOUBLE), (1, Kind.BEAVER)).game
    assert (game.cube, game.cube_owner, game.turn, game.phase) == (4, 1, 0, Phase.ROLL)
    for rules in (Rules(), Rules(beavers=True, cube_limit=2)):
        with pytest.raises(Refusal, match="Take or drop"):
            after(midgame(rules), (0, Kind.DOUBLE), (1, Kind.BEAVER))


@pytest.mark.parametrize(
    ("match", "reason"),
    [
        (midgame(Rules(length=1)), "without the cube"),
        (midgame(Rules(cube_limit=1)), "without the cube"),
        (midgame(cube=64, cube_owner=0), "limit of 64"),
        (midgame(phase=Phase.MOVE, dice=(3, 1)), "before you roll"),
        (midgame(on_roll=1), "not your turn"),
    ],
)
def test_doubles_that_the_rules_forbid(match, reason):
    with pytest.raises(Refusal, match=reason):
        after(match, (0, Kind.DOUBLE))


def test_crawford_game_comes_once():
    match = after(midgame(Rules(5), (3, 2)), (0, Kind.DOUBLE), (1, Kind.DROP))
    assert (match.score, match.game.crawford) == ((4, 2), True)
    match = replace(match, game=replace(match.game, phase=Phase.ROLL, moves=2, on_roll=1))
    with pytest.raises(Refusal, match="Crawford"):
        after(match, (1, Kind.DOUBLE))
    for score in ((4, 3), (4, 4)):
        match = match.scored(won(match.game, 1, 1, Ending.BORNE_OFF))
        assert (match.score, match.game.crawford) == (score, False)


def test_a_dead_cube_is_no_decision():
    assert not midgame(Rules(5), (4, 3)).has_cube_decision
    assert midgame(Rules(5), (4, 3), on_roll=1).has_cube_decision


@pytest.mark.parametrize(
    ("loser", "rules", "cube", "points"),
    [
        (side(p6=14), Rules(), 1, 1),
        (side(p6=14, p18=1), Rules(), 2, 4),
        (side(p6=14, p19=1), Rules(), 1, 3),
        (side(p6=14, p25=1), Rules(cube_limit=1), 1, 3),
        (side(p6=13, p25=1), Rules(), 1, 1),
        (side(p6=15), Rules(jacoby=True), 1, 1),
        (side(p6=15), Rules(jacoby=True), 2, 4),
    ],
)
def test_what_bearing_off_is_worth(loser, rules, cube, points):
    position = Position(side(p1=1), loser)
    owner = None if cube == 1 else 1
    match = midgame(
        rules, position=position, phase=Phase.MOVE, dice=(2, 1), cube=cube, cube_owner=owner
    )
    match = match.after(Action(0, Kind.MOVE, steps=legal_plays(position, (2, 1))[0].steps))
    assert (match.score, match.outcome.winner) == ((points, 0), 0)


def test_a_refused_resignation_cannot_be_repeated_but_can_be_raised():
    match = after(midgame(), (0, Kind.RESIGN, 1), (1, Kind.REFUSE))
    with pytest.raises(Refusal, match="refused this turn"):
        after(match, (0, Kind.RESIGN, 1))
    assert after(match, (0, Kind.RESIGN, 2), (1, Kind.ACCEPT)).score == (0, 2)


def test_resigning_the_most_needs_no_answer():
    assert after(midgame(), (0, Kind.RESIGN, 3)).score == (0, 3)
    assert after(midgame(Rules(1)), (0, Kind.RESIGN, 1)).outcome.winner == 1
    assert after(midgame(Rules(jacoby=True)), (0, Kind.RESIGN, 1)).score == (0, 1)


@pytest.mark.parametrize(
    ("loser", "worst"), [(side(p6=14), 1), (side(p8=15), 2), (side(p8=14, p20=1), 3)]
)
def test_a_loss_no_longer_possible_cannot_be_offered(loser, worst):
    match = midgame(position=Position(loser, side(p2=9)))
    assert worst_loss(match.game, match.rules, 0) == worst
    with pytest.raises(Refusal, match="most you can still lose"):
        after(match, (0, Kind.RESIGN, worst + 1))


@pytest.mark.parametrize(("winner", "points"), [(side(p2=15), 2), (side(p2=14), 3)])
@pytest.mark.parametrize("kind", [Kind.TIMEOUT, Kind.CONCEDE])
def test_a_forfeit_loses_the_match_whatever_the_score(kind, winner, points):
    match = midgame(Rules(11), (9, 0), position=Position(side(p6=14, p24=1), winner))
    match = after(match, (0, kind))
    assert (match.score, match.outcome.winner, match.outcome.played) == ((9, points), 1, True)


def test_calling_off_ends_when_both_have_moved():
    for kind in (Kind.CALL_OFF, Kind.TIMEOUT):
        assert after(midgame(moves=1), (0, kind)).outcome == (None, Ending.CALLED_OFF, False)
    with pytest.raises(Refusal, match="too late"):
        after(midgame(moves=2), (0, Kind.CALL_OFF))


def test_a_tournament_no_show_is_an_unrated_forfeit():
    match = midgame(Rules(3, binding=True), moves=0)
    assert after(match, (0, Kind.TIMEOUT)).outcome == (1, Ending.TIMED_OUT, False)
    with pytest.raises(Refusal, match="tournament"):
        after(match, (0, Kind.CALL_OFF))


@pytest.mark.parametrize(
    ("winner", "loser", "length", "points", "changes"),
    [
        ((1500, 0), (1500, 0), 5, 8, (22.3607, -22.3607)),
        ((1700, 400), (1500, 400), 7, 7, (3.7278, -3.7278)),
        ((1500, 100), (1700, 1000), 7, 7, (27.4210, -6.8552)),
        ((1500, 0), (1500, 0), 0, 2, (20, -20)),
        ((1500, 0), (1500, 0), 0, 12, (40, -40)),
    ],
)
def test_rating_changes(winner, loser, length, points, changes):
    up, down = rate(Rating(*winner), Rating(*loser), length, points)
    assert (up.value - winner[0], down.value - loser[0]) == pytest.approx(changes, abs=1e-4)
    assert up.experience == winner[1] + max(length, 1)


def test_dice_follow_the_published_recipe_and_are_even():
    secret = bytes(range(32))
    cup = Cup(secret, 42)
    assert commitment(secret) == hashlib.sha256(secret).hexdigest()
    assert secret.hex() not in repr(cup)
    assert repr(secret) not in repr(cup)
    rolls = [cup.roll(number) for number in range(7200)]
    for number, roll in enumerate(rolls):
        digest = hmac.new(secret, f"42:{number}".encode(), "sha256").digest()
        assert list(roll) == [byte % 6 + 1 for byte in digest if byte < 252][:2]
    chi_squared = sum((seen - 200) ** 2 / 200 for seen in Counter(rolls).values())
    assert chi_squared < 67  # p = 0.001 at 35 degrees of freedom


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.integers(0, 2**32), st.integers(0, 5), st.booleans(), st.booleans())
def test_random_matches_end_and_replay(seed, length, extras, reroll):
    single = extras and not length
    rules = Rules(length, jacoby=single, beavers=single, reroll=reroll)
    match, actions = play_out(rules, random.Random(seed))
    assert replay(rules, actions) == match
    assert sum(match.score) == sum(win.points for win in match.wins)
    if match.outcome.ending not in (Ending.CONCEDED, Ending.TIMED_OUT, Ending.CALLED_OFF):
        assert match.score[match.outcome.winner] >= max(length, 1)


def test_reference_matches_give_their_positions_and_scores():
    paths = sorted((reference() / "matches").glob("*.json"))
    assert len(paths) == 30
    for path in paths:
        record = json.loads(path.read_text())
        rules = Rules(record["match_length"], cube_limit=1024, jacoby=record["jacoby"])
        match = Match(rules)
        for game in record["games"]:
            match = replace(match, outcome=None, game=match.game if rules.length else Game())
            assert (list(match.score), match.game.crawford) == (
                game["start_score"],
                game["crawford"] and rules.length > 1,
            ), path.name
            for action in game["actions"]:
                match = follow(match, action)
            assert (match.wins[-1].winner, match.wins[-1].points) == (
                game["winner"],
                game["points"],
            ), path.name


def follow(match, action):
    player, kind = action["player"], Kind(action["kind"])
    if kind is Kind.RESIGN:
        if action["value"] > worst_loss(match.game, match.rules, player):
            return match.scored(won(match.game, 1 - player, action["value"], Ending.RESIGNED))
        match = after(match, (player, kind, action["value"]))
        return after(match, (1 - player, Kind.ACCEPT)) if match.game.offer else match
    if kind is not Kind.MOVE:
        return after(match, (player, kind))
    dice = tuple(action["dice"])
    if match.game.phase is Phase.OPENING:
        match = match.after(Action(0, Kind.OPEN, tuple(sorted(dice, reverse=player == 0))))
    else:
        match = match.after(Action(player, Kind.ROLL, dice))
    position = match.game.position
    plays = legal_plays(position, dice)
    steps = ()
    if plays:
        play = plays[0] if action.get("implied") else parse_play(action["text"], position, dice)
        steps = play.steps
    assert position.moved(*steps).id == action["position"]
    return match.after(Action(player, Kind.MOVE, steps=steps))

import datetime
import random
from dataclasses import replace

import pytest

from engine import legal_plays
from engine.files.mat import verify_dice, write_mat
from engine.play.actions import ROLLS, Action, Kind
from engine.play.chouette import Chouette, bits_of
from engine.play.chouette_record import chouette_record, is_copied, log_of_cube, member_of
from engine.play.dice import Cup
from engine.play.rules import Rules
from engine.refusals import Refusal
from tests.engine.play.test_chouette import random_action

DOUBLE, HOLD, TAKE, DROP, MOVE = Kind.DOUBLE, Kind.HOLD, Kind.TAKE, Kind.DROP, Kind.MOVE


def choices(*steps):
    """Of four players, after the box's opening move: who, what, and on whose cube."""
    rules, log = Rules(jacoby=True), [Action(0, Kind.OPEN, (2, 1))]
    game = Chouette.of(rules, 4).after(log[0])
    for step in (MOVE, *steps, Kind.ABANDON):
        action = step if isinstance(step, Action) else Action(0, step)
        if step is MOVE:
            if not game.game.dice:
                log.append(game.in_full(Action(0, Kind.ROLL, (2, 1))))
                game = game.after(log[-1])
            action = replace(action, steps=legal_plays(game.game.position, (2, 1))[0].steps)
        log.append(game.in_full(action))
        game = game.after(action)
    actions = [each.action for each in chouette_record(rules, 4, ("", ""), log).everyones[1:-1]]
    return [("nobody" if is_copied(a) else a.who, a.kind, member_of(a)) for a in actions]


def test_each_cube_has_its_own_choices_and_a_move_is_the_captains_of_the_time():
    some = Action(0, DOUBLE, value=bits_of([1, 2]))
    assert choices(HOLD, MOVE, some, DROP, TAKE, MOVE, HOLD, MOVE) == [
        *((member, Kind.ROLL, member) for member in (1, 2, 3)),
        (1, MOVE, 1),
        *[(0, DOUBLE, 1), (0, DOUBLE, 2), (0, Kind.ROLL, 3), (1, DROP, 1), (2, TAKE, 2)],
        (0, MOVE, 2),
        *[(2, Kind.ROLL, 2), (3, Kind.ROLL, 3), (2, MOVE, 2)],
    ]


def test_what_is_copied_for_a_player_who_is_away_is_nobodys():
    away, takes_one = Action(0, Kind.CONCEDE, who=3), Action(0, TAKE, value=bits_of([3]))
    assert choices(away, DOUBLE, HOLD, takes_one)[-5:] == [
        *[(1, DOUBLE, 1), (2, Kind.ROLL, 2), ("nobody", DOUBLE, 3)],
        *[(0, DROP, 1), (0, TAKE, 3)],
    ]
    assert choices(away, HOLD, MOVE, DOUBLE, DROP, TAKE) == [
        (3, Kind.CONCEDE, 3),
        *[(1, Kind.ROLL, 1), (2, Kind.ROLL, 2), (1, MOVE, 1)],
        *((0, DOUBLE, member) for member in (1, 2, 3)),
        *[(1, DROP, 1), (2, TAKE, 2), ("nobody", DROP, 3)],
    ]


@pytest.mark.parametrize("variant", ["hypergammon", "backgammon"])
def test_any_games_moments_are_legal_for_two_and_its_file_proves_every_roll(variant):
    rng, rules = random.Random(3), Rules(jacoby=True, cube_limit=8, variant=variant)
    for salt in range(25):
        players, log, cup, rolls = rng.randint(3, 6), [], Cup(bytes(32), salt), 0
        game = Chouette.of(rules, players)
        while not game.outcome:
            action = game.in_full(random_action(game, rng))
            action = replace(action, dice=cup.roll(rolls)) if action.kind in ROLLS else action
            try:
                game = game.after(action)
            except Refusal:
                continue
            log.append(action)
            rolls += action.kind in ROLLS
        moments = chouette_record(rules, players, ("", ""), log).everyones
        moves = [action.steps for action in log if action.kind is MOVE]
        assert [each.action.steps for each in moments if each.action.kind is MOVE] == moves
        for _, before, action in moments:
            if action.kind in (MOVE, DOUBLE, TAKE, DROP):
                before.after(action)
            assert action.kind is not Kind.ROLL or before.has_cube_decision
        one, day = log_of_cube(rules, players, log, None), datetime.date(2026, 1, 1)
        file = write_mat(rules, ("A", "B"), one, cup=cup, number=1, day=day)
        assert verify_dice(file.encode()).rolls >= len(moves)

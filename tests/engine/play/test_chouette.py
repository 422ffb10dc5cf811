"""The rules of a chouette, down to a whole evening's sheet."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from engine import Position, legal_plays
from engine.club.evening import Evening
from engine.play import doubles
from engine.play.actions import Action, Kind
from engine.play.chouette import BOX, TEAM, Chouette, bits_of
from engine.play.chouette_record import log_of_cube
from engine.play.clock import Pace, new_clock
from engine.play.game import Ending, Phase
from engine.play.match import replay
from engine.play.rules import Rules
from engine.refusals import Refusal

RULES = Rules(jacoby=True)
DOUBLE, HOLD, TAKE, DROP = Kind.DOUBLE, Kind.HOLD, Kind.TAKE, Kind.DROP


def side(**points):
    return tuple(points.get(f"p{point}", 0) for point in range(1, 26))


class Table:
    """One game, with the players named by letters."""

    def __init__(self, order, first=BOX, rules=RULES):
        self.order, self.game = list(order), Chouette.of(rules, len(order))
        self.game = self.game.after(Action(0, Kind.OPEN, (1, 2) if first == BOX else (2, 1)))
        self.move()

    @property
    def asked(self):
        return self.order[self.game.asked]

    @property
    def points(self):
        return dict(zip(self.order, self.game.points, strict=True))

    def do(self, names, kind, cubes="", value=0):
        for name in names:
            value = value or bits_of(map(self.order.index, cubes))
            self.game = self.game.after(Action(0, kind, value=value, who=self.order.index(name)))
        return self

    def roll(self, dice=(2, 1)):
        while self.game.offering:
            self.do(self.asked, HOLD)
        if not self.game.game.dice:
            self.game = self.game.after(Action(0, Kind.ROLL, dice))
        return self

    def move(self):
        game = self.roll().game.game
        steps = legal_plays(game.position, game.dice)[0].steps
        self.game = self.game.after(Action(0, Kind.MOVE, steps=steps))
        return self

    def win(self, winner, loser=None):
        if self.game.game.on_roll != winner:
            self.move()
        position = Position(side(p1=1), loser or side(p1=14))
        self.game = replace(self.game, game=replace(self.game.game, position=position))
        return self.move()


GAMMONED, BACKGAMMONED = side(p6=15), side(p6=14, p22=1)


def test_a_whole_evening():
    evening, totals, rows = Evening(tuple("ABCD")), Counter(), []

    def finish(table):
        nonlocal evening
        assert table.game.outcome
        evening = evening.after(table.game)
        totals.update(table.points)
        rows.append(([table.points.get(name) for name in "ABCDE"], "".join(evening.order)))

    finish(Table(evening.order).do("A", DOUBLE).do("BC", TAKE).do("D", DROP).win(BOX))
    evening = evening.joined("E")
    finish(Table(evening.order, TEAM).do("CDB", DOUBLE).do("A", TAKE).win(TEAM))
    table = Table(evening.order, TEAM).do("DBA", DOUBLE).do("E", HOLD).do("C", TAKE)
    finish(table.win(TEAM, GAMMONED))
    table = Table(evening.order).do("D", DOUBLE).do("B", DROP).do("AE", TAKE).do("C", DROP)
    assert table.order[table.game.captain] == "A"
    finish(table.win(TEAM))
    table = Table(evening.order).do("D", DOUBLE).do("AECB", TAKE).do("C", Kind.AUTO_ROLL).move()
    finish(table.do("A", HOLD).do("C", DOUBLE).do("EB", HOLD).do("D", TAKE).win(BOX))
    table = Table(evening.order, TEAM).do("ECBA", DOUBLE).do("D", TAKE, "BA")
    assert table.asked == "B"
    evening = evening.left("B")
    finish(table.win(BOX))
    table = Table(evening.order).do("E", DOUBLE).do("C", TAKE).do("A", Kind.TIMEOUT).do("D", DROP)
    finish(table.win(BOX, GAMMONED))
    table = Table(evening.order).do("E", DOUBLE, "D").do("D", DROP).move()
    finish(table.do("C", DOUBLE).do("E", DROP))

    assert rows == [
        ([5, -2, -2, -1, None], "ACDB"),
        ([-6, 2, 2, 2, None], "CDBAE"),
        ([4, 4, -13, 4, 1], "DBAEC"),
        ([2, -1, -1, -2, 2], "DAECB"),
        ([-2, -2, -4, 10, -2], "DECBA"),
        ([-2, -2, 1, 2, 1], "ECAD"),
        ([-4, None, -4, -1, 9], "EDC"),
        ([None, None, 1, -1, 0], "ECD"),
    ]
    assert totals == {"A": -3, "B": -1, "C": -20, "D": 13, "E": 11}


def random_action(game, rng):
    board, anyone = game.game, rng.randrange(len(game.cubes) + 1)
    if board.phase is Phase.OPENING:
        return Action(0, Kind.OPEN, (rng.randint(1, 6), rng.randint(1, 6)))
    if (chance := rng.random()) < 0.08:
        kind = Kind.TIMEOUT if chance < 0.01 else Kind.RESIGN if chance < 0.04 else Kind.AUTO_ROLL
        return Action(0, kind, value=rng.randint(kind is Kind.RESIGN, 2), who=anyone)
    cubes = 0 if game.asked else rng.choice((0, rng.randrange(32) * 2))
    if board.offer:
        return Action(0, rng.choice((Kind.ACCEPT, Kind.REFUSE, Kind.REFUSE)))
    if board.phase is Phase.DOUBLED:
        return Action(0, DROP if chance < 0.2 else TAKE, value=cubes)
    if game.offering:
        return Action(0, DOUBLE, value=cubes) if chance < 0.25 else Action(0, HOLD)
    if not board.dice:
        return Action(0, Kind.ROLL, (rng.randint(1, 6), rng.randint(1, 6)))
    plays = legal_plays(board.position, board.dice)
    return Action(0, Kind.MOVE, steps=rng.choice(plays).steps if plays else ())


def test_every_game_sums_to_zero_and_each_cube_scores_as_a_game_for_two_would():
    rng, endings = random.Random(22), set()
    rules = Rules(jacoby=True, cube_limit=8, variant="hypergammon")
    for _ in range(120):
        players, log = rng.randint(3, 6), []
        game = Chouette.of(rules, players)
        while not game.outcome:
            assert game.asked not in game.away
            assert game.turn == min(game.asked, TEAM)
            action = game.in_full(random_action(game, rng))
            try:
                game = game.after(action)
            except Refusal:
                continue
            log.append(action)
        assert sum(game.points) == 0
        for member, cube in enumerate(game.cubes, 1):
            assert (
                replay(rules, log_of_cube(rules, players, log, member)).wins[0][:3] == cube.win[:3]
            )
            endings.add(cube.win.ending)
    assert endings == {Ending.BORNE_OFF, Ending.DROPPED, Ending.RESIGNED, Ending.TIMED_OUT}


def test_the_opening_move_has_no_cube_step():
    game = Chouette.of(RULES, 3).after(Action(0, Kind.OPEN, (2, 1)))
    assert not game.offering
    with pytest.raises(Refusal, match="first move"):
        game.after(Action(0, DOUBLE))


def test_members_with_auto_roll_are_asked_last_and_only_after_a_double():
    table = Table("ABCD", TEAM).do("D", Kind.AUTO_ROLL).do("B", HOLD)
    assert table.asked == "D"
    held = table.game.after(Action(0, HOLD))
    assert (held.offering, held.asked) == (False, 1)
    assert table.do("D", DOUBLE).asked == "C"
    assert (table.do("C", HOLD).asked, table.game.offered) == ("A", {3})


def test_switching_auto_roll_on_holds_for_whoever_is_being_asked():
    assert not Table("ABC").do("A", Kind.AUTO_ROLL, value=1).game.offering


def test_a_hold_by_auto_roll_is_final_so_teammates_cannot_pass_the_question_to_and_fro():
    table = Table("ABC", TEAM).do("C", Kind.AUTO_ROLL).do("B", Kind.AUTO_ROLL, value=1)
    assert table.do("B", Kind.AUTO_ROLL).asked == "C"
    assert not table.do("C", Kind.AUTO_ROLL, value=1).game.offering


def test_a_new_captain_has_auto_roll_off_and_the_dice_already_rolled():
    table = Table("ABCD", TEAM).roll((6, 5)).do("B", Kind.CONCEDE)
    assert (table.asked, table.game.game.dice, table.game.holding) == ("C", (6, 5), {3})


def test_there_is_no_second_offer_and_no_roll_before_the_first():
    table = Table("ABC")
    with pytest.raises(Refusal, match="hold first"):
        table.game.after(Action(0, Kind.ROLL, (2, 1)))
    with pytest.raises(Refusal, match="cannot double now"):
        table.do("A", DOUBLE, "B").do("B", TAKE).do("A", DOUBLE)


def test_only_whoever_is_asked_may_answer_and_only_for_what_was_offered():
    table = Table("ABC").do("A", DOUBLE)
    with pytest.raises(Refusal, match="not your turn"):
        table.do("C", TAKE)
    table = Table("ABC", TEAM).do("B", DOUBLE).do("C", HOLD)
    with pytest.raises(Refusal, match="no double"):
        table.do("A", TAKE, "C")
    with pytest.raises(Refusal, match="no beavers"):
        table.do("A", Kind.BEAVER)


def test_a_cube_that_the_other_side_owns_or_at_the_limit_cannot_be_doubled():
    table = Table("ABC").do("A", DOUBLE, "B").do("B", TAKE).move().move()
    with pytest.raises(Refusal, match="centre or your own"):
        table.do("A", DOUBLE, "BC")
    table = Table("ABC", rules=Rules(jacoby=True, cube_limit=2)).do("A", DOUBLE).do("BC", TAKE)
    assert not table.move().game.offering


def test_a_member_advises_once_their_cube_is_taken():
    table = Table("ABCDE").do("A", DOUBLE, "BCD").do("BC", TAKE).do("D", DROP)
    assert [table.game.advises(place) for place in range(5)] == [False, False, True, False, False]


def test_jacoby_applies_to_each_cube():
    table = Table("ABC").do("A", DOUBLE, "B").do("B", TAKE).win(BOX, BACKGAMMONED)
    assert table.points == {"A": 7, "B": -6, "C": -1}


def test_an_away_cube_doubles_with_the_captain_and_with_nobody_else():
    table = Table("ABCD", TEAM).do("D", Kind.TIMEOUT)
    before = table.game
    assert table.do("B", DOUBLE).do("C", HOLD).game.offered == {1, 3}
    table.game = before
    assert table.do("C", Kind.AUTO_ROLL).do("B", HOLD).do("C", DOUBLE).game.offered == {2}


def test_an_away_cube_copies_the_first_answer_and_with_none_it_takes():
    table = Table("ABCD").do("C", Kind.TIMEOUT).do("A", DOUBLE).do("B", DROP).do("D", TAKE)
    assert table.game.cube(2).win.ending is Ending.DROPPED
    table = Table("ABC").do("C", Kind.TIMEOUT).do("A", DOUBLE, "C")
    assert table.game.cube(2)[:3] == (2, TEAM, None)
    with pytest.raises(Refusal, match="away"):
        table.do("C", Kind.RESIGN, value=2)


def test_a_forfeit_lets_a_double_lapse_and_scores_each_cube_with_its_own_jacoby():
    table = Table("ABC").do("A", DOUBLE).do("BC", Kind.TIMEOUT)
    assert table.points == {"A": 2, "B": -1, "C": -1}
    table = Table("ABC").do("A", DOUBLE, "B").do("B", TAKE).do("A", Kind.CONCEDE)
    assert table.points == {"A": -5, "B": 4, "C": 1}
    table = Table("ABC").do("A", DOUBLE).do("B", DROP).do("C", Kind.TIMEOUT)
    assert table.game.cube(2).win.ending is Ending.DROPPED


def test_the_box_resigns_to_all_and_each_answers_for_their_own_cube():
    table = Table("ABCDE").do("A", DOUBLE, "BCD").do("BCD", TAKE).do("D", Kind.TIMEOUT)
    table.do("A", Kind.RESIGN, value=1)
    assert (table.points["E"], table.asked) == (1, "B")
    table.do("B", Kind.ACCEPT).do("C", Kind.REFUSE)
    assert table.points == {"A": -5, "B": 2, "C": 0, "D": 2, "E": 1}
    assert list(table.game.resignations(BOX)) == [2, 3]


def test_a_member_resigns_their_own_cube_and_cannot_repeat_a_refused_offer():
    table = Table("ABC").do("A", DOUBLE).do("BC", TAKE).do("C", Kind.RESIGN, value=1)
    with pytest.raises(Refusal, match="waiting for its answer"):
        table.do("B", Kind.RESIGN, value=1)
    with pytest.raises(Refusal, match="cannot offer"):
        table.do("A", Kind.REFUSE).do("C", Kind.RESIGN, value=1)
    table.do("C", Kind.RESIGN, value=2).do("A", Kind.ACCEPT)
    assert (table.points["C"], table.game.outcome) == (-4, None)
    with pytest.raises(Refusal, match="out of this game"):
        table.do("C", Kind.RESIGN, value=1)


def test_a_seventh_player_is_refused_until_someone_leaves():
    evening = Evening(tuple("ABCDE")).joined("F")
    with pytest.raises(Refusal, match="full"):
        evening.joined("G")
    evening = evening.left("B").joined("G")
    with pytest.raises(Refusal, match="full"):
        evening.joined("B")
    assert evening.settled().order == tuple("ACDEFG")


def test_a_change_of_mind_keeps_a_place_but_going_away_loses_it():
    evening = Evening(tuple("ABCD"))
    assert evening.left("B").joined("B") == evening == evening.joined("E").left("E")
    for wrong in (lambda: evening.joined("B"), lambda: evening.left("E")):
        with pytest.raises(Refusal):
            wrong()
    game = Table("ABCD").do("C", Kind.TIMEOUT).win(BOX).game
    assert evening.joined("C", is_away=True).after(game).order == tuple("ADBC")
    assert not evening.left("D").after(game).can_play


def test_doubles_need_both_partners_until_one_has_gone():
    assert not doubles.agreed(1, {0, 1}, gone=())
    assert doubles.agreed(1, {1, 3}, gone=())
    assert doubles.agreed(1, {1}, gone={3})
    assert not doubles.agreed(1, {1}, gone={1, 3})


def test_a_team_that_consults_has_more_time_on_a_live_clock():
    clock = new_clock(Pace.LIVE, 2, consulting=True)
    assert clock.started(Pace.LIVE, 0, 0, consulting=True).left == 18 + 2 * 150

"""The computer and the coach use long nardy's cube, where the match has one."""

from dataclasses import replace

from bot.coach.search import judge
from bot.coach.search.opponent import decide
from bot.coach.search.search import Search
from engine import Snapshot
from engine.board.position import side_of
from engine.play.actions import Action, Kind
from engine.play.game import Game, Phase
from engine.play.match import Match
from engine.play.rules import Rules
from engine.variants.nardy import Nardy

LAST_ROLL = Nardy(side_of({3: 1, 2: 1}), side_of({1: 1}))
"""25 of the 36 rolls win: a double, and a take."""
NEARLY_WON = Nardy(side_of({3: 1, 1: 1}), side_of({1: 1}))


def test_the_computer_doubles_only_with_a_cube_and_answers_a_double():
    search = Search(with_bgsage=False)
    for position, answer in (LAST_ROLL, Kind.TAKE), (NEARLY_WON, Kind.DROP):
        game = Game(position, 0, Phase.ROLL, moves=40)
        plain, cubed = (
            replace(Match(Rules(variant="nardy", cube_requested=on)), game=game)
            for on in (False, True)
        )
        assert decide(search, plain, "world-class", 1).kind is Kind.ROLL
        assert decide(search, cubed, "world-class", 1).kind is Kind.DOUBLE
        doubled = cubed.after(Action(0, Kind.DOUBLE))
        assert decide(search, doubled, "world-class", 1).kind is answer


def test_the_coach_judges_the_cube():
    cube = judge.cube(Search(with_bgsage=False), Snapshot(LAST_ROLL, cube_limit=64))
    assert (cube.should_double, cube.best_answer) == (True, Kind.TAKE)

"""Our own networks, for the games that the engine does not know."""

import random
from importlib.resources import files

import pytest

from bot.coach.search.opponent import decide
from bot.coach.search.search import Search
from engine import legal_plays
from engine.board.position import side_of
from engine.play.actions import Action, Kind
from engine.play.game import Game, Phase
from engine.play.match import Match
from engine.play.rules import Rules
from engine.variants import GAMES

SEARCH = Search(with_bgsage=False)


@pytest.mark.parametrize("name", ["backgammon", "hypergammon", "plakoto", "fevga", "nardy"])
def test_each_shipped_network_is_small_and_beats_random_play(name):
    assert len(files("assets").joinpath("networks", f"{name}.npz").read_bytes()) < 2_000_000
    length = 24 if name == "hypergammon" else 9  # Its games are short, and mostly luck.
    rng, match = random.Random(0), Match(Rules(length, cube_limit=1, variant=name))
    while not match.outcome:
        game, dice = match.game, (rng.randint(1, 6), rng.randint(1, 6))
        if not game.dice:
            action = Action(game.turn, Kind.ROLL if game.phase is Phase.ROLL else Kind.OPEN, dice)
        elif game.turn:
            plays = legal_plays(game.position, game.dice)
            action = Action(1, Kind.MOVE, steps=rng.choice(plays).steps if plays else ())
        else:
            action = decide(SEARCH, match, "advanced", 0)
        match = match.after(action)
    assert match.outcome.winner == 0
    assert match.score[1] <= length // 3


@pytest.mark.parametrize(
    ("own", "theirs", "fields", "kind"),
    [
        ({1: 1}, {6: 1}, {"phase": Phase.DOUBLED, "on_roll": 0}, Kind.DROP),
        ({20: 2}, {1: 1}, {"phase": Phase.DOUBLED, "on_roll": 0}, Kind.TAKE),
        ({12: 2}, {1: 1}, {"phase": Phase.ROLL, "on_roll": 1}, Kind.ROLL),
        ({3: 1, 2: 1}, {1: 2}, {"phase": Phase.ROLL, "on_roll": 1}, Kind.DOUBLE),
    ],
)
def test_the_hypergammon_network_handles_the_cube(own, theirs, fields, kind):
    game = Game(GAMES["hypergammon"](side_of(own), side_of(theirs)), moves=9, **fields)
    assert decide(SEARCH, Match(Rules(variant="hypergammon"), game), "world-class", 0).kind is kind

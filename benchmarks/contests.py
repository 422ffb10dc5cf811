"""Seeded games without the cube, between players who each answer many positions at once."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random
from statistics import mean, stdev

import numpy as np

from bot.coach.networks.network import RESULTS, result_of, trained
from bot.coach.search.lookahead import results_of
from bot.coach.search.opponent import decide
from bot.coach.search.search import Search
from engine.board.position import Dice, Position
from engine.play.game import Game, Phase
from engine.play.match import Match
from engine.play.rules import Rules
from engine.variants import GAMES

Turn = tuple[Position, Dice]
Player = Callable[[Sequence[Turn]], list[Position]]
"""Gives the position after each play."""
LOCKSTEP = 100


def match_at(position: Position, dice: Dice, length: int = 0) -> Match:
    rules = Rules(length, cube_limit=1, variant=position.variant)
    return Match(rules, Game(position, on_roll=0, phase=Phase.MOVE, dice=dice))


def network_alone(turns: Sequence[Turn]) -> list[Position]:
    listed = [results_of(*turn) for turn in turns]
    results = [result for each in listed for result in each]
    equities = trained(results[0].variant).chances(results) @ RESULTS
    parts = np.split(equities, np.cumsum([len(each) for each in listed]))
    return [each[part.argmax()] for each, part in zip(listed, parts, strict=False)]


def at_level(search: Search, level: str, length: int = 0) -> Player:
    """The computer as players meet it."""
    rng = Random(level)

    def result(position: Position, dice: Dice) -> Position:
        action = decide(search, match_at(position, dice, length), level, rng.getrandbits(64))
        return position.moved(*action.steps)

    return lambda turns: [result(*turn) for turn in turns]


def contest(game: str, one: Player, other: Player, games: int) -> list[int]:
    """The first player's points in each game. The two take turns to start."""
    rng, points = Random(game), []
    for first in range(0, games, LOCKSTEP):
        count = min(LOCKSTEP, games - first)
        for turn in (0, 1):
            positions = [GAMES[game].start()] * ((count + 1 - turn) // 2)
            while positions:
                rolled = [(each, (rng.randint(1, 6), rng.randint(1, 6))) for each in positions]
                ends = [(each, result_of(each)) for each in (one, other)[turn](rolled)]
                points += [-won if turn else won for _, won in ends if won is not None]
                positions, turn = [each.flipped() for each, won in ends if won is None], 1 - turn
    return points


def choices_met(game: str, player: Player, games: int) -> list[Turn]:
    """Every roll with more than one play, in so many of a player's games against itself."""
    met: list[Turn] = []

    def watched(turns: Sequence[Turn]) -> list[Position]:
        met.extend(turn for turn in turns if len(results_of(*turn)) > 1)
        return player(turns)

    contest(game, watched, watched, games)
    return met


def with_error(values: Sequence[float], places: int) -> str:
    """The mean and its standard error."""
    return f"{mean(values):.{places}f} ± {stdev(values) / len(values) ** 0.5:.{places}f}"

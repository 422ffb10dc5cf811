"""The top level's worst play without contact, against exact answers that use only the engine.

python -m benchmarks.bear_offs [--positions 150]
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations_with_replacement, islice
from random import Random
from statistics import mean

import numpy as np

from benchmarks.contests import Player, Turn, at_level
from bot.coach.networks.inputs import Floats
from bot.coach.search.lookahead import SHARES, results_of
from bot.coach.search.opponent import LEVELS
from bot.coach.search.search import Search
from bot.coach.stakes import ROLLS
from engine.board.position import BAR, CHECKERS, HOME, OFF, Dice, Position, Side, pips
from engine.variants import GAMES

TARGET = 0.005
EXACT_CHECKERS = 7
NAMES = "backgammon", "plakoto", "fevga", "nardy"
Chance = Callable[[Side, Side], float]
"""For the side that has just played, against the other."""


def side_on(points: tuple[int, ...] | list[int]) -> Side:
    return tuple(points.count(point) for point in range(1, BAR + 1))


_HOMES = combinations_with_replacement(range(OFF, HOME + 1), EXACT_CHECKERS)
SIDES = sorted(map(side_on, _HOMES), key=pips)
_INDEX = {side: at for at, side in enumerate(SIDES)}


@cache
def after(side: Side, dice: Dice) -> list[Side]:
    return [result.mover for result in results_of(Position(side, side_on([1])), dice)]


@cache
def _wins() -> Floats:
    """Both sides are searched together. Each round settles the pairs one turn further out."""
    rows = [[[_INDEX[each] for each in after(side, dice)] for dice in ROLLS] for side in SIDES[1:]]
    played = np.zeros((len(SIDES), len(SIDES)), np.float32)
    played[0] = 1
    while True:
        earlier = played.copy()
        for own, rolls in enumerate(rows, 1):
            played[1:, own] = 1 - (SHARES @ [played[each].max(axis=0) for each in rolls])[1:]
        if np.abs(played - earlier).max() < 1e-6:
            return played


def wins(own: Side, theirs: Side) -> float:
    return float(_wins()[_INDEX[own], _INDEX[theirs]])


@cache
def saves_mars(own: Side, theirs: Side) -> float:
    """Against an opponent who plays for it."""
    if sum(own) < CHECKERS:
        return 1.0
    replies = [min(_saves_on_roll(own, each) for each in after(theirs, dice)) for dice in ROLLS]
    return float(SHARES @ replies)


@cache
def _saves_on_roll(own: Side, theirs: Side) -> float:
    if not any(theirs):
        return 0.0
    rolls = [
        any(sum(each) < CHECKERS for each in plays) or max(saves_mars(p, theirs) for p in plays)
        for plays in (after(own, dice) for dice in ROLLS)
    ]
    return float(SHARES @ rolls)


def races(rng: Random) -> tuple[Side, Side]:
    return rng.choice(SIDES[1:]), rng.choice(SIDES[1:])


def behind(rng: Random, outside: int, rearmost: int) -> Side:
    """None is off, and the home board is of any shape."""
    weights = [rng.random() ** 2 for _ in range(HOME)]
    home = rng.choices(range(1, HOME + 1), weights, k=CHECKERS - outside)
    return side_on(rng.choices(range(HOME + 1, rearmost + 1), k=outside) + home)


def lost_races(rng: Random) -> tuple[Side, Side]:
    """None is off and up to three are outside, while the other side needs at most two rolls."""
    outside = rng.choices(range(HOME + 1, 2 * HOME + 1), k=rng.randint(0, 3))
    home = rng.choices(range(1, HOME + 1), (1, 1, 2, 4, 6, 8), k=CHECKERS - len(outside))
    return side_on(outside + home), side_on([1] * rng.randint(2, 4))


def thin_boards(rng: Random) -> tuple[Side, Side]:
    """Likewise, with up to five outside and any home board."""
    return behind(rng, rng.randint(1, 5), rng.randint(8, 12)), side_on([1] * rng.randint(3, 4))


def choices(name: str, sides: Callable[[Random], tuple[Side, Side]], of: Chance) -> Iterator[Turn]:
    """Only those in which a bad play would miss the target."""
    rng = Random(1)
    while True:
        (own, theirs), dice = sides(rng), rng.choice(ROLLS)
        chances = [of(each, theirs) for each in after(own, dice)]
        if max(chances) - min(chances) > TARGET:
            yield GAMES[name](own, theirs), dice


def measure(label: str, player: Player, turns: list[Turn], of: Chance) -> bool:
    losses = [
        max(of(each, position.opponent) for each in after(position.mover, dice))
        - of(result.mover, position.opponent)
        for (position, dice), result in zip(turns, player(turns), strict=True)
    ]
    over = sum(loss > TARGET for loss in losses)
    position, dice = turns[losses.index(max(losses))]
    print(
        f"{label:28} loses {mean(losses):.4%}, at worst {max(losses):.2%}; {over} of {len(turns)} "
        f"over {TARGET:.1%}  {f'MISSED, as in {position.id} {dice}' if over else 'met'}",
        flush=True,
    )
    return not over


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=150, help="of each kind, in each game")
    count = parser.parse_args().positions
    search, met = Search(with_bgsage=False), []
    for goal, length, sides, of in (
        ("win", 1, races, wins),  # In a match to 1 only the win counts.
        ("save a mars", 0, lost_races, saves_mars),
        ("save, any board", 0, thin_boards, saves_mars),
    ):
        for name in NAMES:
            turns = list(islice(choices(name, sides, of), count))
            met.append(measure(f"{name}, {goal}", at_level(search, LEVELS[-1], length), turns, of))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()

import random

import pytest

from engine.board.position import Position
from engine.play.snapshot import Snapshot


@pytest.fixture(scope="session")
def snapshots():
    """Seeded boards of every kind: scattered, stacked high, on the bar and borne off."""
    rng = random.Random(2)

    def snapshot():
        points = rng.sample(range(1, 25), 24)
        sides = []
        for own in (points[:12], [25 - point for point in points[12:]]):
            places = [0, 25, *own] if rng.random() < 0.5 else rng.sample([0, 25, *own], 2)
            checkers = [own[0], *rng.choices(places, k=14)]
            sides.append(tuple(checkers.count(point) for point in range(1, 26)))
        return Snapshot(
            Position(*sides),
            on_roll=rng.randrange(2),
            dice=rng.choice([None, (rng.randint(1, 6), rng.randint(1, 6))]),
            cube=2 ** rng.randrange(16),
            cube_owner=rng.choice([None, 0, 1]),
            length=25,
            score=(rng.randrange(25), rng.randrange(25)),
        )

    return [snapshot() for _ in range(60)]


@pytest.fixture(scope="session")
def crowded():
    """Every point and both bars in use, with the longest words and numbers."""
    side = (1,) * 11 + (2,) + (0,) * 12 + (1,)
    return Snapshot(
        Position(side, side),
        dice=(6, 6),
        cube=32768,
        cube_owner=0,
        resignation=3,
        resigner=0,
        length=32767,
        score=(32766, 32765),
        crawford=True,
    )

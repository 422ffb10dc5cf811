"""Positions for tests: set up in one line, or drawn by hypothesis."""

from hypothesis import settings
from hypothesis import strategies as st

from engine import Position, Snapshot


def board(mover, opponent=None) -> Position:
    """Checkers by point, both in the mover's numbering. The rest are borne off.

    By default the opponent has one checker on their bar, where it is in nobody's way.
    """
    opponent = {0: 1} if opponent is None else opponent
    return Position(
        tuple(mover.get(point, 0) for point in range(1, 26)),
        tuple(opponent.get(25 - point, 0) for point in range(1, 26)),
    ).checked()


def seeded(examples):
    """Hypothesis settings that try the same examples in every run, however slow the machine."""
    return settings(max_examples=examples, derandomize=True, database=None, deadline=None)


@st.composite
def positions(draw):
    """Any board with both players still on it, often in the bear-off or on the bar."""
    rng = draw(st.randoms(use_true_random=True))
    furthest = rng.choice([3, 6, 6, 8, 13, 24, 25])
    mine = rng.choices(range(1, furthest + 1), k=rng.randint(1, 15))
    mine += [25] * min(rng.choice([0, 0, 0, 0, 1, 2]), 15 - len(mine))
    free = [point for point in range(rng.choice([7, 25])) if point not in mine]
    theirs = rng.choices(rng.sample(free, min(len(free), 9)), k=rng.randint(1, 15))
    return board(
        {point: mine.count(point) for point in mine},
        {point: theirs.count(point) for point in theirs},
    )


rolls = st.tuples(st.integers(1, 6), st.integers(1, 6))


@st.composite
def snapshots(draw):
    length = draw(st.integers(0, 25))
    score = draw(st.tuples(*[st.integers(0, length - 1 if length else 500)] * 2))
    on_roll, cube = draw(st.integers(0, 1)), 2 ** draw(st.integers(0, 6))
    owner = draw(st.integers(0, 1)) if cube > 1 else None
    dice = draw(st.none() | rolls)
    return Snapshot(
        position=draw(positions()),
        on_roll=on_roll,
        dice=dice and (max(dice), min(dice)),
        cube=cube,
        cube_owner=owner,
        doubled=not dice and owner in (None, on_roll) and draw(st.booleans()),
        length=length,
        score=score,
        crawford=max(score) == length - 1 and draw(st.booleans()),
        jacoby=not length and draw(st.booleans()),
    )

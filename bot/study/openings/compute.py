"""Computes the table: `python -m bot.study.openings.compute PART > assets/study/PART.json`.

PART is `first_moves`, which are rolled out with fixed seeds, or `replies`, which are searched. So
every run with one version of bgsage gives the same table.
"""

import argparse
import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from typing import Any

from bot.coach import Candidate, Judged
from bot.coach.results import DIGITS
from bot.coach.rollouts import roll_out
from bot.coach.search import judge
from bot.coach.search.search import Search
from bot.coach.stakes import ROLLS, Stakes
from bot.core.storage.json_columns import to_json
from bot.study.openings.table import RolledOut, Score
from engine import Snapshot, legal_plays
from engine.board.position import START

BUDGET = 18
"""The batches that a first move's plays share."""
DEPTH = 3
"""In bgsage's plies. GNU Backgammon calls it 2-ply."""
FEWEST, MOST, WINDOW = 3, 6, 0.04
"""Every play is searched one ply less deep. This many, this near to the best, go on to DEPTH."""
POPULAR, NEAR = 2, 0.01
"""Replies are computed to this many first moves for each roll, this near to the best."""

_ROLLS = {f"{high}{low}": (high, low) for high, low in ROLLS}
_FIRST_ROLLS = {roll: dice for roll, dice in _ROLLS.items() if dice[0] != dice[1]}


async def rolled_out(search: Search, snapshot: Snapshot) -> RolledOut:
    async def ask(job: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        return job(search, *args, **kwargs)

    async def progress(done: int, total: int) -> None:
        pass

    rollout = await roll_out(snapshot, ask, progress, BUDGET)
    judged = Judged.of(snapshot, rollout.hint)
    errors = tuple(round(error, DIGITS) for error in rollout.errors)
    too_close = tuple(judged.candidates[place].answer for place in rollout.rivals)
    return RolledOut(judged, rollout.trials, errors, too_close)


def searched(search: Search, snapshot: Snapshot) -> Judged:
    assert snapshot.dice is not None
    position, stakes = snapshot.position, Stakes.of(snapshot)
    rated = judge.rate(search, position, legal_plays(position, snapshot.dice), stakes, DEPTH - 1)
    leaders = [
        play
        for place, (value, play) in enumerate(rated[:MOST])
        if place < FEWEST or rated[0].value.equity - value.equity < WINDOW
    ]
    rated = judge.rate(search, position, leaders, stakes, DEPTH)
    best = rated[0].value.equity
    ranked = (Candidate(str(play), round(best - value.equity, 3)) for value, play in rated)
    return Judged(snapshot.id, tuple(ranked))


def _first_moves_at(score: Score) -> dict[str, RolledOut]:
    search = Search()
    return {
        f"{roll}{score}": asyncio.run(rolled_out(search, score.start(dice)))
        for roll, dice in _FIRST_ROLLS.items()
    }


def first_moves() -> Mapping[str, object]:
    with ProcessPoolExecutor(len(Score)) as pool:
        return {key: each for at in pool.map(_first_moves_at, Score) for key, each in at.items()}


def replies() -> Mapping[str, object]:
    """For a single game with the cube in the middle, and no Jacoby rule."""
    search, table = Search(), {}
    for first, first_dice in _FIRST_ROLLS.items():
        judged = searched(search, Score.MONEY.start(first_dice))
        for play in (each.answer for each in judged.candidates[:POPULAR] if each.loss <= NEAR):
            position = START.moved(*judged.action(play).steps).flipped()
            for roll, dice in _ROLLS.items():
                reply = Snapshot(position, on_roll=1, dice=dice, cube_limit=64)
                table[f"{roll}{first} {play}"] = searched(search, reply)
    return table


def main() -> None:
    parts = {"first_moves": first_moves, "replies": replies}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    table = parts[parser.parse_args().part]()
    lines = (f"{to_json(key)}:{to_json(entry)}" for key, entry in table.items())
    print("{", ",\n".join(lines), "}", sep="\n")


if __name__ == "__main__":
    main()

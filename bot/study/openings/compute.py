"""Computes the table: `python -m bot.study.openings.compute > assets/study/openings.json`.

It searches and rolls no dice, so every run with one version of bgsage gives the same table.
"""

from bot.coach import Candidate, Judged
from bot.coach.search import judge
from bot.coach.search.search import Search
from bot.coach.stakes import ROLLS, Stakes
from bot.core.storage.json_columns import to_json
from engine import Snapshot, legal_plays
from engine.board.position import START

DEPTH = 3
"""In bgsage's plies. GNU Backgammon calls it 2-ply."""
FEWEST, MOST, WINDOW = 3, 6, 0.04
"""Every play is searched one ply less deep. This many, this near to the best, go on to DEPTH."""
POPULAR, NEAR = 2, 0.01
"""Replies are computed to this many first moves for each roll, this near to the best."""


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


def main() -> None:
    """For a single game with the cube in the middle, and no Jacoby rule."""
    search, rolls = Search(), {f"{high}{low}": (high, low) for high, low in ROLLS}
    table = {
        roll: searched(search, Snapshot(dice=dice, cube_limit=64))
        for roll, dice in rolls.items()
        if dice[0] != dice[1]
    }
    for first, judged in list(table.items()):
        for play in (each.answer for each in judged.candidates[:POPULAR] if each.loss <= NEAR):
            position = START.moved(*judged.action(play).steps).flipped()
            for roll, dice in rolls.items():
                reply = Snapshot(position, on_roll=1, dice=dice, cube_limit=64)
                table[f"{roll}{first} {play}"] = searched(search, reply)
    lines = (f"{to_json(key)}:{to_json(judged)}" for key, judged in table.items())
    print("{", ",\n".join(lines), "}", sep="\n")


if __name__ == "__main__":
    main()

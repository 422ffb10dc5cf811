"""Computes the table: `python -m bot.study.openings.compute > assets/study/openings.json`.

It searches and rolls no dice, so every run with one version of bgsage gives the same table.
"""

import json

from bot.coach import judge
from bot.coach.sage import Sage
from bot.coach.stakes import Stakes
from bot.study.openings.table import Candidate, Opening, digits, openings
from engine import legal_plays

DEPTH = 3
"""In bgsage's plies. GNU Backgammon calls it 2-ply."""
FEWEST, MOST, WINDOW = 3, 6, 0.04
"""Every play is searched one ply less deep. This many, this near to the best, go on to DEPTH."""
POPULAR, NEAR = 2, 0.01
"""Replies are computed to this many first moves for each roll, this near to the best."""


def candidates(sage: Sage, opening: Opening) -> list[Candidate]:
    position, stakes = opening.snapshot.position, Stakes.of(opening.snapshot)
    rated = judge.rate(sage, position, legal_plays(position, opening.dice), stakes, DEPTH - 1)
    leaders = [
        play
        for place, (value, play) in enumerate(rated[:MOST])
        if place < FEWEST or rated[0].value.equity - value.equity < WINDOW
    ]
    rated = judge.rate(sage, position, leaders, stakes, DEPTH)
    best = rated[0].value.equity
    return [Candidate(str(play), round(best - value.equity, 3)) for value, play in rated]


def main() -> None:
    sage = Sage()

    def by_roll(after: str) -> dict[str, list[Candidate]]:
        return {digits(each.dice): candidates(sage, each) for each in openings(after)}

    table = {"": by_roll("")}
    for roll, plays in table[""].items():
        for play, loss in plays[:POPULAR]:
            if loss <= NEAR:
                table[f"{roll} {play}"] = by_roll(f"{roll} {play}")
    print(json.dumps(table).replace("]], ", "]],\n  ").replace("}, ", "},\n"))


if __name__ == "__main__":
    main()

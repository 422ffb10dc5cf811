"""Counts the taps from Roll to Confirm that the moves of real matches would take."""

import json
import os
import sys
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

from engine.position import START, Dice, Position, Step
from engine.taps import draft

ORDINARY_LIMIT = 4


def moves(folder: Path) -> Iterator[tuple[Position, Dice, Position]]:
    for path in sorted(folder.glob("*.json")):
        for game in json.loads(path.read_text())["games"]:
            before = START
            for action in game["actions"]:
                if action["kind"] == "move":
                    after = Position.from_id(action["position"])
                    yield before, tuple(action["dice"]), after
                    before = after.flipped()


def taps(before: Position, dice: Dice, after: Position) -> int:
    """Roll, the fewest steps that make this play, and Confirm. A forced move needs only Roll."""
    pending: deque[tuple[Step, ...]] = deque([()])
    while True:
        tapped = pending.popleft()
        move = draft(before, dice, tapped)
        if not move.choices and move.position == after:
            return len(tapped) + 2 if tapped else 1
        pending.extend((*tapped, step) for step in move.choices)


def main() -> int:
    counts: dict[str, list[int]] = {"ordinary rolls": [], "doubles": []}
    for before, dice, after in moves(Path(os.environ["BARPOINT_REFERENCE"]) / "matches"):
        counts["doubles" if dice[0] == dice[1] else "ordinary rolls"].append(
            taps(before, dice, after)
        )
    counts["all"] = counts["ordinary rolls"] + counts["doubles"]
    for kind, found in counts.items():
        print(f"{kind}: {len(found)} moves, mean {mean(found):.2f} taps, worst {max(found)}")
    return max(counts["ordinary rolls"]) > ORDINARY_LIMIT


if __name__ == "__main__":
    sys.exit(main())

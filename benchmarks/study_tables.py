"""How far GNU Backgammon agrees with the opening table and the stock of puzzles."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from dataclasses import asdict
from statistics import mean
from typing import Any

from benchmarks.gnubg import ask_gnubg
from bot.coach.judged import AS_GOOD
from bot.study.openings.table import OpeningRoll, Score, first_moves, table
from bot.study.puzzles import stock
from engine import Snapshot, parse_play
from engine.variants import STANDARD


def losses(answers: Sequence[tuple[Snapshot, str]]) -> list[float]:
    """The equity that each answer loses at GNU Backgammon's 2-ply."""
    questions: list[dict[str, Any]] = []
    for snapshot, answer in answers:
        if snapshot.dice:
            result = parse_play(answer, snapshot.position, snapshot.dice).result
            questions.append({"ask": "move", "state": asdict(snapshot), "result": asdict(result)})
        else:
            questions.append({"ask": "cube", "state": asdict(snapshot), "action": answer})
    return [judged["loss"] or 0.0 for judged in ask_gnubg(questions)]


def best_of(rolls: Sequence[OpeningRoll]) -> list[tuple[Snapshot, str]]:
    return [(each.judged.snapshot, each.judged.best) for each in rolls]


def main() -> None:
    puzzles = stock.stock_of(STANDARD)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="how a table's name begins")
    only = parser.parse_args().only
    tables = {
        **{f"First moves, {score}": best_of(table()[score]) for score in Score},
        "Replies": best_of([each for after in first_moves() for each in table()[after]]),
        "Move puzzles": [(each.snapshot, each.best) for each in puzzles if not each.cube],
        "Cube puzzles": [(each.snapshot, each.best) for each in puzzles if each.cube],
    }
    for name, answers in tables.items():
        if not name.startswith(only):
            continue
        lost = losses(answers)
        print(
            f"{name}: {len(lost)}; the same answer {lost.count(0)}, within {AS_GOOD} "
            f"{sum(loss < AS_GOOD for loss in lost)}; mean loss {mean(lost):.4f}, "
            f"worst {max(lost):.3f}"
        )
        for (snapshot, answer), loss in zip(answers, lost, strict=True):
            if loss >= AS_GOOD:
                print(f"  {snapshot.xgid} {answer} loses {loss:.3f}")


if __name__ == "__main__":
    main()

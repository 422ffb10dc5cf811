"""Each level's PR in games against itself, and its time per move, judged by GNU Backgammon.

uv run --group bench python -m benchmarks.strength [--without-bgsage] [--decisions N] [LEVEL ...]
"""

from __future__ import annotations

import argparse
import statistics
import sys
from collections.abc import Iterator
from dataclasses import asdict, replace
from itertools import cycle
from random import Random
from time import process_time
from typing import Any, NamedTuple

from benchmarks.gnubg import ask_gnubg
from bot.coach.results import JudgedBy
from bot.coach.search.opponent import LEVELS, decide
from bot.coach.search.search import Search
from engine.board.plays import legal_plays
from engine.board.position import Position
from engine.play.actions import Action, Kind
from engine.play.game import Phase
from engine.play.match import Match
from engine.play.rules import Rules

TARGETS = dict(zip(LEVELS, (35.0, 22.0, 12.0, 5.0, 0.6), strict=True))
STRONGEST_WITHOUT_BGSAGE = 4.0
NEAR = 0.2
"""A weaker level may miss its target by this share. The strongest may not exceed its own."""
MOST_TIME = 1
TERMS = (Rules(0), Rules(5), Rules(0, jacoby=True), Rules(3), Rules(0), Rules(7))


class Turn(NamedTuple):
    before: Match
    action: Action
    seconds: float


def self_play(search: Search, level: str, rng: Random) -> Iterator[Turn]:
    for rules in cycle(TERMS):
        match = Match(rules)
        while not match.outcome:
            dice = (rng.randint(1, 6), rng.randint(1, 6))
            if match.game.phase is Phase.OPENING:
                match = match.after(Action(0, Kind.OPEN, dice))
                continue
            started = process_time()
            action = decide(search, match, level, rng.getrandbits(64))
            yield Turn(match, action, process_time() - started)
            match = match.after(replace(action, dice=dice) if action.kind is Kind.ROLL else action)


def question(before: Match, action: Action) -> dict[str, Any] | None:
    """None when there was no choice."""
    game, state = before.game, asdict(before.snapshot)
    if action.kind is Kind.MOVE:
        assert game.dice is not None
        if len(legal_plays(game.position, game.dice)) < 2:
            return None
        return {"ask": "move", "state": state, "result": asdict(game.position.moved(*action.steps))}
    if game.phase is Phase.DOUBLED or (before.has_cube_decision and action.kind is not Kind.RESIGN):
        return {"ask": "cube", "state": state, "action": action.kind}
    return None


def measure(search: Search, level: str, decisions: int, seed: int) -> bool:
    """Print a level's row, and say whether it meets its targets."""
    turns = self_play(search, level, Random(f"{level} {seed}"))
    checker: list[float] = []
    cube: list[float] = []
    ours = theirs = 0.0
    while (missing := decisions - len(checker) - len(cube)) > 0:
        questions: list[dict[str, Any]] = []
        while len(questions) < max(missing, 100):
            before, action, seconds = next(turns)
            ours += seconds
            if asked := question(before, action):
                questions.append(asked)
        for asked, answer in zip(questions, ask_gnubg(questions), strict=True):
            theirs += answer.get("seconds", 0.0)
            if answer["loss"] is not None:
                (checker if asked["ask"] == "move" else cube).append(500 * answer["loss"])
    both = checker + cube
    pr, error = statistics.mean(both), statistics.stdev(both) / len(both) ** 0.5
    target = TARGETS[level]
    if level == LEVELS[-1] and search.judge_of(Position) is JudgedBy.NETWORKS:
        target = STRONGEST_WITHOUT_BGSAGE
    strong = pr <= target if level == LEVELS[-1] else abs(pr - target) <= NEAR * target
    met = strong and ours <= MOST_TIME * theirs
    print(
        f"{level:<13} PR {pr:5.2f} ± {error:.2f} (target {target:g})  "
        f"checker {statistics.mean(checker):5.2f} of {len(checker)}  "
        f"cube {statistics.mean(cube or [0]):5.2f} of {len(cube)}  "
        f"{1000 * ours / len(checker):.1f} ms a move, judge {1000 * theirs / len(checker):.1f}, "
        f"ratio {ours / theirs:.2f}  {'met' if met else 'MISSED'}",
        flush=True,
    )
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", metavar="LEVEL", help=", ".join(LEVELS))
    parser.add_argument("--decisions", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--without-bgsage", action="store_true", help="play by our network")
    options = parser.parse_args()
    if not set(options.levels) <= set(LEVELS) or options.decisions < 1:
        parser.error(f"The levels are {', '.join(LEVELS)}, and --decisions is at least 1.")
    search = Search(with_bgsage=not options.without_bgsage)
    print("CPU time. Ours includes cube decisions; the judge's is for choosing a play alone.")
    levels = options.levels or LEVELS
    met = [measure(search, level, options.decisions, options.seed) for level in levels]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()

"""How the computer plays at each level. It runs in the worker process."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING

from bot.coach.search import judge
from bot.coach.stakes import Stakes
from engine.board.plays import legal_plays
from engine.board.position import HOME, Step, rearmost
from engine.play.actions import Action, Kind
from engine.play.game import SINGLE, Phase, resignations
from engine.play.match import Match
from engine.play.snapshot import Snapshot

if TYPE_CHECKING:
    from bot.coach.search.search import Search

NOISE = {
    "beginner": 0.195,
    "casual": 0.12,
    "intermediate": 0.064,
    "advanced": 0.029,
    "world-class": 0.0,
}
"""The standard deviation of a level's error in judging an equity, set by benchmarks/strength.py."""

LEVELS = tuple(NOISE)

_NOISE_IN_PLAYS = {
    "hypergammon": (0.273, 0.168, 0.09, 0.041),
    "fevga": (0.24, 0.118, 0.064, 0.027),
    "nardy": (0.235, 0.125, 0.064, 0.027),
}
"""By level, where it takes another error to lose as much a move. benchmarks/levels.py checks it."""


def decide(search: Search, match: Match, level: str, seed: int) -> Action:
    """The action of the player whose turn it is. A roll comes without its dice."""
    snapshot, player = match.snapshot, match.turn
    noise, rng = NOISE[level], Random(seed)
    if match.game.offer:
        return Action(player, Kind.ACCEPT if judge.should_accept(search, snapshot) else Kind.REFUSE)
    if match.game.phase is Phase.MOVE:
        return Action(player, Kind.MOVE, steps=_steps(search, snapshot, level, rng))
    if match.game.phase is Phase.DOUBLED:
        return Action(player, _cube(search, snapshot, noise, rng).best_answer)
    if _is_lost(search, match):
        return Action(player, Kind.RESIGN, value=SINGLE)
    doubles = (
        match.has_cube_decision
        and judge.near_double(search, snapshot)
        and _cube(search, snapshot, noise, rng).should_double
    )
    return Action(player, Kind.DOUBLE if doubles else Kind.ROLL)


def _steps(search: Search, snapshot: Snapshot, level: str, rng: Random) -> tuple[Step, ...]:
    assert snapshot.dice is not None
    plays = legal_plays(snapshot.position, snapshot.dice)
    if len(plays) < 2:
        return plays[0].steps if plays else ()
    if not (noise := NOISE[level]):
        return judge.rank(search, snapshot, judge.PLAYING)[0].play.steps
    rated = judge.rate(search, snapshot.position, plays, Stakes.of(snapshot), 1)
    if by_level := _NOISE_IN_PLAYS.get(snapshot.position.variant):
        noise = by_level[LEVELS.index(level)]
    # With the cube counted, all plays tie when a cash is coming, and noise alone would choose.
    return max(rated, key=lambda entry: rng.gauss(entry.value.cubeless, noise)).play.steps


def _cube(search: Search, snapshot: Snapshot, noise: float, rng: Random) -> judge.Cube:
    judged = judge.cube(search, snapshot, depth=2)
    if not noise:
        doubling = Kind.DOUBLE if judged.should_double else Kind.ROLL
        return judge.checked_cube(
            search, snapshot, judged.best_answer if snapshot.doubled else doubling
        )
    # After a take the stakes are twice as high, and so is the error. But whether to double is asked
    # at every turn, and an error as large would have it double in the opening of most games.
    return judged._replace(take=rng.gauss(judged.take, noise * (2 if snapshot.doubled else 0.5)))


def _is_lost(search: Search, match: Match) -> bool:
    """Whether the bear-off table leaves no chance, and a single game is all there is to lose.

    Such a resignation needs no answer, so the player is never pestered with offers.
    """
    game = match.game
    sides = (game.position.mover, game.position.opponent)
    return (
        max(map(rearmost, sides)) <= HOME
        and list(resignations(game, match.rules, match.turn)) == [SINGLE]
        and search.before_roll(game.position, Stakes.of(match.snapshot), 1).win == 0
    )

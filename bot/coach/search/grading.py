"""Marking one action of a recorded match: a review's unit of work, done in the worker process."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from bot.coach.judged import AS_GOOD, Judged
from bot.coach.results import Hint
from bot.coach.search import judge
from bot.coach.stakes import Stakes, Value
from engine.board.plays import legal_plays
from engine.board.position import Position
from engine.play.actions import Kind
from engine.play.game import Win
from engine.play.record import Moment
from engine.play.snapshot import Snapshot

if TYPE_CHECKING:
    from bot.coach.search.search import Search

SLIGHT_LOSS = 0.016
"""A move that loses less at depth 2 is not searched deeper."""
ALTERNATIVES = 3
CLOSE_CUBE = 0.16
"""Not doubling counts as a decision when doubling is within this much, as in GNU Backgammon."""


class Grade(NamedTuple):
    judged: Judged | None = None
    """With the action among its candidates. None when it was no decision."""
    equity: float | None = None
    """The player's, after the best choice. None when nothing was searched."""
    luck: float = 0.0
    chance: float | None = None
    """After a move, player 0's chance of winning."""


def is_marked(moment: Moment) -> bool:
    if moment.action.kind is Kind.ROLL:
        return moment.before.has_cube_decision
    return moment.action.kind in (Kind.MOVE, Kind.DOUBLE, Kind.TAKE, Kind.DROP, Kind.BEAVER)


def mark(search: Search, moment: Moment) -> Grade:
    if moment.action.kind is Kind.MOVE:
        return _mark_move(search, moment)
    return _mark_cube(search, moment)


def chance_after(search: Search, start: Snapshot, win: Win) -> float:
    """Player 0's chance of winning once the game that began at `start` has this result."""
    stakes = Stakes.of(replace(start, on_roll=win.winner, cube=win.cube))
    chance = (
        search.match_chance(search.win_equity(win.value, stakes), stakes) if stakes.away else 1.0
    )
    return 1 - chance if win.winner else chance


def _mark_move(search: Search, moment: Moment) -> Grade:
    _, before, action = moment
    snapshot, player = before.snapshot, action.player
    assert snapshot.dice is not None
    position, stakes = snapshot.position, Stakes.of(snapshot)
    result = position.moved(*action.steps)
    judged = None
    if len(legal_plays(position, snapshot.dice)) < 2:
        top = played = search.after_play(position, result, stakes, 2)
    else:
        rated = _rank(search, snapshot, result)
        made = next(entry for entry in rated if entry.play.result == result)
        top, played = rated[0].value, made.value
        leaders = tuple(entry.ranked for entry in rated[:ALTERNATIVES])
        judged = Judged.of(snapshot, Hint(leaders, None, top.chances, None, made.ranked))
    opening = not before.game.moves and not before.rules.rolls_afresh
    chance = _chance(search, played, stakes)
    return Grade(
        judged,
        top.equity,
        judge.luck(search, snapshot, opening=opening),
        1 - chance if player else chance,
    )


def _rank(search: Search, snapshot: Snapshot, result: Position) -> list[judge.Rated]:
    """Most moves are plainly right, or nearly. The more one seems to lose, the more is searched."""

    def loss(rated: list[judge.Rated]) -> float:
        return rated[0].value.equity - next(v.equity for v, play in rated if play.result == result)

    rated = judge.rank(search, snapshot, judge.GRADING[:1], including=result)
    if loss(rated) >= SLIGHT_LOSS:
        rated = judge.rank(search, snapshot, judge.GRADING, including=result)
    if loss(rated) >= AS_GOOD:
        rated = judge.rank(search, snapshot, judge.LISTING, at_least=ALTERNATIVES, including=result)
    return rated


def _chance(search: Search, value: Value, stakes: Stakes) -> float:
    return search.match_chance(value.equity, stakes) if stakes.away else value.win


def _mark_cube(search: Search, moment: Moment) -> Grade:
    snapshot, kind = moment.before.snapshot, moment.action.kind
    if kind is Kind.ROLL and not judge.near_double(search, snapshot):
        return Grade()
    cube = judge.checked_cube(search, snapshot, kind)
    if kind is Kind.BEAVER:
        # A file can hold a beaver in match play, where the engine would not consider one.
        cube = cube._replace(may_beaver=True)
    if kind is Kind.ROLL and cube.gain <= -CLOSE_CUBE:
        return Grade(equity=cube.no_double.equity)
    verdict = judge.verdict(search, cube, Stakes.of(snapshot))
    hint = Hint((), verdict, verdict.chances, None)
    judged = Judged.of(snapshot, hint, beavered=kind is Kind.BEAVER)
    return Grade(judged, judged.equity)

"""What the engine must never be asked: on such input it hangs, or answers nonsense in silence."""

from __future__ import annotations

from bot.coach.stakes import Stakes
from engine.board.position import BAR, InvalidId
from engine.language import tr
from engine.play.snapshot import Snapshot
from engine.refusals import Refusal

MAX_AWAY = 25
"""The size of the engine's match equity table."""
MAX_CUBE = 4096


class AnalysisError(Refusal):
    """The engine has no answer. The message tells the player why."""


def check(snapshot: Snapshot) -> None:
    """Raise AnalysisError unless the engine can judge this moment."""
    if reason := _fault_on_board(snapshot) or _fault_in_stakes(snapshot):
        raise AnalysisError(reason)


def _fault_on_board(snapshot: Snapshot) -> str | None:
    sides = (snapshot.position.mover, snapshot.position.opponent)
    if any(len(side) != BAR or min(side) < 0 for side in sides):
        return tr("That is not a backgammon board.")
    try:
        snapshot.position.checked()
    except InvalidId as error:
        return str(error)
    position = snapshot.position
    ended = position.is_drawn or position.is_won_outright or position.flipped().is_won_outright
    if snapshot.over or ended or not all(map(any, sides)):
        return tr("That game is over, so there is nothing left to decide.")
    if snapshot.dice and not all(1 <= die <= 6 for die in snapshot.dice):
        return tr("A roll is two dice, each from 1 to 6.")
    return None


def _fault_in_stakes(snapshot: Snapshot) -> str | None:
    if not 1 <= snapshot.cube <= MAX_CUBE or snapshot.cube.bit_count() != 1:
        return tr("I can only judge a cube of 1, 2, 4 … {most}.", most=MAX_CUBE)
    stakes = Stakes.of(snapshot)
    aways = (stakes.away, stakes.opponent_away)
    if snapshot.length and min(aways) < 1:
        return tr("That match is over, so there is nothing left to decide.")
    if max(aways) > MAX_AWAY:
        return tr(
            "I can only judge scores at which both players need {most} points or fewer. "
            "Here one needs {needed}.",
            most=MAX_AWAY,
            needed=max(aways),
        )
    if snapshot.crawford and 1 not in aways:
        return tr("That is a Crawford game, but nobody is one point from winning a match.")
    if snapshot.doubled and (snapshot.dice or not stakes.may_double):
        return tr("That position has a double which the rules do not allow.")
    return None

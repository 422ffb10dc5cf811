"""A practice match that begins part of the way through, at the moment that an ID shows."""

from dataclasses import replace

from engine.board.position import GameOpening
from engine.language import tr
from engine.play.actions import SET_UP, Action, Kind
from engine.play.game import Game, Phase, why_no_double
from engine.play.rules import CUBE_LIMITS, MAX_LENGTH, NO_CUBE, Rules
from engine.play.snapshot import Snapshot
from engine.refusals import Refusal

_UNDER_WAY = 2
"""An ID does not count moves. With this many, the cube may be turned and nobody can call off."""


def rules_from(snapshot: Snapshot) -> Rules:
    """The rules of a match that starts there, with player 0 to act, or a Refusal."""
    position, most = snapshot.position, CUBE_LIMITS[-1]
    if snapshot.over or not (any(position.mover) and any(position.opponent)):
        raise Refusal(tr("That game is over, so there is nothing left to play."))
    if snapshot.length > MAX_LENGTH or snapshot.cube > most:
        raise Refusal(
            tr(
                "I play matches of up to {length} points, with a cube of up to {cube}. "
                "That ID has more.",
                length=MAX_LENGTH,
                cube=most,
            )
        )
    start = _seated(snapshot)
    limit = min(snapshot.cube_limit, most)
    rules = Rules(
        snapshot.length,
        limit,
        jacoby=snapshot.jacoby and limit != NO_CUBE,
        beavers=snapshot.beavers and limit != NO_CUBE,
        variant=position.variant,
        start=start.id,
        cube_requested=position.cube_on_request and limit != NO_CUBE,
    )
    if start.doubled and why_no_double(_game(replace(start, doubled=False)), rules):
        raise Refusal(tr("That ID has a double that the rules of its game do not allow."))
    return rules


def first_action(rules: Rules) -> Action | None:
    """What opens the log in place of the opening roll, if anything does."""
    return Action(0, Kind.OPEN, value=SET_UP) if rules.start else None


def set_up(rules: Rules) -> tuple[Game, tuple[int, int]]:
    """The game and the score that `first_action` puts in place."""
    assert rules.start is not None
    start = Snapshot.from_id(rules.start)
    game = _game(start)
    if start.position == start.position.start() and start.cube == 1 and not start.doubled:
        if not start.dice and start.position.opening is not GameOpening.WINNER_STARTS:
            game = Game(start.position, crawford=start.crawford)
        elif not start.dice or start.dice[0] != start.dice[1]:
            game = replace(game, moves=0)
    return game, start.score


def _seated(snapshot: Snapshot) -> Snapshot:
    """With the next decision given to player 0. An offer to resign is left out."""
    snapshot = replace(snapshot, resignation=0, resigner=None)
    if not snapshot.length:
        snapshot = replace(snapshot, score=(0, 0))
    if snapshot.length == 1:
        snapshot = replace(snapshot, cube=1, cube_owner=None)  # It has no cube.
    if snapshot.turn == 0:
        return snapshot
    owner, (first, second) = snapshot.cube_owner, snapshot.score
    return replace(
        snapshot,
        on_roll=1 - snapshot.on_roll,
        cube_owner=None if owner is None else 1 - owner,
        score=(second, first),
    )


def _game(start: Snapshot) -> Game:
    return Game(
        position=start.position,
        on_roll=start.on_roll,
        phase=Phase.DOUBLED if start.doubled else Phase.MOVE if start.dice else Phase.ROLL,
        dice=start.dice,
        cube=start.cube,
        cube_owner=start.cube_owner,
        crawford=start.crawford,
        moves=_UNDER_WAY,
    )

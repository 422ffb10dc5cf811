"""The quick way through a game: nineteen moves in twenty need no list of the other plays.
Reading a file takes nine times as long without it.

A move that plays every die is legal if each of its steps is, and so is no move from a closed bar.
Whatever else a file holds is left to the full rules, which also explain any fault.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product

from engine.board.position import BAR, HOME, OFF, Position, Step, dice_to_play
from engine.files.mat.parsing import Cell
from engine.play.actions import Action, Kind
from engine.play.game import Game, Phase
from engine.refusals import UnreadablePlay
from engine.text.routes import routes
from engine.text.spelling import read

_ROLLS = {
    f"{dice[0]}{dice[1]}:": (
        dice_to_play(dice),
        [Action(player, Kind.ROLL, dice) for player in (0, 1)],
    )
    for dice in product(range(1, 7), range(1, 7))
}
"""By how a cell starts: the dice to play, and each player's action."""

_Sides = tuple[list[int], list[int]]


def play_plain(game: Game, cells: Sequence[Cell], start: int) -> tuple[Game, list[Action]]:
    """The game after the plain turns from `start` on, and their rolls and moves.

    It stops short of a move that wins. A game's opening roll has already been made.
    """
    opening = game.phase is Phase.MOVE and not start
    if not (opening or game.phase is Phase.ROLL) or type(game.position) is not Position:
        return game, []
    mover, opponent = list(game.position.mover), list(game.position.opponent)
    player = game.on_roll
    actions: list[Action] = []
    for index in range(start, len(cells)):
        _, text, _, side, _, result = cells[index]
        roll = _ROLLS.get(text[:3])
        if not roll or result or side == 1 - player:
            break
        played = _play(text[3:], roll[0], mover, opponent)
        if not played:
            break
        steps, (opponent, mover) = played
        actions += roll[1][player], Action(player, Kind.MOVE, None, steps)
        player = 1 - player
    if not actions:
        return game, []
    after = replace(
        game,
        position=Position(tuple(mover), tuple(opponent)),
        on_roll=player,
        phase=Phase.ROLL,
        dice=None,
        moves=game.moves + len(actions) // 2,
    )
    return after, actions[1:] if opening else actions


def _play(
    text: str, dice: tuple[int, ...], mover: list[int], opponent: list[int]
) -> tuple[tuple[Step, ...], _Sides] | None:
    if text in ("", " cannot move"):
        closed = mover[BAR - 1] and opponent[dice[0] - 1] > 1 and opponent[dice[1] - 1] > 1
        return ((), (mover, opponent)) if closed else None
    legs: list[Step] = []
    for word in text.split():
        if not (more := _legs(word)):
            return None
        legs += more
    if len(legs) == len(dice):
        return _walk(legs, dice, legs, mover, opponent)
    for route in routes([leg[:2] for leg in legs], dice):
        if len(route) == len(dice):
            steps = [step for step, _ in route]
            if played := _walk(steps, dice, legs, mover, opponent):
                return played
    return None


@lru_cache(maxsize=2048)  # It halves the time to read a file.
def _legs(word: str) -> tuple[Step, ...]:
    try:
        typed = read(word)
    except UnreadablePlay:
        return ()
    return () if typed.dice else tuple(Step(*leg) for leg in typed.legs)


def _walk(
    steps: list[Step],
    dice: tuple[int, ...],
    written: list[Step],
    mover: list[int],
    opponent: list[int],
) -> tuple[tuple[Step, ...], _Sides] | None:
    """The steps with their hits, and the sides after them. A hit must be on a written point."""
    mover, opponent, left = mover.copy(), opponent.copy(), list(dice)
    played = []
    for step in steps:
        start, end, _ = step
        if start == OFF or not mover[start - 1] or (mover[BAR - 1] and start != BAR):
            return None
        mover[start - 1] -= 1
        die = start - end
        if end == OFF:
            die = die if die in left else left[0]
            if die < start or any(mover[HOME if start == die else start :]) or not any(mover):
                return None
        elif die in left:
            mover[end - 1] += 1
            if there := opponent[24 - end]:
                if there > 1 or all(end != leg.end for leg in written):
                    return None
                opponent[24 - end] = 0
                opponent[BAR - 1] += 1
                step = Step(start, end, True)
        else:
            return None
        left.remove(die)
        played.append(step)
    return tuple(played), (mover, opponent)

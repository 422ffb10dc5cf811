"""OpenGammon's OGID, read into the fields of an XGID, which holds the same things."""

import re

from gvformat import parse_ogid

from engine.board.position import BAR, CHECKERS, InvalidId, Position
from engine.language import tr
from engine.text.ids import MAX_CUBE_POWER, MAX_POINTS, Xgid

_AFTER_THE_CUBE = re.compile(
    r"(:([0-9]{2})?(:[WB](:[A-Z]*(:[0-9]*(:[0-9]*(:[0-9]*[CLG0-9]*(:[0-9]*){0,2})?)?)?)?)?)?:?"
)
"""The library reads a damaged number as 0, so the layout is checked first."""


def read_ogid(text: str) -> Xgid:
    """White is player 1. An OGID names who acted last, so the other player must act."""
    fields = text.split(":")
    damaged = InvalidId(tr("That OGID is damaged. Copy it again from where it came."))
    if len(text) > 100 or not _AFTER_THE_CUBE.fullmatch(text[len(":".join(fields[:3])) :]):
        raise damaged
    try:
        state = parse_ogid(":".join(fields + ["", "B"][len(fields) - 3 :]))
    except ValueError:
        raise damaged from None
    power = state.cube_value.bit_length() - 1
    numbers = (state.score_white, state.score_black, state.match_length)
    shared_points = set(fields[0]) & set(fields[1])
    if power > MAX_CUBE_POWER or max(numbers) > MAX_POINTS or shared_points:
        raise damaged
    if state.nrof_checkers != CHECKERS:
        raise InvalidId(tr("That OGID is of a game that does not have 15 checkers a side."))

    points = state.board[1:BAR]
    acting = Position(
        (*(max(count, 0) for count in points), state.board[BAR]),
        (*(max(-count, 0) for count in reversed(points)), state.board[0]),
    ).checked()
    doubled = state.cube_action == "O" or state.game_state == "D"
    white_on_roll = state.mover_is_white != doubled
    owner = fields[2][0]
    return Xgid(
        board=acting if state.mover_is_white else acting.flipped(),
        cube_power=power,
        cube_owner={"W": 1, "B": -1}.get(owner, 0),
        on_roll=1 if white_on_roll else -1,
        # Before a roll, the dice field may still hold the last one.
        dice="D"
        if doubled
        else "00"
        if state.game_state in ("C", "A")
        else f"{state.die1}{state.die2}",
        score_1=state.score_white,
        score_0=state.score_black,
        rule=int(bool(state.match_length and state.crawford)),
        length=state.match_length,
        limit_power=power if owner == "D" else None,
    )

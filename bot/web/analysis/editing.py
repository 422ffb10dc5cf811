"""Setting a position up by hand. Each change gives a new snapshot, or a Refusal and no change."""

from dataclasses import replace
from typing import Annotated

from msgspec import Meta, Struct, structs

from bot.practice.hints import read_id
from engine import Position, Snapshot
from engine.board.position import BAR, OFF, side_of
from engine.language import tr
from engine.play.rules import NO_CUBE
from engine.refusals import Refusal
from engine.text.ids import MAX_POINTS
from engine.variants import GAMES

Seat = Annotated[int, Meta(ge=0, le=1)]
_Die = Annotated[int, Meta(ge=1, le=6)]
_Points = Annotated[int, Meta(ge=0, le=MAX_POINTS)]

_EMPTY = "empty/"
"""No ID can hold an empty board, so its route has this before the ID of the game's start."""
_USUAL_LIMIT = Snapshot().cube_limit


class Situation(Struct, frozen=True):
    """All of a position but its checkers."""

    turn: Seat
    """Who is on roll, and so who has doubled."""
    dice: tuple[_Die, _Die] | None
    cube: _Points
    """0 for none."""
    owner: Seat | None
    doubled: bool
    length: _Points
    score: tuple[_Points, _Points]
    crawford: bool
    jacoby: bool
    beavers: bool


def situation_of(snapshot: Snapshot) -> Situation:
    return Situation(
        turn=snapshot.on_roll,
        dice=snapshot.dice,
        cube=0 if snapshot.cube_limit == NO_CUBE else snapshot.cube,
        owner=snapshot.cube_owner,
        doubled=snapshot.doubled,
        length=snapshot.length,
        score=snapshot.score,
        crawford=snapshot.crawford,
        jacoby=snapshot.jacoby,
        beavers=snapshot.beavers,
    )


def is_empty(snapshot: Snapshot) -> bool:
    return not any(snapshot.position.mover + snapshot.position.opponent)


def address_of(snapshot: Snapshot) -> str:
    """What follows `analysis/` in the route."""
    return _EMPTY + at_start(snapshot).id if is_empty(snapshot) else snapshot.id


def from_address(text: str) -> Snapshot:
    if text.startswith(_EMPTY):
        return cleared(read_id(text))
    return read_id(text)


def _changed(snapshot: Snapshot) -> Snapshot:
    """As its ID reads back, so that a reload, a hint and a post all have the same position."""
    draft = replace(snapshot, over=False, resignation=0, resigner=None)
    return from_address(address_of(draft))


def cleared(snapshot: Snapshot) -> Snapshot:
    nobody = side_of({})
    position = type(snapshot.position)(nobody, nobody)
    return replace(snapshot, position=position, over=False, resignation=0, resigner=None)


def at_start(snapshot: Snapshot) -> Snapshot:
    return replace(cleared(snapshot), position=snapshot.position.start())


def in_game(snapshot: Snapshot, name: str) -> Snapshot:
    """That game's start, at the same score."""
    if name not in GAMES:
        raise Refusal(tr("There is no such game."))
    game, length, score = GAMES[name], snapshot.length, snapshot.score
    return _changed(
        Snapshot(game.start(), snapshot.on_roll, snapshot.dice, length=length, score=score)
    )


def _moved(position: Position, start: int, end: int) -> Position:
    """The mover's checker. It hits or pins a lone one, as it would in play."""
    own, theirs = [position.off(position.mover), *position.mover], list(position.opponent)
    if not own[start]:
        raise Refusal(tr("There is no such checker to move."))
    if end == BAR and not position.hits:
        raise Refusal(tr("This game has no bar, because nothing is hit."))
    if OFF < end < BAR:
        if position.is_closed(end):
            raise Refusal(tr("The other side holds that point. Move their checkers off it first."))
        if position.hits and position.opposing(end):
            theirs[position.opposite(end) - 1] = 0
            theirs[BAR - 1] += 1
    own[start] -= 1
    own[end] += 1
    pinned = tuple(point for point in position.pins[0] if point != start)
    return type(position)(tuple(own[1:]), tuple(theirs)).with_pinned(pinned)


def dragged(snapshot: Snapshot, seat: int, start: int, end: int) -> Snapshot:
    """The points are in that seat's numbers, and either may be OFF or the BAR."""
    if start == end:
        return snapshot
    if seat == snapshot.on_roll:
        position = _moved(snapshot.position, start, end)
    else:
        position = _moved(snapshot.position.flipped(), start, end).flipped()
    return _changed(replace(snapshot, position=position))


def _fault(wanted: Situation) -> str | None:
    leader = max(wanted.score)
    if wanted.cube and wanted.cube.bit_count() != 1:
        return tr("The cube shows 1, 2, 4, 8 and so on.")
    if wanted.length and leader >= wanted.length:
        return tr("Both scores must be less than the match's length.")
    if wanted.crawford and leader != wanted.length - 1:
        return tr("That is a Crawford game, but nobody is one point from winning a match.")
    if wanted.crawford and (wanted.cube > 1 or wanted.doubled):
        return tr("Nobody may double in the Crawford game.")
    if wanted.doubled and (wanted.dice or not wanted.cube or wanted.owner == 1 - wanted.turn):
        return tr("A player doubles before rolling, with a cube that is centred or their own.")
    return None


def situated(snapshot: Snapshot, wanted: Situation) -> Snapshot:
    """The checkers stay where they are, whoever is put on roll."""
    position = snapshot.position
    if (wanted.cube or wanted.crawford) and not position.allows_cube():
        raise Refusal(tr("This game has no cube."))
    if fault := _fault(wanted):
        raise Refusal(fault)
    if not (wanted.cube or position.has_cube):
        wanted = structs.replace(wanted, crawford=False, jacoby=False, beavers=False)
    limit = _USUAL_LIMIT if snapshot.cube_limit == NO_CUBE else snapshot.cube_limit
    return _changed(
        Snapshot(
            position=position if wanted.turn == snapshot.on_roll else position.flipped(),
            on_roll=wanted.turn,
            dice=wanted.dice,
            cube=wanted.cube or 1,
            cube_owner=wanted.owner if wanted.cube else None,
            doubled=wanted.doubled,
            length=wanted.length,
            score=wanted.score if wanted.length else (0, 0),
            crawford=wanted.crawford,
            jacoby=wanted.jacoby,
            beavers=wanted.beavers,
            cube_limit=max(limit, wanted.cube) if wanted.cube else NO_CUBE,
        )
    )

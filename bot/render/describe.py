"""A snapshot in words, complete enough to play from with a screen reader."""

from __future__ import annotations

from collections.abc import Mapping

from bot.render import wording
from bot.render.names import Name, spoken_name
from engine.position import BAR, borne_off, pips
from engine.snapshot import Snapshot


def describe_board(
    snapshot: Snapshot,
    *,
    names: tuple[Name | str, Name | str] = wording.COLOURS,
    viewer: int | None = None,
    show_pips: bool = True,
    letters: Mapping[int, str] = wording.NO_LETTERS,
) -> str:
    """Alt text within Discord's 1024 characters. Every point has the viewer's number."""
    viewer = wording.seat(snapshot, viewer)
    called = [spoken_name(names[player], wording.COLOURS[player]) for player in (0, 1)]
    if called[0] == called[1]:
        called = list(wording.COLOURS)
    near, far = called[viewer], called[1 - viewer]
    sentences = [
        f"Backgammon board. {_turn(snapshot, called)}",
        f"Points are numbered for {near}, who moves from 24 to 1",
        f"{near}{_checkers(snapshot, viewer, viewer, called, show_pips)}",
        f"{far}{_checkers(snapshot, 1 - viewer, viewer, called, show_pips)}",
        *_letters(snapshot, viewer, wording.lettered(snapshot, letters)),
        _cube(snapshot, called),
        wording.stakes(snapshot),
    ]
    if snapshot.length or any(snapshot.score):
        score = snapshot.score
        sentences.append(f"Score: {near} {score[viewer]}, {far} {score[1 - viewer]}")
    return ". ".join(sentences) + "."


def _turn(snapshot: Snapshot, called: list[str]) -> str:
    if snapshot.over:
        return "The game is over"
    actor, other = called[snapshot.turn], called[1 - snapshot.turn]
    roll = "{}-{}".format(*snapshot.dice) if snapshot.dice else ""
    if snapshot.resignation:
        offer = f"{other} offers to resign a {wording.RESIGNATIONS[snapshot.resignation]}"
        rolled = f". {called[snapshot.on_roll]} has rolled {roll}" if roll else ""
        return f"{offer}; {actor} to accept or reject{rolled}"
    if snapshot.doubled:
        return f"{other} doubles to {2 * snapshot.cube}; {actor} to take or drop"
    return f"{actor} to move {roll}" if roll else f"{actor} to roll"


def _checkers(
    snapshot: Snapshot, player: int, viewer: int, called: list[str], show_pips: bool
) -> str:
    side = snapshot.side(player)
    points = side[:24] if player == viewer else side[23::-1]
    places = [f"{points[point - 1]} on {point}" for point in range(24, 0, -1) if points[point - 1]]
    if side[BAR - 1]:
        places.insert(0, f"{side[BAR - 1]} on the bar")
    if borne_off(side):
        places.append(f"{borne_off(side)} off")
    colour = wording.COLOURS[player]
    playing = "" if called[player] == colour else f" ({colour})"
    count = f"; {pips(side)} pips" if show_pips else ""
    return f"{playing} has {', '.join(places)}{count}"


def _letters(snapshot: Snapshot, viewer: int, letters: Mapping[int, str]) -> list[str]:
    places = [
        f"{letter} on the bar"
        if point == BAR
        else f"{letter} on {point if snapshot.on_roll == viewer else 25 - point}"
        for point, letter in sorted(letters.items(), key=lambda item: item[1])
    ]
    return [f"Checkers that can move: {', '.join(places)}"] if places else []


def _cube(snapshot: Snapshot, called: list[str]) -> str:
    if snapshot.cube_limit == 1:
        return "No cube"
    if snapshot.cube_owner is None:
        return f"Cube at {snapshot.cube}, centred"
    return f"Cube at {snapshot.cube}, owned by {called[snapshot.cube_owner]}"

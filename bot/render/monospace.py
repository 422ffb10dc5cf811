"""The board as text, for channels where the bot may not attach pictures."""

from __future__ import annotations

from collections.abc import Mapping

from bot.render import wording
from engine.position import BAR, borne_off, pips
from engine.snapshot import Snapshot

SYMBOLS = "OX"
_ROWS = 5
_RULE = "-" * 18 + "-+" + "-" * 18


def text_board(
    snapshot: Snapshot,
    *,
    viewer: int | None = None,
    mirrored: bool = False,
    show_pips: bool = True,
    letters: Mapping[int, str] = wording.NO_LETTERS,
) -> str:
    """At most 40 columns and under 900 characters, without a code fence. O is player 0.

    A checker with a letter reads `>A`, so that the letters O and X are not taken for a side.
    """
    viewer = wording.seat(snapshot, viewer)
    tags = {point: f">{letter}" for point, letter in wording.lettered(snapshot, letters).items()}
    bar = {snapshot.on_roll: tags.pop(BAR, "")}
    if viewer != snapshot.on_roll:
        tags = {25 - point: tag for point, tag in tags.items()}
    far, near = range(13, 25), range(12, 0, -1)
    if mirrored:
        far, near = far[::-1], near[::-1]
    lines = [
        _player(snapshot, 1 - viewer, show_pips, bar.get(1 - viewer, "")),
        _row([str(point) for point in far]),
        _RULE,
        *_half(snapshot, viewer, far, tags),
        _row([""] * 12),
        *reversed(_half(snapshot, viewer, near, tags)),
        _RULE,
        _row([str(point) for point in near]),
        _player(snapshot, viewer, show_pips, bar.get(viewer, "")),
        wording.stakes(snapshot),
        _cube(snapshot),
        *_turn(snapshot),
    ]
    return "\n".join(lines)


def _row(cells: list[str]) -> str:
    left, right = ("".join(f"{cell:>3}" for cell in half) for half in (cells[:6], cells[6:]))
    return f"{left} |{right}".rstrip()


def _half(snapshot: Snapshot, viewer: int, points: range, tags: Mapping[int, str]) -> list[str]:
    """Rows from the board's edge inwards. A tall stack ends in its count, and then its letter."""
    stacks = []
    for point in points:
        own, other = snapshot.side(viewer)[point - 1], snapshot.side(1 - viewer)[24 - point]
        count = own or other
        stack = [SYMBOLS[viewer if own else 1 - viewer]] * count or ["."]
        top = min(count, _ROWS) - 1
        if count > _ROWS:
            stack[top - (point in tags)] = str(count)
        if point in tags:
            stack[top] = tags[point]
        stacks.append(stack + [""] * _ROWS)
    return [_row([stack[row] for stack in stacks]) for row in range(_ROWS)]


def _player(snapshot: Snapshot, player: int, show_pips: bool, tag: str) -> str:
    side = snapshot.side(player)
    line = f"{SYMBOLS[player]}: bar {side[BAR - 1]}{tag}, off {borne_off(side)}"
    if show_pips:
        line += f", pips {pips(side)}"
    scored = snapshot.length or any(snapshot.score)
    return f"{line}, score {snapshot.score[player]}" if scored else line


def _cube(snapshot: Snapshot) -> str:
    if snapshot.cube_limit == 1:
        return "No cube"
    owner = snapshot.cube_owner
    return f"Cube {snapshot.cube}, " + ("centred" if owner is None else f"{SYMBOLS[owner]} owns it")


def _turn(snapshot: Snapshot) -> list[str]:
    if snapshot.over:
        return ["Game over"]
    roller, other = SYMBOLS[snapshot.on_roll], SYMBOLS[1 - snapshot.turn]
    lines = []
    if snapshot.doubled:
        lines.append(f"{roller} doubles to {2 * snapshot.cube}")
    elif snapshot.dice:
        lines.append(f"{roller} rolled {snapshot.dice[0]}-{snapshot.dice[1]}")
    if snapshot.resignation:
        lines.append(f"{other} resigns a {wording.RESIGNATIONS[snapshot.resignation]}")
    return [*lines, f"{SYMBOLS[snapshot.turn]} {wording.task(snapshot)}"]

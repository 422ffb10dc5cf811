"""A page of a knockout.

Three rounds side by side would leave a name ten letters, so each tie tucks in between the two
that feed it.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.render.club.club_picture import (
    EDGE,
    GAP,
    HEADER,
    LARGE,
    PAD,
    RADIUS,
    ClubPicture,
    measure,
)
from bot.render.kit.chart import BODY, SMALL, faint
from bot.render.kit.geometry import Box
from bot.render.kit.names import Name, drawn_name
from bot.render.kit.theme import load_theme
from engine.language import tr

MAX_SEED = 999
_SHAPES = [4, 2, 1], [2, 1]
_TOP, _SEAT, _STEP = HEADER.bottom + 116, 54, 120
TIE_HEIGHT = 2 * _SEAT
_SCORE, _TICK = 120, 40


@dataclass(frozen=True, slots=True)
class Seat:
    name: Name | None
    seed: int | None = None
    score: str = ""
    won: bool = False
    blank: str = ""
    """Drawn quietly when there is no name, such as "bye"."""


@dataclass(frozen=True, slots=True)
class Tie:
    first: Seat
    second: Seat
    live: bool = False


def render_bracket(
    title: str,
    subtitle: str,
    rounds: Sequence[tuple[str, Sequence[Tie]]],
    *,
    theme: str = "classic",
) -> bytes:
    """A PNG of named rounds of 4, 2 and 1 ties, or of 2 and 1.

    Each pair of ties feeds one in the next round. Safe to call from several threads at once.
    """
    if [len(ties) for _, ties in rounds] not in _SHAPES:
        raise ValueError("A bracket page has rounds of 4, 2 and 1 ties, or of 2 and 1.")
    indent = seed_indent(rounds)
    boxes = layout(len(rounds))
    height = boxes[0][-1].bottom + EDGE + 6
    picture = ClubPicture(
        load_theme(theme), height, drawn_name(title, tr("Tournament")), subtitle, names_in(rounds)
    )
    ends = [column[0].left - GAP for column in boxes[1:]] + [boxes[-1][0].right]
    for depth, (name, ties) in enumerate(rounds):
        left = boxes[depth][0].left
        width = ends[depth] - left
        picture.write(
            name, (left + 4, HEADER.bottom + 34), BODY, picture.theme.text, width=width - 8
        )
        picture.plate(Box(left, HEADER.bottom + 58, width, 4), faint(picture.theme), 0)
        placed = list(enumerate(zip(ties, boxes[depth], strict=True)))
        if depth + 1 < len(rounds):
            # Where two paths share a stretch, a winner's lies on top.
            for number, (tie, box) in sorted(placed, key=lambda item: _decided(item[1][0])):
                _path(picture, box, boxes[depth + 1][number // 2], _decided(tie))
        for _, (tie, box) in placed:
            draw_tie(picture, tie, box, indent, outer=depth == 0)
    return picture.png()


def seed_indent(rounds: Sequence[tuple[str, Sequence[Tie]]]) -> int:
    """The room that the widest seed takes before a name."""
    seats = [seat for _, ties in rounds for tie in ties for seat in (tie.first, tie.second)]
    seeds = [seat.seed for seat in seats if seat.seed is not None]
    if not all(1 <= seed <= MAX_SEED for seed in seeds):
        raise ValueError(f"A seed is from 1 to {MAX_SEED}.")
    return measure(str(max(seeds)), SMALL) + 12 if seeds else 0


def names_in(rounds: Sequence[tuple[str, Sequence[Tie]]]) -> list[Name]:
    seats = (seat for _, ties in rounds for tie in ties for seat in (tie.first, tie.second))
    return [seat.name for seat in seats if seat.name]


def layout(rounds: int) -> list[list[Box]]:
    """Where each round's ties are."""
    width, step = (440, _STEP) if rounds == 3 else (494, _STEP - 28)
    left = EDGE + 6
    shift = (HEADER.right - 6 - left - width) // (rounds - 1)
    return [
        [
            Box(left + depth * shift, _TOP + step * ((2 * n + 1) * 2**depth - 1), width, TIE_HEIGHT)
            for n in range(2 ** (rounds - 1 - depth))
        ]
        for depth in range(rounds)
    ]


def _decided(tie: Tie) -> bool:
    return tie.first.won or tie.second.won


def _path(picture: ClubPicture, start: Box, end: Box, decided: bool) -> None:
    colour, half = (picture.theme.accent, 4) if decided else (faint(picture.theme), 2)
    tucked = end.left < start.right
    x = start.right + 64 if tucked else (start.right + end.left) // 2
    y, goal = start.centre[1], end.centre[1]
    legs = [(start.right, y, x, y), (x, min(y, goal), x, max(y, goal))]
    if not tucked:
        legs.append((x, goal, end.left, goal))
    for left, top, right, bottom in legs:
        picture.plate(Box(left, top, right - left, bottom - top).grown(half), colour, half)


def draw_tie(picture: ClubPicture, tie: Tie, box: Box, indent: int, outer: bool) -> None:
    theme = picture.theme
    if tie.live:
        # The tab goes on the side that no other tie tucks in over.
        live, room = f"▶ {tr('in play')}", box.width * 2 // 3
        width = measure(live, SMALL, room) + 32
        left = box.left - 5 if outer else box.right + 5 - width
        picture.plate(Box(left, box.top - 44, width, 80), theme.text)
        picture.plate(box.grown(5), theme.text, RADIUS + 5)
        picture.write(live, (left + 16, box.top - 24), SMALL, theme.page, width=room)
    else:
        picture.plate(box.grown(2), faint(theme), RADIUS + 2)
    picture.plate(box, theme.panel)
    picture.plate(box.centred(box.width, 2), faint(theme), 0)
    for number, seat in enumerate((tie.first, tie.second)):
        half = box._replace(top=box.top + number * _SEAT, height=_SEAT)
        if seat.won:
            picture.plate(half, theme.accent)
            inner = box.top + (1 + number) * _SEAT // 2
            picture.plate(half._replace(top=inner, height=_SEAT // 2), theme.accent, 0)
        _seat(picture, seat, half, indent, _decided(tie))


def _seat(picture: ClubPicture, seat: Seat, box: Box, indent: int, decided: bool) -> None:
    theme, y = picture.theme, box.centre[1]
    ink = theme.on_accent if seat.won else theme.quiet_text if decided else theme.text
    quiet = theme.on_accent if seat.won else theme.quiet_text
    left, right = box.left + 14 + indent, box.right - PAD + 6
    if seat.seed is not None:
        picture.write(str(seat.seed), (left - 12, y), SMALL, quiet, align=1)
    right -= picture.write(seat.score, (right, y), LARGE, ink, align=1, width=_SCORE)
    if seat.won:
        picture.write("✔", (right - 12, y), BODY, ink, align=1)
        right -= _TICK
    if seat.name is None:
        picture.write(seat.blank, (left, y), SMALL, quiet, width=right - left - 10)
    else:
        picture.write_name(seat.name, (left, y), (BODY, SMALL), ink, right - left - 10)

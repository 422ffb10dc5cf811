"""A league division: each player's results against each of the others, and their points."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.render.club.club_picture import EDGE, HEADER, LARGE, ClubPicture
from bot.render.kit.chart import BODY, SMALL
from bot.render.kit.geometry import Box
from bot.render.kit.names import Name, drawn_name
from bot.render.kit.text import sizes_from
from bot.render.kit.theme import load_theme
from engine.language import tr, tr_as

MAX_ROWS, MAX_MEETINGS = 8, 2
_TOP, _GAP, _INSET = HEADER.bottom + 60, 8, 6
_HEIGHTS = {1: 84, 2: 108}
_PLACE, _COLUMN, _POINTS, _MARK = 52, 100, 116, 130
_GRID = 656
"""The most that the results may take. Eight columns of it still hold "11–10"."""
_TIE_PITCH, _TIE_COLUMN = 68, 190
_ARROWS = {1: "▲", 0: "", -1: "▼"}


class Meeting(NamedTuple):
    text: str
    won: bool = False


@dataclass(frozen=True, slots=True)
class CrossRow:
    name: Name
    cells: Sequence[Sequence[Meeting]]
    """The meetings with each row's player in turn, and none against themselves."""
    points: int
    move: int = 0
    """1 for going up, and -1 for going down."""
    own: bool = False
    gone: bool = False
    tie_breaks: Sequence[str] = ()
    """For a player who is level on points with another."""


def render_crosstable(
    title: str,
    subtitle: str,
    rows: Sequence[CrossRow],
    *,
    tie_headings: Sequence[str] = (),
    theme: str = "classic",
) -> bytes:
    """A PNG of 2 to 8 rows, in order of place. Safe to call from several threads at once."""
    if not 2 <= len(rows) <= MAX_ROWS or any(len(row.cells) != len(rows) for row in rows):
        raise ValueError(f"A crosstable has 2 to {MAX_ROWS} rows, and a column for each.")
    meetings = max(len(cells) for row in rows for cells in row.cells)
    if not 1 <= meetings <= MAX_MEETINGS:
        raise ValueError(f"Two players meet 1 to {MAX_MEETINGS} times.")
    pitch = _HEIGHTS[meetings] + _GAP
    tied = [(place, row) for place, row in enumerate(rows, 1) if row.tie_breaks]
    below = _TOP + len(rows) * pitch + _TIE_PITCH
    height = below + (len(tied) if tied else -1) * _TIE_PITCH - _GAP + EDGE
    picture = ClubPicture(
        load_theme(theme),
        height,
        drawn_name(title, tr("League")),
        subtitle,
        (row.name for row in rows),
    )
    colours, level = picture.theme, _TOP - 28
    column = _column(len(rows))
    grid = HEADER.right - _POINTS - len(rows) * column
    left = EDGE + _PLACE
    picture.write(tr("Player"), (left, level), SMALL, colours.quiet_text, width=grid - left)
    points = tr_as("score", "Points")
    picture.write(
        points, (HEADER.right - 8, level), SMALL, colours.accent, align=1, width=_POINTS - 4
    )
    for at, row in enumerate(rows):
        centre = grid + at * column + column // 2
        # Translators: a narrow column of results against the player in that place.
        against = tr("v {place}", place=at + 1)
        picture.write(
            against, (centre, level), SMALL, colours.quiet_text, align=0.5, width=column - 8
        )
        _row(picture, row, at + 1, Box(EDGE, _TOP + at * pitch, HEADER.width, pitch - _GAP), grid)
    if tied:
        box = Box(EDGE, below - _TIE_PITCH + _GAP, HEADER.width, _TIE_PITCH - _GAP)
        _tie_line(picture, box, "", tr("Tie-breaks"), tie_headings)
        for place, row in tied:
            box = box._replace(top=below)
            picture.plate(box, colours.panel)
            _tie_line(picture, box, str(place), row.name, row.tie_breaks)
            below += _TIE_PITCH
    return picture.png()


def _column(players: int) -> int:
    return min(_COLUMN, _GRID // players)


def _tie_line(
    picture: ClubPicture, box: Box, place: str, name: Name | str, cells: Sequence[str]
) -> None:
    """With no place, it is the headings."""
    theme, y = picture.theme, box.centre[1]
    size, ink = (BODY, theme.text) if place else (SMALL, theme.quiet_text)
    picture.write(place, (box.left + _PLACE // 2, y), BODY, theme.quiet_text, align=0.5)
    left, first = box.left + _PLACE, box.right - len(cells) * _TIE_COLUMN
    if isinstance(name, Name):
        picture.write_name(name, (left, y), sizes_from(size), ink, first - left)
    else:
        picture.write(name, (left, y), size, ink, width=first - left)
    for at, cell in enumerate(cells):
        centre = first + at * _TIE_COLUMN + _TIE_COLUMN // 2
        picture.write(cell, (centre, y), size, ink, align=0.5, width=_TIE_COLUMN - 8)


def _row(picture: ClubPicture, row: CrossRow, place: int, box: Box, grid: int) -> None:
    theme, y = picture.theme, box.centre[1]
    picture.plate(box, theme.panel)
    if row.own:
        picture.plate(box._replace(width=grid - box.left - _INSET), theme.accent)
    plain = theme.quiet_text if row.gone else theme.text
    ink, quiet = (theme.on_accent,) * 2 if row.own else (plain, theme.quiet_text)
    picture.write(str(place), (box.left + _PLACE // 2, y), BODY, quiet, align=0.5)
    mark = tr_as("quit the league", "left") if row.gone else _ARROWS[row.move]
    taken = picture.write(mark, (grid - 16, y), SMALL, ink, align=1, width=_MARK)
    left = box.left + _PLACE
    picture.write_name(row.name, (left, y), sizes_from(LARGE), ink, grid - left - taken - 24)
    column = _column(len(row.cells))
    for at, cells in enumerate(row.cells):
        height = (box.height - 2 * _INSET) // max(1, len(cells))
        for number, cell in enumerate(cells):
            top = box.top + _INSET + number * height
            square = Box(grid + at * column, top, column, height).grown(-2)
            picture.plate(square, theme.accent if cell.won else theme.page, 8)
            colour = theme.on_accent if cell.won else theme.text
            size = LARGE if column == _COLUMN else SMALL
            picture.write(cell.text, square.centre, size, colour, align=0.5, width=square.width - 2)
    centre = box.right - _POINTS // 2
    picture.write(str(row.points), (centre, y), LARGE, theme.accent, align=0.5)

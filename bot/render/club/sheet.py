"""A chouette's score sheet: a row for each player, best total first, and a column for each game."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.render.club.club_picture import EDGE, HEADER, LARGE, PAD, ClubPicture, measure
from bot.render.kit.chart import BODY, SMALL
from bot.render.kit.geometry import Box
from bot.render.kit.names import Name, drawn_name
from bot.render.kit.text import signed, sizes_from
from bot.render.kit.theme import load_theme
from engine.language import tr, tr_as, tr_count

MAX_ROWS, MAX_COLUMNS = 20, 8
_TOP, _HEIGHT, _GAP = HEADER.bottom + 60, 64, 8
_NAME, _COLUMN, _TOTAL = 270, 80, 124
"""The least width of each. A column grows to fit its figures, which are never cut."""
_FRAME = 3

Points = Sequence[int | None]


class _Row(NamedTuple):
    name: Name | str
    players: Sequence[int]


class _Column(NamedTuple):
    heading: str
    cells: Sequence[int | None]
    box: int | None = None
    """The player who was in the box, if this is one game."""

    @property
    def width(self) -> int:
        figures = (measure(signed(cell), BODY) + 18 for cell in self.cells if cell is not None)
        return max(_COLUMN, measure(self.heading, SMALL) + 12, *figures)


def render_sheet(
    title: str,
    names: Sequence[Name | str],
    games: Sequence[Points],
    boxes: Sequence[int],
    theme: str = "classic",
) -> bytes:
    """A PNG. A game has each name's points, or None for one who was not at the table.

    `boxes` has the index of each game's box. The latest games have a column each, up to 8 columns,
    and the earlier ones are added up in the first. Of more than 20 players, those after the 19th
    are added up in the last row. Safe to call from several threads at once.
    """
    if not names or any(len(game) != len(names) for game in games):
        raise ValueError("A sheet has at least one name, and each game has a place for every name.")
    if len(boxes) != len(games) or not all(0 <= box < len(names) for box in boxes):
        raise ValueError("Each game has a box, which is the index of a name.")
    rows = _rows(names, games)
    totals = [_sum(games, row.players) or 0 for row in rows]
    total_width = max(_TOTAL, *(measure(signed(total), LARGE) + PAD for total in totals))
    right = HEADER.right - total_width
    columns = _columns(rows, games, boxes, right - EDGE - _NAME)
    grid = right - sum(column.width for column in columns)

    subtitle = tr_count(
        "{count} game. A frame marks the box.", "{count} games. A frame marks the box.", len(games)
    )
    picture = ClubPicture(
        load_theme(theme),
        _TOP + len(rows) * (_HEIGHT + _GAP) - _GAP + EDGE,
        drawn_name(title, tr("Chouette")),
        subtitle if games else "",
        (row.name for row in rows),
    )
    colours, level = picture.theme, _TOP - 28
    if games:
        heading, room = tr_as("before game numbers", "Game"), grid - EDGE - PAD
        picture.write(heading, (grid - 4, level), SMALL, colours.quiet_text, align=1, width=room)
    at_total = right + total_width // 2
    heading = tr_as("of points", "Total")
    picture.write(heading, (at_total, level), SMALL, colours.accent, align=0.5, width=total_width)
    lines = [
        Box(EDGE, _TOP + at * (_HEIGHT + _GAP), HEADER.width, _HEIGHT) for at in range(len(rows))
    ]
    for row, total, line in zip(rows, totals, lines, strict=True):
        leads, y = total == totals[0] > 0 and len(row.players) == 1, line.centre[1]
        picture.plate(line, colours.panel)
        if leads:
            picture.plate(line._replace(width=grid - EDGE - 4), colours.accent)
            picture.plate(line._replace(left=right + 4, width=total_width - 4), colours.accent)
        ink = colours.on_accent if leads else colours.text
        picture.write_name(row.name, (EDGE + 16, y), sizes_from(LARGE), ink, grid - EDGE - 28)
        picture.write(signed(total), (at_total + 2, y), LARGE, ink, align=0.5)
    for column in columns:
        _draw_column(picture, column, rows, lines, grid, level)
        grid += column.width
    return picture.png()


def _sum(games: Iterable[Points], players: Sequence[int]) -> int | None:
    """None if none of them played in any of these games."""
    played = [points for game in games for at in players if (points := game[at]) is not None]
    return sum(played) if played else None


def _rows(names: Sequence[Name | str], games: Sequence[Points]) -> list[_Row]:
    order = sorted(range(len(names)), key=lambda at: -(_sum(games, [at]) or 0))
    rows = [_Row(names[at], [at]) for at in order]
    if len(rows) > MAX_ROWS:
        rest = order[MAX_ROWS - 1 :]
        others = tr_count("{count} other", "{count} others", len(rest))
        rows[MAX_ROWS - 1 :] = [_Row(others, rest)]
    return rows


def _columns(
    rows: Sequence[_Row], games: Sequence[Points], boxes: Sequence[int], room: int
) -> list[_Column]:
    def column(start: int, end: int) -> _Column:
        cells = [_sum(games[start:end], row.players) for row in rows]
        if end - start == 1:
            return _Column(str(end), cells, boxes[start])
        return _Column(f"{start + 1}–{end}", cells)

    columns: list[_Column] = []
    for added in range(max(1, len(games) - MAX_COLUMNS + 1), len(games) + 1):
        columns = [column(0, added), *(column(at, at + 1) for at in range(added, len(games)))]
        if sum(each.width for each in columns) <= room:
            break
    return columns


def _draw_column(
    picture: ClubPicture,
    column: _Column,
    rows: Sequence[_Row],
    lines: Sequence[Box],
    left: int,
    level: int,
) -> None:
    theme, width = picture.theme, column.width
    picture.write(column.heading, (left + width // 2, level), SMALL, theme.quiet_text, align=0.5)
    for row, points, line in zip(rows, column.cells, lines, strict=True):
        cell = Box(left + 2, line.top + 5, width - 4, line.height - 10)
        if column.box in row.players:
            picture.plate(cell, theme.text, 9)
            picture.plate(cell.grown(-_FRAME), theme.page, 9 - _FRAME)
        ink = theme.accent if points and points > 0 else theme.text
        if points is None:
            picture.write("·", cell.centre, BODY, theme.quiet_text, align=0.5)
        else:
            picture.write(signed(points), cell.centre, BODY, ink, align=0.5)

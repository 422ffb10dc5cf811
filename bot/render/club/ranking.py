"""A page of a leaderboard or of a round-robin's standings."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.render.club.club_picture import EDGE, HEADER, LARGE, PAD, ClubPicture, measure
from bot.render.kit.chart import BODY, SMALL, Point, faint
from bot.render.kit.geometry import WIDTH, Box
from bot.render.kit.names import Name, drawn_name
from bot.render.kit.text import sizes_from
from bot.render.kit.theme import Colour, load_theme
from engine.language import tr

MAX_LINES, MAX_CELLS, MAX_PLACE = 10, 5, 999_999
_TOP, _ROW, _PITCH, _BREAK = HEADER.bottom + 60, 70, 78, 28
_MEDAL = 29
_BETWEEN = 30
_CELLS, _WIDEST_CELL, _TAG = 480, 300, 130
"""The most room that all the cells, one cell and a tag may take from a name."""


@dataclass(frozen=True, slots=True)
class TableRow:
    place: int
    name: Name
    cells: Sequence[str]
    tag: str = ""
    """A short word after the name, such as "new"."""
    own: bool = False


def render_table(
    title: str,
    subtitle: str,
    headings: Sequence[str],
    lines: Sequence[TableRow],
    *,
    footer: TableRow | None = None,
    medals: bool = True,
    theme: str = "classic",
) -> bytes:
    """A PNG of up to 10 lines, each with a cell for each of 1 to 5 headings.

    The first cell is what the table is ranked by. `footer` is the caller's own line from another
    page. `medals` marks the first three places. Safe to call from several threads at once.
    """
    shown = [*lines, footer] if footer else list(lines)
    _check(headings, lines, shown)
    rows = [row(number) for number in range(len(lines))]
    empty = row(0)._replace(height=2 * _PITCH)
    last = rows[-1] if rows else empty
    if footer:
        rows.append(row(0)._replace(top=last.bottom + _BREAK))
    height = (rows[-1] if rows else empty).bottom + EDGE
    picture = ClubPicture(
        load_theme(theme),
        height,
        drawn_name(title, tr("Standings")),
        subtitle,
        (line.name for line in shown),
    )
    colours = picture.theme

    places = max([2 * _MEDAL, *(measure(str(line.place), BODY) for line in shown)])
    columns = _columns(headings, shown)
    level = _TOP - 28
    left = EDGE + 2 * PAD + places
    room = columns[0][0] - columns[0][1] - PAD - left
    picture.write(tr("Player"), (left, level), SMALL, colours.quiet_text, width=room)
    for number, (heading, (right, width)) in enumerate(zip(headings, columns, strict=True)):
        ink = colours.quiet_text if number else colours.accent
        picture.write(heading, (right, level), SMALL, ink, align=1, width=width)
    if not lines:
        picture.plate(empty, colours.panel)
        nobody, room = tr("Nobody here yet"), empty.width - 2 * PAD
        picture.write(nobody, empty.centre, LARGE, colours.quiet_text, align=0.5, width=room)
    if footer:
        for shift in (-22, 0, 22):
            picture.disc((WIDTH // 2 + shift, last.bottom + _BREAK // 2), 5, colours.quiet_text)
    for number, (line, box) in enumerate(zip(shown, rows, strict=True)):
        _line(picture, line, box, places, columns, line.own or number == len(lines), medals)
    return picture.png()


def row(number: int) -> Box:
    return Box(EDGE, _TOP + number * _PITCH, HEADER.width, _ROW)


def _check(headings: Sequence[str], lines: Sequence[TableRow], shown: Sequence[TableRow]) -> None:
    if len(lines) > MAX_LINES:
        raise ValueError(f"A table has room for {MAX_LINES} lines.")
    if not 1 <= len(headings) <= MAX_CELLS:
        raise ValueError(f"A table has 1 to {MAX_CELLS} headings.")
    if any(len(line.cells) != len(headings) for line in shown):
        raise ValueError("Each line has one cell for each heading.")
    if not all(1 <= line.place <= MAX_PLACE for line in shown):
        raise ValueError(f"A place is from 1 to {MAX_PLACE:,}.")


def _columns(headings: Sequence[str], lines: Sequence[TableRow]) -> list[tuple[int, int]]:
    """Each column's right edge and width. The widest give way when there is too much."""
    widths = [
        max([measure(heading, SMALL), *(measure(x.cells[n], BODY if n else LARGE) for x in lines)])
        for n, heading in enumerate(headings)
    ]
    limit = _WIDEST_CELL
    while sum(min(width, limit) for width in widths) > _CELLS:
        limit -= 4
    columns, right = [], HEADER.right - PAD
    for width in reversed(widths):
        columns.append((right, min(width, limit)))
        right -= min(width, limit) + _BETWEEN
    return columns[::-1]


def _line(
    picture: ClubPicture,
    line: TableRow,
    box: Box,
    places: int,
    columns: list[tuple[int, int]],
    own: bool,
    medals: bool,
) -> None:
    theme, y = picture.theme, box.centre[1]
    ink, quiet = (theme.on_accent,) * 2 if own else (theme.text, theme.quiet_text)
    ground = theme.accent if own else theme.panel
    picture.plate(box, ground)
    centre = box.left + PAD + places // 2, y
    if medals:
        _place(picture, line.place, centre, quiet, own)
    else:
        picture.write(str(line.place), centre, BODY, quiet, align=0.5)
    for number, (cell, (right, width)) in enumerate(zip(line.cells, columns, strict=True)):
        size, colour = (BODY, quiet) if number else (LARGE, ink if own else theme.accent)
        picture.write(cell, (right, y), size, colour, align=1, width=width)

    left = box.left + 2 * PAD + places
    room = columns[0][0] - columns[0][1] - PAD - left
    tag = measure(line.tag, SMALL, _TAG)
    left += picture.write_name(
        line.name, (left, y), sizes_from(LARGE), ink, room - (tag and tag + 42)
    )
    if tag:
        pill = Box(left + 14, y - 21, tag + 28, 42)
        picture.plate(pill, ink if own else faint(theme), 21)
        picture.plate(pill.grown(-3), ground, 18)
        picture.write(line.tag, (pill.left + 14, y - 2), SMALL, quiet, width=_TAG)


def _place(picture: ClubPicture, place: int, centre: Point, ink: Colour, own: bool) -> None:
    """The first three places are checkers; the winner's is in the accent, with a double rim."""
    theme = picture.theme
    if place == 1:
        ink = theme.on_accent
        for inset, colour in ((0, ink if own else theme.accent), (3, ink), (6, theme.accent)):
            picture.disc(centre, _MEDAL + 2 - inset, colour)
    elif place <= 3:
        side = theme.checkers(place - 2)
        ink = side.ink
        picture.disc(centre, _MEDAL - 1, side.rim)
        picture.disc(centre, _MEDAL - 4, side.face)
    picture.write(str(place), centre, BODY, ink, align=0.5)

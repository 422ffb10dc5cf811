"""A card for each player of a chouette, in rows under the board."""

from collections.abc import Sequence

from bot.render.board import table as tables
from bot.render.board import tiles
from bot.render.board.canvas import Canvas
from bot.render.board.table import STAR, WAITED_FOR, AtTable, Table
from bot.render.kit import geometry, pieces
from bot.render.kit.geometry import Box
from bot.render.kit.names import told_apart
from bot.render.kit.text import fit, fit_words, signed, text_width
from engine.language import tr_as
from engine.play.snapshot import Snapshot

_PLACE, _CUBE, _GAP, _POINTS, _AWAY = 42, 68, 8, 110, 90
"""Widths: of the column that has the order, of a cube, and the most for points and "away"."""
_NAME_SIZES = 32, 28
_LINE = 21
"""How far each of a card's two lines is from its middle."""


def draw_cards(canvas: Canvas, snapshot: Snapshot, table: Table) -> None:
    names = tables.drawn(table)
    for place, box in enumerate(geometry.cards(len(table))):
        _card(canvas, snapshot, box, table[place], place, names)


def _card(
    canvas: Canvas, snapshot: Snapshot, box: Box, who: AtTable, place: int, names: Sequence[str]
) -> None:
    theme, active = canvas.theme, who.is_waited_for
    ground = theme.accent if active else theme.panel
    ink, quiet = (theme.on_accent,) * 2 if active else (theme.text, theme.quiet_text)
    canvas.paste(box, tiles.card(theme, box.size, active))
    y = box.centre[1]
    upper, lower = y - _LINE, y + _LINE
    left, right = box.left + (_PLACE if place else 2 * _GAP), box.right - _GAP

    if place:
        x = box.left + _PLACE // 2 + 1
        canvas.write(str(place), 28, (x, upper), quiet, ground, align=0.5)
        if who.is_captain:
            canvas.write(STAR, 32, (x, lower), ink if active else theme.accent, ground, align=0.5)
    if who.points is not None:
        points = fit_words(signed(who.points), _POINTS + 20 * (abs(who.points) > 999), 44)
        right -= canvas.write(*points, (right - 4, y), ink, ground, align=1) + 4 + _GAP
    elif place:
        face = f"{tables.shown_cube(who)}{'?' if who.is_doubled else ''}"
        width = _CUBE + 10 * (len(face) - 1)
        cube = Box(right - width, y - _CUBE // 2, width, _CUBE)
        canvas.put_on(ground, cube, pieces.cube, face)
        right = cube.left - _GAP

    label = tables.standing(snapshot, who) if place else tr_as("a chouette's role", "in the box")
    is_out = place and who.points is not None
    fitted = fit_words(label, right - left, 28)
    canvas.write(*fitted, (left, lower), quiet if is_out else ink, ground, align=0)
    mark = None
    if active or who.is_away:
        mark = (WAITED_FOR, 28) if active else fit_words(tables.away(), _AWAY, 25)
        right -= text_width(*mark) + _GAP
    room = right - left
    name = fit(told_apart(names[place], names, room, _NAME_SIZES[-1]), room, _NAME_SIZES)
    name_ink = quiet if is_out or who.is_away else ink
    left += canvas.write(*name, (left, upper), name_ink, ground, align=0) + _GAP
    if mark:
        canvas.write(*mark, (left, upper), ink if active else theme.accent, ground, align=0)

"""The words round a board: each player's panel, and the footer."""

from collections.abc import Sequence

from bot.render.board import arrows, tiles, wording
from bot.render.board import table as tables
from bot.render.board.canvas import Canvas
from bot.render.board.table import STAR, Table
from bot.render.kit import geometry
from bot.render.kit.names import Name, after_name, drawable, told_apart
from bot.render.kit.text import fit, fit_words, shortened, text_width
from engine.board.position import pips
from engine.language import tr, tr_as, tr_count
from engine.play.snapshot import Snapshot

_GAP = 28
_CAPTION_SIZES = (32, 28)
_PIPS, _TASK, _ROLE, _STAKES, _BESIDE_LEGEND = 240, 320, 220, 400, 200
"""The most room that each may take from a name or a caption."""


def draw_panel(
    canvas: Canvas,
    snapshot: Snapshot,
    player: int,
    near: bool,
    names: Sequence[str],
    show_pips: bool,
    table: Table,
) -> None:
    theme = canvas.theme
    active = (
        tables.is_to_act(table, player) if table else player == snapshot.turn
    ) and not snapshot.over
    ground = theme.accent if active else theme.panel
    ink, quiet = (theme.on_accent,) * 2 if active else (theme.text, theme.quiet_text)
    box = geometry.panel(near)
    canvas.paste(box, tiles.panel(theme, player, active))

    left, right, y = box.left + 72, box.right - 18, box.centre[1]
    if snapshot.length or any(snapshot.score):
        score = f"{snapshot.score[player]}" + (f"/{snapshot.length}" if snapshot.length else "")
        right -= canvas.write(score, 38, (right, y), ink, ground, align=1) + _GAP
    if show_pips:
        count = tr_count("{count} pip", "{count} pips", pips(snapshot.side(player)))
        right -= canvas.write(*fit_words(count, _PIPS), (right, y), quiet, ground, align=1) + _GAP

    if table:
        role = f"{STAR} {tables.role(player)}" if player else tables.role(player)
        left += canvas.write(*fit_words(role, _ROLE), (left, y), quiet, ground, align=0) + _GAP // 2
    task = None
    if active:
        to_do = wording.task(snapshot, tables.is_to_answer(snapshot, table, player))
        task = fit_words(f"◀ {to_do}", _TASK)
        right -= text_width(*task) + _GAP
    text, size = fit(told_apart(names[player], names, right - left, 32), right - left, (38, 32))
    left += canvas.write(text, size, (left, y), ink, ground, align=0) + _GAP
    if task:
        canvas.write(*task, (left, y), ink, ground, align=0)


def draw_footer(
    canvas: Canvas,
    snapshot: Snapshot,
    caption: str,
    names: Sequence[Name | str],
    legend: bool,
    is_chouette: bool,
) -> None:
    theme, box = canvas.theme, geometry.FOOTER
    y = box.centre[1]
    taken = 0
    if legend:
        words = tr_as("an arrow's play", "Best"), tr_as("an arrow's play", "Played")
        width = arrows.legend_width(*words)
        canvas.put(box._replace(left=box.right - width, width=width), arrows.legend, *words)
        taken = width + _GAP // 2
    if snapshot.crawford or not legend:
        ink = theme.accent if snapshot.crawford else theme.quiet_text
        fitted = fit_words(
            _stakes(snapshot, legend, is_chouette), _BESIDE_LEGEND if legend else _STAKES
        )
        taken += canvas.write(*fitted, (box.right - taken, y), ink, theme.page, align=1)
    if caption:
        width = box.width - taken - _GAP
        text, size = fit(_caption(caption, names, width), width, _CAPTION_SIZES)
        canvas.write(text, size, (box.left, y), theme.text, theme.page, align=0)


def _stakes(snapshot: Snapshot, legend: bool, is_chouette: bool) -> str:
    """The panels give the match length too, so it gives way to Crawford or to the game's name."""
    if snapshot.crawford:
        return tr("Crawford") if legend else tr("Crawford game")
    return wording.game(snapshot) or wording.stakes(snapshot, is_chouette)


def _caption(caption: str, names: Sequence[Name | str], width: int) -> str:
    """A leading name is drawn as in its panel, and gives way before the move does."""
    # The shortest remainder belongs to the longest name: "Ann Lee" rather than "Ann".
    found = [
        (len(rest), player, drawable(rest))
        for player, name in enumerate(names)
        if (rest := after_name(caption, name))
    ]
    if not found:
        return drawable(caption)
    _, player, rest = min(found)
    size = _CAPTION_SIZES[-1]
    room = max(width - text_width(f" {rest}", size), 3 * size)
    drawn = wording.drawn(names)
    name = told_apart(drawn[player], drawn, room, size)
    return f"{shortened(name, room, size)} {rest}"

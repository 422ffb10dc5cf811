"""A match as a graph of who was winning."""

from collections.abc import Sequence
from itertools import pairwise

from bot.core.figures import percent
from bot.render.board import wording
from bot.render.kit import pieces
from bot.render.kit.chart import MARGIN, SMALL, TITLE, Axis, Chart, Point, faint
from bot.render.kit.geometry import Box
from bot.render.kit.names import Name, told_apart
from bot.render.kit.text import text_width
from bot.render.kit.theme import load_theme
from engine.language import tr, tr_count

MAX_CHANCES = 5000
PLOT = Box(136, 150, 932, 440)
_STRETCHES = 155
"""Stretches of a long match that the plot has room to tell apart."""


def render_chances(
    chances: Sequence[float],
    *,
    names: tuple[Name | str, Name | str],
    game_starts: Sequence[int] = (),
    title: str | None = None,
    theme: str = "classic",
) -> bytes:
    """A PNG of player 0's winning chance, from 0 to 1, after each of at most 5,000 moves.

    `game_starts` are the indexes in `chances` at which games begin; the first game's 0 is
    optional, and a game with no moves is not shown. Safe to call from several threads at once.
    """
    if max(len(chances), len(game_starts)) > MAX_CHANCES:
        raise ValueError(f"A graph has room for {MAX_CHANCES:,} moves or games.")
    if not all(0 <= chance <= 1 for chance in chances):
        raise ValueError("A winning chance is a number from 0 to 1.")
    if not all(0 <= start <= len(chances) for start in game_starts):
        raise ValueError(f"A game starts at a move from 0 to {len(chances)}.")
    chart = Chart(load_theme(theme))
    colours = chart.theme
    chart.write(tr("Winning chances") if title is None else title, (MARGIN, 46), TITLE)
    chart.block(PLOT[:2], (PLOT.right, PLOT.bottom), colours.panel)
    drawn = wording.drawn(names)
    for player, y in enumerate((PLOT.top - 36, PLOT.bottom + 90)):
        checker = pieces.checker(colours, (54, 44), player)
        chart.sprite(checker, (PLOT.left + 22, y))
        name = told_apart(drawn[player], drawn, 620, SMALL)  # An ellipsis is written as dots.
        left = PLOT.left + 58
        left += chart.write(name, (left, y), 38, width=640)
        # Translators: a label after a name: on this side of the graph, that player is winning.
        ahead = f"{'▲▼'[player]} {tr('ahead')}"
        chart.write(ahead, (left + 20, y), ink=colours.quiet_text, width=PLOT.right - left - 20)
    up = Axis(0, 1, PLOT.bottom, PLOT.top)
    chart.y_axis(PLOT, up, {at: percent(max(at, 1 - at)) for at in (0, 0.25, 0.5, 0.75, 1)})
    if chances:
        _graph(chart, chances, game_starts, up)
    else:
        at = PLOT.centre[0], up.at(0.62)
        chart.write(tr("No moves to show"), at, align=0.5, width=PLOT.width - MARGIN)
    return chart.png()


def _graph(chart: Chart, chances: Sequence[float], game_starts: Sequence[int], up: Axis) -> None:
    theme, even = chart.theme, up.at(0.5)
    across = Axis(0, max(len(chances) - 1, 1), PLOT.left, PLOT.right)
    line = [(across.at(move), up.at(chances[move])) for move in _telling_moves(chances)]
    if len(line) == 1:
        line.append((PLOT.right, line[0][1]))
    outline = [(PLOT.left, even), *_with_crossings(line, even), (PLOT.right, even)]
    chart.polygon([(x, min(y, even)) for x, y in outline], theme.light.face)
    chart.polygon([(x, max(y, even)) for x, y in outline], theme.dark.face)

    starts = sorted({0, *game_starts} - {len(chances)})
    edges = [0, *(start - 0.5 for start in starts[1:]), across.high]
    for x in {round(across.at(edge)) for edge in edges[1:-1]}:
        chart.line([(x, PLOT.top), (x, PLOT.bottom + 12)], theme.quiet_text, 2)
    if len(starts) > 1:
        spans = list(pairwise(edges))
        named = {sum(s) / 2: tr("Game {number}", number=n) for n, s in enumerate(spans, 1)}
        needed = max(5 * SMALL, *(text_width(name, SMALL) + 16 for name in named.values()))
        if min(across.at(end) - across.at(start) for start, end in spans) > needed:
            chart.x_axis(PLOT, across, named)
        else:
            chart.x_axis(PLOT, across, {middle: str(n) for n, middle in enumerate(named, 1)})
            at = PLOT.left - 14, PLOT.bottom + 30
            chart.write(tr("Game"), at, SMALL, theme.quiet_text, align=1, width=PLOT.left - 22)
    else:
        moves = tr_count("{count} move", "{count} moves", len(chances))
        chart.x_axis(PLOT, across, {across.high / 2: moves})

    chart.line([(PLOT.left, even), (PLOT.right, even)], faint(theme), 4)
    chart.dashes(PLOT.left, PLOT.right, even, theme.text, 4)
    width = 6 if len(chances) <= 2 * _STRETCHES else 3
    chart.line(line, theme.page, width + 3)
    chart.line(line, theme.accent, width)
    chart.disc(line[-1], 9, theme.accent)


def _telling_moves(chances: Sequence[float]) -> list[int]:
    """The ends, and the peak and trough of each stretch, so that no swing is averaged away."""
    size = -(-len(chances) // _STRETCHES)
    moves = {0, len(chances) - 1}
    for start in range(0, len(chances), size):
        stretch = range(start, min(start + size, len(chances)))
        moves |= {pick(stretch, key=chances.__getitem__) for pick in (min, max)}
    return sorted(moves)


def _with_crossings(line: list[Point], level: float) -> list[Point]:
    points = line[:1]
    for (x0, y0), (x1, y1) in pairwise(line):
        if (y0 - level) * (y1 - level) < 0:
            points.append((x0 + (x1 - x0) * (level - y0) / (y1 - y0), level))
        points.append((x1, y1))
    return points

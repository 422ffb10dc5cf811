"""One player's study report: their PRs, a graph of PR over time, and bars of what they lose."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.render.club.club_picture import EDGE, GAP, HEADER, PAD, ClubPicture, measure, player
from bot.render.club.trend import draw_trend
from bot.render.kit.chart import BODY, SMALL, faint
from bot.render.kit.geometry import Box
from bot.render.kit.names import Name
from bot.render.kit.theme import load_theme

_TILE, _TREND, _HEADING, _DATES, _BAR = 104, 380, 64, 56, 72
"""Heights."""
_LABEL, _SHARE = 330, 110
"""The most room for the text on each side of a bar."""


class Trend(NamedTuple):
    heading: str
    aside: str
    prs: Sequence[float]
    """One or more, oldest first."""
    first_day: str
    last_day: str


class Bar(NamedTuple):
    label: str
    checker: float
    cube: float
    figure: str


class Losses(NamedTuple):
    heading: str
    legend: Sequence[str]
    """For checker play and for the cube. Empty where there was no cube."""
    bars: Sequence[Bar]


def render_study_report(
    name: Name,
    subtitle: str,
    figures: Sequence[tuple[str, str]],
    trend: Trend,
    losses: Losses,
    theme: str = "classic",
) -> bytes:
    """A PNG. `figures` are (label, value), and all its words arrive translated."""
    tiles = HEADER._replace(top=HEADER.bottom + GAP, height=_TILE)
    graph = tiles._replace(top=tiles.bottom + GAP, height=_TREND)
    bars = tiles._replace(top=graph.bottom + GAP, height=_HEADING + _BAR * len(losses.bars) + GAP)
    picture = ClubPicture(load_theme(theme), bars.bottom + EDGE, player(name), subtitle)
    picture.figures(tiles, figures)
    _trend(picture, graph, trend)
    _losses(picture, bars, losses)
    return picture.png()


def _heading(picture: ClubPicture, box: Box, text: str, right: int) -> None:
    at = box.left + PAD, box.top + _HEADING // 2
    picture.write(text, at, BODY, picture.theme.text, width=right - PAD - at[0])


def _trend(picture: ClubPicture, box: Box, trend: Trend) -> None:
    theme, right = picture.theme, box.right - PAD
    picture.plate(box, theme.panel)
    at = right, box.top + _HEADING // 2
    right -= picture.write(trend.aside, at, SMALL, theme.quiet_text, align=1, width=box.width // 2)
    _heading(picture, box, trend.heading, right)
    top = box.top + _HEADING + 16
    plot = Box(box.left + 110, top, box.width - 145, box.bottom - _DATES - 8 - top)
    draw_trend(picture, plot, trend.prs, theme.accent, least_step=1, filled=True)
    y, room = box.bottom - _DATES // 2, (plot.width - PAD) // 2
    picture.write(trend.last_day, (plot.right, y), SMALL, theme.quiet_text, align=1, width=room)
    if trend.first_day != trend.last_day:
        picture.write(trend.first_day, (plot.left, y), SMALL, theme.quiet_text, width=room)


def _losses(picture: ClubPicture, box: Box, losses: Losses) -> None:
    theme, y, right = picture.theme, box.top + _HEADING // 2, box.right - PAD
    inks = theme.accent, theme.text
    picture.plate(box, theme.panel)
    for label, ink in reversed(list(zip(losses.legend, inks, strict=False))):
        right -= picture.write(label, (right, y), SMALL, theme.quiet_text, align=1, width=220)
        picture.plate(Box(right - 40, y - 14, 28, 28), ink, 4)
        right -= 64
    _heading(picture, box, losses.heading, right + PAD)

    left = box.left + 2 * PAD + max(measure(bar.label, BODY, _LABEL) for bar in losses.bars)
    room = box.right - PAD - _SHARE - left
    longest = max(bar.checker + bar.cube for bar in losses.bars) or 1
    for number, bar in enumerate(losses.bars):
        y = box.top + _HEADING + number * _BAR + _BAR // 2
        picture.write(bar.label, (box.left + PAD, y), BODY, theme.text, width=_LABEL)
        picture.write(bar.figure, (box.right - PAD, y), BODY, theme.text, align=1, width=_SHARE - 4)
        picture.plate(Box(left, y - 1, room, 2), faint(theme), 0)
        x = left
        for value, ink in zip((bar.checker, bar.cube), inks, strict=True):
            if width := round((room - 4) * value / longest):
                picture.plate(Box(x, y - 22, width, 44), ink, 0)
                x += width + 4  # The gap tells the two apart without their colours.

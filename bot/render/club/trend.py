"""A figure over time, as a small graph on a `ClubPicture`'s panel."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.render.club.club_picture import ClubPicture, tint
from bot.render.kit.chart import SMALL, Axis, Point, faint
from bot.render.kit.geometry import Box
from bot.render.kit.theme import Colour

_SCALE = 3
_BORDER = 6
_RULE_SPACING = 44
_MOST_DOTS = 30


def rules(values: Sequence[float], most: int, least_step: float) -> list[float]:
    """From 2 to `most` (3 or more) evenly spaced round numbers that enclose the values."""
    if min(values) == max(values):  # A level line belongs in the middle, though never below zero.
        level = values[0]
        values = [max(level - least_step, min(level, 0)), level + least_step]
    power = least_step
    while True:
        for step in (power, 2 * power, 5 * power):
            low = math.floor(min(values) / step)
            high = max(math.ceil(max(values) / step), low + 1)
            if high - low < most:
                return [number * step for number in range(low, high + 1)]
        power *= 10


def draw_trend(
    picture: ClubPicture,
    plot: Box,
    values: Sequence[float],
    ink: Colour,
    *,
    least_step: int,
    filled: bool,
) -> None:
    """One or more values, oldest first, with their scale on the left of `plot`."""
    theme = picture.theme
    levels = rules(values, plot.height // _RULE_SPACING + 1, least_step)
    up = Axis(levels[0], levels[-1], plot.height, 0)
    across = Axis(0, max(len(values) - 1, 1), 0, plot.width)
    line = [(across.at(number), up.at(value)) for number, value in enumerate(values)]
    dots = line[:] if 1 < len(line) <= _MOST_DOTS else []
    if len(line) == 1:
        line.append((plot.width, line[0][1]))
    if filled:
        area = Image.new("1", plot.size)
        ImageDraw.Draw(area).polygon([(0, plot.height), *line, plot.size], 1)
        picture.stencil(area, plot[:2], tint(theme))
    for level in levels:
        y = plot.top + round(up.at(level))
        picture.plate(Box(plot.left, y - 1, plot.width, 2), faint(theme), 0)
        label = f"{level:.0f}"
        picture.write(label, (plot.left - 16, y), SMALL, theme.quiet_text, align=1, width=100)
    picture.stencil(_stroke(plot, line, 6 if filled else 4), plot.grown(_BORDER)[:2], ink)
    for x, height in dots:
        picture.disc((plot.left + x, plot.top + height), 7, ink)
    end = plot.right, plot.top + line[-1][1]
    picture.disc(end, 11, ink)
    picture.disc(end, 5, theme.panel)


def _stroke(plot: Box, line: Sequence[Point], width: int) -> Image.Image:
    across, down = plot.grown(_BORDER).size
    mask = Image.new("L", (across * _SCALE, down * _SCALE))
    draw = ImageDraw.Draw(mask)
    points = [((x + _BORDER) * _SCALE, (y + _BORDER) * _SCALE) for x, y in line]
    draw.line(points, 255, width * _SCALE)
    radius = width * _SCALE // 2 - 1  # Any larger and the joints would bead a straight line.
    for x, y in points:
        draw.ellipse((x - radius, y - radius, x + radius, y + radius), 255)
    return mask.reduce(_SCALE)

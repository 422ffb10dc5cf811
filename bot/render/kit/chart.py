"""What charts share: a smooth canvas, axes, text and a small PNG."""

from collections.abc import Mapping, Sequence
from functools import cache
from io import BytesIO
from itertools import combinations
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.render.kit.geometry import WIDTH, Box
from bot.render.kit.names import drawable
from bot.render.kit.palette import Palette
from bot.render.kit.text import fit, sizes_from, text_mask, text_width
from bot.render.kit.theme import Colour, Theme

Point = tuple[float, float]
MARGIN = 32
TITLE, BODY, SMALL = 44, 32, 28
"""Text sizes. Nothing smaller can be read when a phone shows the picture 350 pixels wide."""
_SCALE = 3


class Axis(NamedTuple):
    """Values from `low` to `high`, laid along the pixels from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float

    def at(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low)
        return self.start + share * (self.end - self.start)


class Chart:
    """A page to draw on in final pixels. Sprites and text always lie above the shapes.

    Colours are matched to those of `inks` and their blends, so draw in those.
    """

    def __init__(self, theme: Theme, height: int = 720) -> None:
        self.theme = theme
        self._shapes = Image.new("RGB", (WIDTH * _SCALE, height * _SCALE), theme.page)
        self._draw = ImageDraw.Draw(self._shapes)
        self._above: list[tuple[Image.Image | Colour, tuple[int, int], Image.Image]] = []

    def block(self, corner: Point, opposite: Point, colour: Colour, radius: int = 0) -> None:
        (left, right), (top, bottom) = map(sorted, zip(*_large([corner, opposite]), strict=True))
        if left < right and top < bottom:
            box = left, top, right - 1, bottom - 1
            self._draw.rounded_rectangle(box, radius * _SCALE, colour)

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        x, y = centre
        self._draw.ellipse(_large([(x - radius, y - radius), (x + radius, y + radius)]), colour)

    def polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        self._draw.polygon(_large(corners), colour)

    def line(self, points: Sequence[Point], colour: Colour, width: float = 2) -> None:
        self._draw.line(_large(points), colour, round(width * _SCALE))
        for joint in points[1:-1]:
            self.disc(joint, width / 2, colour)

    def dashes(self, left: float, right: float, y: float, colour: Colour, width: float = 3) -> None:
        """A level dashed line."""
        for x in range(round(left), round(right), 22):
            self.line([(x, y), (min(x + 13, right), y)], colour, width)

    def sprite(self, sprite: Image.Image, centre: Point) -> None:
        """Lay down an RGBA picture, such as one from `pieces`."""
        self._above.append((sprite, _corner(sprite, centre, 0.5), sprite))

    def write(
        self,
        text: str,
        at: Point,
        size: int = BODY,
        ink: Colour | None = None,
        *,
        align: float = 0,
        width: int = WIDTH - 2 * MARGIN,
    ) -> int:
        """Write any text, shrunk and then cut to `width`, and return how wide it came out.

        `at` is level with its middle. `align` is 0 left, 0.5 centre or 1 right.
        """
        mask = text_mask(*fit(drawable(text), width, sizes_from(size)))
        self._above.append((ink or self.theme.text, _corner(mask, at, align), mask))
        return mask.width

    def y_axis(self, plot: Box, axis: Axis, labels: Mapping[float, str]) -> None:
        """A faint rule across the plot at each value, labelled on its left."""
        for value, label in labels.items():
            y = axis.at(value)
            self.line([(plot.left, y), (plot.right, y)], faint(self.theme))
            self.write(label, (plot.left - 14, y), SMALL, self.theme.quiet_text, align=1)

    def x_axis(self, plot: Box, axis: Axis, labels: Mapping[float, str]) -> None:
        """Labels under the plot, less any that would touch the one before or leave the page."""
        free = 0.0
        for value, label in sorted(labels.items()):
            x, half = axis.at(value), text_width(label, SMALL) / 2
            if free <= x - half and x + half <= WIDTH:
                self.write(label, (x, plot.bottom + 30), SMALL, self.theme.quiet_text, align=0.5)
                free = x + half + 16

    def png(self) -> bytes:
        picture = self._shapes.reduce(_SCALE)
        for layer in self._above:
            picture.paste(*layer)
        file = BytesIO()
        _palette(self.theme).paletted(picture).save(file, "PNG")
        return file.getvalue()


def faint(theme: Theme) -> Colour:
    """For rules and bands, which must show on the page and on a panel and yet stay behind."""
    r, g, b = ((2 * x + y) // 3 for x, y in zip(theme.panel, theme.quiet_text, strict=True))
    return r, g, b


def inks(theme: Theme) -> list[Colour]:
    """The colours that a chart keeps exactly."""
    sides = [part for side in (theme.light, theme.dark) for part in (side.face, side.rim, side.ink)]
    lettering = [theme.text, theme.quiet_text, theme.accent, theme.on_accent]
    return list(dict.fromkeys([theme.page, theme.panel, *lettering, faint(theme), *sides]))


@cache
def _palette(theme: Theme) -> Palette:
    return Palette(list(combinations(inks(theme), 2)))


def _large(points: Sequence[Point]) -> list[tuple[int, int]]:
    return [(round(x * _SCALE), round(y * _SCALE)) for x, y in points]


def _corner(picture: Image.Image, at: Point, align: float) -> tuple[int, int]:
    return round(at[0] - picture.width * align), round(at[1] - picture.height / 2)

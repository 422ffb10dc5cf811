"""Checkers, dice, the cube and plates, each drawn large and reduced to a smooth RGBA sprite."""

import math
from functools import cache

from PIL import Image, ImageDraw

from bot.render.kit import geometry
from bot.render.kit.text import SQUEEZED, fit, text_mask
from bot.render.kit.theme import Colour, Theme

Size = tuple[int, int]
BURST = 56, 56
_SCALE = 4
_SHADE = 110
_SPOTS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


class _Sketch:
    """Shapes placed in final pixels from the sprite's centre."""

    def __init__(self, size: Size) -> None:
        self._image = Image.new("RGBA", (size[0] * _SCALE, size[1] * _SCALE))
        self._draw = ImageDraw.Draw(self._image)

    def _at(self, x: float, y: float) -> tuple[int, int]:
        width, height = self._image.size
        return round(width / 2 + x * _SCALE), round(height / 2 + y * _SCALE)

    def _box(self, width: float, height: float, x: float, y: float) -> tuple[int, int, int, int]:
        right, bottom = self._at(x + width / 2, y + height / 2)
        return *self._at(x - width / 2, y - height / 2), right - 1, bottom - 1

    def disc(self, radius: float, colour: tuple[int, ...], x: float = 0, y: float = 0) -> None:
        self._draw.ellipse(self._box(2 * radius, 2 * radius, x, y), colour)

    def block(
        self, width: float, height: float, radius: float, colour: tuple[int, ...], y: float = 0
    ) -> None:
        self._draw.rounded_rectangle(self._box(width, height, 0, y), round(radius * _SCALE), colour)

    def polygon(self, colour: Colour, *corners: tuple[float, float]) -> None:
        self._draw.polygon([self._at(*corner) for corner in corners], colour)

    def finished(self) -> Image.Image:
        return self._image.reduce(_SCALE)


def checker(
    theme: Theme, size: Size, player: int, label: str = "", movable: bool = False
) -> Image.Image:
    """A checker from above, whose `label` is its letter or its stack's count.

    One that can move wears a band, and a dot if it has no label.
    """
    colours = theme.checkers(player)
    radius = size[1] / 2
    sketch = _Sketch(size)
    sketch.disc(radius, (*theme.shadow, _SHADE), x=2.5, y=0)
    sketch.disc(radius, colours.rim)
    if movable:
        sketch.disc(radius - 1, colours.movable)
    sketch.disc(radius - (6.5 if movable else 2), colours.face)
    if movable and not label:
        sketch.disc(10, colours.movable)
    elif not label:
        sketch.disc(radius * 0.68, colours.groove)
        sketch.disc(radius * 0.68 - 2.5, colours.face)
    sprite = sketch.finished()
    if label.isalpha():
        _label(sprite, label, colours.ink, size[1] - 18, (44, 38, 34))
    elif label and movable:
        _label(sprite, label, colours.ink, size[1] - 20, (34, 26))
    elif label:
        _label(sprite, label, colours.ink, size[1] - 10, (38, 32))
    return sprite


def stack(theme: Theme, size: Size, player: int) -> Image.Image:
    """As many plain checkers as fill the height. One paste is quicker than one for each."""
    sprite, one = Image.new("RGBA", size), checker(theme, (size[0], geometry.CHECKER), player)
    for top in range(0, size[1], one.height):
        sprite.paste(one, (0, top))
    return sprite


def burst(theme: Theme, size: Size) -> Image.Image:
    """Where a checker is hit."""
    sketch = _Sketch(size)
    for colour, radii in ((theme.shadow, (28, 15)), (theme.hit, (22, 11.5))):
        rays = [(n * math.pi / 8, radii[n % 2]) for n in range(16)]
        sketch.polygon(colour, *((r * math.cos(angle), r * math.sin(angle)) for angle, r in rays))
    return sketch.finished()


def pinned(theme: Theme, size: Size, player: int) -> Image.Image:
    """A checker under a padlock."""
    colours = theme.checkers(player)
    sketch = _Sketch(size)
    sketch.disc(size[1] / 2, (*theme.shadow, _SHADE), x=2.5, y=0)
    sketch.disc(size[1] / 2, colours.rim)
    sketch.disc(size[1] / 2 - 2, colours.face)
    sketch.block(24, 34, 12, colours.ink, y=-4)
    sketch.block(13, 23, 6.5, colours.face, y=-4)
    sketch.block(33, 22, 4, colours.ink, y=7)
    sketch.disc(3.5, colours.face, y=7)
    return sketch.finished()


def sign(theme: Theme, size: Size, heading: tuple[int, int]) -> Image.Image:
    """Two chevrons that point along `heading`."""
    dx, dy = heading
    sketch = _Sketch(size)
    for shift in (-13, 13):
        shape = (-14, -15), (-3, -15), (13, 0), (-3, 15), (-14, 15), (2, 0)
        corners = (((x + shift) * dx - y * dy, (x + shift) * dy + y * dx) for x, y in shape)
        sketch.polygon(theme.numbers, *corners)
    return sketch.finished()


def side_sign(theme: Theme, size: Size, player: int, heading: tuple[int, int]) -> Image.Image:
    """An arrow along `heading`, on a plate in the colour of a player's checkers."""
    colours, (dx, dy) = theme.checkers(player), heading
    sketch = _Sketch(size)
    sketch.block(*size, 14, colours.rim)
    sketch.block(size[0] - 4, size[1] - 4, 12, colours.face)
    tip, reach = max(size) / 2 - 10, min(size) / 2 - 5
    half = (-tip, 5), (tip - 26, 5), (tip - 26, reach)
    shape = *half, (tip, 0), *((x, -y) for x, y in reversed(half))
    sketch.polygon(colours.ink, *((x * dx - y * dy, x * dy + y * dx) for x, y in shape))
    return sketch.finished()


def divider(theme: Theme, size: Size) -> Image.Image:
    """A strip of the frame across a well, with the rounded ends of the two wells that it makes."""
    sketch = _Sketch(size)
    sketch.block(*size, 0, theme.frame)
    for y in (-size[1] / 2, size[1] / 2):
        sketch.block(size[0], 24, 12, theme.well, y=y)
    return sketch.finished()


def fold(theme: Theme, size: Size) -> Image.Image:
    """Felt in place of the bar, with a line that still parts the quarters."""
    width, height = size
    sprite = Image.new("RGBA", size, theme.frame)
    edge = (height - geometry.BAR.height) // 2
    sprite.paste(theme.well, (0, edge - 3, width, height - edge + 3))
    sprite.paste(theme.felt, (0, edge, width, height - edge))
    sprite.paste(theme.well, (width // 2 - 2, 0, width // 2 + 2, height))
    return sprite


def vacated(theme: Theme, size: Size) -> Image.Image:
    """The hollow ring that a checker leaves behind."""
    sketch = _Sketch(size)
    for radius, colour in ((21, theme.shadow), (19, theme.played), (13, theme.shadow)):
        sketch.disc(radius, colour)
    sketch.disc(11, (0, 0, 0, 0))
    return sketch.finished()


def slab(theme: Theme, size: Size, player: int) -> Image.Image:
    """A checker on its edge in the tray."""
    colours = theme.checkers(player)
    width, height = size
    sketch = _Sketch(size)
    sketch.block(width, height - 1, 5, colours.rim)
    sketch.block(width - 4, height - 5, 3, colours.face)
    return sketch.finished()


def die(theme: Theme, size: Size, player: int, value: int) -> Image.Image:
    colours = theme.checkers(player)
    side = size[0] - 2
    sketch = _Sketch(size)
    sketch.block(side, side, 14, (*theme.shadow, _SHADE), y=1)
    sketch.block(side, side, 14, colours.rim, y=-1)
    sketch.block(side - 4, side - 4, 12, colours.face, y=-1)
    for x, y in _SPOTS[value]:
        sketch.disc(7, colours.ink, x * 18, y * 18 - 1)
    return sketch.finished()


def spent_die(theme: Theme, size: Size, value: int) -> Image.Image:
    """A die that has been played: smaller, hollow and struck through."""
    sketch = _Sketch(size)
    sketch.block(56, 56, 12, theme.spent_die)
    sketch.block(50, 50, 9, (0, 0, 0, 0))
    for x, y in _SPOTS[value]:
        sketch.disc(5, theme.spent_die, x * 14, y * 14)
    # The stroke crosses the line of a two's or a three's spots, so they stay readable.
    sketch.polygon(theme.spent_die, (-33, -30), (-30, -33), (33, 30), (30, 33))
    return sketch.finished()


def cube(theme: Theme, size: Size, value: int | str) -> Image.Image:
    sketch = _Sketch(size)
    sketch.block(*size, 12, theme.on_cube)
    sketch.block(size[0] - 4, size[1] - 4, 10, theme.cube)
    sprite = sketch.finished()
    _label(sprite, value, theme.on_cube, size[0] - 6, (48, 38, 32, 28, 22))
    return sprite


@cache
def point(size: Size, near: bool) -> Image.Image:
    """A point's shape, as a mask for any colour."""
    base = size[1] / 2 if near else -size[1] / 2
    edge = geometry.POINT_WIDTH / 2 - 1
    sketch = _Sketch(size)
    sketch.polygon((0, 0, 0), (-edge, base), (edge, base), (0, -base * 0.9))
    return sketch.finished().getchannel("A")


def hinge(theme: Theme, size: Size) -> Image.Image:
    width, height = size
    sketch = _Sketch(size)
    sketch.block(width, height, 5, theme.frame_edge)
    sketch.block(2, height, 0, theme.well)
    for x in (-1, 1):
        for y in (-1, 1):
            sketch.disc(2.5, theme.frame, x * width / 4, y * height / 3.2)
    return sketch.finished()


def plate(size: Size, colour: Colour, radius: int) -> Image.Image:
    """A rounded rectangle. Only its corners are drawn large, so any size is cheap."""
    sketch = _Sketch((2 * radius, 2 * radius))
    sketch.disc(radius, colour)
    disc = sketch.finished()
    sprite = Image.new("RGBA", size, colour)
    for x in (0, 1):
        for y in (0, 1):
            corner = disc.crop((x * radius, y * radius, (x + 1) * radius, (y + 1) * radius))
            sprite.paste(corner, (x * (size[0] - radius), y * (size[1] - radius)))
    return sprite


def banner(theme: Theme, size: Size, text: str) -> Image.Image:
    sprite = plate(size, theme.accent, 14)
    _label(sprite, text, theme.on_accent, size[0] - 20, (36, 32, 28, *SQUEEZED))
    return sprite


def _label(
    sprite: Image.Image, text: str | int, ink: Colour, width: int, sizes: tuple[int, ...]
) -> None:
    mask = text_mask(*fit(str(text), width, sizes))
    sprite.paste(ink, ((sprite.width - mask.width) // 2, (sprite.height - mask.height) // 2), mask)

"""A board in the making: the empty board, with ready-quantised tiles pasted over it.

A tile is a piece blended with the empty board beneath it, so tiles must not overlap. Tiles are
cached by that ground rather than by place, so like points and both directions of play share them.
Cached images are shared between threads and never written to.
"""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable
from functools import cache, lru_cache
from typing import cast

from PIL import Image

from bot.render import geometry, pieces
from bot.render.geometry import Box
from bot.render.palette import Palette
from bot.render.text import text_mask
from bot.render.theme import Colour, Theme

Piece = Callable[..., Image.Image]
"""Takes a theme, a size and its own details, and returns an RGBA sprite of that size."""
Part = tuple[Piece, tuple[Hashable, ...]]
Stack = tuple[Part, ...]
_NUMBER_SIZE = 35


class _Easel(threading.local):
    """One thread's board, drawn straight into a PNG's rows: that saves copying 1 MB three times."""

    def __init__(self) -> None:
        size, stride = (geometry.WIDTH, geometry.HEIGHT), geometry.WIDTH + 1
        self._memory = bytearray(stride * geometry.HEIGHT + 1)
        # The image skips the byte that starts each row.
        pixels = cast(bytes, memoryview(self._memory)[1:])
        self._image = Image.frombuffer("L", size, pixels, "raw", "L", stride, 1)
        self._image.readonly = 0

    def ready(self, empty: Image.Image) -> tuple[memoryview, Image.Image]:
        self._image.paste(empty)
        return memoryview(self._memory)[:-1], self._image


_easel = _Easel()


class Canvas:
    """A thread has one at a time."""

    def __init__(self, theme: Theme, mirrored: bool) -> None:
        self.theme = theme
        self._mirrored = mirrored
        self._rows, self._image = _easel.ready(_empty_board(theme, mirrored))

    def facing(self, box: Box) -> Box:
        """Where a place that follows the direction of play is on this board."""
        return box.mirrored() if self._mirrored else box

    def put(self, box: Box, piece: Piece, *details: Hashable) -> None:
        ground = _ground(self.theme, self._mirrored, box)
        self._image.paste(_tile(self.theme, ground, box.size, piece, details), box[:2])

    def put_stack(self, box: Box, stack: Stack) -> None:
        """Pieces that share the box's height equally, from the top, in one paste."""
        ground = _ground(self.theme, self._mirrored, box)
        self._image.paste(_stack_tile(self.theme, ground, box.size, stack), box[:2])

    def lay_over(self, box: Box, sprite: Image.Image) -> None:
        """Blend a sprite with whatever is drawn there already. Uncached, so slower than `put`."""
        palette = _palette(self.theme)
        picture = palette.rgb(self._image.crop(box.edges))
        _lay(picture, sprite, (0, 0))
        touched = sprite.getchannel("A").point([0] + [255] * 255)
        self._image.paste(palette.indexed(picture), box[:2], touched)

    def put_panel(self, near: bool, player: int, active: bool) -> None:
        """A player's name plate with one of their checkers on it, ready to be written on."""
        self._image.paste(_panel(self.theme, player, active), geometry.panel(near)[:2])

    def write(
        self, text: str, size: int, at: tuple[int, int], ink: Colour, ground: Colour, align: float
    ) -> int:
        """Write on a flat ground and return the width. `align` is 0 left, 0.5 centre or 1 right."""
        tile = _lettering(self.theme, text, size, ink, ground)
        width, height = tile.size
        self._image.paste(tile, (at[0] - int(width * align), at[1] - height // 2))
        return width

    def png(self) -> bytes:
        return _palette(self.theme).png(self._rows, self._image.size)


@cache
def _palette(theme: Theme) -> Palette:
    return Palette(theme.neighbours())


@lru_cache(maxsize=512)  # About 10 KB each.
def _lettering(theme: Theme, text: str, size: int, ink: Colour, ground: Colour) -> Image.Image:
    return _palette(theme).lettering(text, size, ink, ground)


@lru_cache(maxsize=192)
def _sprite(
    theme: Theme, size: pieces.Size, piece: Piece, details: tuple[Hashable, ...]
) -> Image.Image:
    return piece(theme, size, *details)


@cache  # A board has about 200 places.
def _ground(theme: Theme, mirrored: bool, box: Box) -> bytes:
    return _one_copy(_empty_board(theme, mirrored).crop(box.edges).tobytes())


@cache
def _one_copy(ground: bytes) -> bytes:
    return ground


@lru_cache(maxsize=2048)  # About 5 KB each.
def _tile(
    theme: Theme, ground: bytes, size: pieces.Size, piece: Piece, details: tuple[Hashable, ...]
) -> Image.Image:
    palette = _palette(theme)
    picture = palette.rgb(Image.frombytes("L", size, ground))
    _lay(picture, _sprite(theme, size, piece, details), (0, 0))
    return palette.indexed(picture)


@lru_cache(maxsize=768)  # About 14 KB each.
def _stack_tile(theme: Theme, ground: bytes, size: pieces.Size, stack: Stack) -> Image.Image:
    width, height = size[0], size[1] // len(stack)
    picture = Image.new("L", size)
    for nth, (piece, details) in enumerate(stack):
        beneath = _one_copy(ground[nth * width * height : (nth + 1) * width * height])
        picture.paste(_tile(theme, beneath, (width, height), piece, details), (0, nth * height))
    return picture


@cache
def _panel(theme: Theme, player: int, active: bool) -> Image.Image:
    size = geometry.panel(near=True).size
    picture = Image.new("RGB", size, theme.page)
    _lay(picture, pieces.plate(size, theme.accent if active else theme.panel, 14), (0, 0))
    _lay(picture, pieces.checker(theme, (54, 44), player, pieces.Mark.NONE, 0), (8, 7))
    return _palette(theme).indexed(picture)


@cache  # 1 MB for each theme and direction.
def _empty_board(theme: Theme, mirrored: bool) -> Image.Image:
    picture = Image.new("RGB", (geometry.WIDTH, geometry.HEIGHT), theme.page)

    def facing(box: Box) -> Box:
        return box.mirrored() if mirrored else box

    def plate(box: Box, colour: Colour, radius: int) -> None:
        _lay(picture, pieces.plate(box.size, colour, radius), box[:2])

    plate(geometry.CASE, theme.frame_edge, 18)
    plate(geometry.CASE.grown(-2), theme.frame, 16)
    for well in (geometry.CUBE_RAIL, geometry.tray(near=True), geometry.tray(near=False)):
        plate(facing(well), theme.well, 12)
    for half in (geometry.LEFT_HALF, geometry.RIGHT_HALF):
        plate(half.grown(3), theme.well, 4)
        picture.paste(theme.felt, half.edges)
    seam = geometry.CASE.centred(2, geometry.CASE.height - 4)
    picture.paste(theme.well, seam.edges)
    for hinge in geometry.HINGES:
        _lay(picture, pieces.hinge(theme, hinge.size), hinge[:2])
    for point in range(1, 25):
        column = facing(geometry.column(point))
        colour = theme.odd_point if point % 2 else theme.even_point
        _lay(picture, pieces.point(column.size, colour, geometry.is_near(point)), column[:2])
        digits = text_mask(str(point), _NUMBER_SIZE)
        picture.paste(
            theme.numbers, facing(geometry.number(point)).centred(*digits.size)[:2], digits
        )
    return _palette(theme).indexed(picture)


def _lay(picture: Image.Image, sprite: Image.Image, at: tuple[int, int]) -> None:
    picture.paste(sprite, at, sprite)

"""A board in the making: a list of what goes over the empty board, for each strip of its rows.

Compressing is most of a board's cost, and most strips of a board have been drawn before, in this
match or another. So a strip is drawn and compressed by itself, and kept.
"""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable, Sequence
from functools import cache, lru_cache
from typing import cast

from PIL import Image

from bot.render import geometry, tiles
from bot.render.geometry import Box
from bot.render.png import Strip, compressed
from bot.render.theme import Colour, Theme
from bot.render.tiles import Piece

_Patch = tuple[int, int, Callable[..., Image.Image], tuple[Hashable, ...]]
"""A tile's left and top, and what makes it from a theme and these values."""
_Overlay = tuple[Box, Image.Image]

_STRIPS = geometry.strips()
_STRIDE = geometry.WIDTH + 1


class Canvas:
    def __init__(self, theme: Theme, mirrored: bool) -> None:
        self.theme, self.mirrored = theme, mirrored
        self._patches: list[list[_Patch]] = [[] for _ in _STRIPS]
        self._overlays: dict[int, list[_Overlay]] = {}

    def facing(self, box: Box) -> Box:
        """Where a place that follows the direction of play is on this board."""
        return box.mirrored() if self.mirrored else box

    def _add(self, patch: _Patch, height: int) -> None:
        for strip in _strips_under(patch[1], height):
            self._patches[strip].append(patch)

    def put(self, box: Box, piece: Piece, *details: Hashable) -> None:
        left, top, _, height = box
        self._add((left, top, tiles.piece_at, (self.mirrored, box, piece, details)), height)

    def put_panel(self, near: bool, player: int, active: bool) -> None:
        """A player's name plate with one of their checkers on it, ready to be written on."""
        left, top, _, height = geometry.panel(near)
        self._add((left, top, tiles.panel, (player, active)), height)

    def write(
        self, text: str, size: int, at: tuple[int, int], ink: Colour, ground: Colour, align: float
    ) -> int:
        """Write on a flat ground and return the width. `align` is 0 left, 0.5 centre or 1 right."""
        details = text, size, ink, ground
        width, height = tiles.lettering(self.theme, *details).size
        left, top = at[0] - int(width * align), at[1] - height // 2
        self._add((left, top, tiles.lettering, details), height)
        return width

    def lay_over(self, box: Box, sprite: Image.Image) -> None:
        """Blend a sprite with everything else. Its strips are not kept, so it is slower."""
        for strip in _strips_under(box.top, box.height):
            self._overlays.setdefault(strip, []).append((box, sprite))

    def png(self) -> bytes:
        theme, mirrored = self.theme, self.mirrored
        strips = [
            _draw(theme, mirrored, strip, patches, self._overlays[strip])
            if strip in self._overlays
            else _kept(theme, mirrored, strip, tuple(patches))
            for strip, patches in enumerate(self._patches)
        ]
        return tiles.palette_of(theme).png(strips, (geometry.WIDTH, geometry.HEIGHT))


@cache
def _strips_under(top: int, height: int) -> list[int]:
    return [n for n, rows in enumerate(_STRIPS) if rows.start < top + height and top < rows.stop]


class _Easel(threading.local):
    """One thread's strip, drawn straight into a PNG's rows."""

    def __init__(self) -> None:
        size = geometry.WIDTH, max(map(len, _STRIPS))
        self.rows = memoryview(bytearray(_STRIDE * size[1] + 1))
        # The image skips the byte that starts each row.
        self.image = Image.frombuffer("L", size, cast(bytes, self.rows[1:]), "raw", "L", _STRIDE, 1)
        self.image.readonly = 0


_easel = _Easel()


def _draw(
    theme: Theme,
    mirrored: bool,
    strip: int,
    patches: Sequence[_Patch],
    overlays: Sequence[_Overlay] = (),
) -> Strip:
    start, stop = _STRIPS[strip].start, _STRIPS[strip].stop
    rows, image = _easel.rows[: (stop - start) * _STRIDE], _easel.image
    rows[:] = memoryview(tiles.empty_rows(theme, mirrored))[start * _STRIDE : stop * _STRIDE]
    for left, top, tile, details in patches:
        pixels = tile(theme, *details).im
        width, height = pixels.size
        # Image.paste ends in this call, after checks that take three times as long as it does.
        image.im.paste(pixels, (left, top - start, left + width, top - start + height))
    for box, sprite in overlays:
        part = sprite.crop((0, start - box.top, box.width, stop - box.top))
        _blend(theme, image, part, box.left)
    return compressed(rows)


_kept = lru_cache(maxsize=3072)(_draw)  # About 5 KB each.


def _blend(theme: Theme, image: Image.Image, sprite: Image.Image, left: int) -> None:
    palette = tiles.palette_of(theme)
    picture = palette.rgb(image.crop((left, 0, left + sprite.width, sprite.height)))
    picture.paste(sprite, mask=sprite)
    touched = sprite.getchannel("A").point([0] + [255] * 255)
    image.paste(palette.indexed(picture), (left, 0), touched)

"""A board in the making: a list of what goes over the empty board, for each strip of its rows.

Compressing is most of a board's cost, and most strips of a board have been drawn before, in this
match or another. So a strip is drawn and compressed by itself, and kept.
"""

from __future__ import annotations

import threading
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import cast

from PIL import Image

from bot.render import geometry, patches, tiles
from bot.render.geometry import Box
from bot.render.patches import Patch
from bot.render.png import Strip, compressed
from bot.render.theme import Colour, Theme
from bot.render.tiles import Piece

_Overlay = tuple[Box, Image.Image]

_STRIPS = geometry.strips()
_STRIDE = geometry.WIDTH + 1


class Canvas:
    def __init__(self, theme: Theme, mirrored: bool) -> None:
        self.theme, self.mirrored = theme, mirrored
        self._patches: list[list[Patch]] = [[] for _ in _STRIPS]
        self._overlays: dict[int, list[_Overlay]] = {}

    def facing(self, box: Box) -> Box:
        """Where a place that follows the direction of play is on this board."""
        return box.mirrored() if self.mirrored else box

    def add(self, *laid: Patch) -> None:
        for patch in laid:
            for strip in patch.strips:
                self._patches[strip].append(patch)

    def put(self, box: Box, piece: Piece, *details: Hashable) -> None:
        self.add(patches.piece(self.theme, self.mirrored, box, piece, *details))

    def write(
        self, text: str, size: int, at: tuple[int, int], ink: Colour, ground: Colour, align: float
    ) -> int:
        """Write on a flat ground and return the width. `align` is 0 left, 0.5 centre or 1 right."""
        patch = patches.writing(self.theme, text, size, at, ink, ground, align)
        self.add(patch)
        return patch.box.width

    def lay_over(self, box: Box, sprite: Image.Image) -> None:
        """Blend a sprite with everything else. Its strips are not kept, so it is slower."""
        for strip in geometry.strips_under(box.top, box.height):
            self._overlays.setdefault(strip, []).append((box, sprite))

    def png(self) -> bytes:
        theme, mirrored = self.theme, self.mirrored
        strips = [
            _draw(theme, mirrored, strip, laid, self._overlays[strip])
            if strip in self._overlays
            else _kept(theme, mirrored, strip, tuple(laid))
            for strip, laid in enumerate(self._patches)
        ]
        return tiles.palette_of(theme).png(strips, (geometry.WIDTH, geometry.HEIGHT))


class _Pad(threading.local):
    """One thread's strip, drawn straight into a PNG's rows."""

    def __init__(self) -> None:
        size = geometry.WIDTH, max(map(len, _STRIPS))
        self.rows = memoryview(bytearray(_STRIDE * size[1] + 1))
        # The image skips the byte that starts each row.
        self.image = Image.frombuffer("L", size, cast(bytes, self.rows[1:]), "raw", "L", _STRIDE, 1)
        self.image.readonly = 0


_pad = _Pad()


def _draw(
    theme: Theme,
    mirrored: bool,
    strip: int,
    laid: Sequence[Patch],
    overlays: Sequence[_Overlay] = (),
) -> Strip:
    start, stop = _STRIPS[strip].start, _STRIPS[strip].stop
    rows, image = _pad.rows[: (stop - start) * _STRIDE], _pad.image
    rows[:] = memoryview(tiles.empty_rows(theme, mirrored))[start * _STRIDE : stop * _STRIDE]
    # Image.paste ends in this call, after checks that take three times as long as it does.
    paste = image.im.paste
    for patch in laid:
        left, top, _, height = patch.box
        top -= start
        for tile in patch.tiles:
            right = left + tile.size[0]
            paste(tile, (left, top, right, top + height))
            left = right
    for box, sprite in overlays:
        part = sprite.crop((0, start - box.top, box.width, stop - box.top))
        _blend(theme, image, part, box.left)
    return compressed(rows)


_kept = lru_cache(maxsize=2048)(_draw)  # About 5 KB each.


def forget_strips() -> None:
    """Frees most of the memory that drawing boards holds."""
    _kept.cache_clear()


def _blend(theme: Theme, image: Image.Image, sprite: Image.Image, left: int) -> None:
    palette = tiles.palette_of(theme)
    picture = palette.rgb(image.crop((left, 0, left + sprite.width, sprite.height)))
    picture.paste(sprite, mask=sprite)
    touched = sprite.getchannel("A").point([0] + [255] * 255)
    image.paste(palette.indexed(picture), (left, 0), touched)

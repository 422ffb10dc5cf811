"""The empty board and everything that is pasted over it, as indexes into a theme's palette.

A piece's tile is blended with the empty board beneath it, so tiles must not overlap. Tiles are
cached by that ground rather than by place, so like points and both directions of play share them.
Cached images are shared between threads and never written to.

A board would take 2.5 times as long without the cache of tiles, 1.5 times without that of cutouts,
and a tenth longer without that of lettering.
"""

from collections.abc import Callable, Hashable
from functools import cache, lru_cache

from PIL import Image

from bot.render.kit import geometry, pieces
from bot.render.kit.geometry import Box
from bot.render.kit.palette import Palette
from bot.render.kit.text import text_mask
from bot.render.kit.theme import Colour, Theme

Piece = Callable[..., Image.Image]
"""Takes a theme, a size and its own details, and returns an RGBA sprite of that size."""
_NUMBER_SIZE = 35


@cache
def palette_of(theme: Theme) -> Palette:
    return Palette(theme.neighbours())


@lru_cache(maxsize=384)  # 25 KB at most, and usually under 10.
def lettering(theme: Theme, text: str, size: int, ink: Colour, ground: Colour) -> Image.Image:
    return palette_of(theme).lettering(text, size, ink, ground)


@lru_cache(maxsize=64)  # One piece meets several grounds while the cache of tiles fills.
def _sprite(
    theme: Theme, size: pieces.Size, piece: Piece, details: tuple[Hashable, ...]
) -> Image.Image:
    return piece(theme, size, *details)


@cache  # A board has about 200 places.
def ground(theme: Theme, mirrored: bool, chevrons: bool, box: Box) -> bytes:
    return _one_copy(empty_board(theme, mirrored, chevrons).crop(box.edges).tobytes())


@cache
def _one_copy(ground: bytes) -> bytes:
    """Nine places in ten have the same ground as another."""
    return ground


@lru_cache(maxsize=1024)  # About 5 KB each. Four themes, in both directions, use some 520.
def tile(
    theme: Theme, ground: bytes, size: pieces.Size, piece: Piece, details: tuple[Hashable, ...]
) -> Image.Image:
    palette = palette_of(theme)
    picture = palette.rgb(Image.frombytes("L", size, ground))
    _lay(picture, _sprite(theme, size, piece, details), (0, 0))
    return palette.indexed(picture)


@lru_cache(maxsize=384)  # About 8 KB each.
def cutout(
    theme: Theme, size: pieces.Size, piece: Piece, details: tuple[Hashable, ...]
) -> tuple[Image.Image, Image.Image]:
    """A piece and the mask of its solid part, which can be pasted over any ground."""
    sprite = _sprite(theme, size, piece, details)
    solid = sprite.getchannel("A").point([0] * 224 + [255] * 32, "1")
    return palette_of(theme).indexed(sprite.convert("RGB")), solid


@cache
def panel(theme: Theme, player: int, active: bool) -> Image.Image:
    """A player's name plate with one of their checkers on it, ready to be written on."""
    picture = _plate(theme, geometry.panel(near=True).size, active)
    _lay(picture, pieces.checker(theme, (54, 44), player), (8, 7))
    return palette_of(theme).indexed(picture)


@cache
def card(theme: Theme, size: pieces.Size, active: bool) -> Image.Image:
    """An empty plate for one player of a chouette."""
    return palette_of(theme).indexed(_plate(theme, size, active))


def _plate(theme: Theme, size: pieces.Size, active: bool) -> Image.Image:
    picture = Image.new("RGB", size, theme.page)
    _lay(picture, pieces.plate(size, theme.accent if active else theme.panel, 14), (0, 0))
    return picture


@cache  # 1 MB for each that is used.
def empty_board(theme: Theme, mirrored: bool, chevrons: bool) -> Image.Image:
    picture = Image.new("RGB", (geometry.WIDTH, geometry.HEIGHT), theme.page)

    def plate(box: Box, colour: Colour, radius: int) -> None:
        _lay(picture, pieces.plate(box.size, colour, radius), box[:2])

    plate(geometry.CASE, theme.frame_edge, 18)
    plate(geometry.CASE.grown(-2), theme.frame, 16)
    for well in (geometry.CUBE_RAIL, geometry.tray(near=True), geometry.tray(near=False)):
        plate(well.mirrored(mirrored), theme.well, 12)
    for half in (geometry.LEFT_HALF, geometry.RIGHT_HALF):
        plate(half.grown(3), theme.well, 4)
        picture.paste(theme.felt, half.edges)
    seam = geometry.CASE.centred(2, geometry.CASE.height - 4)
    picture.paste(theme.well, seam.edges)
    for hinge in geometry.HINGES:
        _lay(picture, pieces.hinge(theme, hinge.size), hinge[:2])
    for point in range(1, 25):
        column = geometry.column(point).mirrored(mirrored)
        colour = theme.odd_point if point % 2 else theme.even_point
        picture.paste(colour, column.edges, pieces.point(column.size, geometry.is_near(point)))
        digits = text_mask(str(point), _NUMBER_SIZE)
        place = geometry.number(point).mirrored(mirrored).centred(*digits.size)
        picture.paste(theme.numbers, place[:2], digits)
    for box, heading in geometry.signs(mirrored) if chevrons else ():
        _lay(picture, pieces.sign(theme, box.size, heading), box[:2])
    return palette_of(theme).indexed(picture)


def _lay(picture: Image.Image, sprite: Image.Image, at: tuple[int, int]) -> None:
    picture.paste(sprite, at, sprite)

"""A board being drawn: a copy of the empty board, with cached tiles pasted over it."""

from collections.abc import Hashable, Sequence

from PIL import Image, ImageDraw

from bot.render.board import tiles
from bot.render.board.tiles import Piece
from bot.render.kit.geometry import HEIGHT, WIDTH, Box
from bot.render.kit.theme import Colour, Theme

_KEPT_LETTERS = 16  # Longer text is a caption, which is large and seldom drawn twice.


class Canvas:
    def __init__(self, theme: Theme, mirrored: bool, chevrons: bool, height: int = HEIGHT) -> None:
        self.theme, self.mirrored, self._chevrons = theme, mirrored, chevrons
        self._palette = tiles.palette_of(theme)
        board = tiles.empty_board(theme, mirrored, chevrons)
        if height == HEIGHT:
            self._image = board.copy()
        else:
            self._image = Image.new("L", (WIDTH, height), self._palette.index(theme.page))
            self._image.paste(board)
        self._draw = ImageDraw.Draw(self._image)

    def paste(self, box: Box, tile: Image.Image) -> None:
        self._image.paste(tile, box.edges)

    def put(self, box: Box, piece: Piece, *details: Hashable) -> None:
        """Put a piece on the empty board, covering whatever was in its box."""
        ground = tiles.ground(self.theme, self.mirrored, self._chevrons, box)
        self.paste(box, tiles.tile(self.theme, ground, box.size, piece, details))

    def put_on(self, flat: Colour, box: Box, piece: Piece, *details: Hashable) -> None:
        """Put a piece on a flat ground."""
        ground = bytes([self._palette.index(flat)]) * (box.width * box.height)
        self.paste(box, tiles.tile(self.theme, ground, box.size, piece, details))

    def stamp(self, box: Box, piece: Piece, *details: Hashable) -> None:
        """Put a piece over what has been drawn so far, with a hard edge."""
        tile, solid = tiles.cutout(self.theme, box.size, piece, details)
        self._image.paste(tile, box.edges, solid)

    def fill(self, corners: Sequence[tuple[float, float]], colour: Colour) -> None:
        self._draw.polygon(corners, self._palette.index(colour))

    def write(
        self, text: str, size: int, at: tuple[int, int], ink: Colour, ground: Colour, align: float
    ) -> int:
        """Write on a flat ground and return the width. `align` is 0 left, 0.5 centre or 1 right."""
        if len(text) <= _KEPT_LETTERS:
            tile = tiles.lettering(self.theme, text, size, ink, ground)
        else:
            tile = self._palette.lettering(text, size, ink, ground)
        self._image.paste(tile, (at[0] - int(tile.width * align), at[1] - tile.height // 2))
        return tile.width

    def lay_over(self, box: Box, sprite: Image.Image) -> None:
        """Blend an RGBA sprite with what has been drawn so far. It is slower than `put`."""
        picture = self._palette.rgb(self._image.crop(box.edges))
        picture.paste(sprite, mask=sprite)
        touched = sprite.getchannel("A").point([0] + [255] * 255)
        self._image.paste(self._palette.indexed(picture), box.edges, touched)

    def png(self) -> bytes:
        return self._palette.png(self._image)

"""A theme's 256 colours. Pictures are composed as indexes into them, held in mode L images."""

import math
import threading
from collections.abc import Sequence

from PIL import Image

from bot.render.kit.png import encode
from bot.render.kit.text import text_in_shades
from bot.render.kit.theme import Colour

# Pillow matches colours at 6 bits a channel, so a flat colour maps to itself only when no other
# entry is this close.
_CLEARANCE = 11


class Palette:
    """Flat colours exactly, and blends between each pair of them for smooth edges."""

    def __init__(self, neighbours: Sequence[tuple[Colour, Colour]]) -> None:
        flat = list(dict.fromkeys(colour for pair in neighbours for colour in pair))
        spacing = _CLEARANCE + 4.0
        while len(colours := _with_blends(flat, neighbours, spacing)) > 256:
            spacing *= 1.2
        self._bytes = bytes(channel for colour in colours for channel in colour)
        self._indexes = {colour: index for index, colour in enumerate(flat)}
        self._matcher = Image.new("P", (1, 1))
        self._matcher.putpalette(self._bytes)
        self._matching = threading.Lock()  # Pillow fills the matcher's look-up table as it goes.
        self._ramps: dict[tuple[Colour, Colour], bytes] = {}

    def paletted(self, picture: Image.Image) -> Image.Image:
        with self._matching:
            return picture.quantize(palette=self._matcher, dither=Image.Dither.NONE)

    def indexed(self, picture: Image.Image) -> Image.Image:
        matched = self.paletted(picture)
        return Image.frombytes("L", matched.size, matched.tobytes())

    def index(self, flat: Colour) -> int:
        return self._indexes[flat]

    def rgb(self, indexes: Image.Image) -> Image.Image:
        picture = indexes.copy()
        picture.putpalette(self._bytes)
        return picture.convert("RGB")

    def lettering(self, text: str, size: int, ink: Colour, ground: Colour) -> Image.Image:
        """Text on a flat ground, as indexes."""
        if (ink, ground) not in self._ramps:
            strip = Image.new("RGB", (256, 1), ground)
            strip.paste(ink, mask=Image.frombytes("L", (256, 1), bytes(range(256))))
            self._ramps[ink, ground] = self.indexed(strip).tobytes()
        return text_in_shades(text, size, self._ramps[ink, ground])

    def png(self, indexes: Image.Image) -> bytes:
        return encode(indexes, self._bytes)


def _with_blends(
    flat: list[Colour], neighbours: Sequence[tuple[Colour, Colour]], spacing: float
) -> list[Colour]:
    colours = list(flat)
    for one, other in neighbours:
        steps = round(math.dist(one, other) / spacing)
        for step in range(1, steps):
            r, g, b = (x + (y - x) * step // steps for x, y in zip(one, other, strict=True))
            if min(math.dist((r, g, b), colour) for colour in colours) >= _CLEARANCE:
                colours.append((r, g, b))
    return colours

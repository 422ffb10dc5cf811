"""A club page: plates and lettering under a strip of the board.

It is drawn at its final size. These pages are mostly text, and `Chart`'s enlarged canvas would
cost more than all the rest. Cached images are shared between threads and never written to.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations, repeat

from PIL import Image, ImageDraw

from bot.render.kit import pieces
from bot.render.kit.chart import SMALL, TITLE, Point, faint
from bot.render.kit.geometry import WIDTH, Box
from bot.render.kit.names import MAX_TEXT, Name, drawable, drawn_name, drawn_names, told_apart
from bot.render.kit.palette import Palette
from bot.render.kit.png import encode
from bot.render.kit.text import fit, sizes_from, text_mask
from bot.render.kit.theme import Colour, Theme
from engine.language import tr

LARGE = 38
EDGE, GAP, PAD, RADIUS = 12, 10, 22, 14
"""Pixels round the page, between plates, inside a plate and off a plate's corner."""
HEADER = Box(EDGE, EDGE, WIDTH - 2 * EDGE, 124)
MAX_BYTES = 100_000
_FELT = Box(HEADER.right - 222, HEADER.top + 12, 210, HEADER.height - 24)
_SCALE = 4


class ClubPicture:
    """Later strokes cover earlier ones. Only colours that `_palette` pairs meet smoothly."""

    def __init__(
        self,
        theme: Theme,
        height: int,
        title: str,
        subtitle: str,
        players: Iterable[Name | str] = (),
    ) -> None:
        """`players` are all whose names it will show."""
        names = list(players)
        self._players = dict(zip(names, drawn_names(names, repeat(tr("Player"))), strict=True))
        self.theme = theme
        self._image = Image.new("RGB", (WIDTH, height), theme.page)
        room = HEADER.width - 2 * PAD
        widest = max(measure(title, TITLE, room), measure(subtitle, SMALL, room))
        left, middle = HEADER.left + PAD, HEADER.centre[1]
        self._image.paste(_header(theme, left + widest + PAD <= _FELT.left), HEADER[:2])
        lift = 22 if measure(subtitle, SMALL, room) else 0
        self.write(title, (left, middle - lift), TITLE, theme.numbers, width=room)
        self.write(subtitle, (left, middle + 28), SMALL, theme.numbers, width=room)

    def plate(self, box: Box, colour: Colour, radius: int = RADIUS) -> None:
        if not radius:
            self._image.paste(colour, box.edges)
            return
        left, top, right, bottom = box.edges
        self._image.paste(colour, (left + radius, top, right - radius, bottom))
        for x, corners in zip((left, right - radius), _corners(radius), strict=True):
            self._image.paste(colour, (x, top + radius, x + radius, bottom - radius))
            for y, corner in zip((top, bottom - radius), corners, strict=True):
                self._image.paste(colour, (x, y), corner)

    def disc(self, centre: Point, radius: int, colour: Colour) -> None:
        self.stencil(_disc(radius), (centre[0] - radius, centre[1] - radius), colour)

    def stencil(self, mask: Image.Image, corner: Point, colour: Colour) -> None:
        self._image.paste(colour, (round(corner[0]), round(corner[1])), mask)

    def write(
        self, text: str, at: Point, size: int, ink: Colour, *, align: float = 0, width: int = WIDTH
    ) -> int:
        """Write any text, shrunk and then cut to `width`, and return how wide it came out.

        `at` is level with its middle. `align` is 0 left, 0.5 centre or 1 right.
        """
        mask = _lettering(text[:MAX_TEXT], size, width)
        self.stencil(mask, (at[0] - mask.width * align, at[1] - mask.height // 2), ink)
        return mask.width

    def write_name(
        self, name: Name | str, at: Point, sizes: tuple[int, ...], ink: Colour, width: int
    ) -> int:
        """As `write`, but a name that is cut stays unlike the other players'."""
        drawn = self._players.get(name) or player(name)
        mask = _fitted(told_apart(drawn, self._players.values(), width, sizes[-1]), width, sizes)
        self.stencil(mask, (at[0], at[1] - mask.height // 2), ink)
        return mask.width

    def figures(self, band: Box, figures: Sequence[tuple[str, str]]) -> None:
        """A row of tiles, each with a label over its value."""
        theme, pitch = self.theme, (band.width + GAP) // len(figures)
        for number, (label, value) in enumerate(figures):
            tile = band._replace(left=band.left + number * pitch, width=pitch - GAP)
            (x, y), room = tile.centre, tile.width - PAD
            self.plate(tile, theme.panel)
            self.write(label, (x, y - 25), SMALL, theme.quiet_text, align=0.5, width=room)
            self.write(value, (x, y + 17), TITLE, theme.text, align=0.5, width=room)

    def png(self) -> bytes:
        picture = _palette(self.theme).paletted(self._image)
        colours = bytes(picture.getpalette() or ())
        png = encode(picture, colours)
        # Only a page packed with text needs the slower, tighter compressor.
        return png if len(png) <= MAX_BYTES else encode(picture, colours, small=True)


def measure(text: str, size: int, width: int = WIDTH) -> int:
    """How wide `ClubPicture.write` would make it."""
    return _lettering(text[:MAX_TEXT], size, width).width


def player(name: Name | str) -> str:
    return drawn_name(name, tr("Player"))


def tint(theme: Theme) -> Colour:
    """A wash of the accent on a panel."""
    r, g, b = ((4 * x + y) // 5 for x, y in zip(theme.panel, theme.accent, strict=True))
    return r, g, b


@lru_cache(maxsize=256)  # Most text is measured before it is written. Usually under 10 KB each.
def _lettering(text: str, size: int, width: int) -> Image.Image:
    return text_mask(*fit(drawable(text), width, sizes_from(size)))


@lru_cache(maxsize=128)
def _fitted(name: str, width: int, sizes: tuple[int, ...]) -> Image.Image:
    return text_mask(*fit(name, width, sizes))


def _disc(radius: int) -> Image.Image:
    side = 2 * radius * _SCALE
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).ellipse((0, 0, side - 1, side - 1), 255)
    return mask.reduce(_SCALE)


@lru_cache(maxsize=32)
def _corners(radius: int) -> list[list[Image.Image]]:
    disc, ends = _disc(radius), (0, radius)
    return [[disc.crop((x, y, x + radius, y + radius)) for y in ends] for x in ends]


@cache  # It saves a third of a page's time.
def _header(theme: Theme, with_felt: bool) -> Image.Image:
    """The case's frame, opening on a few points of the board when the title leaves room."""
    picture = Image.new("RGB", (WIDTH, HEADER.bottom), theme.page)

    def lay(sprite: Image.Image, left: int, top: int) -> None:
        picture.paste(sprite, (left, top), sprite)

    for box, colour, radius in (
        (HEADER, theme.frame_edge, 18),
        (HEADER.grown(-2), theme.frame, 16),
    ):
        lay(pieces.plate(box.size, colour, radius), *box[:2])
    if with_felt:
        lay(pieces.plate(_FELT.grown(3).size, theme.well, 4), *_FELT.grown(3)[:2])
        picture.paste(theme.felt, _FELT.edges)
        for number in range(6):
            colour = theme.even_point if number % 2 else theme.odd_point
            point = pieces.point((70, 2 * _FELT.height), near=True).reduce(2)
            picture.paste(colour, (_FELT.left + 35 * number, _FELT.top), point)
        for number, side, count in ((0, 0, 2), (3, 1, 1), (5, 1, 3)):
            checker = pieces.checker(theme, (70, 60), side).reduce(2)
            for level in range(1, count + 1):
                lay(checker, _FELT.left + 35 * number, _FELT.bottom - 30 * level)
    return picture.crop(HEADER.edges)


@cache
def _palette(theme: Theme) -> Palette:
    inks = theme.page, theme.panel, theme.text, theme.quiet_text, theme.accent, theme.on_accent
    pairs = list(combinations(inks, 2))
    pairs += [(theme.frame, other) for other in (theme.numbers, theme.frame_edge, theme.well)]
    pairs += [(theme.frame_edge, theme.page), (faint(theme), theme.panel)]
    pairs += [(tint(theme), theme.accent), (theme.felt, theme.shadow)]
    pairs += [(theme.felt, theme.odd_point), (theme.felt, theme.even_point)]
    for side in (theme.light, theme.dark):
        pairs += [(side.face, other) for other in (side.rim, side.groove, side.ink)]
        pairs += [(side.rim, other) for other in (theme.felt, theme.panel, theme.accent)]
    return Palette(pairs)

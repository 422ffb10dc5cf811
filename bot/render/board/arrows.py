"""The arrows of a play from this position, and their legend, as smooth RGBA sprites."""

import math
from collections.abc import Iterator, Sequence

from PIL import Image, ImageDraw

from bot.render.board.routes import PACE, Arrow, Point
from bot.render.kit import pieces
from bot.render.kit.geometry import Box
from bot.render.kit.text import fit_words, text_mask, text_width
from bot.render.kit.theme import Colour, Theme

_SCALE = 3
_SHAFT, _OUTLINE = 12, 3.5
_HEAD_LENGTH, _HEAD_REACH = 34, 19
_DASH, _DASH_GAP = 8, 5
"""In paces."""
BADGE = 58, 40
_KEY_ARROWS, _KEY_WORD = 213, 180
"""In the legend: the room for all but its words, and the most for each word."""


def sprites(theme: Theme, arrows: Sequence[Arrow]) -> Iterator[tuple[Box, Image.Image]]:
    """Hits, arrows, and then the counts of repeated steps, each with its place."""
    for x, y in (arrow.path[-1] for arrow in arrows if arrow.hit):
        box = Box(round(x), round(y), 0, 0).centred(*pieces.BURST)
        yield box, pieces.burst(theme, pieces.BURST)
    for arrow in arrows:
        yield _arrow(theme, arrow)
    taken: list[Point] = []
    heads = [arrow.path[-6] for arrow in arrows]
    for arrow in arrows:
        if arrow.checkers > 1:
            x, y = clear_spot(arrow.path, taken + heads)
            taken.append((x, y))
            # Filled on a solid arrow and hollow on a dashed one.
            colours = (theme.shadow, theme.played) if arrow.dashed else (theme.best, theme.shadow)
            box = Box(round(x), round(y), 0, 0).centred(*BADGE)
            yield box, badge(theme, BADGE, arrow.checkers, *colours)


def legend_width(best: str, played: str) -> int:
    return _KEY_ARROWS + _word_room(best, 87) + _word_room(played, 116)


def _word_room(word: str, least: int) -> int:
    return max(least, text_width(*fit_words(word, _KEY_WORD, 30)))


def legend(theme: Theme, size: pieces.Size, best: str, played: str) -> Image.Image:
    """Which arrow is which, on one line."""
    middle, second = size[1] // 2, 103 + _word_room(best, 87)
    key = pieces.plate(size, theme.shadow, 10)
    for left, paces, word, dashed in ((16, 24, best, False), (second, 38, played, True)):
        arrow = Arrow([(left + n * PACE, middle) for n in range(paces)], 1, False, dashed)
        box, sprite = _arrow(theme, arrow)
        key.paste(sprite.convert("RGB"), box[:2], sprite)
        mask = text_mask(*fit_words(word, _KEY_WORD, 30))
        key.paste(_ink(theme, arrow), (box.right - 24, middle - mask.height // 2), mask)
    return key


def _ink(theme: Theme, arrow: Arrow) -> Colour:
    return theme.played if arrow.dashed else theme.best


def clear_spot(path: list[Point], taken: list[Point]) -> Point:
    """As near the path's middle as leaves room around what is `taken`."""
    spots = sorted(path, key=lambda spot: math.dist(spot, path[len(path) // 2]))
    return max(spots, key=lambda spot: min(66, *(math.dist(spot, other) for other in taken)))


def badge(
    _theme: Theme, size: pieces.Size, checkers: int, ground: Colour, ink: Colour
) -> Image.Image:
    """How many checkers take one arrow."""
    width, height = size
    plate = pieces.plate(size, ink, 14)
    plate.alpha_composite(pieces.plate((width - 6, height - 6), ground, 11), (3, 3))
    mask = text_mask(f"\N{MULTIPLICATION SIGN}{checkers}", 30)
    plate.paste(ink, ((width - mask.width) // 2, (height - mask.height) // 2), mask)
    return plate


def _arrow(theme: Theme, arrow: Arrow) -> tuple[Box, Image.Image]:
    xs, ys = [round(x) for x, _ in arrow.path], [round(y) for _, y in arrow.path]
    box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).grown(32)
    image = Image.new("RGBA", (box.width * _SCALE, box.height * _SCALE))
    draw = ImageDraw.Draw(image)
    points = [((x - box.left) * _SCALE, (y - box.top) * _SCALE) for x, y in arrow.path]
    shaft, tip = points[: -round(_HEAD_LENGTH / PACE)], points[-1]
    x, y = shaft[-1]
    dx, dy = (along * _HEAD_REACH / _HEAD_LENGTH for along in (tip[0] - x, tip[1] - y))
    head = [tip, (x - dy, y + dx), (x + dy, y - dx)]
    ink = _ink(theme, arrow)

    def stroke(radius: float, colour: Colour) -> None:
        for centre in shaft:
            draw.circle(centre, radius * _SCALE, colour)

    # The outline runs unbroken, so that the dashes show on any ground.
    stroke(_SHAFT / 2 + _OUTLINE, theme.shadow)
    draw.line([*head, *head[:2]], theme.shadow, round(2 * _OUTLINE * _SCALE), "curve")
    if arrow.dashed:
        for end in range(len(shaft) - _DASH_GAP, 1, -_DASH - _DASH_GAP):
            draw.line([shaft[max(end - _DASH, 0)], shaft[end]], ink, _SHAFT * _SCALE)
    else:
        stroke(_SHAFT / 2, ink)
    draw.polygon(head, ink)
    return box, image.reduce(_SCALE)

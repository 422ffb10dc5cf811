"""One line of text, measured, fitted to a width and drawn as a mask.

Lines are put together from cached glyphs: a caption is new every turn, and a board takes a quarter
longer when FreeType draws it.
"""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import repeat

from arabic_reshaper import ArabicReshaper
from bidi import get_display
from PIL import Image

from bot.render.kit.fonts import advance, glyph, has_glyph

ELLIPSIS = "…"
SQUEEZED = 25, 22
"""Sizes that a phone must zoom in on, for words that would otherwise be cut."""
_SIZES = 44, 38, 32, 28, *SQUEEZED
_CAP_HEIGHT = 0.73
_LEFT_TO_RIGHT_MARK = "\u200e"


def text_width(text: str, size: int) -> int:
    return sum(map(advance, text, repeat(size)))


def fit(text: str, width: int, sizes: tuple[int, ...]) -> tuple[str, int]:
    """Cleaned text in drawing order, and the first of `sizes` at which it fits `width` pixels.

    What does not fit at the last size loses its end to an ellipsis.
    """
    text = _joined(text)
    for size in sizes:
        if text_width(text, size) <= width:
            return _left_to_right(text), size
    return _left_to_right(shortened(text, width, sizes[-1])), sizes[-1]


def sizes_from(size: int) -> tuple[int, ...]:
    """A size, and the two steps below it."""
    return size, *[step for step in _SIZES if step < size][:2]


@lru_cache(maxsize=512)
def fit_words(text: str, width: int, size: int = 32) -> tuple[str, int]:
    """`fit` for our own words, which come up again and again."""
    return fit(text, width, (size, *(step for step in _SIZES if step < size)))


def shortened(text: str, width: int, size: int) -> str:
    """The text, or as much of its start as fits `width` pixels with an ellipsis."""
    if text_width(text, size) <= width:
        return text
    room = width - advance(ELLIPSIS, size)
    kept = ""
    for character in text:
        room -= advance(character, size)
        if room < 0:
            break
        kept += character
    return kept.rstrip() + ELLIPSIS


def signed(points: int) -> str:
    """With a true minus sign, since a hyphen is lost at a phone's size."""
    return f"{points:+}".replace("-", "−") if points else "0"


def line_height(size: int) -> int:
    return size * 4 // 3


def text_in_shades(text: str, size: int, shades: bytes) -> Image.Image:
    """The text's mask, with each of its 256 levels replaced by that byte of `shades`."""
    cells = [_cell(character, size) for character in text]
    if any(overhangs for _, overhangs in cells):
        mask = text_mask(text, size)
        return Image.frombytes("L", mask.size, mask.tobytes().translate(shades))
    return _upright(b"".join([cell for cell, _ in cells]).translate(shades), line_height(size))


def _upright(columns: bytes, height: int) -> Image.Image:
    lying = Image.frombuffer("L", (height, len(columns) // height), columns, "raw", "L", 0, 1)
    return lying.transpose(Image.Transpose.TRANSPOSE)


def text_mask(text: str, size: int) -> Image.Image:
    """Text in drawing order, white on black, with its capitals centred on the mask's height."""
    cells = [_cell(character, size) for character in text]
    height = line_height(size)
    # Joining columns of bytes, rather than pasting each glyph, saves some 7% of a board's time.
    mask = _upright(b"".join([cell for cell, _ in cells]), height)
    pen = 0
    for character, (cell, overhangs) in zip(text, cells, strict=True):
        if overhangs:
            shape, left, top = glyph(character, size)
            mask.paste(255, (pen + left, _baseline(size) + top), shape)
        pen += len(cell) // height
    return mask


def _baseline(size: int) -> int:
    return round((line_height(size) + size * _CAP_HEIGHT) / 2)


@lru_cache(maxsize=512)  # About 1 KB each.
def _cell(character: str, size: int) -> tuple[bytes, bool]:
    """A character's own columns of a line, left blank if it overhangs them; and whether it does."""
    shape, left, top = glyph(character, size)
    cell = Image.new("L", (advance(character, size), line_height(size)))
    overhangs = left < 0 or left + shape.width > cell.width
    if not overhangs:
        cell.paste(shape, (left, _baseline(size) + top))
    return cell.transpose(Image.Transpose.TRANSPOSE).tobytes(), overhangs


@cache
def _reshaper() -> ArabicReshaper:
    return ArabicReshaper({"ARABIC LIGATURE ALLAH": False})  # The font lacks that ligature.


def _joined(text: str) -> str:
    """Arabic letters in the forms that join up, where the font has them."""
    if text.isascii() or not any(unicodedata.bidirectional(c) == "AL" for c in text):
        return text
    shaped = _reshaper().reshape(text)
    return "".join(c if has_glyph(c) else unicodedata.normalize("NFKC", c) for c in shaped)


def _left_to_right(text: str) -> str:
    """Reorder right-to-left words, but never the dice and moves that follow them."""
    if text.isascii():
        return text
    if not re.search("[A-Za-z0-9]", text):
        return str(get_display(text))
    anchored = re.sub(" (?=[0-9])", _LEFT_TO_RIGHT_MARK + " ", text)
    return str(get_display(anchored, base_dir="L")).replace(_LEFT_TO_RIGHT_MARK, "")

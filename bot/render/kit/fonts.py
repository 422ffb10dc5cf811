"""Single characters, from the bundled font or, in Chinese, Japanese and Korean, from the host's."""

import threading
import unicodedata
from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import as_file, files
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

HOST_FONTS: tuple[str, ...] = (
    "NotoSansCJK-Bold.ttc",
    "NotoSansCJK-Regular.ttc",
    "SourceHanSans-Bold.ttc",
    "wqy-microhei.ttc",
    "wqy-zenhei.ttc",
    "DroidSansFallbackFull.ttf",
    "Hiragino Sans GB.ttc",
    "msyhbd.ttc",
    "YuGothB.ttc",
)
"""Best first. Pillow looks for each in the system's font folders."""
_PROBE_SIZE = 24
_NO_SUCH_CHARACTER = "\U0010ffff"
# Raqm needs a system library that a host may lack; BASIC draws the same everywhere.
_LAYOUT = ImageFont.Layout.BASIC

# A FreeType face must not be used by two threads at once.
_freetype = threading.Lock()


class Glyph(NamedTuple):
    """A character's mask and its offset from the pen, which rests on the baseline."""

    mask: Image.Image
    left: int
    top: int


@lru_cache(maxsize=4096)
def has_glyph(character: str) -> bool:
    """Whether some font draws this character as something other than its empty box."""
    return _is_in(None, character) or _host_font_for(character) is not None


@lru_cache(maxsize=1024)
def glyph(character: str, size: int) -> Glyph:
    return _drawn(_host_font_for(character), character, size)


@lru_cache(maxsize=4096)
def advance(character: str, size: int) -> int:
    path = _host_font_for(character)
    with _freetype:
        return round(_font(path, size).getlength(character))


@lru_cache(maxsize=4096)
def _host_font_for(character: str) -> str | None:
    """These fonts are large, so none is opened for an emoji or for a script that they lack."""
    wide = unicodedata.east_asian_width(character) == "W"
    if not wide or unicodedata.category(character)[0] not in "LNP" or _is_in(None, character):
        return None
    path = next((path for path in host_fonts() if _is_in(path, character)), None)
    # Hangul's fillers count as letters, and would make a name invisible.
    return path if path and _drawn(path, character, _PROBE_SIZE).mask.getbbox() else None


@cache
def host_fonts() -> list[str]:
    """The paths of those of `HOST_FONTS` that are installed and can be read."""
    found = []
    for name in HOST_FONTS:
        with suppress(OSError), _freetype:
            found.append(str(ImageFont.truetype(name, layout_engine=_LAYOUT).path))
    return found


def _is_in(path: str | None, character: str) -> bool:
    return _drawn(path, character, _PROBE_SIZE) != _empty_box(path)


@cache
def _empty_box(path: str | None) -> Glyph:
    return _drawn(path, _NO_SUCH_CHARACTER, _PROBE_SIZE)


def _drawn(path: str | None, character: str, size: int) -> Glyph:
    with _freetype:
        font = _font(path, size)
        left, top, right, bottom = map(int, font.getbbox(character, anchor="ls"))
        mask = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(mask).text((-left, -top), character, 255, font, anchor="ls")
    return Glyph(mask, left, top)


@lru_cache(maxsize=24)
def _font(path: str | None, size: int) -> ImageFont.FreeTypeFont:
    """None is the bundled font."""
    if path:
        return ImageFont.truetype(path, size, layout_engine=_LAYOUT)
    with as_file(files("assets") / "fonts" / "DejaVuSans-Bold.ttf") as bundled:
        return ImageFont.truetype(bundled, size, layout_engine=_LAYOUT)

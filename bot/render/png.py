"""Palette PNG files, compressed by ISA-L: Pillow's encoder would be most of a board's cost."""

import struct
from collections.abc import Callable

from isal import isal_zlib
from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH = 8
_INDEXED_COLOUR = 3


Compress = Callable[[bytes | memoryview], bytes]


def _quickly(data: bytes | memoryview) -> bytes:
    return isal_zlib.compress(data, 1)


def encode(indexes: Image.Image, palette: bytes, compress: Compress = _quickly) -> bytes:
    """A PNG of a mode L or P image whose values index `palette`, which has three bytes a colour."""
    # Each row starts with its filter type. Cropping past the left edge supplies 0, "none".
    rows = indexes.crop((-1, 0, *indexes.size)).tobytes()
    return encode_rows(rows, indexes.size, palette, compress)


def encode_rows(
    rows: bytes | memoryview, size: tuple[int, int], palette: bytes, compress: Compress = _quickly
) -> bytes:
    chunks = [
        b"IHDR" + struct.pack(">IIBBxxx", *size, _BIT_DEPTH, _INDEXED_COLOUR),
        b"PLTE" + palette,
        b"IDAT" + compress(rows),
        b"IEND",
    ]
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", isal_zlib.crc32(chunk))
        for chunk in chunks
    )

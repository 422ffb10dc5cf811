"""Palette PNG files, compressed by ISA-L: Pillow's encoder would be most of a board's cost."""

import struct
from collections.abc import Callable, Sequence
from typing import NamedTuple

from isal import isal_zlib
from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH = 8
_INDEXED_COLOUR = 3
# RFC 1950 and 1951: what goes before and after the strips to make them one zlib stream.
_ZLIB_HEADER = b"\x78\x01"
_LAST_BLOCK = b"\x03\x00"
_ADLER_BASE = 65521


Compress = Callable[[bytes], bytes]


def _quickly(data: bytes) -> bytes:
    return isal_zlib.compress(data, 1)


class Strip(NamedTuple):
    """Rows that are compressed without reference to any others, so they fit into any picture."""

    chunk: bytes
    length: int
    adler: int
    """Of the rows before compression, as is the length."""


def rows_of(indexes: Image.Image) -> bytes:
    """Each row starts with its filter type. Cropping past the left edge supplies 0, "none"."""
    return indexes.crop((-1, 0, *indexes.size)).tobytes()


def compressed(rows: bytes | memoryview) -> Strip:
    deflate = isal_zlib.compressobj(1, wbits=-isal_zlib.MAX_WBITS)
    data = deflate.compress(rows) + deflate.flush(isal_zlib.Z_FULL_FLUSH)
    return Strip(_chunk(b"IDAT", data), len(rows), isal_zlib.adler32(rows))


def joined(strips: Sequence[Strip], size: tuple[int, int], palette: bytes) -> bytes:
    """A PNG of strips from the top down. `palette` has three bytes a colour."""
    low, high = 1, 0
    for _, length, adler in strips:
        high += (adler >> 16) + length * (low - 1)
        low += (adler & 0xFFFF) - 1
    ending = _LAST_BLOCK + struct.pack(">HH", high % _ADLER_BASE, low % _ADLER_BASE)
    data = _chunk(b"IDAT", _ZLIB_HEADER), *[s.chunk for s in strips], _chunk(b"IDAT", ending)
    return _file(data, size, palette)


def encode(indexes: Image.Image, palette: bytes, compress: Compress = _quickly) -> bytes:
    """A PNG of a mode L or P image, in one piece. `compress` makes a zlib stream."""
    return _file([_chunk(b"IDAT", compress(rows_of(indexes)))], indexes.size, palette)


def _file(data: Sequence[bytes], size: tuple[int, int], palette: bytes) -> bytes:
    header = _chunk(b"IHDR", struct.pack(">IIBBxxx", *size, _BIT_DEPTH, _INDEXED_COLOUR))
    return b"".join([_SIGNATURE, header, _chunk(b"PLTE", palette), *data, _chunk(b"IEND", b"")])


def _chunk(kind: bytes, data: bytes) -> bytes:
    named = kind + data
    return struct.pack(">I", len(data)) + named + struct.pack(">I", isal_zlib.crc32(named))

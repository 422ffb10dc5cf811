"""Palette PNG files, compressed by ISA-L.

A board takes 2.7 times as long with Pillow's quickest encoder, and 2.4 times with zlib in here.
"""

import struct
import zlib

from PIL import Image

try:
    from isal import isal_zlib
except ImportError:  # It is installed only where it has a wheel.
    isal_zlib = zlib  # type: ignore[misc]

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH = 8
_INDEXED_COLOUR = 3


def encode(indexes: Image.Image, palette: bytes, *, small: bool = False) -> bytes:
    """A PNG of a mode L or P image. `palette` has three bytes a colour. `small` is slower."""
    # Each row starts with its filter type, and the padding of the row before supplies 0, "none".
    padded = indexes.tobytes("raw", indexes.mode, indexes.width + 1)
    stream = zlib.compressobj() if small else isal_zlib.compressobj(1)
    rows = stream.compress(b"\0") + stream.compress(memoryview(padded)[:-1]) + stream.flush()
    header = struct.pack(">IIBBxxx", *indexes.size, _BIT_DEPTH, _INDEXED_COLOUR)
    chunks = (b"IHDR", header), (b"PLTE", palette), (b"IDAT", rows), (b"IEND", b"")
    return b"".join([_SIGNATURE, *(_chunk(*chunk) for chunk in chunks)])


def _chunk(kind: bytes, data: bytes) -> bytes:
    named = kind + data
    return struct.pack(">I", len(data)) + named + struct.pack(">I", isal_zlib.crc32(named))

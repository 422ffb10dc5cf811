import struct
import zlib
from io import BytesIO

from PIL import Image

from bot.render import render_board
from bot.render.board import tiles
from bot.render.kit import geometry
from engine import Snapshot, Step


def image_data(png):
    at, data = 8, b""
    while at < len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        end = at + 8 + length
        assert png[end : end + 4] == struct.pack(">I", zlib.crc32(png[at + 4 : end]))
        data += png[at + 8 : end] if kind == b"IDAT" else b""
        at = end + 4
    return data


def test_a_board_is_one_sound_zlib_stream(snapshots):
    """Pillow stops at the last row. Stricter readers go on to the ending and the checksums."""
    for snapshot in snapshots[:20]:
        png, stream = render_board(snapshot), zlib.decompressobj()
        rows = stream.decompress(image_data(png))
        assert stream.eof and not stream.unused_data
        assert rows == Image.open(BytesIO(png)).crop((-1, 0, 1100, geometry.HEIGHT)).tobytes()


def test_a_board_does_not_depend_on_those_drawn_before_it(snapshots):
    looks = [
        {},
        {"mirrored": True},
        {"theme": "dark"},
        {"viewer": 1, "movable": range(1, 26)},
        {"names": ("Ann", "Bo"), "caption": "Ann 6-5: 24/13", "last_move": [Step(24, 13, True)]},
    ]
    boards = [(snapshot, look) for snapshot in snapshots[:10] for look in looks]
    boards.append((Snapshot(dice=(6, 5)), {"best": [Step(24, 13)]}))
    drawn = [render_board(snapshot, **look) for snapshot, look in boards]
    for kept in (tiles.lettering, tiles.cutout, tiles.tile, tiles.ground, tiles.empty_board):
        kept.cache_clear()
    assert [render_board(snapshot, **look) for snapshot, look in boards[::-1]] == drawn[::-1]

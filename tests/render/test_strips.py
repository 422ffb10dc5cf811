import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image

from bot.render import canvas, geometry, render_board
from bot.render.text import clusters, line_height, text_mask, text_width
from engine import Step


def image_data(png):
    at, data = 8, b""
    while at < len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        data += png[at + 8 : at + 8 + length] if kind == b"IDAT" else b""
        at += length + 12
    return data


def test_strips_join_into_one_sound_zlib_stream(snapshots):
    """Pillow stops at the last row. Stricter readers go on to the ending and its checksum."""
    for snapshot in snapshots[:20]:
        png, stream = render_board(snapshot), zlib.decompressobj()
        rows = stream.decompress(image_data(png))
        assert stream.eof and not stream.unused_data
        assert rows == Image.open(BytesIO(png)).crop((-1, 0, 1100, geometry.HEIGHT)).tobytes()


def test_a_kept_strip_is_used_only_where_it_is_right(snapshots):
    looks = [
        {},
        {"mirrored": True},
        {"theme": "dark"},
        {"viewer": 1, "movable": range(1, 26)},
        {"names": ("Ann", "Bo"), "caption": "Ann 6-5: 24/13", "last_move": [Step(24, 13, True)]},
    ]
    boards = [(snapshot, look) for snapshot in snapshots[:15] for look in looks]
    hits = canvas._kept.cache_info().hits
    drawn = [render_board(snapshot, **look) for snapshot, look in boards]
    assert canvas._kept.cache_info().hits > hits
    for (snapshot, look), png in zip(boards, drawn, strict=True):
        canvas._kept.cache_clear()
        assert render_board(snapshot, **look) == png


@pytest.mark.parametrize("text", ["Jeff fjord AVY", "13/8 bar/off*", "\ufeaa\ufee4\ufea4\ufee3"])
def test_a_line_pasted_letter_by_letter_loses_no_ink(text):
    line, left = Image.new("L", (text_width(text, 38), line_height(38))), 0
    for cluster in clusters(text, 38):
        line.paste(text_mask(cluster, 38), (left, 0))
        left += text_width(cluster, 38)
    assert line == text_mask(text, 38)

"""Made-up eXtreme Gammon files, with only the fields that tell what was played."""

import struct
import zlib
from dataclasses import replace

from engine.play.actions import Kind
from engine.play.record import moments

HEADER = 8232
RECORD = 2560
_ANSWERS = {Kind.DROP: 0, Kind.TAKE: 1, Kind.BEAVER: 2}


def xg_file(records):
    return b"RGMH".ljust(HEADER, b"\0") + zlib.compress(b"".join(records), 1)


def _record(kind, *fields):
    record = bytearray(RECORD)
    record[8] = kind
    for offset, form, *values in fields:
        struct.pack_into(f"<{form}", record, offset, *values)
    return record


def _counts(own, other):
    points = (own[point] - other[23 - point] for point in range(24))
    return -other[24], *points, own[24]


def _header(length, names):
    named = [
        (at, "258s", name.encode("utf-16-le")) for at, name in zip((880, 1138), names, strict=True)
    ]
    return _record(0, (92, "i", length or 99999), (100, "?", True), *named)


def _cube(at, doubled=0, answer=-1):
    turns = (at.cube.bit_length() - 1) * (-1 if at.cube_owner else 1)
    board = _counts(at.side(0), at.side(1))
    sign = 1 - 2 * at.on_roll
    return _record(2, (12, "3i", sign, doubled, answer), (32, "i", turns), (36, "26b", *board))


def _move(at, dice, result=None):
    after = _counts(result.mover, result.opponent) if result else [0] * 26
    boards = (9, "52b", *_counts(at.side(0), at.side(1)), *after)
    return _record(3, boards, (64, "i", 1 - 2 * at.on_roll), (100, "2i", *dice))


def xg_position(at):
    start = [_header(at.length, ("", "")), _record(1, (12, "2i?", *at.score, at.crawford))]
    return xg_file([*start, _cube(at), *([_move(at, at.dice)] if at.dice else [])])


def xg_match(record):
    records = [_header(record.rules.length, record.names)]
    for game in record.games:
        records.append(_record(1, (12, "2i?", *game.score, game.crawford)))
        played = list(moments(replace(record, games=(game,))))
        for (_, before, action), following in zip(played, [*played[1:], None], strict=True):
            at = before.snapshot
            if action.kind is Kind.MOVE:
                records += [_cube(at), _move(at, at.dice, at.position.moved(*action.steps))]
            elif action.kind in _ANSWERS:
                records.append(_cube(at, 1, _ANSWERS[action.kind]))
            elif action.kind is Kind.ROLL and not (
                following and following.action.kind is Kind.MOVE
            ):
                records += [_cube(at), _move(at, action.dice)]
        records.append(_record(4, (24, "2i", 1 - 2 * game.win.winner, game.win.points)))
    return xg_file(records)

"""eXtreme Gammon's .xg (a match) and .xgp (a position), whose records gvformat reads.

Its boards have 26 counts, seen by the first player, who is positive: the second player's bar,
the points, the first player's bar. Only the board after a move is seen by the mover.
"""

import struct
import zlib
from typing import Any, NamedTuple

from engine.board.position import START
from engine.files.formats.cells import (
    add_game,
    add_turn,
    add_win,
    lone_position,
    not_from_the_start,
)
from engine.files.mat.errors import BadRecord
from engine.files.mat.moves import signed_board
from engine.files.mat.parsing import ParsedFile, ParsedGame, Word, checked_length, name_of
from engine.language import tr
from engine.play.rules import CUBE_LIMITS
from engine.play.snapshot import Snapshot

MAGIC = b"RGMH"
MAX_UNPACKED = 12 * 1024 * 1024
"""A move takes 5 KB, so this holds more moves than an analysis accepts."""

_HEADER_BYTES = 8232
_THUMBNAIL_SIZE_AT = 20
_RECORD_BYTES = 2560
_KNOWN_RECORDS = range(6)
# Offsets in a record, of the fields that gvformat leaves out.
_KIND_AT, _VARIATION_AT, _CUBE_BOARD_AT = 8, 96, 36
_MONEY = 99999
_ANSWERS = {0: Word.DROPS, 1: Word.TAKES, 2: Word.BEAVERS}


class _Entry(NamedTuple):
    kind: str
    fields: dict[str, Any]
    raw: memoryview


def parse_xg(data: bytes) -> ParsedFile | Snapshot:
    try:
        return _parse(_entries(data))
    except (ValueError, LookupError, struct.error, zlib.error):
        raise BadRecord(
            tr("That eXtreme Gammon file is damaged or cut off. Save it again, or export a .mat.")
        ) from None


def _entries(data: bytes) -> list[_Entry]:
    # The import brings in all of gammonview's codecs, which the bot's own process never needs.
    from gvformat.xg import read_xg

    # The library unpacks without a limit, so it is given only what has been seen to fit.
    (thumbnail,) = struct.unpack_from("<I", data, _THUMBNAIL_SIZE_AT)
    packed = zlib.decompressobj()
    stream = memoryview(packed.decompress(data[_HEADER_BYTES + thumbnail :], MAX_UNPACKED + 1))
    if len(stream) > MAX_UNPACKED:
        raise BadRecord(tr("That eXtreme Gammon file unpacks to more than the limit of 12 MB."))
    if not packed.eof:
        raise ValueError("cut off")
    raws = (stream[at : at + _RECORD_BYTES] for at in range(0, len(stream), _RECORD_BYTES))
    known = (raw for raw in raws if raw[_KIND_AT] in _KNOWN_RECORDS)
    records = zip(read_xg(data), known, strict=True)
    return [_Entry(kind, fields, raw) for (kind, fields), raw in records]


def _parse(entries: list[_Entry]) -> ParsedFile | Snapshot:
    header = entries[0].fields
    length = header["match_length"]
    file = ParsedFile(checked_length(0 if length == _MONEY else length))
    for rule in ("crawford", "jacoby", "beaver"):
        file.headers[rule] = ["on" if header[rule] else "off"]
    if any(entries[0].raw[_VARIATION_AT : _VARIATION_AT + 4]):
        raise BadRecord(tr("The file holds a game other than standard backgammon."))
    kinds = [entry.kind for entry in entries]
    starts = [at for at, kind in enumerate(kinds) if kind == "header_game"]
    if not starts:
        raise ValueError("no game")
    if len(starts) == 1 and kinds.count("move") <= 1 and kinds.count("cube") == 1:
        return _position(file, {entry.kind: entry for entry in entries})
    names = name_of(header["player1"], 0), name_of(header["player2"], 1)
    for start, end in zip(starts, [*starts[1:], None], strict=True):
        fields = entries[start].fields
        game = add_game(file, names, (fields["score1"], fields["score2"]))
        _read_game(game, entries[start + 1 : end], money=not file.length)
    return file


def _read_game(game: ParsedGame, entries: list[_Entry], *, money: bool) -> None:
    boards = [signed_board(entry.fields["pos_before"]) for entry in entries if entry.kind == "move"]
    if boards and boards[0] != START:
        raise not_from_the_start(game)
    following = iter(boards[1:])
    turns_of_cube = 0
    for kind, fields, _ in entries:
        if kind == "move" and all(fields["dice"]):
            player = _player(fields["actifp"])
            # The next move's board is what the game went on from, even after an illegal move.
            if result := next(following, None):
                result = result.flipped() if player else result
            elif any(fields["pos_after"]):
                result = signed_board(fields["pos_after"])
            roll = "{}{}:".format(*_dice(fields))
            add_turn(game, player, Word.ROLL, roll if result else f"{roll} ?", result)
        elif kind == "cube":
            if money and abs(fields["cube_b"]) > turns_of_cube:
                raise game.fault(
                    tr("This game has an automatic double or a raccoon, which Barpoint does not.")
                )
            if fields["doubled"] == 1:
                add_turn(game, _player(fields["actif"]), Word.DOUBLES)
                if answer := _ANSWERS.get(fields["take"]):
                    add_turn(game, 1 - _player(fields["actif"]), answer)
                    turns_of_cube += fields["take"]
        elif kind == "footer_game" and fields["winner"] and fields["points"] > 0:
            add_win(game, _player(fields["winner"]), fields["points"])


def _position(file: ParsedFile, entries: dict[str, _Entry]) -> Snapshot:
    """A position is saved as a game of one turn: its cube decision, and its move if it has dice."""
    game, cube, move = entries["header_game"].fields, entries["cube"], entries.get("move")
    if move and all(move.fields["dice"]):
        on_roll, counts = _player(move.fields["actifp"]), move.fields["pos_before"]
        dice = _dice(move.fields)
    else:
        on_roll, dice = _player(cube.fields["actif"]), None
        counts = struct.unpack_from("<26b", cube.raw, _CUBE_BOARD_AT)
    turns = cube.fields["cube_b"]
    if abs(turns) > len(CUBE_LIMITS):
        raise ValueError("no such cube")
    return lone_position(
        Snapshot(
            position=signed_board(counts).flipped() if on_roll else signed_board(counts),
            on_roll=on_roll,
            dice=dice,
            cube=2 ** abs(turns),
            cube_owner=_player(turns) if turns else None,
            length=file.length,
            score=(game["score1"], game["score2"]),
            crawford=bool(file.length) and game["is_crawford"],
            jacoby=not file.length and file.header("jacoby") == "on",
            beavers=not file.length and file.header("beaver") == "on",
        )
    )


def _player(sign: int) -> int:
    return int(sign < 0)


def _dice(move: dict[str, Any]) -> tuple[int, int]:
    first, second = move["dice"]
    if not (1 <= first <= 6 and 1 <= second <= 6):
        raise ValueError("no such dice")
    return first, second

"""GNU Backgammon's .sgf. sgfmill reads the syntax; the backgammon in it is read here.

White is player 0. The letters `a` to `x` are White's points 1 to 24, `y` is the bar and `z` off.
"""

import re
from contextlib import suppress
from dataclasses import replace

from sgfmill import sgf_grammar

from engine.board.position import BAR, OFF, START, Position, Side
from engine.files.decoding import CODE_PAGES
from engine.files.formats.cells import (
    add_game,
    add_turn,
    add_win,
    lone_position,
    not_from_the_start,
)
from engine.files.mat.errors import BadRecord
from engine.files.mat.parsing import (
    ParsedFile,
    ParsedGame,
    Word,
    checked_length,
    name_of,
    second_match,
)
from engine.files.mat.text import text_of
from engine.language import tr
from engine.play.rules import CUBE_LIMITS, NO_CUBE
from engine.play.snapshot import Snapshot

OPENING = re.compile(r"\s*\(\s*;\s*[A-Za-z]+\s*\[")
MAX_NODES = 20_000
MAX_VALUES = 200_000
"""Parsed, a node or a value takes a hundred times the bytes that it can be written in."""

_Node = dict[str, list[bytes]]
_COLOURS = ("W", "B")
_ANSWERS = {"take": Word.TAKES, "drop": Word.DROPS}
_MOVE = re.compile(r"([1-6]{2})((?:[a-z]{2}){0,8})")
_RESULT = re.compile(r"([WB])\+([0-9]{1,6})")
_ENDS_IN_SHIFT_JIS = re.compile(rb"[\x81-\x9f]\\\]")
"""The second byte of some Japanese letters is a backslash, which would hide a value's end."""


def parse_sgf(data: bytes) -> ParsedFile | Snapshot:
    text, code_page = text_of(data)
    if code_page and _ENDS_IN_SHIFT_JIS.search(data):
        with suppress(UnicodeError):
            text, code_page = data.decode("cp932"), CODE_PAGES["cp932"]
    if text.count(";") + text.count("(") > MAX_NODES or text.count("[") > MAX_VALUES:
        raise BadRecord(
            tr(
                "That .sgf file is over the limit of {nodes} nodes or {values} values.",
                nodes=MAX_NODES,
                values=MAX_VALUES,
            )
        )
    try:
        trees = sgf_grammar.parse_sgf_collection(text.encode(errors="replace"))
        return _parse([list(sgf_grammar.main_sequence_iter(tree)) for tree in trees], code_page)
    except (ValueError, LookupError):
        raise BadRecord(
            tr("That .sgf file is damaged or cut off. Save it again, or export a .mat.")
        ) from None


def _parse(games: list[list[_Node]], code_page: str | None) -> ParsedFile | Snapshot:
    first = games[0][0]
    if _text(first, "GM") != "6":
        raise BadRecord(tr("That .sgf file holds a game other than backgammon, such as Go."))
    rules = set(_text(first, "RU").lower().split(":"))
    if not rules <= {"", "crawford", "crawfordgame", "jacoby", "nocube"}:
        raise BadRecord(tr("The file holds a game other than standard backgammon."))
    file = ParsedFile(checked_length(_info(first, "length")), code_page=code_page)
    for rule in ("crawford", "jacoby"):
        file.headers[rule] = ["on" if rule in rules else "off"]
    if "nocube" in rules:
        file.headers["cubelimit"] = [str(NO_CUBE)]
    moves = sum(colour in node for node in games[0] for colour in _COLOURS)
    if len(games) == 1 and moves <= 1 and any(map(_sets_board, games[0])):
        return _position(file, games[0], rules)
    names = name_of(_text(first, "PW"), 0), name_of(_text(first, "PB"), 1)
    for nodes in games:
        root = nodes[0]
        game = add_game(file, names, (_info(root, "ws"), _info(root, "bs")))
        if _info(root, "length") != file.length:
            raise game.fault(second_match())
        _read_game(game, nodes)
        if result := _RESULT.match(_text(root, "RE")):
            add_win(game, _COLOURS.index(result[1]), int(result[2]))
    return file


def _read_game(game: ParsedGame, nodes: list[_Node]) -> None:
    rolled: tuple[int, str] | None = None
    """Dice that have been set, and not yet played."""
    for node in nodes:
        if _text(node, "CV") not in ("", "1") or _text(node, "CP") not in ("", "c"):
            raise game.fault(tr("The cube is set by hand here, not doubled, which cannot be read."))
        if _sets_board(node):
            if rolled and game.turns:
                add_turn(game, rolled[0], Word.ROLL, rolled[1])
            rolled = None
            _set_board(game, _board(node))
        if "DI" in node:
            rolled = _COLOURS.index(_text(node, "PL").upper()), "{}{}: ?".format(*_dice(node, "DI"))
        for player, colour in enumerate(_COLOURS):
            if colour in node:
                rolled = None
                _add_action(game, player, _text(node, colour))
    if rolled:
        add_turn(game, rolled[0], Word.ROLL, rolled[1])


def _set_board(game: ParsedGame, board: Position) -> None:
    """An illegal move is saved as a roll, and then the board that it left."""
    if not game.turns:
        if board != START:
            raise not_from_the_start(game)
    elif (last := game.turns[-1]).word is Word.ROLL:
        game.turns[-1] = last._replace(result=board.flipped() if last.side else board)
    else:
        raise game.fault(tr("The position that is given cannot follow from the one before."))


def _add_action(game: ParsedGame, player: int, text: str) -> None:
    if text == "double":
        # A beaver is a double in answer to a double.
        before = game.turns[-1].word if game.turns else Word.ROLL
        again = {Word.DOUBLES: Word.BEAVERS, Word.BEAVERS: Word.RACCOONS}
        add_turn(game, player, again.get(before, Word.DOUBLES))
    elif text in _ANSWERS:
        add_turn(game, player, _ANSWERS[text])
    elif move := _MOVE.fullmatch(text):
        points = [_point(letter, player) for letter in move[2]]
        steps = (f"{start}/{end}" for start, end in zip(points[::2], points[1::2], strict=True))
        add_turn(game, player, Word.ROLL, f"{move[1]}: {' '.join(steps)}")
    else:
        cause = tr("This is no roll, cube action or result. It may be cut off.")
        raise game.fault(cause, len(game.turns) + 1)


def _position(file: ParsedFile, nodes: list[_Node], rules: set[str]) -> Snapshot:
    """What the nodes set up. A move from there gives only its player and its dice."""
    root = nodes[0]
    at = Snapshot(
        length=file.length,
        score=(_info(root, "ws"), _info(root, "bs")),
        crawford="crawfordgame" in rules,
        jacoby=not file.length and "jacoby" in rules,
    )
    if "nocube" in rules:
        at = replace(at, cube_limit=NO_CUBE)
    for node in nodes:
        if "PL" in node:
            at = replace(at, on_roll=_COLOURS.index(_text(node, "PL").upper()))
        if _sets_board(node):
            at = replace(at, position=_board(node))
        if "CV" in node:
            at = replace(at, cube=int(_text(node, "CV")))
        if "CP" in node:
            at = replace(at, cube_owner={"w": 0, "b": 1, "c": None}[_text(node, "CP")])
        if "DI" in node:
            at = replace(at, dice=_dice(node, "DI"))
        if colour := next((colour for colour in _COLOURS if colour in node), None):
            dice = None if _text(node, colour) == "double" else _dice(node, colour)
            at = replace(at, on_roll=_COLOURS.index(colour), dice=dice)
            break
    if at.cube not in (1, *CUBE_LIMITS):
        raise ValueError("no such cube")
    return lone_position(replace(at, position=at.position.flipped()) if at.on_roll else at)


def _text(node: _Node, key: str) -> str:
    return str(sgf_grammar.simpletext_value(node.get(key, [b""])[0]).decode().strip())


def _info(root: _Node, key: str) -> int:
    pairs = (value.decode().lower().partition(":") for value in root.get("MI", []))
    return next((int(number) for name, _, number in pairs if name == key), 0)


def _dice(node: _Node, key: str) -> tuple[int, int]:
    if not (move := _MOVE.fullmatch(_text(node, key))):
        raise ValueError("no such dice")
    return int(move[1][0]), int(move[1][1])


def _point(letter: str, player: int) -> int:
    if letter in ("y", "z"):
        return BAR if letter == "y" else OFF
    point = "abcdefghijklmnopqrstuvwx".index(letter) + 1
    return BAR - point if player else point


def _sets_board(node: _Node) -> bool:
    return "AW" in node or "AB" in node


def _board(node: _Node) -> Position:
    """Seen by White. GNU Backgammon clears the board and lists every checker."""

    def side(player: int) -> Side:
        points = [_point(name.decode(), player) for name in node.get("A" + _COLOURS[player], [])]
        return tuple(map(points.count, range(1, BAR + 1)))

    return Position(side(0), side(1))

"""The layout of a match file: its headers, games and cells, before the rules are consulted."""

import re
import unicodedata
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from engine.board.position import Position
from engine.files.mat.errors import BadRecord, NoMatchFound
from engine.files.mat.text import lines_of
from engine.language import tr

MAX_NAME = 100
MAX_MATCH_LENGTH = 99
MAX_LINE = 1000
"""Characters, not counting spacing, in a game's line. Headers and comments may be longer."""

_TAB = 8
_WIDE = 16
"""A gap this wide stands for an empty left column: left cells are indented by about 6."""


class Word(Enum):
    ROLL = auto()
    DOUBLES = auto()
    TAKES = auto()
    DROPS = auto()
    BEAVERS = auto()
    RACCOONS = auto()
    WINS = auto()
    LOSES = auto()


class Cell(NamedTuple):
    """What one player did, with its text in lower case."""

    word: Word
    text: str
    line: int
    side: int | None
    """The column, when the row has both cells and so leaves no doubt."""
    gap: int = 0
    """The width of the spacing before it, where `side` leaves a doubt."""
    result: Position | None = None
    """The checkers after a roll, with the mover on roll, in a format that gives them."""


@dataclass(slots=True)
class ParsedGame:
    """One game."""

    number: int
    line: int
    indent: int
    space: int
    """The width of what was once a single space, before any search and replace."""
    last_line: int
    names: tuple[str, str] = ("", "")
    score: tuple[int, int] | None = None
    turns: list[Cell] = field(default_factory=list)
    wins: Cell | None = None
    loses: Cell | None = None
    has_lines: bool = True
    """False for other formats than .mat, in which a cell's `line` is its number in the game."""

    def place(self, line: int | None = None) -> dict[str, int]:
        return {"line" if self.has_lines else "move": self.last_line if line is None else line}

    def fault(self, cause: str, line: int | None = None) -> BadRecord:
        return BadRecord(cause, game=self.number, **self.place(line))


@dataclass(slots=True)
class ParsedFile:
    length: int = 0
    headers: dict[str, list[str]] = field(default_factory=dict)
    """Every value given for a key. Keys are in lower case, without spaces."""
    games: list[ParsedGame] = field(default_factory=list)
    gaps: set[int] = field(default_factory=set)
    """The widths of spacing in the games, which show whether the columns have survived."""
    code_page: str | None = None

    def header(self, key: str) -> str:
        return self.headers.get(key, [""])[0].lower()

    def column(self, parsed: ParsedGame, cell: Cell) -> int | None:
        """The side that a cell stands on, or None when the file's spacing no longer shows it."""
        if cell.side is not None:
            return cell.side
        wide = _WIDE * parsed.space
        if cell.gap >= wide + parsed.indent - 1:
            return 1 if any(1 < gap < cell.gap for gap in self.gaps) else None
        if cell.gap > max(parsed.indent, parsed.space) and any(gap >= wide for gap in self.gaps):
            return 0
        return None


_HEADER = re.compile(r"[;#]? ?\[ ?([^\"“”\[\]]{1,40})[\"“”](.*)[\"“”] ?\]")
_LENGTH = re.compile(r"([0-9]{1,9}) ?-?(?:points?|pts?) ?match\b")
_GAME = re.compile(r"game ?([0-9]{1,6}) ?[.:]?")
_SCORE = re.compile(r"(?>(.*?) ?: ?(\d{1,9}) )(.*?) ?: ?(\d{1,9})")
_ROW = re.compile(r"\s*+[0-9]{1,6}\s*+[).]")
_CELL = re.compile(
    r"(?P<ROLL>(?<![0-9/])[0-9]{2}\s*+:)|(?<![a-z])(?:(?P<DOUBLES>(?:re)?doubles?)"
    r"|(?P<TAKES>takes?|accepts?)|(?P<DROPS>drops?|pass(?:es)?|rejects?)|(?P<BEAVERS>beavers?)"
    r"|(?P<RACCOONS>raccoons?)|(?P<WINS>wins)|(?P<LOSES>loss?es|resigns?))(?![a-z])"
)
_TWO_MOVES = re.compile(
    r" *+[0-9]{1,6}\)" + 2 * r"( ++)([0-9]{2}:(?: [0-9]++/[0-9]++\*?+(?:\([1-4]\))?+)*+)" + " *+"
)
"""Nearly every row, as programs write it. Read at one go, it saves a third of a file's time."""
_GLUED_ROW = re.compile(r"(?<=[^(\s])\s++(?=[0-9]{1,6}\)\s*+(?:[a-z]|[0-9]{2}:))")
_ILLEGAL = re.compile(r"illegal play\s*+\((?:[^;]*+;){7}")
"""As far as the end of the names, which could be taken for anything."""
_RATING = re.compile(r", ?[0-9]{3,4}(?:\.[0-9]+)?(?:/[0-9]+)?$")
_SPACING = re.compile(r"\s+")


def parse_file(data: bytes) -> ParsedFile:
    lines, code_page = lines_of(data)
    file = ParsedFile(code_page=code_page)
    length: int | None = None
    for number, line in enumerate(lines, 1):
        parsed = file.games[-1] if file.games else None
        if parsed and _read_two_moves(file, parsed, line, number):
            continue
        plain = " ".join(line.split())
        if not plain:
            continue
        if header := _HEADER.fullmatch(plain):
            key = header[1].replace(" ", "").lower()
            file.headers.setdefault(key, []).append(header[2].strip())
        elif parsed and parsed.score is None and _read_score(parsed, plain):
            parsed.last_line = number
            file.gaps.update(map(_width, _SPACING.findall(line.rstrip())))
        elif plain[0] in ";#":
            continue
        elif game := _GAME.fullmatch(plain.lower()):
            if length is None:
                cause = tr("No line such as `7 point match` comes before the first game.")
                raise BadRecord(cause, game=int(game[1]), line=number)
            indent = _width(line[: len(line) - len(line.lstrip())])
            space = max(map(_width, _SPACING.findall(line.strip())), default=1)
            file.games.append(ParsedGame(int(game[1]), number, indent, space, number))
        elif stated := _LENGTH.match(plain.lower()):
            if parsed:
                raise parsed.fault(second_match(), number)
            file.length = length = checked_length(int(stated[1]), number)
        elif parsed:
            if len(plain) > MAX_LINE:
                cause = tr("This line is over the limit of {limit} characters.", limit=MAX_LINE)
                raise parsed.fault(cause, number)
            for row in _rows(line):
                _read_row(file, parsed, row, number)
    if length is None:
        raise NoMatchFound(
            tr("That is not a .mat match file: it has no line such as `7 point match`.")
        )
    if not file.games:
        raise BadRecord(tr("The file is cut off before its first game."), game=1, line=number)
    return file


def second_match() -> str:
    return tr("A second match starts here. Give each its own file.")


def checked_length(length: int, line: int | None = None) -> int:
    if not 0 <= length <= MAX_MATCH_LENGTH:
        cause = tr("The limit is a match to {limit} points.", limit=MAX_MATCH_LENGTH)
        raise BadRecord(cause, line=line)
    return length


def _read_score(parsed: ParsedGame, plain: str) -> bool:
    if len(plain) > MAX_LINE or not (found := _SCORE.fullmatch(plain)):
        return False
    parsed.names = name_of(found[1], 0), name_of(found[3], 1)
    parsed.score = int(found[2]), int(found[4])
    return True


def name_of(text: str, player: int) -> str:
    """Without the rating that some servers add, or control characters, which steer a terminal."""
    name = _RATING.sub("", "".join(filter(str.isprintable, text))[:MAX_NAME].strip())
    return name.strip() or tr("Player {number}", number=player + 1)


def _rows(line: str) -> list[str]:
    """In lower case. Backgammon Galaxy can leave out the line end before a game's last row."""
    line = unicodedata.normalize("NFKC", line).lower().rstrip()
    return _GLUED_ROW.split(_ILLEGAL.sub("illegal play (", line))


def _read_two_moves(file: ParsedFile, parsed: ParsedGame, line: str, number: int) -> bool:
    row = _TWO_MOVES.fullmatch(line) if len(line) <= MAX_LINE else None
    if not row or parsed.score is None or parsed.wins:
        return False
    first_gap, left, gap, right = row.groups()
    parsed.last_line = number
    file.gaps.update((len(line) - len(line.lstrip()), len(first_gap), len(gap)))
    parsed.turns += Cell(Word.ROLL, left, number, 0), Cell(Word.ROLL, right, number, 1)
    return True


def _read_row(file: ParsedFile, parsed: ParsedGame, line: str, number: int) -> None:
    if parsed.score is None:
        raise parsed.fault(
            tr("The players and the score, as in `Ann : 0   Bob : 0`, are missing or cut off."),
            number,
        )
    row = _ROW.match(line)
    body = line[row.end() :] if row else line
    starts = list(_CELL.finditer(body))
    if body[: starts[0].start() if starts else None].strip() or len(starts) > 3:
        if parsed.wins and not row:
            return  # A remark between games, or a signature after the last.
        raise parsed.fault(tr("This is no roll, cube action or result. It may be cut off."), number)
    parsed.last_line = number
    file.gaps.update(map(_width, _SPACING.findall(line)))
    for index, start in enumerate(starts):
        before = body[: start.start()]
        end = starts[index + 1].start() if index + 1 < len(starts) else None
        cell = Cell(
            Word[start.lastgroup or ""],
            " ".join(body[start.start() : end].split()),
            number,
            index if len(starts) == 2 else None,
            _width(before[len(before.rstrip()) :]),
        )
        _add(parsed, cell)


def _add(parsed: ParsedGame, cell: Cell) -> None:
    if cell.word is Word.LOSES and not parsed.loses:
        parsed.loses = cell
    elif parsed.wins and (cell.line != parsed.wins.line or cell.word is Word.WINS):
        raise parsed.fault(
            tr("Play goes on after the result. Is a `Game` line missing?"), cell.line
        )
    elif cell.word is Word.WINS:
        parsed.wins = cell
    elif cell.word is not Word.LOSES:
        parsed.turns.append(cell)


def _width(spacing: str) -> int:
    return len(spacing) + (_TAB - 1) * spacing.count("\t")

"""From a CSV file's bytes to rows under known headings, whichever spreadsheet saved it."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from bot.standings.importing.cells import MAX_CELL
from engine.files.decoding import decode
from engine.language import folded, language, tr, undirected
from engine.refusals import Refusal

MAX_BYTES = 4 * 1024 * 1024
MAX_ROWS = 20_000
MAX_COLUMNS = 200
MAX_LINES = 5 * MAX_ROWS
"""With the empty ones between rows, and those inside a cell."""
TITLE_ROWS = 20
_CUT = MAX_CELL + 1
"""No longer cell is valid, and normalising a long run of accents takes quadratic time."""
# A few names are too little text to tell these from the Western page, so the language settles it.
_CODE_PAGES = {"ru": ["cp1251"], "el": ["cp1253"], "tr": ["cp1254"]}
_ANY_PAGE = "cp1251", "cp1252", "cp1253", "cp1254"

_SPELLINGS = {
    "name": "name player playername member",
    "username": "username discordusername discord",
    "rating": "rating startingrating elo",
    "experience": "experience exp",
    "date": "date played dateplayed finished",
    "finished_utc": "finishedutc",
    "winner": "winner winnername",
    "loser": "loser losername",
    "winner_username": "winnerusername",
    "loser_username": "loserusername",
    "winner_points": "winnerpoints winnerscore",
    "loser_points": "loserpoints loserscore",
    "first": "player1 playera",
    "second": "player2 playerb",
    "first_points": "score1 scorea points1",
    "second_points": "score2 scoreb points2",
    "score": "score result",
    "length": "length matchlength",
    "voided": "voided void",
    "variant": "variant variation",
    "rating_weight": "ratingweight",
}
_COLUMNS = {word: column for column, words in _SPELLINGS.items() for word in words.split()}
_NAMES = "name", "username", "winner", "loser", "first", "second"
_ENOUGH = ({"winner", "loser"}, {"first", "second"}, {"name", "rating"}, {"username", "rating"})


class SheetRow(NamedTuple):
    number: int
    """The row's number in a spreadsheet."""
    cells: dict[str, str]
    """One for each known column of the file."""
    overflows: bool
    """It has more cells than the headings, so they may have shifted."""


class Table(NamedTuple):
    lines: list[SheetRow]
    code_page: str | None
    """None for Unicode."""

    def doubtful_names(self) -> list[str]:
        """If it is not Unicode, its names, with those that a wrong page would garble first."""
        cells = (cell for line in self.lines for cell in line.cells.items())
        names = dict.fromkeys(text for column, text in cells if text and column in _NAMES)
        return sorted(names, key=str.isascii) if self.code_page else []


def _columns(row: list[str]) -> list[str]:
    return [_COLUMNS.get(folded(re.sub(r"[\W_]", "", cell[:_CUT])), "") for cell in row]


def _cell(text: str) -> str:
    """A leading apostrophe only keeps a spreadsheet from reading a formula."""
    return " ".join(re.sub(r"^'(?=\s*[=+\-@＝＋－＠])", "", undirected(text)).split())[:_CUT]


def _under(headings: list[str], rows: list[tuple[int, list[str]]]) -> list[SheetRow]:
    columns = _columns(headings)
    if twice := next((name for name in columns if name and columns.count(name) > 1), None):
        raise Refusal(tr("That file has two columns for `{column}`. Remove one.", column=twice))
    known, width = {name: at for at, name in enumerate(columns) if name}, len(columns)
    return [
        SheetRow(
            number,
            {name: _cell(row[at]) if at < len(row) else "" for name, at in known.items()},
            bool("".join(row[width:]).strip()),
        )
        for number, row in rows
    ]


def _rows(text: str, divider: str, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
    """Those that are not empty, with their numbers."""
    lines, number = io.StringIO(text, newline=""), 0
    reader = csv.reader(lines, delimiter=divider, skipinitialspace=True, strict=strict)
    try:
        for number, row in enumerate(reader, 1):
            if "".join(row).strip():
                yield number, row
    except csv.Error:
        raise Refusal(
            tr(
                "Row {row} cannot be read as CSV. "
                "Look for a quotation mark that is not closed at the end of its cell.",
                row=number + 1,
            )
        ) from None


def read_table(data: bytes) -> Table:
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise Refusal(tr("That is a workbook or a zip file. Save the sheet as CSV, and send that."))
    try:
        text, code_page = decode(data, _CODE_PAGES.get(language(), _ANY_PAGE))
    except UnicodeError:
        cause = tr("That is not text in an encoding that I know. Save it as CSV UTF-8.")
        raise Refusal(cause) from None
    text = text.replace("\r\r\n", "\n")
    # A spreadsheet may save a million empty rows below the last.
    end = len(text.rstrip(",;\t| \r\n"))
    text = text[:end] + re.split(r"[\r\n]", text[end:], maxsplit=1)[0]
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise Refusal(tr("A file needs 1 to {most} rows under its headings.", most=MAX_ROWS))
    for divider in ",;\t|":
        for start, headings in islice(_rows(text, divider, strict=False), TITLE_ROWS + 1):
            if len(headings) > MAX_COLUMNS and "".join(headings[MAX_COLUMNS:]).strip():
                raise Refusal(tr("A file may have at most {most} columns.", most=MAX_COLUMNS))
            if any(enough <= set(_columns(headings[:MAX_COLUMNS])) for enough in _ENOUGH):
                # Unless it is strict, an open quotation mark swallows the rows after it.
                below = (row for row in _rows(text, divider, strict=True) if row[0] > start)
                rows = list(islice(below, MAX_ROWS + 1))
                if not 0 < len(rows) <= MAX_ROWS:
                    raise Refusal(
                        tr("A file needs 1 to {most} rows under its headings.", most=MAX_ROWS)
                    )
                return Table(_under(headings[:MAX_COLUMNS], rows), code_page)
    raise Refusal(
        tr(
            "I found no row of headings in that file. Results need `date`, `winner`, `loser` and "
            "`length` or `score`. Starting ratings need `name` and `rating`."
        )
    )

"""Finds the IDs in whatever people paste, and undoes what happened to them on the way."""

import html
import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import unquote

from engine.board.position import VARIANT_FIELDS, InvalidId, Position
from engine.language import tr
from engine.text.ids import MatchId
from engine.variants import GAMES, STANDARD

MAX_PASTE = 10_000
"""Characters. Discord's longest option has 6,000, and an XG export with rollouts about 4,000."""

_EN, _EM = "\N{EN DASH}", "\N{EM DASH}"
_DASHES = str.maketrans(
    dict.fromkeys("\N{HYPHEN}\N{FIGURE DASH}\N{MINUS SIGN}", "-") | {"\N{HORIZONTAL BAR}": _EM}
)
_DASH_WIDTHS = [(en, em) for en in (1, 2) for em in (1, 2, 3) if en <= em]
"""How many hyphens an en dash and an em dash replaced. Phones, Word and blogs all differ."""
_THUMBS_DOWN = re.compile("\N{THUMBS DOWN SIGN}[\ufe0f\U0001f3fb-\U0001f3ff]*|:thumbsdown:")
"""What Discord, Slack and GitHub make of the `:-1:` in an XGID."""

_DASH = f"[-{_EN}{_EM}]"
_BOARD = f"[-{_EN}{_EM}A-Za-z]"
_NUMBER = f": ?{_DASH}?[0-9]+"
_XGID = re.compile(
    # A label is enough to know a damaged one by. Without it, the first numbers must be there.
    rf"(?:XGID[ =:]*(?={_BOARD}{{20}}|{_BOARD}{{9,19}}{_NUMBER})"
    rf"|(?<!{_BOARD})(?={_BOARD}{{9,}}+(?:{_NUMBER}){{3}}))"
    rf"(?P<board>{_BOARD}+)(?P<fields>(?:{_NUMBER}|: ?[A-Z](?=:))*)",
    re.IGNORECASE,
)
_OGID = re.compile(r"(?<![0-9A-Za-z])[0-9a-z]*:[0-9a-z]*:[NWBD?][0-9]{1,2}[NOTP](?::[0-9A-Za-z]*)*")
_NAME = "|".join(name for name in GAMES if name != STANDARD)
_OTHER_GAME = re.compile(
    # Ten digits are enough to know a damaged one by, so that its fault can be named.
    rf"(?P<position>(?i:(?:{_NAME})(?:{VARIANT_FIELDS}|:[0-9a-f]{{10}}[0-9a-f:,]*)))"
    r"(?::(?P<match>[A-Za-z0-9+/]{12})(?::(?P<limit>[0-9]{1,2})(?P<beavers>b?))?)?",
    re.ASCII,
)
_SEPARATOR = r"[\s:=`*\"']*"
_LABELS = {
    kind: re.compile(rf"{kind}[ _-]?ID{_SEPARATOR}([A-Za-z0-9+/]+)", re.IGNORECASE)
    for kind in ("Position", "Match")
}
_LAST_DIGITS = re.compile(
    rf"\s\(?([0-9](?:\s{{0,3}}[-{_EN}{_EM}/x,:+&]?\s{{0,3}}[0-9]){{0,2}})\W{{0,4}}$"
)
"""One digit too few or too many is still meant as a roll, and must not pass unnoticed."""
_ROLL_WORD = re.compile(r"(?:roll(?:s|ed)?|dice|play):?", re.IGNORECASE)


class Found(NamedTuple):
    """Each ID as its program wrote it. One that is damaged is here too, for its reader to name."""

    xgids: list[str]
    """Without `XGID=`."""
    ogids: list[str]
    position_ids: list[str]
    match_ids: list[str]
    other_games: list[re.Match[str]]
    """With the groups of `_OTHER_GAME`."""
    roll: tuple[int, ...]
    """The digits typed at the end, after an ID or a word like `roll`. Any others may be a score."""


def find_ids(text: str) -> Found:
    if len(text) > MAX_PASTE:
        raise InvalidId(
            tr(
                "That is too long to search for an ID: the limit is {limit} characters.",
                limit=MAX_PASTE,
            )
        )
    text = _restored(text).rstrip()
    # An XGID may have a space before its last field.
    last_xgid = next(reversed(list(_XGID.finditer(text))), None)
    digits = _LAST_DIGITS.search(text, last_xgid.end() if last_xgid else 0)
    text = text[: digits.start()] if digits else text
    last_word = "".join(text.split()[-1:])
    other_games = list(_OTHER_GAME.finditer(text))
    text = _OTHER_GAME.sub(" ", text)
    xgids = list(map(_xgid, _XGID.finditer(text)))
    text = _XGID.sub(" ", text)
    ogids = _OGID.findall(text)
    text = _OGID.sub(" ", text)
    position_ids = _tokens(text, "Position", 14, _read_position_id)
    if not position_ids and not xgids and not ogids:
        position_ids = re.findall(r"^\W*?([A-Za-z0-9+/]{14})(?::[A-Za-z0-9+/]{12})?\W*$", text)
    cut_short = []
    for position_id in position_ids:
        cut_short += re.findall(rf"{re.escape(position_id)}(?:: ?| )([A-Za-z0-9+/]{{4,}})", text)
        text = text.replace(position_id, " ")
    match_ids = _tokens(text, "Match", 12, MatchId.read) or list(filter(_is_code, cut_short))
    ids = [*ogids, *position_ids, *match_ids, *(each[0] for each in other_games)]
    ids += last_xgid[0].split()[-1:] if last_xgid else []
    is_roll = _ROLL_WORD.fullmatch(last_word) or any(each in last_word for each in ids)
    roll = tuple(map(int, re.findall("[0-9]", digits[1]))) if digits and is_roll else ()
    return Found(xgids, ogids, position_ids, match_ids, other_games, roll)


def _restored(text: str) -> str:
    # A link inside a link is quoted twice.
    text = unicodedata.normalize("NFKC", unquote(unquote(html.unescape(text))))
    # Markdown's escapes, and the invisible characters that let a page wrap a long word.
    text = "".join(char for char in text if char != "\\" and unicodedata.category(char) != "Cf")
    return _THUMBS_DOWN.sub(":-1:", text).translate(_DASHES)


def _xgid(found: re.Match[str]) -> str:
    board = found["board"]
    boards = {board.replace(_EN, "-" * en).replace(_EM, "-" * em) for en, em in _DASH_WIDTHS}
    whole = [board for board in boards if len(board) == 26]
    if len(whole) > 1:
        raise InvalidId(
            tr(
                "That XGID's dashes were joined into long ones, and can be read in two ways. "
                "Copy it again from where it came."
            )
        )
    fields = re.sub(f"[{_EN}{_EM}]", "-", found["fields"]).replace(" ", "")
    return (whole[0] if whole else board) + fields


def _tokens(text: str, kind: str, size: int, read: Callable[[str], object]) -> list[str]:
    """The distinct IDs of one of GNU Backgammon's kinds, or else whatever is labelled as one."""
    valid = []
    # Overlapping, because a slash may be part of an ID or the end of a folder in a link.
    for token in re.findall(
        rf"(?<![A-Za-z0-9+])(?=([A-Za-z0-9+/]{{{size}}})(?![A-Za-z0-9+]))", text
    ):
        try:
            read(token)
        except InvalidId:
            continue
        valid.append(token)
    labelled = _LABELS[kind].findall(text)
    return list(dict.fromkeys(list(filter(_is_code, valid)) or filter(_is_code, labelled)))


def _read_position_id(token: str) -> None:
    """Stricter than a reader need be, since many long words would pass for a position."""
    if Position.from_id(token).id != token:
        raise InvalidId


def _is_code(token: str) -> bool:
    """Neither a word nor a number: every real ID has capitals after its first character."""
    return len(token) > 8 and token[1:] != token[1:].lower()

"""Reading what a player typed, in any spelling, before the rules are consulted."""

import re
import unicodedata
from itertools import pairwise
from typing import NamedTuple

from engine.board.notation import own_words
from engine.board.position import BAR, OFF, Dice
from engine.language import CATALOGS, folded, speaking, tr
from engine.refusals import UnreadablePlay

MAX_LENGTH = 100
"""Characters in a typed move. The longest real one has about a third as many."""

Leg = tuple[int, int]
"""From one named point to the next, in the mover's numbering. It may take several dice."""

# Hit marks are dropped with the backticks: the points named decide what is hit.
_PLAIN = str.maketrans(
    dict.fromkeys("`*,;،؛、", " ")
    | dict.fromkeys("->→➡‐–—−\\", "/")
    | dict.fromkeys("×\N{CYRILLIC SMALL LETTER HA}\N{GREEK SMALL LETTER CHI}", "x")
    | {"。": "."}
)
_WORD = re.compile(r"[^\W\d_]+")
_POINT = r"(?>[0-9]+|bar|ba|b|off|of|o)"
_ROLL = re.compile(r"([1-6])[ /]?([1-6]) ?: ?")
_PART = re.compile(
    rf"(?P<path>{_POINT}(?:(?:/{_POINT})+| {_POINT})) ?"
    r"(?:\( ?(?P<times>[1-9]) ?(?:\)|$)|x ?(?P<by>[1-9]))? ?"
)
_UNFINISHED = re.compile(rf"(?P<start>{_POINT})/?|(?P<onward>/)|[(x]")


class Typed(NamedTuple):
    legs: tuple[Leg, ...]
    dice: Dice | None = None
    """The roll, when the text opens with it as in `31: 8/5 6/5`."""
    next_start: int | None = None
    """In unfinished text, the point of a checker whose destination is still to come."""


def read(text: str, *, unfinished: bool = False) -> Typed:
    """The legs that the text names, in its order, or UnreadablePlay.

    With `unfinished`, the text may be empty or stop in the middle of its last part.
    """
    if len(text) > MAX_LENGTH:
        raise UnreadablePlay(
            tr("That is too long for a move: the limit is {limit} characters.", limit=MAX_LENGTH)
        )
    text = _plain(text)
    roll = _ROLL.match(text)
    dice = (int(roll[1]), int(roll[2])) if roll else None
    at = roll.end() if roll else 0
    legs: list[Leg] = []
    while part := _PART.match(text, at):
        points = [_point(name) for name in re.split("[/ ]", part["path"])]
        legs += list(pairwise(points)) * int(part["times"] or part["by"] or 1)
        at = part.end()
    if at == len(text) and (legs or unfinished):
        return Typed(tuple(legs), dice)
    if unfinished and (rest := _UNFINISHED.fullmatch(text, at)):
        if rest["start"]:
            return Typed(tuple(legs), dice, _point(rest["start"]))
        if legs:
            return Typed(tuple(legs), dice, legs[-1][1] if rest["onward"] else None)
    raise UnreadablePlay(
        tr(
            "That does not read as a move: for each checker, type the point it leaves, a slash and"
            " the point it lands on."
        )
    )


def _plain(text: str) -> str:
    """Lower case with ASCII digits, a bare `/` inside each part and single spaces between."""
    text = "".join(
        str(unicodedata.decimal(char, char))
        for char in unicodedata.normalize("NFKC", text)
        # Right-to-left and emoji keyboards add invisible marks.
        if unicodedata.category(char) != "Cf" and char != "\N{VARIATION SELECTOR-16}"
    )
    text = _WORD.sub(lambda word: _in_english(folded(word[0])), text)
    text = " ".join(text.translate(_PLAIN).split()).rstrip(". ")
    if "/" not in text:
        # Russian and Turkish keyboards have a full stop where others have the slash.
        text = re.sub(r"(?<=\w)\.(?=\w)", "/", text)
    return re.sub(r" ?/+ ?", "/", text)


def _in_english(word: str) -> str:
    """So that `bar` and `off` need no change of keyboard, and a move can be copied from anyone."""
    for english, own in own_words().items():
        if word in map(folded, own) or folded(own[0]).startswith(word):
            return english
    for code in CATALOGS:
        with speaking(code):
            for english, own in own_words().items():
                if word == folded(own[0]):
                    return english
    return word


def _point(name: str) -> int:
    if not name.isdigit():
        return BAR if name.startswith("b") else OFF
    if int(name) > BAR:
        raise UnreadablePlay(tr("The points are numbered 1 to 24, plus `bar` and `off`."))
    return int(name)

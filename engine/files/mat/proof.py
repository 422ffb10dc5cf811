"""Checking the rolls in one of our match files against the secret that it reveals."""

from __future__ import annotations

import re
from itertools import pairwise
from typing import NamedTuple

from engine.board.position import Dice
from engine.files.mat.errors import BadRecord
from engine.files.mat.parsing import Cell, ParsedFile, ParsedGame, Word, parse_file
from engine.files.mat.reading import record_from
from engine.files.mat.turns import dice_of, left_unplayed
from engine.play.actions import Kind
from engine.play.dice import Cup, Reseal, commitment
from engine.play.game import Ending, Phase
from engine.play.record import GameRecord, start_of_game

MAX_SKIPPED = 5000
MAX_RESEALS = 1000

_HEX = ("[0-9a-f]{64}", "64 hex digits")
_ID = ("0|[1-9][0-9]{0,19}", "a Discord id")
_NUMBER = ("[1-9][0-9]{0,8}", "a roll's number")
_NUMBERS = ("(?:[0-9]{1,9}(?: |$))*+", "a list of roll numbers")


class Proof(NamedTuple):
    commitment: str
    """Worth something only if it is the one that was posted before the match."""
    rolls: int
    """How many rolls the file shows. Every one fits the secret."""
    skipped: tuple[int, ...]
    """The numbers of the rolls that were taken back. Only a practice game may have any."""
    salt: int
    reseals: tuple[Reseal, ...] = ()
    """Each must have been posted too, after a restore."""


def verify_dice(data: bytes) -> Proof:
    """BadRecord unless the secret fits the commitment and, in order, every roll fits the secret."""
    file = parse_file(data)
    if "dicesecret" not in file.headers:
        raise BadRecord("This file has no `DiceSecret` header. Only Barpoint's exports have one.")
    cup = Cup(*_sealed(file), _reseals(file))
    skipped, unplayed = (
        {int(number) for number in _header(file, key, _NUMBERS).split()}
        for key in ("DiceSkipped", "DiceUnplayed")
    )
    if len(skipped) > MAX_SKIPPED:
        raise BadRecord(f"The file skips more rolls than the limit of {MAX_SKIPPED:,}.")
    stream = _Stream(cup, skipped, unplayed)
    reroll = file.header("opening") == "reroll"
    rolls = 0
    record = record_from(file)
    if record.warnings:
        raise BadRecord(
            f"Barpoint's exports are whole and legal, but this is not. {record.warnings[0]}"
        )
    for number, (parsed, game) in enumerate(zip(file.games, record.games, strict=True), 1):
        opens = start_of_game(record, number).game.phase is Phase.OPENING
        rolls += _check_game(stream, parsed, game, reroll=reroll, opens=opens)
    if max(skipped, default=-1) > stream.number or stream.unplayed:
        raise BadRecord("The headers list a skipped or unplayed roll that the games do not have.")
    return Proof(commitment(cup.secret), rolls, tuple(sorted(skipped)), cup.salt, cup.reseals)


def _sealed(file: ParsedFile, suffix: str = "") -> tuple[bytes, int]:
    secret = bytes.fromhex(_header(file, f"DiceSecret{suffix}", _HEX))
    if commitment(secret) != _header(file, f"DiceCommitment{suffix}", _HEX):
        raise BadRecord("The secret does not fit the commitment.")
    return secret, int(_header(file, f"DiceSalt{suffix}", _ID))


def _reseals(file: ParsedFile) -> tuple[Reseal, ...]:
    many = sum(key.startswith("dicesecret") for key in file.headers) - 1
    if many > MAX_RESEALS:
        raise BadRecord(f"The file has more new seals than the limit of {MAX_RESEALS:,}.")
    reseals = tuple(
        Reseal(int(_header(file, f"DiceFrom{number}", _NUMBER)), *_sealed(file, str(number)))
        for number in range(2, many + 2)
    )
    if any(one.first_roll >= later.first_roll for one, later in pairwise(reseals)):
        raise BadRecord("Each `DiceFrom` header must be higher than the one before it.")
    return reseals


def _header(file: ParsedFile, key: str, form: tuple[str, str]) -> str:
    value, *others = {value.lower() for value in file.headers.get(key.lower(), [""])}
    if others or not re.fullmatch(form[0], value):
        raise BadRecord(f"The file needs one `{key}` header that holds {form[1]}.")
    return value


class _Stream:
    """The cup's rolls in order. An unplayed number is struck off as it goes by."""

    def __init__(self, cup: Cup, skips: set[int], unplayed: set[int], start: int = 0) -> None:
        self._cup = cup
        self._skips = skips
        self.unplayed = unplayed
        self.number = start - 1
        self._advance()

    def _advance(self) -> None:
        self.number += 1
        while self.number in self._skips:
            self.number += 1

    def copy(self) -> _Stream:
        return _Stream(self._cup, self._skips, set(), self.number)

    def draw(self) -> Dice:
        dice = self._cup.roll(self.number)
        self._advance()
        return dice

    def pass_unplayed(self, most: int, *, opening: bool) -> None:
        """Opening ties do not count towards `most`."""
        while most and self.number in self.unplayed:
            self.unplayed.remove(self.number)
            first, second = self.draw()
            if not (opening and first == second):
                most, opening = most - 1, False


def _check_game(
    stream: _Stream, parsed: ParsedGame, game: GameRecord, *, reroll: bool, opens: bool
) -> int:
    """A game that the last one's winner starts has no opening roll."""
    cells = [cell for cell in parsed.turns if cell.word is Word.ROLL]
    moved = bool(cells) and not left_unplayed(cells[0])
    if moved:
        _check_rolls(stream, parsed, game, cells, reroll=reroll)
    else:
        # This row only looks ahead: `DiceUnplayed` says whether its roll had been made yet.
        _check_rolls(stream.copy(), parsed, game, cells, reroll=False)
    if game.win is None or game.win.ending is Ending.RESIGNED:
        opening = opens and not moved
        stream.pass_unplayed(2 if reroll and opening else 1, opening=opening)
    return len(cells)


def _check_rolls(
    stream: _Stream, parsed: ParsedGame, game: GameRecord, cells: list[Cell], *, reroll: bool
) -> None:
    for cell in cells:
        number, dice = stream.number, stream.draw()
        if cell is cells[0] and game.actions[0].kind is Kind.OPEN:
            while dice[0] == dice[1]:
                number, dice = stream.number, stream.draw()
            opening = game.actions[0].dice
            assert opening is not None
            if (dice[0] > dice[1]) != (opening[0] > opening[1]):
                raise parsed.fault(
                    f"By the secret's roll {number}, the other side starts.", cell.line
                )
            if reroll:
                number, dice = stream.number, stream.draw()
        if sorted(dice) != sorted(shown := dice_of(cell)):
            raise parsed.fault(
                f"The file has {shown[0]}-{shown[1]}, but the secret's roll {number} is"
                f" {dice[0]}-{dice[1]}.",
                cell.line,
            )

"""The bot's SQLite file, read without the bot's code."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from engine import Position

_MATCH = """
    SELECT state, clock, first.user_id, second.user_id FROM matches
    JOIN players AS first ON first.id = player0 JOIN players AS second ON second.id = player1
    WHERE matches.id = ?"""


class SavedMatch(NamedTuple):
    """What a player would read off the picture, and the banks to a fraction of a second."""

    position: Position
    dice: tuple[int, int]
    mover: int
    """A user's id."""
    banks: float
    """Both players' together, in seconds."""
    users: list[int]


def read_match(database: Path, number: int) -> SavedMatch:
    with closing(sqlite3.connect(database)) as connection:
        state, clock, *users = connection.execute(_MATCH, [number]).fetchone()
    game, banks = json.loads(state), json.loads(clock).get("banks", ())
    position = Position(*map(tuple, game["sides"]))
    dice = tuple(game["dice"] or ())
    return SavedMatch(position, dice, users[game["on_roll"]], sum(banks), users)


def set_banks(database: Path, number: int, seconds: float) -> None:
    """For a stopped bot. It counts from the match's next turn."""
    query = "UPDATE matches SET clock = json_set(clock, '$.banks', json(?)) WHERE id = ?"
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute(query, [json.dumps([seconds, seconds]), number])

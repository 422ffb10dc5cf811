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
_PARTICIPANTS = """
    SELECT user_id FROM participants JOIN players ON players.id = player
    WHERE match = ? ORDER BY place"""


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


class SavedTeams(NamedTuple):
    """A chouette's game, or a match in doubles."""

    users: list[int]
    """By place."""
    asked: int
    """A place in a chouette, and a side in doubles."""
    has_dice: bool
    taken: list[int]
    """The users behind a chouette's captain whose cubes have been taken."""
    banks: float
    turn: int
    revision: int
    """The last at which the log or a shared half-made move changed."""
    over: bool


def read_teams(database: Path, number: int) -> SavedTeams:
    with closing(sqlite3.connect(database)) as connection:
        query = "SELECT state, clock, turn, move_revision, over FROM matches WHERE id = ?"
        state, clock, *counts = connection.execute(query, [number]).fetchone()
        users = [user for (user,) in connection.execute(_PARTICIPANTS, [number])]
    game = json.loads(state)
    table = game.get("chouette") or {"asked": game["on_roll"], "cubes": []}
    owners = [owner for _, owner, *_ in table["cubes"]]
    taken = [users[place] for place, owner in enumerate(owners[1:], 2) if owner is not None]
    banks = sum(json.loads(clock)["banks"])
    return SavedTeams(users, table["asked"], bool(game["dice"]), taken, banks, *counts)

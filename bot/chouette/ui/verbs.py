"""The controls of a table. Each begins with the table's number, unless it says otherwise."""

from typing import Literal

from bot.chat.verbs import Verb

OPEN_TABLE = Verb[()]("open-table")
JOIN = Verb[int]("table-join")
LEAVE = Verb[int]("table-leave")
START = Verb[int]("table-start")
SEAT_COMPUTER = Verb[int, bool]("table-computer")
TAKE_SIDE = Verb[int, Literal[0, 1]]("table-side")
CLOSE = Verb[int, bool]("table-close")
"""Whether it has been confirmed."""
TABLE_OF = Verb[int]("table-of")
"""A match."""

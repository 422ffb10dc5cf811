"""Who is asking."""

from typing import NamedTuple


class Person(NamedTuple):
    """Someone on Discord, as one request names them."""

    guild_id: int
    """Where they are: see bot.core.places."""
    user_id: int
    name: str
    username: str

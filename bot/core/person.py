"""Who is asking."""

from typing import NamedTuple

from engine.language import translatable

# Translators: the name of the opponent in a practice game.
COMPUTER = translatable("Computer")
# Translators: the name shown for someone who has deleted their data.
FORMER_PLAYER = translatable("Former player")


class Person(NamedTuple):
    """Someone on Discord, as one request names them."""

    guild_id: int
    """Where they are: see bot.core.places."""
    user_id: int
    name: str
    username: str

"""Who is asking."""

from typing import NamedTuple

from engine.language import tr, translatable

# Translators: the name of the opponent in a practice game.
COMPUTER = translatable("Computer")
# Translators: the name shown for someone who has deleted their data.
FORMER_PLAYER = translatable("Former player")


def name_to_show(name: str, user_id: int | None) -> str:
    """The two names that the bot gives out are stored in English."""
    return tr(name) if name in (COMPUTER, FORMER_PLAYER) and not user_id else name


class Person(NamedTuple):
    """Someone on Discord, as one request names them."""

    guild_id: int
    """Where they are: see bot.core.places."""
    user_id: int
    name: str
    username: str

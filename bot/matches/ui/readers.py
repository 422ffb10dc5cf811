"""In whose language each of a match's posts is worded."""

from contextlib import AbstractContextManager

from bot.core.services import Services
from bot.matches.values import StoredMatch
from engine.language import speaking


def for_person(services: Services, user_id: int) -> AbstractContextManager[None]:
    return speaking(services.languages.of_person(user_id))


def for_everyone(services: Services, stored: StoredMatch) -> AbstractContextManager[None]:
    """The server's language. In practice, or where the bot is in no server, the challenger's."""
    guild_id = 0 if stored.terms.level else stored.guild_id
    return speaking(services.languages.of_server(guild_id, stored.players[0].user_id))


def for_board(services: Services, stored: StoredMatch) -> AbstractContextManager[None]:
    """The channel's board is for whoever must act, but never the computer. A result is for all."""
    user_id = stored.players[0 if stored.terms.level else stored.match.turn].user_id
    if stored.match.outcome or not user_id:
        return for_everyone(services, stored)
    return for_person(services, user_id)

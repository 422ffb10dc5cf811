"""The game that a reader is offered when they name none."""

from bot.admin.values import ServerSettings
from engine.language import language
from engine.play.terms import Terms, with_changes
from engine.variants import STANDARD

_LOCAL_GAMES = {"tr": "tavla", "el": "tavli", "ru": "nardy"}
"""What the word for backgammon means to those who speak each language."""


def local_game() -> str:
    return _LOCAL_GAMES.get(language(), STANDARD)


def offered_game(server: ServerSettings) -> str:
    """The server's game if it has chosen one, and otherwise that of the language in force."""
    return server.terms.rules.variant if server.game_chosen else local_game()


def offered_terms(server: ServerSettings) -> Terms:
    """The server's usual terms, for the game that is offered."""
    return with_changes(server.terms, {"variant": offered_game(server)})

"""Adds what this feature needs in Discord, and lists its commands."""

from bot.chat.request import Commands
from bot.competitions.leagues.ui import organisers, players
from bot.competitions.leagues.ui.announcements import WORDINGS
from bot.competitions.ui.announcer import Announcer
from bot.core.services import Services

__all__ = ["organisers", "wire"]


def wire(services: Services) -> Commands:
    services[Announcer].wordings.update(WORDINGS)
    return [players.league]

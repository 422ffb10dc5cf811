"""Adds what this feature needs in Discord, and lists its commands."""

from bot.chat.request import Commands
from bot.competitions.ui.announcer import Announcer
from bot.core.services import Services
from bot.leagues.ui import organisers, players
from bot.leagues.ui.announcements import WORDINGS

__all__ = ["organisers", "wire"]


def wire(services: Services) -> Commands:
    services[Announcer].wordings.update(WORDINGS)
    return [players.league]

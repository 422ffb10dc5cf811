"""Adds what this feature needs in Discord, and lists its commands."""

from bot.chat.request import Commands
from bot.core.services import Services
from bot.tournaments.ui import amending as amending  # Adds to the group.
from bot.tournaments.ui import commands
from bot.tournaments.ui import organising as organising  # Adds to the group.
from bot.tournaments.ui.publisher import TournamentPublisher
from bot.tournaments.values import TOURNAMENT_TIMER


def wire(services: Services) -> Commands:
    services.scheduler.handlers[TOURNAMENT_TIMER] = TournamentPublisher(services).run
    return commands.COMMANDS

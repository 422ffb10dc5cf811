"""Adds what this feature needs in Discord, and lists its commands."""

from bot.chat.request import Commands
from bot.competitions.tournaments.ui import amending as amending  # Adds to the group.
from bot.competitions.tournaments.ui import commands
from bot.competitions.tournaments.ui import organising as organising  # Adds to the group.
from bot.competitions.tournaments.ui.publisher import TournamentPublisher
from bot.competitions.tournaments.values import TOURNAMENT_TIMER
from bot.core.services import Services


def wire(services: Services) -> Commands:
    services.scheduler.handlers[TOURNAMENT_TIMER] = TournamentPublisher(services).run
    return commands.COMMANDS

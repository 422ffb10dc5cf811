"""Adds this feature's service. It stores nothing of its own."""

from bot.core.services import Services
from bot.lobby.waiting import Waiting
from bot.matches.finding import Matches


def wire(services: Services) -> None:
    services.add(Waiting(services.db, services[Matches]))

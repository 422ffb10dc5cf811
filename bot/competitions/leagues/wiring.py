"""TRANSIT: bot/competitions/wiring.py builds all three kinds. These are for the demo."""

from bot.competitions.tournaments import organising, running, tournaments
from bot.core.services import Services


def wire(services: Services) -> None:
    services.add(tournaments.Tournaments(services[running.Tournaments]))
    services.add(organising.Organising(services[running.Tournaments]))

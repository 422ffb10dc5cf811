"""Adds what this feature needs in Discord. It has no commands of its own."""

from bot.chat.request import Commands
from bot.competitions.ui.announcer import Announcer
from bot.competitions.values import ANNOUNCEMENT_TIMER
from bot.core.services import Services


def wire(services: Services) -> Commands:
    services.scheduler.handlers[ANNOUNCEMENT_TIMER] = services.add(Announcer(services)).run
    return []

"""Adds what this feature needs in Discord, and lists its commands."""

from bot.chat.request import Commands
from bot.core.services import Services
from bot.matches.ui.extras import BoardExtras
from bot.matches.ui.requests import MatchRequests
from bot.practice.tutor import Tutor
from bot.practice.ui.commands import hint, practice
from bot.practice.ui.commands.tutor import TutorClicks


def wire(services: Services) -> Commands:
    services[BoardExtras].start_practice = practice.start_practice
    return [
        *practice.COMMANDS,
        *hint.COMMANDS,
        TutorClicks(services[Tutor], services[MatchRequests]),
    ]

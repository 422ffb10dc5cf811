"""Adds what this feature needs in Discord, and lists its commands."""

from bot.chat.request import Commands
from bot.core.services import Services
from bot.matches.ui.extras import BoardExtras
from bot.practice.ui.commands import hint, practice
from bot.practice.ui.commands.tutor import consult


def wire(services: Services) -> Commands:
    services[BoardExtras].start_practice = practice.start_practice
    services[BoardExtras].tutor = consult
    return [*practice.COMMANDS, *hint.COMMANDS]

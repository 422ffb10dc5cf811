"""Lists this feature's commands."""

from bot.chat.request import Commands
from bot.core.services import Services
from bot.lobby.ui import commands


def wire(services: Services) -> Commands:
    return commands.COMMANDS

"""Adds what this feature needs in Discord, and lists its commands."""

from bot.admin.managing import Managing
from bot.admin.servers import Servers
from bot.admin.ui.manage import ManagingCommands
from bot.admin.ui.server import ServerCommand
from bot.core.services import Services


def wire(services: Services) -> list[object]:
    return [
        ServerCommand(services[Servers], services.languages),
        ManagingCommands(services[Managing]),
    ]

"""Adds what this feature needs in Discord, and lists its commands."""

from bot.admin.ui import manage, server
from bot.chat.request import Commands
from bot.core.services import Services


def wire(services: Services) -> Commands:
    return [*server.COMMANDS, *manage.COMMANDS]

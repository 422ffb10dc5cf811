"""Adds what this feature needs in Discord, and lists its commands."""

from bot.chat.request import Commands
from bot.core.services import Services
from bot.training.ui.group import study


def wire(services: Services) -> Commands:
    return [study]

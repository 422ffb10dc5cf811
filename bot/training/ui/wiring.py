"""Adds what this feature needs in Discord, and lists its commands."""

from bot.chat.request import Commands
from bot.core.services import Services
from bot.training.ui import drills
from bot.training.ui.group import study

__all__ = ["drills", "wire"]


def wire(services: Services) -> Commands:
    return [study]

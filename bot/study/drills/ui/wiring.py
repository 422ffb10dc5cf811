"""Adds what this feature needs in Discord, and lists its commands."""

from bot.chat.request import Commands
from bot.core.services import Services
from bot.study.drills.ui import drills
from bot.study.ui.group import study

__all__ = ["drills", "wire"]


def wire(services: Services) -> Commands:
    return [study]

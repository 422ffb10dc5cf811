"""Its one command belongs to /study."""

from bot.chat.request import Commands
from bot.core.services import Services
from bot.study.openings.ui import commands  # noqa: F401


def wire(services: Services) -> Commands:
    return []

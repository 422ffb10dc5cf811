"""Adds what this feature needs in Discord. Its commands belong to /study and /manage."""

from functools import partial

from bot.chat.request import Commands
from bot.core.services import Services
from bot.puzzles.ui import commands, manage  # noqa: F401
from bot.puzzles.ui.publisher import publish
from bot.puzzles.values import PUZZLE_TIMER


def wire(services: Services) -> Commands:
    services.scheduler.handlers[PUZZLE_TIMER] = partial(publish, services)
    return []

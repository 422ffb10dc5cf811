"""Adds what this feature needs in Discord. Its commands belong to /study and /manage."""

from functools import partial

from bot.chat.request import Commands
from bot.core.services import Services
from bot.study.puzzles.ui import (
    commands,  # noqa: F401
    manage,  # noqa: F401
)
from bot.study.puzzles.ui.publisher import publish
from bot.study.puzzles.values import PUZZLE_TIMER


def wire(services: Services) -> Commands:
    services.scheduler.handlers[PUZZLE_TIMER] = partial(publish, services)
    return []

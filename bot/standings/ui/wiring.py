"""Adds what this feature needs in Discord, and lists its commands."""

from bot.chat.request import Commands
from bot.core.services import Services
from bot.matches.ui.extras import BoardExtras
from bot.matches.values import StoredMatch
from bot.standings.standings import Standings
from bot.standings.ui import commands
from bot.standings.ui import manage as manage  # Adds to the managers' group.
from bot.standings.ui.posts import rating_changes


def wire(services: Services) -> Commands:
    async def ratings(stored: StoredMatch) -> list[str]:
        result = await services[Standings].result_of(stored)
        return rating_changes(stored, result) if result else []

    services[BoardExtras].result_lines.append(ratings)
    return commands.COMMANDS

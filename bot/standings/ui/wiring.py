"""Adds what this feature needs in Discord, and lists its commands."""

from functools import partial

from bot.admin.values import CHAMPION_TIMER
from bot.chat.request import Commands
from bot.core.services import Services
from bot.matches.turns import Turns
from bot.matches.ui.extras import BoardExtras
from bot.matches.values import StoredMatch
from bot.members.privacy import Privacy
from bot.standings.corrections import Corrections
from bot.standings.standings import Standings
from bot.standings.ui import commands
from bot.standings.ui import importing as importing  # Adds to the managers' group.
from bot.standings.ui import manage as manage  # Adds to the managers' group.
from bot.standings.ui.champion_role import give_up_roles, move_role
from bot.standings.ui.profile import rating_changes
from bot.standings.ui.results_channel import RESULT_TIMER, VOID_TIMER, call_for_post, post_result


def wire(services: Services) -> Commands:
    async def ratings(stored: StoredMatch) -> list[str]:
        result = await services[Standings].result_of(stored)
        return rating_changes(stored, result) if result else []

    services[BoardExtras].result_lines.append(ratings)
    services[Turns].on_end.append(partial(call_for_post, RESULT_TIMER))
    services[Corrections].on_void.append(partial(call_for_post, VOID_TIMER))
    for kind in (RESULT_TIMER, VOID_TIMER):
        services.scheduler.handlers[kind] = partial(post_result, services, kind)
    services.scheduler.handlers[CHAMPION_TIMER] = partial(move_role, services)
    services[Privacy].on_forgetting.append(give_up_roles)
    return commands.COMMANDS

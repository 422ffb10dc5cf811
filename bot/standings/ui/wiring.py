"""Adds what this feature needs in Discord, and lists its commands."""

from bot.admin.managing import Managing
from bot.chat.channels import Channels
from bot.chat.sender import Sender
from bot.core.services import Services
from bot.matches.finding import Matches
from bot.matches.ui.extras import BoardExtras
from bot.matches.ui.publisher import Publisher
from bot.members.member_settings import MemberSettings
from bot.members.privacy import Privacy
from bot.standings.champion_role import ChampionRole
from bot.standings.corrections import Corrections
from bot.standings.importing.imports import Imports
from bot.standings.standings import Standings
from bot.standings.ui.commands import StandingsCommands
from bot.standings.ui.importing import ImportCommands
from bot.standings.ui.manage import ExportCommand, VoidCommand
from bot.standings.ui.results import ResultPosts


def wire(services: Services) -> list[object]:
    standings, matches, channels = services[Standings], services[Matches], services[Channels]
    role = ChampionRole(services.db, services.scheduler, channels)
    services[Privacy].on_forgetting.append(role.give_up)
    ResultPosts(services[Sender], services[BoardExtras], matches, standings)
    return [
        StandingsCommands(standings, services[MemberSettings], services.languages),
        VoidCommand(
            services[Corrections], services[Managing], matches, services[Publisher], channels
        ),
        ExportCommand(services.db, services.play_time),
        ImportCommands(services[Imports]),
    ]

"""Adds what this feature needs in Discord, and lists its commands."""

from bot.admin.servers import Servers
from bot.core.services import Services
from bot.matches.ui.extras import BoardExtras
from bot.matches.ui.publisher import Publisher
from bot.matches.ui.requests import MatchRequests
from bot.members.member_settings import MemberSettings
from bot.practice.hints import Hints
from bot.practice.practice import Practice
from bot.practice.tutor import Tutor
from bot.practice.ui.commands.tutor import TutorClicks
from bot.practice.ui.hints import HintCommands
from bot.practice.ui.practice import PracticeCommands, practice_buttons


def wire(services: Services) -> list[object]:
    requests, extras = services[MatchRequests], services[BoardExtras]
    practice = PracticeCommands(
        services[Practice], services[Servers], requests, services[Publisher]
    )
    extras.start_practice = practice.start
    extras.buttons.append(practice_buttons)
    hints = HintCommands(services[Hints], requests, services[MemberSettings], services.long_tasks)
    return [practice, hints, TutorClicks(services[Tutor], requests)]

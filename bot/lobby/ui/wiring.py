"""Lists this feature's commands."""

from bot.core.services import Services
from bot.lobby.ui.commands import FrontDoor
from bot.matches.finding import Matches
from bot.matches.ui.commands.challenge import ChallengeCommands


def wire(services: Services) -> list[object]:
    return [FrontDoor(services[Matches], services[ChallengeCommands], services.play_time)]

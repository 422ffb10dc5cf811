"""Lists this feature's commands."""

from bot.core.services import Services
from bot.lobby.ui.commands import FrontDoor
from bot.lobby.waiting import Waiting
from bot.matches.ui.commands.challenge import ChallengeCommands


def wire(services: Services) -> list[object]:
    return [FrontDoor(services[Waiting], services[ChallengeCommands], services.play_time)]

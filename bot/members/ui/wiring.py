"""Adds what this feature needs in Discord, and lists its commands."""

from bot.chat.channels import Channels
from bot.chat.request import Commands
from bot.core.services import Services
from bot.members.member_settings import MemberSettings
from bot.members.ui import privacy, settings
from bot.members.ui.direct_messages import DirectMessages


def wire(services: Services) -> Commands:
    services.add(DirectMessages(services[Channels], services[MemberSettings]))
    return [*settings.COMMANDS, *privacy.COMMANDS]

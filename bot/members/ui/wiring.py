"""Adds what this feature needs in Discord, and lists its commands."""

from bot.chat.channels import Channels
from bot.core.services import Services
from bot.members.member_settings import MemberSettings
from bot.members.privacy import Privacy
from bot.members.ui.direct_messages import DirectMessages
from bot.members.ui.privacy import PrivacyCommands
from bot.members.ui.settings import SettingsCommand


def wire(services: Services) -> list[object]:
    services.add(DirectMessages(services[Channels], services[MemberSettings]))  # TRANSIT
    return [
        SettingsCommand(services[MemberSettings], services.languages),
        PrivacyCommands(services[Privacy]),
    ]

"""Adds what this feature needs in Discord, and lists its commands."""

from bot.core.services import Services
from bot.members.member_settings import MemberSettings
from bot.members.privacy import Privacy
from bot.members.ui.privacy import PrivacyCommands
from bot.members.ui.settings import SettingsCommand


def wire(services: Services) -> list[object]:
    return [
        SettingsCommand(services[MemberSettings], services.languages),
        PrivacyCommands(services[Privacy]),
    ]

"""Adds this feature's services, timers and personal data."""

from bot.core.services import Services
from bot.members.member_settings import MemberSettings
from bot.members.privacy import Privacy
from bot.members.retention import Retention


def wire(services: Services) -> None:
    db, scheduler, languages = services.db, services.scheduler, services.languages
    services.add(MemberSettings(db))
    privacy = services.add(Privacy(db, scheduler, languages))
    services.add(Retention(db, services.play_time, scheduler, privacy.kept, languages))

"""Adds this feature's services, timers and personal data."""

from bot.core.services import Services
from bot.members.member_settings import MemberSettings
from bot.members.privacy import Privacy
from bot.members.retention import SERVER_TIMER, Retention
from bot.members.store.waits import WAIT_TIMER


def wire(services: Services) -> None:
    services.add(MemberSettings(services.db))
    privacy = services.add(Privacy(services.db, services.languages))
    retention = services.add(
        Retention(services.db, services.play_time, privacy.kept, services.languages)
    )
    services.scheduler.handlers[WAIT_TIMER] = privacy.lift_wait
    services.scheduler.handlers[SERVER_TIMER] = retention.forget_server

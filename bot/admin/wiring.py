"""Adds this feature's services, timers and personal data."""

from bot.admin.managing import Managing
from bot.admin.servers import Servers
from bot.admin.store.personal_data import ADMIN
from bot.core.services import Services
from bot.members.privacy import Privacy


def wire(services: Services) -> None:
    servers = services.add(Servers(services.db))
    services.add(Managing(services.db, services.play_time))
    services.on_channel_gone.append(servers.forget_channel)
    services[Privacy].kept.append(ADMIN)

"""Adds this feature's timers and stored data."""

from functools import partial

from bot.competitions.stopping import STOP_TIMERS, stop
from bot.competitions.store.announcements import ANNOUNCEMENTS
from bot.core.services import Services
from bot.members.privacy import Privacy


def wire(services: Services) -> None:
    for kind in STOP_TIMERS:
        services.scheduler.handlers[kind] = partial(stop, services, kind)
    services[Privacy].kept.append(ANNOUNCEMENTS)

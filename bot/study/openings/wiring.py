"""Adds this feature's service. It stores nothing."""

from bot.core.services import Services
from bot.study.openings.lessons import Lessons


def wire(services: Services) -> None:
    services.add(Lessons(services.db))

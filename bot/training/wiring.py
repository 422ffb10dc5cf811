"""Adds this feature's services, timers and personal data."""

from bot.core.services import Services


def wire(services: Services) -> None:
    pass

"""The features, each built on those before it."""

from importlib import import_module

from bot.core.play_time import Now
from bot.core.services import Services
from bot.settings import Settings

FEATURES = (
    "members",
    "admin",
    "matches",
    "standings",
    "competitions.tournaments",
    "competitions",
    "competitions.leagues",
    "competitions.ladders",
    "practice",
    "review",
    "study.drills",
    "study.puzzles",
    "study.openings",
    "lobby",
)


def build_services(settings: Settings, now: Now) -> Services:
    """Every feature's rules and storage, with no Discord. The database is not yet open."""
    services = Services(settings, now)
    for feature in FEATURES:
        import_module(f"bot.{feature}.wiring").wire(services)
    return services

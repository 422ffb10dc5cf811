"""Adds this feature's services, timers and personal data."""

from bot.core.services import Services
from bot.matches.finding import Matches
from bot.matches.turns import Turns
from bot.members.privacy import Privacy
from bot.tournaments.director import Director
from bot.tournaments.store.personal_data import TOURNAMENTS
from bot.tournaments.tournaments import Tournaments


def wire(services: Services) -> None:
    db, play_time, privacy = services.db, services.play_time, services[Privacy]
    tournaments = services.add(Tournaments(db, play_time))
    director = services.add(Director(db, play_time, services[Turns]))
    services[Turns].on_end.append(director.match_ended)
    services[Matches].events.append(tournaments.names_by_match)
    services.on_ready.append(director.retry_undeliverable)
    privacy.kept.append(TOURNAMENTS)
    privacy.on_leaving.append(tournaments.leave_all)
    privacy.on_forgetting.append(tournaments.outlast_deletion)

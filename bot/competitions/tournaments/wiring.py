"""Adds this feature's services, timers and personal data."""

from bot.admin.managing import Managing
from bot.competitions.tournaments.amending import Amending
from bot.competitions.tournaments.authority import check_bar, check_void
from bot.competitions.tournaments.calling import FIXTURE_KIND, Calling
from bot.competitions.tournaments.director import Director
from bot.competitions.tournaments.organising import Organising
from bot.competitions.tournaments.store.personal_data import TOURNAMENTS
from bot.competitions.tournaments.tournaments import Tournaments
from bot.core.services import Services
from bot.matches.finding import Matches
from bot.matches.fixtures import Fixtures
from bot.matches.turns import Turns
from bot.members.privacy import Privacy
from bot.standings.corrections import Corrections


def wire(services: Services) -> None:
    db, play_time, privacy = services.db, services.play_time, services[Privacy]
    tournaments = services.add(Tournaments(db, play_time))
    director = services.add(Director(db, play_time, services[Turns]))
    services.add(Amending(services.add(Organising(db, play_time)), play_time))
    services[Fixtures].sources[FIXTURE_KIND] = services.add(Calling(db, play_time, services[Turns]))
    services[Managing].before_bar.append(check_bar)
    services[Corrections].void_checks.append(check_void)
    services[Corrections].on_void.append(director.match_voided)
    services[Turns].on_end.append(director.match_ended)
    services[Matches].events.append(tournaments.names_by_match)
    services.on_ready.append(director.catch_up)
    privacy.kept.append(TOURNAMENTS)
    privacy.on_leaving.append(tournaments.leave_all)
    privacy.on_forgetting.append(tournaments.outlast_deletion)

"""Adds this feature's services and personal data."""

from bot.core.services import Services
from bot.matches.challenges import Challenges
from bot.matches.deadlines import Deadlines
from bot.matches.endings import Endings, check_none_in_play
from bot.matches.finding import Matches
from bot.matches.fixtures import Fixtures
from bot.matches.reports import Reports
from bot.matches.store.personal_data import MATCHES
from bot.matches.turns import Turns
from bot.matches.vacations import Vacations
from bot.members.privacy import Privacy


def wire(services: Services) -> None:
    db, play_time, scheduler = services.db, services.play_time, services.scheduler
    turns, privacy = services.add(Turns(db, play_time)), services[Privacy]
    services.add(Matches(db))
    services.add(Reports(db, play_time, scheduler, turns, services.add(Fixtures())))
    services.add(Deadlines(db, play_time, scheduler, turns, services.admission.recent_lag))
    challenges = services.add(Challenges(db, play_time, scheduler, turns))
    vacations = services.add(Vacations(db, play_time))
    privacy.kept.append(MATCHES)
    privacy.on_leaving.append(services.add(Endings(db, play_time, turns)).walk_out_of_all)
    privacy.on_forgetting += [
        check_none_in_play,
        challenges.outlast_deletion,
        vacations.outlast_deletion,
    ]

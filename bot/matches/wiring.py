"""Adds this feature's services, timers and personal data."""

from functools import partial

from bot.core.services import Services
from bot.matches.challenges import Challenges
from bot.matches.deadlines import Deadlines
from bot.matches.endings import check_none_in_play, walk_out_of_all
from bot.matches.finding import Matches
from bot.matches.fixtures import Fixtures
from bot.matches.reports import Reports
from bot.matches.store.personal_data import MATCHES
from bot.matches.turns import Turns
from bot.matches.vacations import Vacations
from bot.matches.values import MATCH_TIMER
from bot.members.privacy import Privacy


def wire(services: Services) -> None:
    db, play_time, privacy = services.db, services.play_time, services[Privacy]
    turns = services.add(Turns(db, play_time))
    services.add(Matches(db))
    services.add(Reports(db, play_time, turns, services.add(Fixtures())))
    challenges = services.add(Challenges(db, play_time, turns))
    vacations = services.add(Vacations(db, play_time))
    services.scheduler.handlers[MATCH_TIMER] = services.add(
        Deadlines(db, play_time, turns, services.admission.recent_lag)
    ).look_at
    privacy.kept.append(MATCHES)
    privacy.on_leaving.append(partial(walk_out_of_all, services))
    privacy.on_forgetting += [
        check_none_in_play,
        challenges.outlast_deletion,
        vacations.outlast_deletion,
    ]

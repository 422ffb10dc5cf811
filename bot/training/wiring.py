"""Adds this feature's services and personal data."""

from bot.analysis import Analyst
from bot.core.services import Services
from bot.members.privacy import Privacy
from bot.study.coach import Coach
from bot.training.collecting import Collector
from bot.training.drilling import Drills
from bot.training.progress import Progress
from bot.training.store.personal_data import DRILLS


def wire(services: Services) -> None:
    db, now = services.db, services.play_time.wall
    services[Coach].on_review.append(services.add(Collector(db, now)).hear)
    services.add(Drills(db, now, services[Analyst]))
    services.add(Progress(db))
    services[Privacy].kept.append(DRILLS)

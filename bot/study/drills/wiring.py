"""Adds this feature's services and personal data."""

from bot.coach import Analyst
from bot.core.services import Services
from bot.members.privacy import Privacy
from bot.review.coach import Coach
from bot.study.drills.collecting import Collector
from bot.study.drills.drilling import Drills
from bot.study.drills.progress import Progress
from bot.study.drills.store.personal_data import DRILLS


def wire(services: Services) -> None:
    db, now = services.db, services.play_time.wall
    services[Coach].on_review.append(services.add(Collector(db, now)).hear)
    services.add(Drills(db, now, services[Analyst]))
    services.add(Progress(db))
    services[Privacy].kept.append(DRILLS)

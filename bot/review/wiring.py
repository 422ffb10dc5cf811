"""Adds this feature's services and personal data."""

from bot.coach import Analyst
from bot.core.services import Services
from bot.matches.finding import Matches
from bot.matches.turns import Turns
from bot.members.privacy import Privacy
from bot.review.backlog import Backlog
from bot.review.reviews import Reviews
from bot.review.store.personal_data import REVIEWS
from bot.review.uploads import Uploads
from bot.standings.recount import Recount


def wire(services: Services) -> None:
    db, turns = services.db, services[Turns]
    analyst = services[Analyst]
    reviews = services.add(Reviews(db, services[Matches], analyst, services[Recount]))
    services.add(Uploads(db, services.play_time, analyst, reviews, services.scheduler))
    percent = 0 if analyst.unavailable else services.settings.review_percent
    backlog = services.add(Backlog(db, reviews, services.long_tasks, percent))
    turns.on_end.append(backlog.add)
    services.on_ready.append(backlog.catch_up)
    services[Privacy].kept.append(REVIEWS)

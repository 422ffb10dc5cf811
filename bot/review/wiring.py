"""Adds this feature's services, timers and personal data."""

from bot.coach import Analyst
from bot.core.services import Services
from bot.matches.finding import Matches
from bot.matches.turns import Turns
from bot.members.privacy import Privacy
from bot.review.backlog import Backlog
from bot.review.records import Records
from bot.review.reviews import Reviews
from bot.review.store.personal_data import STUDY
from bot.review.store.uploads import UPLOAD_TIMER
from bot.review.uploads import Uploads
from bot.standings.recount import Recount


def wire(services: Services) -> None:
    db, turns = services.db, services[Turns]
    analyst = services[Analyst]
    records = services.add(Records(db, services[Matches]))
    coach = services.add(Reviews(db, records, analyst, services[Recount]))
    uploads = services.add(Uploads(db, services.play_time, analyst, coach))
    percent = 0 if analyst.unavailable else services.settings.review_percent
    backlog = services.add(Backlog(db, coach, services.long_tasks, percent))
    turns.on_end.append(backlog.add)
    services.on_ready.append(backlog.catch_up)
    services.scheduler.handlers[UPLOAD_TIMER] = uploads.expire
    services[Privacy].kept.append(STUDY)

"""Adds this feature's services, timers and personal data."""

from bot.analysis import Analyst
from bot.core.services import Services
from bot.matches.finding import Matches
from bot.matches.turns import Turns
from bot.members.privacy import Privacy
from bot.standings.recount import Recount
from bot.study.backlog import Backlog
from bot.study.coach import Coach
from bot.study.computer import Computer
from bot.study.hints import Hints
from bot.study.practice import Practice
from bot.study.records import Records
from bot.study.store.personal_data import STUDY
from bot.study.store.uploads import UPLOAD_TIMER
from bot.study.tutor import Tutor
from bot.study.uploads import Uploads


def wire(services: Services) -> None:
    db, turns = services.db, services[Turns]
    analyst = services.add(Analyst(limited=bool(services.settings.actions_per_minute)))
    records = services.add(Records(db, services[Matches]))
    services.add(Practice(db, turns, analyst))
    services.add(Tutor(db, analyst))
    services.add(Hints(db, analyst))
    coach = services.add(Coach(db, records, analyst, services[Recount]))
    uploads = services.add(Uploads(db, services.play_time, analyst, coach))
    percent = 0 if analyst.unavailable else services.settings.review_percent
    backlog = services.add(Backlog(db, coach, services.long_tasks, percent))
    turns.on_end.append(backlog.add)
    services.on_ready.append(backlog.catch_up)
    computer = Computer(db, turns, analyst, services.long_tasks)
    turns.subscribers.append(computer.hear)
    services.scheduler.handlers[UPLOAD_TIMER] = uploads.expire
    services.on_ready.append(computer.catch_up)
    services.on_close.append(analyst.close)
    services[Privacy].kept.append(STUDY)

"""Adds the services and personal data of drills, puzzles and openings."""

from bot.coach import Analyst
from bot.core.services import Services
from bot.members.privacy import Privacy
from bot.review.reviews import Reviews
from bot.study.drills.collecting import Collector
from bot.study.drills.drilling import Drills
from bot.study.drills.store.personal_data import DRILLS
from bot.study.openings.book import OpeningBook
from bot.study.puzzles.answering import Answering
from bot.study.puzzles.days import Days
from bot.study.puzzles.posing import Posing
from bot.study.puzzles.search import Search
from bot.study.puzzles.store.personal_data import PUZZLES


def wire(services: Services) -> None:
    db, play_time, analyst = services.db, services.play_time, services[Analyst]
    services[Reviews].on_review.append(services.add(Collector(db, play_time.wall)).hear)
    services.add(Drills(db, play_time.wall, analyst))
    services.add(OpeningBook(db))
    search = services.add(Search(db, analyst, services.long_tasks))
    days = services.add(Days(db, play_time, services.scheduler, search.wake))
    services.add(Answering(db, days))
    services.add(Posing(db, play_time, analyst, days, search))
    services.on_ready += [days.catch_up, search.start]
    services.on_channel_gone.append(days.forget_channel)
    services[Privacy].kept += [DRILLS, PUZZLES]

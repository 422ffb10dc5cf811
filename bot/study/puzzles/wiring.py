"""Adds this feature's services and personal data."""

from bot.coach import Analyst
from bot.core.services import Services
from bot.members.privacy import Privacy
from bot.study.puzzles.answering import Answering
from bot.study.puzzles.days import Days
from bot.study.puzzles.posing import Posing
from bot.study.puzzles.search import Search
from bot.study.puzzles.store.personal_data import PUZZLES


def wire(services: Services) -> None:
    db, play_time, analyst = services.db, services.play_time, services[Analyst]
    search = Search(db, analyst, services.long_tasks)
    days = services.add(Days(db, play_time, search.wake))
    services.add(Answering(db, days))
    services.add(Posing(db, play_time, analyst, days, search))
    services.on_ready += [days.catch_up, search.catch_up]
    services.on_channel_gone.append(days.forget_channel)
    services[Privacy].kept.append(PUZZLES)

"""Adds this feature's services."""

from bot.coach import Analyst
from bot.core.services import Services
from bot.matches.turns import Turns
from bot.practice.computer import Computer
from bot.practice.hints import Hints
from bot.practice.practice import Practice
from bot.practice.tutor import Tutor


def wire(services: Services) -> None:
    db, turns = services.db, services[Turns]
    analyst = services.add(Analyst(limited=bool(services.settings.actions_per_minute)))
    services.add(Practice(db, turns, analyst))
    turns.tutor = services.add(Tutor(db, analyst)).check
    services.add(Hints(db, analyst))
    computer = Computer(db, turns, analyst, services.long_tasks)
    turns.subscribers.append(computer.hear)
    services.on_ready.append(computer.catch_up)
    services.on_close.append(analyst.close)

"""Adds this feature's services, timers and personal data."""

from bot.admin.managing import Managing
from bot.competitions.ladders.challenging import Challenging
from bot.competitions.ladders.deadlines import LadderDeadlines
from bot.competitions.ladders.entries import LadderEntries
from bot.competitions.ladders.finding import LadderPages
from bot.competitions.ladders.organising import Ladders, check_void
from bot.competitions.ladders.results import Results
from bot.competitions.ladders.store.personal_data import LADDERS
from bot.competitions.ladders.values import ANSWER_TIMER, IDLE_TIMER
from bot.core.services import Services
from bot.matches.finding import Matches
from bot.matches.fixtures import Fixtures
from bot.matches.turns import Turns
from bot.members.privacy import Privacy
from bot.standings.corrections import Corrections


def wire(services: Services) -> None:
    db, play_time, privacy = services.db, services.play_time, services[Privacy]
    services[Matches].events.append(services.add(LadderPages(db)).names_by_match)
    services[Managing].before_bar.append(services.add(Ladders(db, play_time)).check_bar)
    entries = services.add(LadderEntries(db, play_time))
    services[Fixtures].sources["ladder"] = services.add(Challenging(db, play_time, services[Turns]))
    deadlines, results = LadderDeadlines(db, play_time), Results(play_time)
    services.scheduler.handlers[ANSWER_TIMER] = deadlines.answer_due
    services.scheduler.handlers[IDLE_TIMER] = deadlines.sink_idle
    services[Turns].on_end.append(results.match_ended)
    services[Corrections].void_checks.append(check_void)
    services[Corrections].on_void.append(results.match_voided)
    privacy.kept.append(LADDERS)
    privacy.on_forgetting.append(entries.leave_all)

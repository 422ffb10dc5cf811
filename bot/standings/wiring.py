"""Adds this feature's services, timers and personal data."""

from bot.core.services import Services
from bot.matches.turns import Turns
from bot.members.privacy import Privacy
from bot.standings.corrections import Corrections
from bot.standings.importing.imports import IMPORT_TIMER, Imports
from bot.standings.recount import RATINGS_TIMER, Recount
from bot.standings.standings import Standings
from bot.standings.store import results
from bot.standings.store.personal_data import STANDINGS


def wire(services: Services) -> None:
    db, play_time = services.db, services.play_time
    recount = services.add(Recount(db, play_time))
    standings = services.add(Standings(db, play_time, recount))
    services.add(Corrections(db, play_time, recount))
    services.scheduler.handlers[IMPORT_TIMER] = services.add(
        Imports(db, play_time, recount)
    ).carry_on
    services[Turns].on_end.append(results.record)
    services.scheduler.handlers[RATINGS_TIMER] = recount.run
    services[Privacy].kept.append(STANDINGS)
    services[Privacy].on_forgetting.append(standings.outlast_deletion)

"""Adds this feature's services, timers and personal data."""

from bot.core.services import Services
from bot.matches.turns import Turns
from bot.members.privacy import Privacy
from bot.standings.corrections import Corrections
from bot.standings.importing.imports import Imports
from bot.standings.recount import Recount
from bot.standings.results_channel import announce_result
from bot.standings.standings import Standings
from bot.standings.store import results
from bot.standings.store.personal_data import STANDINGS


def wire(services: Services) -> None:
    db, play_time, scheduler = services.db, services.play_time, services.scheduler
    recount = services.add(Recount(db, play_time, scheduler))
    standings = services.add(Standings(db, play_time, recount))
    services.add(Corrections(db, play_time, recount))
    services.add(Imports(db, play_time, scheduler, recount))
    services[Turns].on_end += [results.record, announce_result]
    services[Privacy].kept.append(STANDINGS)
    services[Privacy].on_forgetting.append(standings.outlast_deletion)

"""Adds this feature's services, timers and personal data."""

from bot.admin.managing import Managing
from bot.competitions.leagues.entries import Entries
from bot.competitions.leagues.finding import LeaguePages
from bot.competitions.leagues.organising import Leagues
from bot.competitions.leagues.playing import Playing
from bot.competitions.leagues.rulings import Rulings, check_bar, check_void
from bot.competitions.leagues.season import Season
from bot.competitions.leagues.store.personal_data import LEAGUES
from bot.competitions.leagues.values import LEAGUE_TIMER
from bot.core.services import Services
from bot.matches.finding import Matches
from bot.matches.fixtures import Fixtures
from bot.matches.turns import Turns
from bot.members.privacy import Privacy
from bot.standings.corrections import Corrections


def wire(services: Services) -> None:
    db, play_time, privacy = services.db, services.play_time, services[Privacy]
    services[Matches].events.append(services.add(LeaguePages(db)).names_by_match)
    services.add(Leagues(db, play_time))
    services.add(Rulings(db, play_time))
    entries, season = services.add(Entries(db, play_time)), Season(db, play_time)
    services[Fixtures].sources["league"] = services.add(Playing(db, play_time, services[Turns]))
    services.scheduler.handlers[LEAGUE_TIMER] = season.run
    services[Turns].on_end.append(season.match_ended)
    services[Managing].before_bar.append(check_bar)
    services[Corrections].void_checks.append(check_void)
    services[Corrections].on_void.append(season.match_voided)
    privacy.kept.append(LEAGUES)
    privacy.on_forgetting.append(entries.leave_all)

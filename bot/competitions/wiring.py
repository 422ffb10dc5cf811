"""Builds the services of all three kinds of event."""

from bot.admin.managing import Managing
from bot.competitions.ladders.challenging import Challenging
from bot.competitions.ladders.deadlines import LadderDeadlines
from bot.competitions.ladders.results import LadderResults
from bot.competitions.ladders.running import Ladders
from bot.competitions.ladders.store import ladders
from bot.competitions.ladders.values import Ladder
from bot.competitions.leagues.playing import Offers
from bot.competitions.leagues.running import Leagues
from bot.competitions.leagues.season import LeagueSeasons
from bot.competitions.leagues.store import leagues
from bot.competitions.leagues.values import League
from bot.competitions.stopping import Stopping
from bot.competitions.tournaments.calling import Calling
from bot.competitions.tournaments.director import Director
from bot.competitions.tournaments.running import Tournaments
from bot.competitions.tournaments.store import tournaments
from bot.competitions.tournaments.values import Tournament
from bot.core.services import Services
from bot.matches.finding import Matches
from bot.matches.fixtures import Fixtures
from bot.matches.turns import Turns
from bot.members.privacy import Privacy
from bot.standings.corrections import Corrections


def wire(services: Services) -> None:
    db, play_time, scheduler = services.db, services.play_time, services.scheduler
    turns, privacy, corrections = services[Turns], services[Privacy], services[Corrections]
    Stopping(scheduler, turns)

    all_tournaments = services.add(Tournaments(db, play_time))
    all_leagues, all_ladders = (
        services.add(Leagues(db, play_time)),
        services.add(Ladders(db, play_time)),
    )
    for events in (all_tournaments, all_leagues, all_ladders):
        services[Matches].events.append(events.names_by_match)
        services[Managing].before_bar.append(events.check_bar)
        corrections.void_checks.append(events.check_void)
    privacy.kept += [tournaments.PERSONAL_DATA, leagues.PERSONAL_DATA, ladders.PERSONAL_DATA]
    privacy.on_leaving.append(all_tournaments.withdraw_everywhere)
    privacy.on_forgetting += [
        all_tournaments.outlast_deletion,
        all_leagues.leave_all,
        all_ladders.leave_all,
    ]

    director = services.add(Director(db, play_time, scheduler, turns))
    for results in (director, LeagueSeasons(db, play_time, scheduler), LadderResults(play_time)):
        turns.on_end.append(results.match_ended)
        corrections.on_void.append(results.match_voided)
    services.on_ready.append(director.catch_up)
    LadderDeadlines(db, play_time, scheduler)

    sources = services[Fixtures].sources
    sources[Tournament.kind] = services.add(Calling(db, play_time, turns))
    sources[League.kind] = services.add(Offers(db, play_time, turns))
    sources[Ladder.kind] = services.add(Challenging(db, play_time, turns))

"""Builds what all three kinds of event need in Discord, and lists their commands."""

from bot.admin.servers import Servers
from bot.chat.channels import Channels
from bot.chat.sender import Sender
from bot.competitions.ladders.challenging import Challenging
from bot.competitions.ladders.running import Ladders
from bot.competitions.ladders.ui.announcements import LADDER_WORDINGS
from bot.competitions.ladders.ui.commands import LadderCommands
from bot.competitions.leagues.playing import Offers
from bot.competitions.leagues.rulings import Rulings
from bot.competitions.leagues.running import Leagues
from bot.competitions.leagues.ui.announcements import LEAGUE_WORDINGS
from bot.competitions.leagues.ui.organisers import LeagueOrganiserCommands
from bot.competitions.leagues.ui.players import LeagueCommands
from bot.competitions.tournaments.amending import Amending
from bot.competitions.tournaments.calling import Calling
from bot.competitions.tournaments.organising import Organising
from bot.competitions.tournaments.running import Tournaments
from bot.competitions.tournaments.ui.announcements import TOURNAMENT_WORDINGS
from bot.competitions.tournaments.ui.commands import TournamentCommands
from bot.competitions.tournaments.ui.organising import TournamentOrganiserCommands
from bot.competitions.tournaments.ui.publisher import TournamentPublisher
from bot.competitions.ui.announcer import Announcer
from bot.core.services import Services
from bot.matches.ui.publisher import Publisher
from bot.members.member_settings import MemberSettings


def wire(services: Services) -> list[object]:
    db, servers, sender = services.db, services[Servers], services[Sender]
    people, languages, calling = services[MemberSettings], services.languages, services[Calling]
    tournaments, leagues, ladders = services[Tournaments], services[Leagues], services[Ladders]
    wordings = TOURNAMENT_WORDINGS | LEAGUE_WORDINGS | LADDER_WORDINGS
    Announcer(db, services.play_time, sender, wordings)
    TournamentPublisher(tournaments, calling, languages, services[Channels], sender)
    return [
        TournamentCommands(tournaments, servers, calling, services[Publisher]),
        TournamentOrganiserCommands(
            tournaments, servers, Organising(tournaments), Amending(tournaments)
        ),
        LeagueCommands(leagues, servers, services[Offers], people, languages, sender),
        LeagueOrganiserCommands(leagues, servers, Rulings(leagues)),
        LadderCommands(ladders, servers, services[Challenging], people),
    ]

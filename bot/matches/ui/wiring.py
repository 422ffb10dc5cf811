"""Adds what this feature needs in Discord, and lists its commands."""

from bot.admin.managing import Managing
from bot.admin.servers import Servers
from bot.chat.channels import Channels
from bot.chat.sender import Sender
from bot.chat.tidying import Tidying
from bot.core.services import Services
from bot.matches.challenges import Challenges
from bot.matches.deadlines import Deadlines
from bot.matches.endings import Endings
from bot.matches.finding import Matches
from bot.matches.reports import Reports
from bot.matches.turns import Turns
from bot.matches.ui.board_sender import BoardSender
from bot.matches.ui.commands.boards import BoardCommands
from bot.matches.ui.commands.challenge import ChallengeCommands
from bot.matches.ui.commands.help import HelpCommands
from bot.matches.ui.commands.manage import ManageMatches
from bot.matches.ui.commands.play import PlayCommands
from bot.matches.ui.commands.report import ReportClicks
from bot.matches.ui.commands.time import TimeCommands
from bot.matches.ui.extras import BoardExtras
from bot.matches.ui.notices import Notices
from bot.matches.ui.private_boards import PrivateBoards
from bot.matches.ui.publisher import Publisher
from bot.matches.ui.requests import MatchRequests
from bot.matches.ui.wording import Wording
from bot.matches.vacations import Vacations
from bot.members.member_settings import MemberSettings


def wire(services: Services) -> list[object]:
    db, play_time, tasks = services.db, services.play_time, services.tasks
    matches, turns, servers = services[Matches], services[Turns], services[Servers]
    channels, tidying, sender = services[Channels], services[Tidying], services[Sender]
    wording = Wording(services.languages, play_time, services.add(BoardExtras()))
    private = services.add(PrivateBoards(db, matches, wording, tasks))
    notices = Notices(db, matches, wording, channels, tidying, sender)
    boards = BoardSender(wording, channels, tidying, tasks)
    publisher = services.add(Publisher(db, turns, matches, boards, private, notices))
    requests = services.add(MatchRequests(matches, turns, publisher))
    challenging = services.add(
        ChallengeCommands(
            services[Challenges], servers, requests, wording, channels, tidying, sender, tasks
        )
    )
    turns.displays += [private.hear, publisher.hear]
    services[Deadlines].can_reach_players = notices.can_reach_players
    services.on_ready.append(publisher.catch_up)
    services.on_channel_gone.append(publisher.check_on)
    services.on_close.append(publisher.close)
    return [
        requests,
        challenging,
        BoardCommands(requests, private, services[MemberSettings], play_time),
        PlayCommands(requests, private, play_time),
        TimeCommands(requests, services[Vacations], notices, channels, play_time),
        ReportClicks(services[Reports], servers, wording, tidying, sender),
        ManageMatches(requests, services[Endings], services[Managing]),
        HelpCommands(services[MemberSettings]),
    ]

"""Adds what this feature needs in Discord, and lists its commands."""

from functools import partial

from bot.chat.request import Commands
from bot.core.services import Services
from bot.matches.deadlines import Deadlines
from bot.matches.finding import Matches
from bot.matches.store.reports import REPORT_TIMER
from bot.matches.turns import Turns
from bot.matches.ui.board_sender import BoardSender
from bot.matches.ui.commands import boards, challenge, games, help, play, report, time
from bot.matches.ui.commands import manage as manage  # Adds to the managers' group.
from bot.matches.ui.extras import BoardExtras
from bot.matches.ui.notices import Notices
from bot.matches.ui.private_boards import PrivateBoards
from bot.matches.ui.publisher import Publisher
from bot.matches.ui.requests import MatchRequests
from bot.matches.values import CHALLENGE_TIMER, NOTICE_TIMER


def wire(services: Services) -> Commands:
    services.add(BoardExtras())
    private = services.add(PrivateBoards(services))
    notices = services.add(Notices(services))
    publisher = services.add(Publisher(services, BoardSender(services), notices))
    private.on_players_change = publisher.look_again
    services[Turns].subscribers += [private.hear, publisher.hear]
    services[Deadlines].can_reach_players = notices.can_reach_players
    services.scheduler.handlers[NOTICE_TIMER] = notices.remind
    services.scheduler.handlers[CHALLENGE_TIMER] = partial(challenge.expire, services)
    services.scheduler.handlers[REPORT_TIMER] = partial(report.expire, services)
    services.on_ready.append(publisher.catch_up)
    services.on_channel_gone.append(publisher.check_on)
    services.on_close.append(publisher.close)
    requests = services.add(MatchRequests(services[Matches], services[Turns], publisher))
    requests.command("board", boards._board_of.work, watching=True)
    return [
        requests,
        *challenge.COMMANDS,
        *games.COMMANDS,
        *play.COMMANDS,
        *boards.COMMANDS,
        *time.COMMANDS,
        *help.COMMANDS,
    ]

"""Adds what this feature needs in Discord, and lists its commands."""

from bot.chat.sender import Sender
from bot.core.services import Services
from bot.matches.finding import Matches
from bot.matches.ui.extras import BoardExtras
from bot.matches.ui.publisher import Publisher
from bot.matches.ui.requests import MatchRequests
from bot.members.member_settings import MemberSettings
from bot.review.backlog import Backlog
from bot.review.reviews import Reviews
from bot.review.ui.analysis import AnalysisCommands
from bot.review.ui.deliveries import Deliveries
from bot.review.ui.history import HistoryCommands
from bot.review.ui.posts.history import review_buttons
from bot.review.uploads import Uploads


def wire(services: Services) -> list[object]:
    reviews, uploads, people = services[Reviews], services[Uploads], services[MemberSettings]
    publisher, extras = services[Publisher], services[BoardExtras]
    deliveries = Deliveries(
        reviews, people, publisher, services.languages, services.long_tasks, services[Sender]
    )
    services.on_ready.append(deliveries.catch_up)
    services[Backlog].on_reviewed.append(publisher.amend)
    extras.result_lines.append(deliveries.result_lines)
    extras.buttons.append(review_buttons)
    history = HistoryCommands(
        services.db, services[Matches], reviews, uploads, services[MatchRequests], extras, people
    )
    return [history, AnalysisCommands(reviews, uploads, deliveries, history, people)]

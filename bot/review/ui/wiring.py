"""Adds what this feature needs in Discord, and lists its commands."""

from bot.chat.channels import Channels
from bot.chat.request import Commands
from bot.core.services import Services
from bot.matches.ui.extras import BoardExtras
from bot.matches.ui.publisher import Publisher
from bot.review.backlog import Backlog
from bot.review.ui.commands import coach, message_menu, records
from bot.review.ui.deliveries import Deliveries
from bot.review.ui.posts.records import study_buttons


def wire(services: Services) -> Commands:
    reviews = services.add(Deliveries(services, services[Channels]))
    services.on_ready.append(reviews.catch_up)
    services[Backlog].on_reviewed.append(services[Publisher].amend)
    services[BoardExtras].result_lines.append(reviews.result_lines)
    services[BoardExtras].buttons.append(study_buttons)
    return [
        *coach.COMMANDS,
        *records.COMMANDS,
        *message_menu.COMMANDS,
    ]

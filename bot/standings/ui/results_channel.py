"""Posts each result, and each voiding of one, in the channel that a server has named for them."""

import logging

from bot.admin.store import servers
from bot.admin.ui.terms import kind_of_match
from bot.chat.channels import Channels
from bot.chat.failures import FAILURES, describe, signed_out, will_pass
from bot.chat.post import Post
from bot.core import timers
from bot.core.database import Transaction
from bot.core.services import Services
from bot.matches.finding import Matches
from bot.matches.ui.extras import BoardExtras
from bot.matches.ui.posts.naming import board_link
from bot.matches.ui.posts.result import result_lines
from bot.matches.values import StoredMatch
from engine.language import speaking, tr

log = logging.getLogger(__name__)

RESULT_TIMER, VOID_TIMER = "result", "void"
"""For a match whose result, or its voiding, is still to be posted."""


async def call_for_post(kind: str, tx: Transaction, stored: StoredMatch) -> None:
    outcome = stored.match.outcome
    between_people = outcome and outcome.winner is not None and not stored.terms.level
    if between_people and (await servers.get(tx, stored.guild_id)).results_channel_id:
        await timers.put(tx, kind, stored.id, 0)


async def _post(services: Services, stored: StoredMatch) -> Post:
    board = await services[Matches].board_of(stored)
    labels = [tr("Match #{number}", number=stored.id), kind_of_match(stored.terms)]
    labels += [board_link(stored, board)] if board.channel_id else []
    lines = result_lines(stored, await services[BoardExtras].lines_for(stored), naming=True)
    return Post("\n".join([f"-# {' · '.join(labels)}", *lines]))


async def post_result(services: Services, kind: str, match_id: int) -> None:
    """It is sent before its timer is cleared, and its nonce makes Discord drop a repeat."""
    stored = await services[Matches].get(match_id)
    server = await servers.get(services.db.reader, stored.guild_id if stored else 0)
    if stored and server.results_channel_id:
        with speaking(services.languages.of_server(stored.guild_id)):
            post = await _post(services, stored)
        try:
            await services[Channels].send(server.results_channel_id, post, f"{kind}{match_id}")
        except FAILURES as error:
            if will_pass(error) or signed_out(error):
                raise
            log.warning("Match %d's result was not posted (%s)", match_id, describe(error))
    await services.scheduler.clear(kind, match_id)

"""Posts a server's puzzles and their answers, in order and once each."""

import logging

from bot.chat.channels import Channels
from bot.chat.failures import FAILURES, describe, signed_out, will_pass
from bot.core.services import Services
from bot.study.puzzles.days import Days
from bot.study.puzzles.store import puzzles
from bot.study.puzzles.ui.posts import question_post, reveal_post
from bot.study.puzzles.values import PUZZLE_TIMER, Puzzle
from engine.language import speaking

log = logging.getLogger(__name__)

RETRY_SECONDS = 20


async def _send(services: Services, puzzle: Puzzle, channel_id: int) -> None:
    """The nonce has Discord drop a message that a crash makes us repeat."""
    nonce = f"z{puzzle.id}:{puzzle.closed:d}:{channel_id % 10**9}"
    with speaking(services.languages.of_server(puzzle.guild_id)):
        if puzzle.closed:
            post = reveal_post(puzzle, await puzzles.vote(services.db.reader, puzzle.id))
        else:
            post = question_post(puzzle)
        await services[Channels].send(channel_id, post, nonce)


async def publish(services: Services, guild_id: int) -> None:
    """The timer's handler. It posts one message, and sets the timer for the next."""
    await services[Days].advance(guild_id)
    puzzle = await puzzles.next_to_post(services.db.reader, guild_id)
    try:
        if puzzle and puzzle.channel_id:
            await _send(services, puzzle, puzzle.channel_id)
    except FAILURES as error:
        log.warning("A puzzle was not posted in server %d (%s)", guild_id, describe(error))
        if signed_out(error):
            raise  # The timer stays, for when the host has put the token right.
        if will_pass(error):
            await services.scheduler.later(PUZZLE_TIMER, guild_id, RETRY_SECONDS)
            return
    await services[Days].posted(guild_id, puzzle)
